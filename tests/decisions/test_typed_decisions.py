"""Decisions typed in a workbook, on their way to the store and out again."""

import shutil
import subprocess
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from screening.decisions.agreement import agreements
from screening.decisions.entries import Entry, text_hash
from screening.decisions.store import Store
from screening.export import sheets
from screening.reports.report import Report

TEXTS = {
    "001": "Anaphylaxis.  Hives all over and wheezing.",
    "002": "Anaphylaxis, with hives.",
    "003": "Anaphylaxis; collapsed.",
    "004": "Anaphylaxis after ten minutes.",
}


@pytest.fixture
def screen(aefi, write):
    def screen(*flags, texts=TEXTS, output="book.xlsx"):
        write("reports.csv", [["report_id", "narrative"], *texts.items()])
        run = aefi("screen", "reports.csv", "-d", "anaphylaxis", "--jobs", 1, "-o", output, *flags)
        assert run.status == 0, run.err

    return screen


@pytest.fixture
def add(aefi):
    return lambda *more, book="book.xlsx", who="Ben": aefi("decisions", "s.db", "--add", book, "--reviewer", who, *more)


@pytest.fixture
def states(screen):
    def states(texts=TEXTS):
        screen("--store", "s.db", texts=texts, output="out.csv")
        return pd.read_csv("out.csv", dtype=str).set_index("report_id").review_state.to_dict()

    return states


def type_in(rows, without=None):
    """Cells by report and column. Returns the row that was last typed in."""
    book, line = openpyxl.load_workbook("book.xlsx"), None
    for sheet in (sheet for sheet in book if sheet.title.startswith("To review")):
        header = [cell.value for cell in sheet[1]]
        for row in sheet.iter_rows(min_row=2):
            for name, value in rows.get(row[0].value, {}).items():
                row[header.index(name)].value, line = value, row[0].row
        if without:
            sheet.delete_cols(header.index(without) + 1)
    book.save("book.xlsx")
    return line


def on_page(who, report_id, decision, level="", note="", action="decide"):
    about = (report_id, text_hash(Report(report_id, TEXTS[report_id])), "anaphylaxis")
    entry = Entry(who, action, *about, decision=decision, final_level=level, note=note)
    return Store(Path("s.db"), writable=True).add(entry)


def history():
    return Store(Path("s.db")).history()


def answers(who="Ben"):
    return sorted(
        (e.report_id, e.decision, e.final_level, e.note) for e in history() if e.decision and e.reviewer == who
    )


def test_typed_decisions_reach_a_new_store_and_a_later_screen_marks_what_changed(screen, add, states):
    screen()
    type_in({"001": {"decision": " CASE", "final_level": 1.0, "note": "clear"}, "002": {"decision": "Not a  case"}})
    run = add()
    assert "001, anaphylaxis: case, level 1\n" in run.out
    assert "Added 2 decisions by Ben" in run.out
    assert answers() == [("001", "case", "1", "clear"), ("002", "not a case", "", "")]
    assert {entry.origin for entry in history()} == {"workbook"}
    later = TEXTS | {"001": TEXTS["001"].replace(" ", "   "), "002": "Anaphylaxis, with no hives."}
    assert states(later) == {"001": "decided", "002": "changed", "003": "new", "004": "new"}


def test_continuation_sheets_are_read(screen, add, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_ROWS", 3)
    screen()
    assert "To review 2" in openpyxl.load_workbook("book.xlsx").sheetnames
    type_in({name: {"decision": "case"} for name in TEXTS})
    assert "Added 4 decisions" in add().out


def test_adding_again_adds_only_what_was_typed_since(screen, add):
    screen()
    type_in({"001": {"decision": "case"}})
    add()
    shutil.copy("book.xlsx", "first.xlsx")
    on_page("Ben", "001", "unsure")
    assert "Added 0 decisions by Ben" in add(who="BEN").out
    type_in({"002": {"decision": "case"}})
    assert "Added 1 decision " in add().out
    type_in({"001": {"decision": "not a case"}})
    assert "not a case (replaces your answer: unsure)" in add().out
    assert "Added 0 decisions" in add(book="first.xlsx").out
    type_in({"001": {"decision": "case"}, "003": {"decision": "case"}})
    assert "Added 2 decisions" in add().out


def test_a_workbook_that_repeats_an_answer_keeps_its_note_and_a_settlement(screen, add, states):
    screen()
    on_page("Ben", "001", "case", note="rang the clinic")
    on_page("Ana", "001", "unsure")
    on_page("Ana", "001", "case", action="settle")
    type_in({"001": {"decision": "case"}})
    add()
    assert (history()[-1].note, states()["001"]) == ("rang the clinic", "decided")


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"decision": "csae"}, "not 'csae'"),
        ({"decision": "case", "final_level": 5}, "Level 5 does not go with 'case'"),
        ({"decision": "case", "final_level": "two"}, "Level two"),
        ({"final_level": 2}, "a final_level but no decision"),
        ({"note": "ring them"}, "a note but no decision"),
        ({"decision": "case", "text_sha256": "abc"}, "text_sha256"),
        ({"decision": "case", "definition": None}, "no definition"),
        ({"decision": "case", "report_id": None}, "no report_id"),
        ({"decision": "case", "report_id": "1.23457E+17"}, "rounded"),
    ],
)
def test_one_bad_cell_is_named_and_nothing_is_added(screen, add, cells, cause):
    screen()
    type_in({"001": {"decision": "case"}})
    line = type_in({"003": cells})
    run = add()
    assert (run.status, Path("s.db").exists()) == (2, False)
    assert f"sheet 'To review', row {line}: " in run.err
    assert cause in run.err


def test_two_answers_on_one_report_are_refused(add, write):
    rows = [["1", "gbs", decision, "a" * 64] for decision in ("case", "unsure")]
    write("t.csv", [["report_id", "definition", "decision", "text_sha256"], *rows])
    assert "row 3: report 1 has another answer in t.csv, row 2" in add(book="t.csv").err


def test_an_id_typed_over_as_a_number_gets_its_zeros_back(screen, add):
    screen()
    type_in({"002": {"decision": "case", "report_id": 2}})
    add()
    assert answers() == [("002", "case", "", "")]


@pytest.mark.parametrize("inputs", [[], ["reports.csv"]])
def test_a_sorted_and_filtered_csv_whose_ids_lost_their_zeros(screen, add, states, inputs):
    screen()
    table = pd.read_excel("book.xlsx", "To review").sort_values("report_id", ascending=False).head(2)
    table = table.assign(decision="Case", final_level=2.0, definition="Anaphylaxis").rename(columns=str.upper)
    table.to_csv("t.csv", sep=";", decimal=",", index=False, encoding="utf-8-sig")
    assert add(*inputs, book="t.csv").status == 0
    assert answers()[0] == ("003" if inputs else "3", "case", "2", "")
    assert states() == {"001": "new", "002": "new", "003": "decided", "004": "decided"}
    assert "Added 0 decisions" in add("reports.csv", book="t.csv").out


@pytest.mark.skipif(not shutil.which("soffice"), reason="no LibreOffice on PATH")
def test_a_workbook_saved_by_libreoffice(screen, add, folder):
    screen()
    type_in({"001": {"decision": "case", "final_level": 2, "note": "très\nclair"}})
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "lo", "book.xlsx"], check=True
    )
    add(book="lo/book.xlsx")
    assert answers() == [("001", "case", "2", "très\nclair")]
    assert history()[0].respaced_sha256
    assert "Added 0" in add().out


def test_a_workbook_with_no_hashes_needs_the_reports_that_it_shows(screen, add, write, states):
    texts = TEXTS | {"002": "Anaphylaxis \x07" + "and so on " * 4000}
    screen(texts=texts)
    type_in({"001": {"decision": "case"}, "002": {"decision": "unsure"}}, without="text_sha256")
    assert "Give the reports" in add().err
    write("other.csv", [["key", "story"], *(texts | {"001": "Sore arm."}).items()])
    flags = ["--id-column", "key", "--text-column", "story"]
    assert "its narrative is not that of report 001" in add("other.csv", *flags).err
    write("other.csv", [["key", "story"], ["001", texts["001"]]])
    assert "no report 002" in add("other.csv", *flags).err
    assert not Path("s.db").exists()
    assert "Added 2 decisions" in add("reports.csv").out
    assert states(texts) == {"001": "decided", "002": "decided", "003": "new", "004": "new"}


def test_the_hash_of_what_was_read_is_kept_when_newer_reports_are_given(screen, add, states):
    screen()
    type_in({"001": {"decision": "case"}})
    later = TEXTS | {"001": "Anaphylaxis was ruled out."}
    screen(texts=later, output="out.csv")
    add("reports.csv")
    assert states(later)["001"] == "changed"


@pytest.fixture
def prefilled(screen):
    on_page("Ana", "001", "case", "1", "clear")
    on_page("Ana", "002", "case")
    on_page("Cy", "002", "not a case", note="skin only")
    screen("--store", "s.db")
    on_page("Ana", "003", "case")


def test_cells_that_were_filled_in_are_not_the_reviewers_own(prefilled, add):
    on_page("Ana", "001", "unsure")  # the store has moved on since
    type_in({"003": {"decision": "case"}})
    add()
    assert answers() == [("003", "case", "", "")]
    on_page("Ben", "002", "case")  # he has seen the others' answers
    assert [each[:4] for each in agreements(history(), "anaphylaxis") if "Ben" in each] == [("Ana", "Ben", 1, 1)]


def test_an_answer_typed_over_anothers_is_not_blind_and_takes_none_of_it(prefilled, add):
    type_in({"001": {"decision": "not a case"}, "002": {"decision": "case", "final_level": 2}})
    add()
    assert answers() == [("001", "not a case", "", ""), ("002", "case", "2", "")]
    assert [each for each in agreements(history(), "anaphylaxis") if "Ben" in each] == []
    before = history()
    add()
    assert history() == before


def test_a_note_beside_anothers_answer_is_told_of_and_can_be_claimed(prefilled, add):
    type_in({"001": {"note": "I agree"}})
    assert "only the note beside another's answer was changed. Reports: 001." in add().err
    assert answers() == []
    type_in({"001": {"review_state": None}})
    add()
    assert answers() == [("001", "case", "1", "I agree")]
    assert [each for each in agreements(history(), "anaphylaxis") if "Ben" in each] == []


def test_a_reviewer_can_change_their_own_note(prefilled, add):
    type_in({"001": {"note": "very clear"}})
    assert "Added 1 decision " in add(who="ana").out
    assert ("001", "case", "1", "very clear") in answers("Ana")


def test_cells_filled_in_from_another_store_are_told_of(prefilled, add):
    Path("s.db").unlink()
    assert "2 rows: they were filled in from another store" in add().err
    assert history() == []


def test_a_level_against_none_as_the_first_release_filled_it_in(screen, add):
    on_page("Ana", "001", "case", "2")
    on_page("Cy", "001", "case", note="seen")
    screen("--store", "s.db")
    type_in({"001": {"final_level": 2, "note": "Cy: seen", "review_state": "decided"}})
    assert "Added 0 decisions" in add().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("s.db", "no such store"),
        ("s.db --add t.csv", "--reviewer NAME"),
        ("s.db --add t.csv --reviewer Ben", "no To review sheet"),
        ("s.db --add absent.xlsx --reviewer Ben", "absent.xlsx"),
        ("s.db t.csv", "go with --add"),
        ("s.db --history", "goes with -o"),
        ("t.csv", "not a store"),
        ("s.csv --add t.csv --reviewer Ben -o s.csv", "would be replaced"),
        ("s.db --add t.csv --reviewer Ben -o t.csv", "would be replaced"),
    ],
)
def test_misuse_is_explained(aefi, write, folder, arguments, message):
    write("t.csv", "report_id,narrative\n1,Hives.\n")
    run = aefi("decisions", *arguments.split())
    assert (run.status, message in run.err, [path.name for path in folder.iterdir()]) == (2, True, ["t.csv"])
