"""Delimited text that is more than one plain table."""

import pytest

from screening.pipeline import read_batch
from screening.read import limits
from screening.read.files.choice import open_tables, read_tables
from screening.read.files.sources import file_source
from screening.settings import Settings


def rows_of(path):
    tables = read_tables(file_source(path), lambda cells: {"id", "text"} <= set(cells))
    return [
        (int(line), dict(zip(table.header, (column[row].as_py() for column in table.columns), strict=True)))
        for table in tables
        for row, line in enumerate(table.lines)
    ]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("ends", [("", "", ""), ("", "$", "$"), ("$", "$", "$"), ("", "$", ""), ("$", "", "$")])
def test_between_dollar_signs_a_quotation_mark_is_text(write, ends, line_end):
    lines = ["id$text$sex", '1$"Hives, 2 wide$F', '2$A 1" needle$']
    path = write("r.txt", "".join(line + end + line_end for line, end in zip(lines, ends, strict=True)))
    assert rows_of(path) == [
        (2, {"id": "1", "text": '"Hives, 2 wide', "sex": "F"}),
        (3, {"id": "2", "text": 'A 1" needle', "sex": ""}),
    ]


@pytest.mark.parametrize("block", [7, limits.BLOCK])
@pytest.mark.parametrize(
    "second",
    [
        "text,id\nRash,22\n",
        '\ufeff"text","id"\r\n"Rash","22"\r\n',
        "site,sex,text,id\nNorth,F,Rash,22\n",
        "text;id\nRash;22\n",
        "id,text\n22,Rash\n",
    ],
)
def test_exports_that_were_pasted_together_are_each_read_by_their_own_header(write, monkeypatch, second, block):
    monkeypatch.setattr(limits, "BLOCK", block)
    rows = rows_of(write("r.csv", f'id,text\n11,"Hives\nall over"\n{second}id,sex,text\n33,M,Faint\n'))
    found = [(line, row["id"], row["text"]) for line, row in rows if row["id"] != "id"]
    assert found == [(2, "11", "Hives\nall over"), (5, "22", "Rash"), (7, "33", "Faint")]


def test_tables_can_be_listed_before_any_is_read(write):
    source = file_source(write("r.csv", "id,text\n1,Hives\ntext,id\nRash,2\n"))
    tables = list(open_tables(source, lambda cells: {"id", "text"} <= set(cells), print))
    assert [table.whole().columns[0].to_pylist() for table in tables] == [["1"], ["Rash"]]


def test_a_report_whose_cells_look_like_headings_is_no_header(write):
    rows = rows_of(write("r.csv", "id,state,text\n1001,id,text\n"))
    assert rows == [(2, {"id": "1001", "state": "id", "text": "text"})]


@pytest.mark.parametrize("text", ['"id"$"text"\n"1"$"A 1"" lump"\n', 'id,text\n"1" ,"A 1"" lump"  \n'])
def test_quotation_marks_around_a_whole_cell_are_no_part_of_it(write, text):
    (report,) = read_batch([write("r.txt", text)], Settings()).reports
    assert (report.id, report.narrative) == ("1", 'A 1" lump')
