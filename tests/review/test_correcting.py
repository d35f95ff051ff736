"""Correcting findings on the page."""

from playwright.sync_api import expect

from screening.decisions.entries import entry_on
from screening.decisions.store import Store

WHERE = ("term", "field", "start", "words", "status")
SELECT_LAST = """([field, words]) => {
  const walker = document.createTreeWalker(document.querySelector(`#case [data-text=${field}]`), NodeFilter.SHOW_TEXT);
  let last;
  while (walker.nextNode()) if (walker.currentNode.data.includes(words)) last = walker.currentNode;
  const start = last.data.lastIndexOf(words);
  getSelection().setBaseAndExtent(last, start, last, start + words.length);
}"""
SECOND_SNUG = len("Hives all over 🙂. Her sleeve was snug. Later her throat was ")


def test_a_missed_term_is_stored_on_the_very_selection(tab, review):
    tab.go("R2")
    tab.type("f")
    for field, words, whole in [
        ("narrative", "snug", "snug"),
        ("laboratory", "snug", "snug"),
        ("coded", "odd", "Feeling odd"),
    ]:
        tab.at("#reading").focus()
        tab.page.evaluate(SELECT_LAST, [field, words])
        expect(tab.at("#add-words")).to_have_value(whole)
        tab.at("#add-term").select_option("stridor")
        tab.at("#add button").click()
        tab.ready()
    assert review.stored(*WHERE) == [
        ("stridor", "narrative", SECOND_SNUG, "snug", "present"),
        ("stridor", "laboratory", 12, "snug", "present"),
        ("stridor", "coded", 0, "Feeling odd", "present"),
    ]


def test_the_keyboard_can_choose_which_words_are_meant(tab, review):
    tab.go("R2")
    tab.type("f")
    tab.at("#add-term").focus()
    tab.type("strid")
    tab.press("Tab")
    tab.type("SNUG")
    expect(tab.at("#add-place option").first).to_have_text("Which of 3 places?")
    tab.press("Tab", "ArrowDown", "ArrowDown", "Tab", "Tab", "Enter")
    tab.says("Saved: a correction")
    assert review.stored(*WHERE) == [("stridor", "narrative", SECOND_SNUG, "snug", "present")]


def test_arrowing_through_statuses_saves_one_correction_for_each_finding(tab, server, review):
    lists = tab.at("#findings select")
    tab.type("f")
    lists.first.focus()
    server.flowing.clear()
    tab.press("ArrowDown", "ArrowDown", "ArrowDown", "Tab", "Tab", "ArrowDown", "ArrowDown")
    chosen = [(lists.nth(number).input_value(),) for number in (0, 1)]
    server.flowing.set()
    tab.ready()
    assert review.stored("status") == chosen[:1]
    tab.press("Enter")
    tab.ready()
    tab.press("Escape")
    tab.ready()
    assert review.stored("status") == chosen


def test_a_refused_correction_puts_the_status_back(tab, server):
    server.faults.append("refuse")
    tab.type("f")
    tab.at("#findings select").first.select_option("negated")
    tab.says("The correction was not saved. The disk is full.")
    expect(tab.at("#findings select").first).to_have_value("present")


def test_like_findings_have_their_context_and_lead_to_their_own_marks(tab):
    tab.go("R2")
    tab.type("f")
    link = tab.at("#findings .quote", has_text="The hives faded")
    link.focus()
    tab.press("Enter")
    expect(tab.at("#case [data-text=narrative] mark").last).to_be_focused()
    tab.type("f")
    expect(link).to_be_focused()


def test_a_selection_can_be_dragged_from_the_first_letter_of_a_mark(tab):
    tab.go("R2")
    tab.type("f")
    mark, mouse = tab.at("#case [data-text=narrative] mark").first, tab.page.mouse
    box = mark.bounding_box()
    middle = box["y"] + box["height"] / 2
    mouse.move(box["x"] + 2, middle)
    mouse.down()
    mouse.move(box["x"] + box["width"] - 2, middle, steps=5)
    mouse.up()
    expect(tab.at("#add-words")).to_have_value(mark.text_content())


def test_a_term_that_the_report_has_is_not_doubled_by_adding_it_with_no_words(tab):
    tab.go("R2")
    tab.type("f")
    before = tab.at(".case-score").first.text_content(), tab.at("#findings li").count()
    tab.at("#add-term").select_option("generalized_urticaria")
    tab.at("#add button").click()
    tab.says("Saved: a correction")
    assert (tab.at(".case-score").first.text_content(), tab.at("#findings li").count()) == before


def test_a_note_of_several_lines_keeps_its_words_apart_in_the_box(tab, three_reports, folder):
    report, definition = three_reports.batch.reports[1], three_reports.ratings[0].definition
    entry = entry_on(report, definition, "Ana", "decide", decision="case", note="clear\nhistory", origin="workbook")
    Store(folder / "store.db", writable=True).add(entry)
    tab.go(report.id)
    expect(tab.at("#note")).to_have_value("clear history")
