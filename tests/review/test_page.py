"""The real command, in a real browser."""

import csv
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from screening.decisions.store import Store

SCRIPT = "<script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\">"
REPORTS = [
    ["report_id", "narrative"],
    ["R1", "Ten minutes later she had hives all over and wheezing. Anaphylaxis, given epinephrine."],
    ["<b>R2</b>", f"Hives all over. {SCRIPT} Her chest was whistly."],
    ["R3", "Sore arm."],
]
expect.set_options(timeout=30_000)


@pytest.fixture
def serve(write):
    """Start aefi review, and give its process and address."""
    write("reports.csv", REPORTS)
    started = []

    def serve(reviewer="Ana", port=0):
        flags = ["-d", "anaphylaxis", "--store", "store.db", "--reviewer", reviewer, "--port", str(port)]
        command = [sys.executable, "-m", "screening", "review", "reports.csv", *flags, "--no-browser"]
        started.append(process := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return process, re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]

    yield serve
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def page(browser):
    page, errors = browser.new_page(viewport={"width": 1366, "height": 768}), []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: "Content Security" in message.text and errors.append(message.text))
    yield page
    page.close()
    assert errors == []


def visit(page, address, report):
    page.goto(address)
    expect(page.locator(".case h2")).to_have_text(f"Report {report}")


def press(page, keys, message):
    page.keyboard.type(keys)
    expect(page.locator("#message")).to_contain_text(message)


def test_a_review_by_keyboard_from_start_to_export(serve, page):
    visit(page, serve()[1], "R1")
    press(page, "1tcan confirm\nn", "Level 1 does not go with 'not a case'")
    press(page, "c", "Saved: report R1, case, level 1.")
    press(page, "z", "Undone: “case” on report R1.")
    expect(page.locator("#note")).to_have_value("can confirm")
    press(page, "2c", "Saved: report R1, case, level 2.")

    # Markup in a narrative, an id or a note is only ever text.
    expect(page.locator(".case h2")).to_have_text("Report <b>R2</b>")
    expect(page.locator(".case-narrative")).to_contain_text(SCRIPT)
    press(page, "t=1+1 <script>\nu", "Saved: report <b>R2</b>, unsure.")
    press(page, "n", "Saved: report R3, not a case.")
    expect(page.locator("#progress")).to_have_text("3 of 3 decided: 1 case, 1 not, 1 unsure")
    page.keyboard.press("a")
    expect(page.locator("#overview")).to_contain_text("Ana: unsure — =1+1 <script>")
    page.keyboard.press("Escape")
    assert (page.title(), page.locator("body script, body img").count()) == ("aefi review", 0)

    with page.expect_download() as download:
        page.keyboard.type("e\n")
    rows = list(csv.reader(download.value.path().read_text().splitlines()))
    assert [row[:7] for row in rows] == [
        ["report_id", "definition", "decision", "final_level", "note", "review_state", "reviewers"],
        ["<b>R2</b>", "anaphylaxis", "unsure", "", "'=1+1 <script>", "decided", "Ana"],
        ["R1", "anaphylaxis", "case", "2", "can confirm", "decided", "Ana"],
        ["R3", "anaphylaxis", "not a case", "", "", "decided", "Ana"],
    ]


def test_a_killed_server_loses_no_decision_or_correction(serve, page, folder):
    process, address = serve()
    visit(page, address, "R1")
    press(page, "c", "Saved: report R1")
    expect(page.locator(".case-level")).to_have_text("No proposed level")
    page.keyboard.press("f")
    page.select_option("#add-term", "wheezing")
    page.fill("#add-words", "whistly")
    page.keyboard.press("Enter")
    expect(page.locator("#message")).to_contain_text("Saved: a correction")
    process.kill()
    process.wait()
    page.keyboard.press("Escape")
    press(page, "n", "Not confirmed")

    visit(page, serve(port=urlsplit(address).port)[1], "<b>R2</b>")
    expect(page.locator("#progress")).to_contain_text("1 of 3 decided: 1 case")
    expect(page.locator("#earlier")).to_contain_text("proposed level none → 1")
    expect(page.locator(".case-narrative mark.present").last).to_have_text("whistly")
    page.keyboard.press("f")
    page.locator("#findings select").last.dispatch_event("pointerdown")
    page.locator("#findings select").last.select_option("negated")
    expect(page.locator(".case-level")).to_have_text("No proposed level")
    expect(page.locator("#reading")).to_be_focused()
    assert [entry.action for entry in Store(folder / "store.db").history()] == ["decide", "correct", "correct"]


def test_two_processes_share_a_store_and_see_their_disagreement(serve, page):
    for reviewer, key in (("Ana", "c"), ("Ben", "n")):
        visit(page, serve(reviewer)[1], "R1")
        press(page, "c", "Saved: report R1")
        press(page, key, "Saved: report <b>R2</b>")
        press(page, "n", "Saved: report R3")
    page.keyboard.press("a")
    expect(page.locator("#overview table").first.locator("td")).to_have_text(["Ana and Ben", "3", "2", "0.40"])
    disputed = page.locator("#overview table").nth(1)
    expect(disputed.locator("td")).to_have_text(["<b>R2</b>", "Ana: caseBen: not a case"])
    disputed.locator("button").click()
    expect(page.locator("#earlier")).to_contain_text("You decided “not a case”")
