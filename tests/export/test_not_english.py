"""A report that aefi cannot read is marked, and put before a person, in every output."""

import pandas as pd
import pytest

import screening
from screening.review.queue import ReviewQueue
from screening.review.stopping import stopping

SPANISH = "Dolor en el brazo. Niega urticaria, sin angioedema, sin estridor ni shock. Se descarta anafilaxia."


@pytest.fixture
def reports(write):
    rows = [
        ["a", "Anaphylaxis in 5 minutes, with hives all over, wheezing and BP 60/30.", "Anaphylactic reaction"],
        ["b", "She had a sore arm and an itchy rash all over.", ""],
        ["coded", SPANISH, "Urticaria"],
        ["plain", SPANISH, ""],
    ]
    return write("in.csv", [["report_id", "narrative", "coded_terms"], *rows])


@pytest.mark.parametrize("evidence", ["both", "narrative", "coded"])
def test_the_mark_and_notice_are_the_same_from_a_saved_screen(reports, evidence):
    fresh = screening.screen(reports, "anaphylaxis", evidence=evidence)
    screening.screen(reports, "anaphylaxis", save="s.aefi")
    saved = screening.screen("s.aefi", "anaphylaxis", evidence=evidence)
    pd.testing.assert_frame_equal(saved.ranking, fresh.ranking)
    ranking = fresh.ranking.set_index("report_id")
    assert ranking.not_english.to_dict() == {"a": "", "b": "", "coded": "yes", "plain": "yes"}
    assert (ranking.score["coded"] > 0, ranking.score["plain"]) == (evidence != "narrative", 0)
    for result in (fresh, saved):
        assert any("2 reports with text that is not English: coded, plain" in each for each in result.notices)


@pytest.mark.parametrize("flags", [[], ["--top", 1]])
def test_the_workbook_lists_it_with_or_without_coded_terms(aefi, reports, flags):
    aefi("screen", reports, "-d", "anaphylaxis", "-o", "o.xlsx", *flags)
    sheets = pd.read_excel("o.xlsx", None, engine="openpyxl")
    listed = sheets["Serious or no text"][["report_id", "listed_because"]].to_numpy().tolist()
    assert listed == [["coded", "not English"], ["plain", "not English"]]
    for sheet in (sheets["Ranking"], sheets["To review"]):
        assert list(sheet.report_id[sheet.not_english == "yes"]) == ([] if flags else ["coded"])


@pytest.mark.parametrize("flags", [["-d", "anaphylaxis"], ["-d", "anaphylaxis", "-d", "gbs", "--top", 1]])
def test_the_page_lists_and_marks_it(aefi, reports, folder, browser, flags):
    aefi("screen", reports, "-o", "o.html", *flags)
    page = browser.new_page()
    page.goto((folder / "o.html").as_uri())
    rows = page.locator("#list tbody tr", has_text="Listed because: not English")
    assert rows.count() == 2
    rows.first.click()
    assert "not English, so some or all of the text" in page.locator(".case-facts").first.inner_text()
    page.close()


def test_explain_says_so(aefi, reports):
    said = [aefi("explain", reports, "-d", "anaphylaxis", "--id", each).out for each in ("plain", "b")]
    assert ["Not English" in each for each in said] == [True, False]


def test_the_review_queue_has_it_straight_after_the_proposed_levels(reports):
    run = screening.screen(reports, "anaphylaxis")._screened
    queue, shown = ReviewQueue(run, run.ratings[0]), []
    while (place := queue.next()) is not None:
        shown.append(run.ids[place])
        queue.decide(place, None)
    queue.close()
    assert shown == ["a", "coded", "plain", "b"]


def test_a_review_may_not_stop_while_one_is_unread():
    answers = [True] * 40 + [False] * 900
    assert [stopping(answers, 60, not_english=unread).may_stop for unread in (0, 1)] == [True, False]
