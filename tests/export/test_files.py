import errno
import hashlib

import openpyxl
import pandas as pd
import pytest

import screening
from screening.export import cells, formats, sheets

HOSTILE = [
    ["report_id", "narrative"],
    ["=1+1", '=HYPERLINK("x") hives \x07\x1b'],
    ["@a", "-hives " + "😀" * 20_000],
    ['a,"b"', "<r>hives</r>"],
]


def rows(path, sheet):
    return list(openpyxl.load_workbook(path)[sheet].values)


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("o.csv", pd.read_csv),
        ("o.parquet", pd.read_parquet),
        ("o.jsonl", lambda path: pd.read_json(path, lines=True)),
    ],
)
def test_each_format_holds_the_whole_ranking(aefi, samples, name, read):
    assert aefi("screen", samples, "-d", "anaphylaxis", "-o", name).status == 0
    written, ranking = read(name), screening.screen(samples, "anaphylaxis").ranking
    assert list(written.columns[:5]) == ["report_id", "definition", "rank", "score", "level"]
    assert list(written.report_id) == list(ranking.report_id)
    assert list(written.score) == pytest.approx(list(ranking.score), abs=1e-12)


def test_the_workbook_has_the_arithmetic_and_the_provenance(aefi, samples):
    aefi("screen", samples, "-d", "anaphylaxis", "-o", "o.xlsx")
    book = pd.read_excel("o.xlsx", sheet_name=None)
    ranking, run = book["Ranking"].set_index("report_id"), book["Run"].set_index("item").value
    totals = book["Breakdown"].groupby("report_id")["product"].sum()
    assert totals.to_dict() == pytest.approx(ranking.score.to_dict())
    assert (book["Query vector"].query_weight ** 2).sum() == pytest.approx(1)
    assert len(book["Query vector"]) == 33
    assert hashlib.sha256(samples.read_bytes()).hexdigest() in run["input"]
    assert run["aefi version"] == screening.__version__
    assert run["anaphylaxis: left out, score 0"] + len(ranking) == run["reports screened"]


def test_serious_and_empty_reports_are_listed_although_they_scored_0(aefi, write):
    table = write("r.csv", "id,text,DIED\n1,Fell.,Y\n2,,\n3,Fell.,\n")
    aefi("screen", table, "-o", "o.xlsx")
    assert [row[:2] for row in rows("o.xlsx", "Serious or no text")[1:]] == [("1", "serious"), ("2", "no text")]


@pytest.mark.parametrize("sheet", ["To review", "Ranking"])
def test_text_stays_text_in_a_workbook(aefi, write, sheet):
    aefi("screen", write("r.csv", HOSTILE), "-d", write("own.txt", "hives"), "-o", "o.xlsx")
    book = openpyxl.load_workbook("o.xlsx")
    formulas = [cell.value for each in book for row in each for cell in row if cell.data_type == "f"]
    assert not [formula for formula in formulas if "1+1" in formula or "hives" in formula]
    narratives = pd.read_excel("o.xlsx", sheet).set_index("report_id").narrative
    assert narratives["=1+1"].startswith('=HYPERLINK("x") hives')
    assert narratives["@a"].endswith(cells.CUT)
    assert len(narratives["@a"].encode("utf-16-le")) <= 2 * 32_767
    assert narratives['a,"b"'].strip() == "<r>hives</r>"


def test_a_formula_gets_an_apostrophe_in_csv(aefi, write):
    aefi("screen", write("r.csv", HOSTILE), "-d", "anaphylaxis", "-o", "o.csv")
    assert list(pd.read_csv("o.csv").report_id) == ["'=1+1", "'@a", 'a,"b"']


def test_a_long_table_continues_on_another_sheet(aefi, write, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_ROWS", 2)
    aefi("screen", write("r.csv", "id,text\n1,Hives\n2,Hives\n3,Hives\n"), "-d", "anaphylaxis", "-o", "o.xlsx")
    assert [row[0] for row in rows("o.xlsx", "Ranking 2")] == ["report_id", "3"]


def test_a_failed_write_leaves_the_earlier_output_and_nothing_else(aefi, samples, write, folder, monkeypatch):
    def fill_the_disk(parts, stream, threads):
        stream.write(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setitem(formats.WRITERS, ".jsonl", fill_the_disk)
    earlier = write("o.csv", "earlier")
    done = aefi("screen", samples, "-o", "o.csv", "--breakdown", "b.jsonl")
    assert (done.status, done.err) == (2, "aefi: error: b.jsonl: cannot be written (No space left on device).\n")
    assert (earlier.read_text(), list(folder.iterdir())) == ("earlier", [earlier])


@pytest.mark.parametrize("given", ["data/r.csv", "data"])
def test_an_input_is_never_replaced(aefi, write, given):
    table = write("data/r.csv", "id,text\n1,Hives\n")
    done = aefi("screen", given, "-o", "data/../data/r.csv")
    assert (done.status, table.read_text()) == (2, "id,text\n1,Hives\n")
