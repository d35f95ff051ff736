"""A hurried reviewer, and a server that is slow or fails."""

import pytest
from playwright.sync_api import expect

CASE = ("decide", "R1", "case", "", "")
# A key in the very instant that the next report is drawn, which no driver outside the page could hit.
ON_ARRIVAL = """(key) => document.addEventListener("drawn", () => setTimeout(() =>
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))), { once: true })"""


@pytest.mark.parametrize("saved_first", [False, True])
def test_a_note_straight_after_a_decision_goes_whole_on_that_report(tab, server, review, saved_first):
    server.flowing.clear()
    tab.type("ctneeds cli")
    expect(tab.at("#saving")).to_have_text("Saving R1: case…")
    if saved_first:
        server.flowing.set()
        expect(tab.at("#saving")).to_have_text("Saved R1: case")
    tab.type("nic records\n")
    server.flowing.set()
    tab.shows("R2")
    assert review.stored() == [CASE, ("decide", "R1", "case", "", "needs clinic records")]
    expect(tab.at("#note")).to_have_value("")


def test_a_level_during_a_save_is_kept_and_a_second_decision_is_refused(tab, server, review):
    server.flowing.clear()
    tab.type("c2cn")
    tab.says("still being saved")
    server.flowing.set()
    tab.shows("R2")
    tab.says("pressed during the save, did nothing")
    assert review.stored() == [CASE, ("decide", "R1", "case", "2", "")]


def test_a_late_level_that_does_not_fit_keeps_the_report_on_screen(tab, server, review):
    server.flowing.clear()
    tab.type("c5")
    server.flowing.set()
    tab.says("is saved as “case”, but your change to it is not. Level 5 does not go")
    tab.type("n", "Saved: report R1, not a case, level 5.")


def test_undo_during_a_save_undoes_that_decision(tab, server, review):
    server.flowing.clear()
    tab.type("cz")
    server.flowing.set()
    tab.says("Undone: “case” on report R1.")
    tab.shows("R1")
    assert review.stored("action", "undoes") == [("decide", None), ("undo", 1)]


@pytest.mark.parametrize("key", ["c", "2"])
def test_no_key_acts_on_a_report_that_has_only_just_appeared(tab, review, key):
    tab.page.evaluate(ON_ARRIVAL, key)
    tab.type("c", "R2 had only just appeared")
    assert (review.stored(), tab.at("#levels :checked").input_value()) == ([CASE], "")


def test_a_held_key_acts_once(tab, review):
    for key in "ctt":
        tab.page.keyboard.down(key)
        tab.shows("R2")
    tab.page.keyboard.up("t")
    expect(tab.at("#note")).to_have_value("")
    tab.press("Enter")
    tab.page.keyboard.down("c")
    tab.ready()
    assert review.stored() == [CASE]


def test_a_refused_save_loses_nothing_and_a_waiting_undo_takes_nothing_else(tab, server, review):
    tab.type("c", "Saved: report R1")
    server.faults.append("refuse")
    server.flowing.clear()
    tab.type("4task the GP\nuz")
    server.flowing.set()
    tab.says("Not saved: report R2. The disk is full. What you asked for after it was not done.")
    tab.shows("R2")
    tab.type("u", "Saved: report R2")
    assert review.stored() == [CASE, ("decide", "R2", "unsure", "4", "ask the GP")]


def test_what_is_sent_again_after_a_lost_reply_is_stored_once(tab, server, review):
    tab.type("c", "Saved: report R1")
    server.faults += ["lose", None, "lose"]
    tab.type("n", "Saved: report R2")
    tab.type("z", "Undone: “not a case” on report R2")
    assert (server.faults, review.stored("action")) == ([], [("decide",), ("decide",), ("undo",)])


def test_a_save_that_times_out_is_stored_once(server, open_tab, review):
    tab = open_tab(server.address)
    tab.page.evaluate("""() => { const { timeout } = AbortSignal;
      AbortSignal.timeout = () => { AbortSignal.timeout = timeout; return AbortSignal.timeout(100); }; }""")
    server.flowing.clear()
    tab.type("c")
    tab.says("Not confirmed")
    server.flowing.set()
    tab.shows("R2")
    assert review.stored() == [CASE]


def test_a_key_never_does_another_modes_work(tab, review):
    tab.type("fn", "N does nothing while you correct")
    tab.at("#findings select").first.focus()
    tab.type("h", "H does nothing while you correct")
    tab.press("Escape")
    tab.type("ac", "C does nothing while a dialog is open")
    tab.press("Escape")
    tab.type("x", "X is not a key")
    tab.at("#definition").focus()
    tab.type("thromboc", "Enter opens thrombocytopenia")
    tab.type("\n", "is on screen")
    assert "definition=thrombocytopenia" in tab.page.evaluate("location.hash")
    assert review.stored() == []


def test_arrows_after_a_click_on_a_level_leave_it_alone(tab):
    tab.at("#levels label").nth(2).click()
    tab.press("ArrowDown")
    assert tab.at("#levels :checked").input_value() == "2"
    tab.at("#levels :checked").focus()
    tab.press("ArrowDown")
    assert tab.at("#levels :checked").input_value() == "3"
