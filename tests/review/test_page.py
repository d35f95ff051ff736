"""The real command, in a real browser."""

import csv
import re
import subprocess
import sys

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


@pytest.fixture
def serve(write):
    """Start aefi review, and give its process and address."""
    write("reports.csv", REPORTS)
    started = []

    def serve(reviewer="Ana"):
        flags = ["-d", "anaphylaxis", "--store", "store.db", "--reviewer", reviewer]
        command = [sys.executable, "-m", "screening", "review", "reports.csv", *flags, "--no-browser"]
        started.append(process := subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        return process, re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]

    yield serve
    for process in started:
        process.kill()
        process.communicate()


def test_a_review_by_keyboard_from_start_to_export(serve, open_tab):
    tab = open_tab(serve()[1])
    tab.type("1tcan confirm\nn", "Level 1 does not go with 'not a case'")
    tab.type("c", "Saved: report R1, case, level 1.")
    tab.type("z", "Undone: “case” on report R1.")
    expect(tab.at("#note")).to_have_value("can confirm")
    tab.type("2c", "Saved: report R1, case, level 2.")

    # Markup in a narrative, an id or a note is only ever text.
    tab.shows("<b>R2</b>")
    expect(tab.at(".case-narrative")).to_contain_text(SCRIPT)
    tab.type("t=1+1 <script>\nu", "Saved: report <b>R2</b>, unsure.")
    tab.type("n", "Saved: report R3, not a case.")
    expect(tab.at("#progress")).to_have_text("3 of 3 decided: 1 case, 1 not, 1 unsure")
    tab.type("c", "there is no report on screen")
    tab.press("a")
    expect(tab.at("#overview")).to_contain_text("Ana: unsure — =1+1 <script>")
    tab.press("Escape")
    assert (tab.page.title(), tab.at("body script, body img").count()) == ("aefi review", 0)

    tab.press("e")
    text = tab.page.evaluate("fetch(document.activeElement.href).then((reply) => reply.text())")
    assert [row[:7] for row in csv.reader(text.splitlines())] == [
        ["report_id", "definition", "decision", "final_level", "note", "review_state", "reviewers"],
        ["<b>R2</b>", "anaphylaxis", "unsure", "", "'=1+1 <script>", "decided", "Ana"],
        ["R1", "anaphylaxis", "case", "2", "can confirm", "decided", "Ana"],
        ["R3", "anaphylaxis", "not a case", "", "", "decided", "Ana"],
    ]


def test_the_tab_outlives_a_killed_server_and_loses_nothing(serve, open_tab, folder):
    process, address = serve()
    tab = open_tab(address)
    tab.type("c", "Saved: report R1")
    tab.press("f")
    tab.at("#add-term").select_option("wheezing")
    tab.at("#add-words").fill("whistly")
    tab.type("\n", "Saved: a correction")
    tab.press("Escape")
    tab.go("R3")
    tab.type("ta draft\n")
    tab.go("<b>R2</b>")
    process.kill()
    process.wait()
    tab.type("ttyped meanwhile\nu")
    tab.says("Not confirmed")
    expect(tab.at("#offline")).to_be_visible()

    assert serve("ANA")[1] == address
    tab.shows("R3")
    expect(tab.at("#offline")).to_be_hidden()
    expect(tab.at("#note")).to_have_value("a draft")
    tab.go("<b>R2</b>")
    expect(tab.at("#earlier")).to_contain_text("proposed level none → 1")
    expect(tab.at(".case-narrative mark.present").last).to_have_text("whistly")
    history = Store(folder / "store.db").history()
    assert [(entry.reviewer, entry.action) for entry in history] == [
        ("Ana", each) for each in ("decide", "correct", "decide")
    ]
    assert history[-1].note == "typed meanwhile"


def test_two_processes_share_a_store_and_see_their_disagreement(serve, open_tab):
    for reviewer, key in (("Ana", "c"), ("Ben", "n")):
        tab = open_tab(serve(reviewer)[1])
        tab.type("c", "Saved: report R1")
        tab.type(key, "Saved: report <b>R2</b>")
        tab.type("n", "Saved: report R3")
    tab.press("a")
    expect(tab.at("#overview table").first.locator("td")).to_have_text(["Ana and Ben", "3", "2", "0.40"])
    disputed = tab.at("#overview table").nth(1)
    expect(disputed.locator("td")).to_have_text(["<b>R2</b>", "Ana: caseBen: not a case"])
    disputed.locator("button").click()
    expect(tab.at("#earlier")).to_contain_text("You decided “not a case”")
