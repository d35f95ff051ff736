"""Drafts, Back, reload, two tabs, and undoing across definitions."""

import pytest
from playwright.sync_api import expect


def test_drafts_and_the_place_survive_moving_back_and_reload(tab, server, open_tab):
    tab.type("2task about asthma\n")
    tab.go("R3")
    expect(tab.at("#note")).to_have_value("")
    tab.at("#definition").select_option("gbs")
    expect(tab.at("#case")).to_contain_text("Guillain")
    tab.go("R2")
    tab.page.reload()
    tab.shows("R2")
    expect(tab.at("#definition")).to_have_value("gbs")
    tab.page.evaluate("history.go(-2)")
    tab.shows("R3")
    expect(tab.at("#definition")).to_have_value("anaphylaxis")
    tab.type("q")
    tab.shows("R1")
    for each in (tab, open_tab(server.address)):
        expect(each.at("#note")).to_have_value("ask about asthma")
        assert each.at("#levels :checked").input_value() == "2"

    kept = "JSON.stringify([{ ...localStorage }, { ...sessionStorage }, history.state])"
    assert "hives" not in tab.page.evaluate(kept)
    tab.page.bring_to_front()
    tab.type("c", "Saved: report R1")
    assert "asthma" not in tab.page.evaluate(kept)


def test_an_address_with_a_lost_report_opens_the_queue_and_says_so(server, open_tab):
    open_tab(f"{server.address}#definition=anaphylaxis&report=gone").says("No report has the id 'gone'")


def test_undo_takes_the_last_thing_under_any_definition_and_goes_there(tab, review):
    tab.type("c", "Saved: report R1")
    tab.at("#definition").select_option("gbs")
    tab.go("R3")
    tab.type("tno weakness\nn", "Saved: report R3")
    tab.at("#definition").select_option("anaphylaxis")
    tab.shows("R2")
    tab.type("z", "Undone: “not a case” on report R3 under gbs.")
    expect(tab.at("#definition")).to_have_value("gbs")
    expect(tab.at("#note")).to_have_value("no weakness")
    assert review.stored("action", "definition", "undoes")[-1] == ("undo", "gbs", 2)


@pytest.mark.parametrize(
    ("choice", "second"),
    [("keep", []), ("replace", [("unsure", "later")]), ("join", [("unsure", "first; later")])],
)
def test_a_second_tab_is_warned_and_chooses(server, open_tab, review, choice, second):
    other = open_tab(server.address)
    tab = open_tab(server.address)
    other.page.bring_to_front()
    other.type("tfirst\nc", "Saved: report R1")
    tab.page.bring_to_front()
    tab.type("tlater\nu")
    expect(tab.at("#question")).to_contain_text("saved “case”, with the note “first”")
    tab.type("c \n")
    assert len(review.stored()) == 1
    tab.at(f"#question [value={choice}]").click()
    tab.shows("R2" if second else "R1")
    assert review.stored("decision", "note") == [("case", "first"), *second]
    if not second:
        expect(tab.at("#note")).to_have_value("later")
        expect(tab.at("#earlier")).to_contain_text("You decided “case”")


def test_times_are_local_and_name_their_zone(server, chromium):
    page = chromium.new_page(timezone_id="Asia/Kolkata", locale="en-US")
    page.goto(server.address)
    shown = page.evaluate("import('/static/dom.js').then((dom) => dom.localTime('2021-03-01T20:00:00+00:00'))")
    page.close()
    assert " ".join(shown.split()) == "Mar 2, 2021, 01:30 AM GMT+5:30"
