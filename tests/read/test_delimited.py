"""Delimited text that is more than one plain table."""

import pytest

from screening.read.files.choice import read_tables
from screening.read.files.sources import file_source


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
