"""Correcting findings on the page."""

from playwright.sync_api import expect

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
