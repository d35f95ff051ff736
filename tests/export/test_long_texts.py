"""Long narratives under several definitions, in a workbook and on a page. Every report is made up."""

import re
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from screening.results.marks import Stretch, passages
from screening.results.tables import listed, page_room, sheet_texts

FILLER = "The family drove home along the river. " * 60
SHOCK = "Ten minutes after the shot she had hives all over, wheezing and hypotension."
TEXTS = {
    "shock": f"{FILLER}{SHOCK} {FILLER}Five days after the shot she had a seizure. The  end.",
    "terms": f"Itching and a headache, with chest pain. {FILLER}",
    "grave": f"Hives and a headache, with chest pain. {FILLER}",
    "fell": f"Broke a leg. {FILLER}",
    "short": "Anaphylaxis and a seizure.",
}
REPORTS = [
    ["id", "text", "serious"],
    *([name, text, "Y" * (name in ("grave", "fell"))] for name, text in TEXTS.items()),
]
MORE = ["-d", "seizure", "-d", "myocarditis"]
WITH_TEXT = ("To review", "Ranking", "Serious or no text")


@pytest.fixture
def made(aefi, write):
    def made(*flags, reports=REPORTS):
        done = aefi("screen", write("r.csv", reports), "-d", "anaphylaxis", *MORE, "-o", "o.xlsx", *flags)
        assert done.status == 0, done.err
        return pd.read_excel("o.xlsx", None, engine="calamine")

    return made


def summary(sheets):
    return " ".join(sheets["Summary"].iloc[:, 0].dropna())


def test_a_long_text_stands_once_on_a_sheet_and_full_text_changes_nothing_else(made):
    full, sheets = made("--full-text"), made()
    assert list(sheets) == [*full, "Texts"]
    for name in WITH_TEXT:
        whole = full[name].narrative.str.strip() == full[name].report_id.map(TEXTS).str.strip()
        assert whole.all()
        others = full[name].columns.drop("narrative")
        pd.testing.assert_frame_equal(sheets[name][others], full[name][others])
        is_cut = sheets[name].narrative != full[name].narrative
        assert list(is_cut) == list(full[name].report_id.duplicated() & (full[name].report_id != "short"))
        assert sheets[name].narrative[is_cut].str.startswith("[cut: ").all()
    assert list(sheets["To review"]) == [*full["To review"], "respaced_sha256", "whole_text"]
    assert f"text is cut in 1 row of To review, {is_repeat(full['Ranking'])} rows of Ranking." in summary(sheets)
    assert "is cut" not in summary(full)


def is_repeat(ranking):
    return (ranking.report_id.duplicated() & (ranking.report_id != "short")).sum()


def test_a_row_past_the_rankings_room_links_to_its_text_while_texts_has_room(made, monkeypatch):
    monkeypatch.setattr(listed, "IN_FULL", 0)
    reports = [REPORTS[0], ["shock", SHOCK, ""], ["mild", "A headache and a runny nose.", ""]]
    sheets = made(reports=reports)
    assert set(sheets["Ranking"].query("report_id == 'mild'").narrative) == {"[cut: the whole text is on Texts, row 2]"}
    assert sheets["Texts"].narrative.tolist() == ["A headache and a runny nose."]
    monkeypatch.setattr(sheet_texts, "TEXTS_ROOM", 0)
    ranking = made(reports=reports)["Ranking"]
    assert set(ranking.query("report_id == 'mild'").narrative) == {"[cut: aefi explain shows the text]"}


def test_each_cut_cell_leads_to_the_text_of_its_own_report(made, monkeypatch):
    monkeypatch.setattr(sheet_texts, "SHEET_ROOM", 0)
    made()
    book, followed = openpyxl.load_workbook("o.xlsx"), set()
    for name in WITH_TEXT:
        header, *rows = book[name].values
        for row in (dict(zip(header, row, strict=True)) for row in rows if row[0] != "short"):
            formula = row.get("whole_text", row["narrative"])
            number = int(re.match(r"=HYPERLINK\(\"#'Texts'!A(\d+)\"", formula)[1])
            assert f"Texts, row {number}]" in row["narrative"]
            assert [cell.value for cell in book["Texts"][number][:2]] == [row["report_id"], TEXTS[row["report_id"]]]
            followed.add(row["report_id"])
    assert followed == set(TEXTS) - {"short"}


def test_with_no_room_every_row_stays_and_shows_its_findings(made, monkeypatch):
    full = made("--full-text")
    for name in ("SHEET_ROOM", "TEXTS_ROOM"):
        monkeypatch.setattr(sheet_texts, name, 0)
    sheets = made()
    assert {name: len(sheets[name]) for name in WITH_TEXT} == {name: len(full[name]) for name in WITH_TEXT}
    cell = sheets["To review"].set_index(["report_id", "definition"]).narrative["shock", "anaphylaxis"]
    assert cell.startswith("[cut: aefi explain shows the text]") and SHOCK in cell and len(cell) < 300
    assert "For the other 4 reports, use aefi explain." in summary(sheets)


@pytest.mark.parametrize("hash_emptied", [False, True])
def test_a_decision_beside_a_cut_cell_is_tied_to_the_whole_text(made, aefi, monkeypatch, hash_emptied):
    monkeypatch.setattr(sheet_texts, "SHEET_ROOM", 0)
    made()
    book = openpyxl.load_workbook("o.xlsx")
    header, *rows = book["To review"].rows
    row = next(
        {name.value: cell for name, cell in zip(header, row, strict=True)} for row in rows if row[0].value == "shock"
    )
    row["decision"].value = "case"
    if hash_emptied:
        row["text_sha256"].value = None
    book.save("o.xlsx")
    done = aefi("decisions", "s.db", "--add", "o.xlsx", "--reviewer", "Ben", *["r.csv"] * hash_emptied)
    assert done.status == 0, done.err
    for ending, state in (("The end.", "decided"), ("Another end.", "changed")):
        reports = [REPORTS[0], ["shock", TEXTS["shock"].replace("The  end.", ending), ""]]
        review = made("--store", "s.db", reports=reports)["To review"].set_index("definition")
        assert review.review_state[row["definition"].value] == state


def test_passages_keep_whole_words_and_show_each_gap():
    words, mark = Stretch(" one two three four five six "), Stretch("hives", "present")
    shown = [each.text for each in passages([words, mark, words, mark, words], around=9, room=99)]
    assert shown == [" … six ", "hives", " one two … six ", "hives", " one two …"]
    assert [each.text for each in passages([mark, words, mark], around=9, room=1)] == ["hives", " one two …"]


def test_a_full_page_cuts_long_texts_and_bare_terms_and_counts_both(show, monkeypatch):
    def rows(page):
        return {tuple(row) for row in page.evaluate("rows.map((row) => [row.report.report_id, row.definition])")}

    monkeypatch.setattr(page_room, "ROWS_ROOM", 0)
    monkeypatch.setattr(page_room, "TEXTS_ROOM", len(TEXTS["shock"]))
    all_rows = rows(show(REPORTS, *MORE, "--full-text"))
    assert "[cut:" not in Path("report.html").read_text("utf-8")
    page = show(REPORTS, *MORE, at="#show=all")
    left_out = all_rows - rows(page)
    assert {name for name, _ in left_out} == {"terms"}
    assert {name for name, _ in rows(page)} == set(TEXTS)
    notices = page.locator("#warnings").text_content()
    assert "3 long reports is cut" in notices and f"{len(left_out)} such listing" in notices
    for name, shown in (("shock", "The  end."), ("grave", f"[cut: {len(TEXTS['grave']) - 1000:,} more characters")):
        page.locator("#list tbody th", has_text=name).click()
        assert shown in page.locator("#open [data-text=narrative]").text_content()
    assert "aefi explain INPUT --id grave]" in page.locator("#open [data-text=narrative]").text_content()
