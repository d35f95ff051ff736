"""A case series as a workbook: the line list, every table, and where they came from. It holds ids and quotes."""

from typing import BinaryIO

import pandas as pd

from screening.case_series.characteristic import Characteristic
from screening.case_series.series import Investigation
from screening.case_series.table_one import ALL, MEDIAN, table_one
from screening.export.brief import prose
from screening.export.brief.count_grids import table_grid
from screening.export.brief.rate_grids import share_grid, shown_rows
from screening.export.sheets import Book, Column
from screening.export.workbook.to_review import DATE
from screening.read.account import in_reports
from screening.results.tables.provenance import of_inputs

_DATES = ("vaccination_date", "received_date")
_GENERAL, _COUNT = Column(number="General"), Column(13, "#,##0")
_LOOKS = {"share": Column(9, "0.0%"), "doses": _COUNT, "reports": _COUNT}
_LOOKS |= dict.fromkeys(("minimum", "lower_quartile", "median", "upper_quartile", "maximum", "window_days"), _GENERAL)


def write_series_workbook(series: Investigation, stream: BinaryIO) -> None:
    table = table_one(series.characteristics, series.groups)
    with Book(stream, prose.CAUTION) as book:
        _add_line_list(book, series.line_list)
        book.add_grid("Table 1", table_grid(table.assign(hidden=False), least=1))
        book.add_table("Table 1 figures", table, columns=_LOOKS)
        book.add_table("Flow", series.flow, columns=_LOOKS | {"step": Column(55)})
        book.add_table("Onset", _counts(series.onset), columns=_LOOKS)
        book.add_table("Over time", _counts(series.course), columns=_LOOKS)
        book.add_table("Age and sex", _age_and_sex(series))
        if series.rates:
            book.add_table("Rates", series.rates.table, columns=_LOOKS)
            rows, request = shown_rows(series.rates, least=1), series.request
            book.add_grid("Share reported", share_grid(rows, request.share_reported, request.background is not None))
        book.add_table("Run", _run(series), wrap=True)


def _add_line_list(book: Book, line_list: pd.DataFrame) -> None:
    days = {name: pd.to_datetime(line_list[name], format="%Y-%m-%d").dt.date for name in _DATES}
    looks = dict.fromkeys(line_list.select_dtypes("number").columns, _GENERAL) | dict.fromkeys(_DATES, DATE)
    book.add_table("Line list", line_list.assign(**days), columns=looks)


def _counts(characteristic: Characteristic) -> pd.DataFrame:
    table = table_one([characteristic])
    return table.loc[table.value != MEDIAN, ["value", "cases", "share"]].rename(columns={"value": characteristic.label})


def _age_and_sex(series: Investigation) -> pd.DataFrame:
    table = table_one([series.age], series.sex)
    table = table[table.value != MEDIAN]
    counts = {str(group): rows.cases.to_numpy() for group, rows in table.groupby("group", sort=False)}
    return pd.DataFrame({series.age.label: table.value[table.group == ALL].to_numpy(), **counts})


def _run(series: Investigation) -> pd.DataFrame:
    request, definition = series.request, series.definition
    rows: list[tuple[str, str | int]] = [("caution", prose.CAUTION), ("method", prose.method(series))]
    rows += of_inputs(series.run.batch, series.run.settings, {"doses": request.doses, "background": request.background})
    rows += [
        ("definition", f"{definition.name}\nSHA-256 {definition.sha256}"),
        ("risk window", definition.window_in_words),
    ]
    rows += [("notice", notice) for notice in (*map(in_reports, series.run.batch.account.notices), *series.notices)]
    return pd.DataFrame(rows, columns=["item", "value"])
