"""The page of a search for signals. Reports are made up."""

import re
import subprocess
from shutil import which

import pandas as pd
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from screening.export.signals import page as signal_page
from screening.signal_detection.search import CAUTION

CODED = ("--events", "coded")
RASH = "#of=Alfa&with=Rash"


@pytest.fixture
def opened(aefi, write, folder, watched_page, signal_reports):
    def opened(*flags, rows=signal_reports, at=""):
        done = aefi("signals", write("reports.csv", rows), "-o", "signals.html", "-o", "signals.csv", *flags)
        assert done.status == 0, done.err
        watched_page.goto("about:blank")
        watched_page.goto((folder / "signals.html").as_uri() + at)
        if "of=" in at:
            watched_page.wait_for_selector("[aria-busy=false]")
        return watched_page

    return opened


def listed(page):
    return [link.get_attribute("aria-label") for link in page.locator("#list tbody a").all()]


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def assert_no_figure_is_broken(page):
    assert not re.search("NaN|Infinity|undefined|null|\\bnan\\b", page.inner_html("main"))


def test_a_pair_shows_its_table_charts_and_reports(opened):
    page = opened(*CODED, "--clusters", "--over", "month", at=RASH)
    pair = pd.read_csv("signals.csv").iloc[0]
    assert listed(page) == ["Alfa and Rash, a signal"]
    assert pair.why in page.text_content("#why")
    assert texts(page, "#cells td") == ["a 30", "b 40", "70", "c 26", "d 380", "406", "56", "420", "476"]
    forest = page.get_attribute("#forest svg", "aria-label")
    assert f"ROR, crude {30 * 380 / (40 * 26):.1f} (" in forest
    assert f"2^IC {2**pair.ic:.2f} ({2**pair.ic025:.2f}–{2**pair.ic975:.2f})" in forest
    assert f"EBGM {pair.ebgm:.2f} ({pair.eb05:.2f}–{pair.eb95:.2f})" in forest

    assert f"First signal: {pair.first_signal}" in page.text_content("#time .key")
    months = texts(page, "#time svg >> nth=0 >> title")
    assert [month.split(" reports")[0] for month in months] == [
        "2024-03: 8",
        "2024-04: 16",
        "2024-05: 23",
        "2024-06: 30",
    ]
    days = [
        re.fullmatch(r"Day \d+: (\d+) reports?, (.*) expected", day).groups() for day in texts(page, "#onset title")
    ]
    assert [int(count) for count, _ in days[5:10]] == [0, 11, 10, 9, 0]
    assert sum(float(expected) for _, expected in days[6:9]) == pytest.approx(pair.cluster_expected, abs=0.1)
    assert page.locator("#onset svg .cluster").count() == 1

    page.click("#more-cases")
    assert texts(page, "#cases li > p:first-child b") == [f"R{number:03}" for number in range(1, 31)]
    page.select_option("#which", "With one type of vaccine alone (10)")
    page.fill("#words", "R004")
    assert texts(page, "#cases .narrative") == ["Made-up rash number 3."]
    assert_no_figure_is_broken(page)


def test_pairs_are_found_sorted_and_opened_by_keyboard_and_kept_in_the_address(opened):
    page = opened(*CODED)
    page.keyboard.press("/")
    page.keyboard.type("rash")
    page.click("text=and 2 other pairs")
    page.click("th >> text='Reports'")
    assert listed(page) == ["Alfa and Rash, a signal", "Charlie and Rash", "Bravo and Rash"]
    page.focus("#search")
    for key in ("ArrowDown", "ArrowDown", "Enter", "ArrowDown"):
        page.keyboard.press(key)
    page.reload()
    expect(page.locator("#title")).to_have_text("Bravo and Rash")
    expect(page.locator("#why")).to_contain_text("explained by Alfa")
    expect(page.locator("#time")).to_contain_text("Add --over month")
    assert texts(page, "#time title")[:3] == ["2024-01-14: 1 report", "2024-02-11: 1 report", "2024-03-10: 5 reports"]
    page.keyboard.press("Escape")
    expect(page.locator("#pane")).to_be_hidden()
    expect(page.get_by_label("Bravo and Rash")).to_be_focused()


def test_the_map_marks_signals_without_colour_and_opens_a_pair(opened):
    page = opened(*CODED, at="#tab=map&show=all")
    table = pd.read_csv("signals.csv")
    assert page.locator("#grid a").count() == len(table)
    assert [cell for cell in texts(page, "#grid a") if "●" in cell] == [f"●{table.ic[0]:.1f}"]
    page.focus("#grid a >> nth=0")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text("Bravo and Rash")


def test_what_has_no_room_is_said_and_signals_come_first(opened, monkeypatch):
    for name, most in {"MOST_PAIRS": 5, "MOST_CHARTED": 1, "MOST_LINES": 34, "MOST_TEXT": 50}.items():
        monkeypatch.setattr(signal_page, name, most)
    page = opened(*CODED, at=RASH)
    assert page.text_content(".warning").startswith(
        "This file has the first 5 of 7 pairs. -o FILE.csv has them all. 1 of 5 pairs are charted, signals first. "
        "Not every report is listed for 4 pairs (0 signals)."
    )
    assert "of 30 reports." in page.text_content("#listed")
    assert texts(page, "#cases .narrative")[1:3] == ["Made-up rash number 1.", "[Text left out for want of room.]"]
    page.click("#show >> text=All pairs")
    page.click("#next")
    expect(page.locator("#listed")).to_contain_text("no room for 21 of the pair's 22. To make room")
    expect(page.locator("#onset")).to_contain_text("no room for this chart")


def test_reports_with_no_dates_or_onsets_and_a_search_with_no_pair_get_plain_words(opened, signal_reports):
    bare = [[row[0], row[1], *row[-2:]] for row in signal_reports]
    page = opened(*CODED, "--rule", "observed>999", rows=bare, at=RASH)
    assert page.text_content("#summary h2") == "No signal among 7 pairs tested"
    assert "No report of this pair gives the date" in page.text_content("#time")
    assert "No report of this pair has a known onset" in page.text_content("#onset")
    assert_no_figure_is_broken(page)

    page = opened("-d", "anaphylaxis", rows=bare, at="#tab=map")
    assert page.text_content("#summary h2") == "No pair has a report, so nothing was tested"
    assert "nothing to map" in page.text_content("#mapped")
    assert re.search(r"anaphylaxis: definition.*version.*\nSHA-256 \w{64}", page.text_content("#run"))
    assert_no_figure_is_broken(page)


def test_users_text_stays_text(opened, signal_reports):
    markup = "</script><b id=x>&amp"
    rows = [[markup if cell == "Rash" else cell for cell in row] for row in signal_reports]
    rows[1][-1] = markup
    page = opened(*CODED, rows=rows)
    page.click("#list tbody a")
    expect(page.locator("#cases .narrative").first).to_have_text(markup)
    assert page.text_content("#title") == f"Alfa and {markup}"
    assert page.locator("#x").count() == 0


@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
@pytest.mark.parametrize("width", [1366, 400])
def test_every_view_gives_the_caution_and_passes_axe(opened, width):
    page = opened(*CODED, "--clusters", "--over", "month", at=RASH)
    page.set_viewport_size({"width": width, "height": 768})
    for step in ("#title", "#close", "nav >> text=Map", "nav >> text=Method"):
        page.click(step)
        expect(page.get_by_text(CAUTION)).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert Axe().run(page).generate_snapshot() == ""


@pytest.mark.skipif(not which("pdftotext"), reason="no pdftotext on PATH")
@pytest.mark.parametrize("browser", ["chromium"], indirect=True)
def test_every_printed_page_gives_the_caution(opened):
    opened(*CODED, at=RASH).pdf(path="pair.pdf")
    pages = subprocess.check_output(["pdftotext", "pair.pdf", "-"], text=True).split("\f")[:-1]
    assert len(pages) > 1
    assert all(CAUTION in page for page in pages)
    assert "The 2×2 table" in pages[0]
