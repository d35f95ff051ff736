"""Blindness and settling on the page, and every mode and dialog checked by axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


@pytest.fixture
def ben(review):
    """Ben has decided R1 and R2."""
    ben = review.serve("Ben")
    for report, decision in (("R1", "not a case"), ("R2", "unsure")):
        body = {"definition": "anaphylaxis", "reviewer": "Ben", "report_id": report, "decision": decision}
        origin = ben.address.rstrip("/")
        post = ben.app.test_client().post
        post("/api/decide", base_url=origin, headers={"Origin": origin}, json=body | {"note": f"Ben on {report}"})


def test_others_answers_stay_hidden_until_the_reviewer_confirms(ben, tab, review):
    tab.type("a")
    tab.at("#reveal").click()
    tab.at("#question [value=blind]").click()
    tab.at("#overview .close").click()
    tab.type("e")
    expect(tab.at("#withheld")).to_contain_text("leave out 2 of their answers")
    assert ("Ben on" in tab.page.content(), len(review.stored())) == (False, 2)

    tab.at("#export-everyone").click()
    tab.at("#question [value=reveal]").click()
    expect(tab.at("#withheld")).to_contain_text("now hold every")
    assert "Ben on R2" in tab.page.evaluate("fetch(document.querySelector('#export a').href).then((r) => r.text())")
    assert review.stored("reviewer", "action", "report_id")[2:] == [("Ana", "reveal", "")]


def test_one_report_can_be_revealed(ben, tab, review):
    tab.type("s")
    tab.at("#question [value=reveal]").click()
    expect(tab.at("#answers")).to_contain_text("Ben on R1")
    assert review.stored("reviewer", "action", "report_id")[2:] == [("Ana", "reveal", "R1")]


def test_settling_shows_both_answers_and_leaves_kappa_alone(ben, tab, review):
    tab.type("1ttwo systems\nc", "Saved: report R1")
    tab.type("u", "Saved: report R2")
    tab.type("a")
    kappa = tab.at("#overview table").first.locator("td")
    expect(kappa).to_have_text(["Ana and Ben", "2", "1", "0.33"])
    tab.at("#overview table").nth(1).locator("button").click()
    tab.shows("R1")
    tab.type("s", "Settling")
    for words in ("Ben on R1", "not a case", "two systems", "case, level 1"):
        expect(tab.at("#answers")).to_contain_text(words)
    tab.type("2tagreed by phone\nc", "Settled: report R1, case, level 2.")
    expect(tab.at("#answers")).to_contain_text("Settled by Ana")
    assert review.stored()[-1] == ("settle", "R1", "case", "2", "agreed by phone")
    tab.type("a")
    expect(tab.at("#overview")).to_contain_text("Settled (1)")
    expect(kappa).to_have_text(["Ana and Ben", "2", "1", "0.33"])


@pytest.mark.parametrize(("width", "height"), [(1024, 700), (512, 350)], ids=["1024 px", "and at 200%"])
def test_every_mode_and_dialog_is_accessible_and_fits(ben, tab, server, width, height):
    def check():
        assert Axe().run(tab.page).generate_snapshot() == ""
        boxes = "[document.documentElement, ...document.querySelectorAll('#reading, #correcting, dialog[open]')]"
        assert (
            tab.page.evaluate(f"{boxes}.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.id)") == []
        )

    tab.page.set_viewport_size({"width": width, "height": height})
    for key in "tfae?s":
        tab.type(key)
        tab.ready()
        check()
        tab.press("Escape")
    server.faults.append("refuse")
    tab.type("c", "Not saved")
    check()
    tab.type("c", "Saved: report R1")
    tab.go("R1")
    for key in "sa":
        tab.type(key)
        tab.ready()
        check()
