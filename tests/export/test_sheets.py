"""Any value in a table comes back from its sheet as it went in."""

from datetime import date, datetime

import numpy as np
import openpyxl
import pandas as pd
import pytest
from python_calamine import load_workbook

from screening.export.sheets import Book, Column

TEXTS = ["=1+1", " a ", "<r>&amp;</c>", "007", "😀", "a\nb"]


def written(path, table, **looks):
    with path.open("wb") as stream, Book(stream) as book:
        book.add_table("Table", table, **looks)
    return path


@pytest.mark.parametrize("wrap", [False, True])
def test_each_cell_keeps_its_place_and_its_kind(tmp_path, wrap):
    table = pd.DataFrame(
        {
            "gaps": [np.nan, np.inf, 1e-20, None, 0.5, 3],
            "text": TEXTS,
            "mixed": pd.Series([True, 1, "1", None, np.int64(2), pd.NA], dtype=object),
            "day": [date(2021, 3, 4), None, date(1800, 1, 2), datetime(2021, 3, 4, 12), None, None],
            "kind": pd.Categorical(["a", None, "", "a", "b", "b"]),
        }
    )
    path = written(tmp_path / "o.xlsx", table, wrap=wrap, columns={"day": Column(number="yyyy-mm-dd")})
    for read_only in (False, True):
        book = openpyxl.load_workbook(path, read_only=read_only)
        _, *rows = book["Table"].rows
        assert [[cell.value for cell in column] for column in zip(*rows, strict=True)] == [
            [None, None, 1e-20, None, 0.5, 3],
            TEXTS,
            [True, 1, "1", None, 2, None],
            [datetime(2021, 3, 4), None, "1800-01-02", datetime(2021, 3, 4, 12), None, None],
            ["a", None, None, "a", "b", "b"],
        ]
        assert [rows[0][1].data_type, rows[0][2].data_type, rows[1][2].data_type] == ["s", "b", "n"]
        book.close()


def test_texts_that_differ_after_a_control_character_stay_apart(tmp_path):
    path = written(tmp_path / "o.xlsx", pd.DataFrame({"text": pd.Series(["a\0b", "a\0c"], dtype=object)}))
    assert load_workbook(path).get_sheet_by_index(0).to_python()[1:] == [["a b"], ["a c"]]
