"""The tables of rates, as a journal prints them."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from screening.case_series.hiding import hidden_in_line, is_small
from screening.case_series.rates import RATE, RATIO, Rates
from screening.export.brief.figures import HIDDEN, NONE, count_or_hidden, estimate, with_interval
from screening.export.documents.blocks import Grid

SHARES = (1, 0.5, 0.25, 0.1)  # of cases reported. They span a range, and none is an estimate
_SEXES = {"f": "female", "m": "male"}


def shown_rows(rates: Rates, least: int) -> list[Any]:
    """Those of the doses file and then their total, each with `who`, `hides_cases` and `hides_window`."""
    table = rates.table.assign(who=[_who(row) for row in rates.table[rates.own_columns].to_dict("index").values()])
    cases, inside = (table[name].fillna(0).to_numpy(int) for name in ("cases", "cases_in_window"))
    hides_cases = hidden_in_line(cases, least)
    is_telling = hides_cases | is_small(inside, least)
    table = table.assign(hides_cases=hides_cases, hides_window=hidden_in_line(inside, least, is_telling))
    if rates.total is not None:
        hides = {"hides_cases": is_small(cases.sum(), least), "hides_window": is_small(inside.sum(), least)}
        table = pd.concat([table, rates.total.assign(who="All rows", **hides)])
    return list(table.itertuples())


def _who(cells: dict[Any, str]) -> str:
    return cells.get("label") or ", ".join(_parts(cells)) or "All doses"


def _parts(cells: dict[Any, str]) -> Iterator[str]:
    if vaccine := cells.get("vaccine"):
        yield vaccine
    if dose := cells.get("dose"):
        yield f"dose {dose}" if dose[0].isdecimal() else dose
    if sex := cells.get("sex"):
        yield _SEXES.get(sex.lower(), sex)
    youngest, oldest = cells.get("age_from"), cells.get("age_to")
    if youngest or oldest:
        yield f"age {youngest or 0}–{oldest}" if oldest else f"age {youngest} and over"
    first, last = cells.get("from"), cells.get("to")
    if first or last:
        yield " ".join(filter(None, [first and f"from {first}", last and f"to {last}"]))


def rate_grid(rows: list[Any], caption: str = "") -> Grid:
    cells = [[row.who, f"{row.doses:,}", count_or_hidden(row.cases, row.hides_cases), rate_of(row)] for row in rows]
    return Grid(["Doses given to", "Doses", "Cases", "Cases per million doses (95% limits)"], cells, caption)


def rate_of(row: Any, share: float = 1) -> str:
    return HIDDEN if row.hides_cases else with_interval(*(getattr(row, name) / share for name in RATE))


def ratio_of(row: Any, share: float = 1) -> str:
    return HIDDEN if row.hides_window else with_interval(*(getattr(row, name) / share for name in RATIO))


def expected_grid(rows: list[Any], caption: str = "") -> Grid:
    header = ["Doses given to", "Background per 100,000 years", "Observed", "Expected", "Ratio (95% limits)"]
    cells = [
        [
            row.who,
            NONE if pd.isna(row.background_per_100000_years) else f"{row.background_per_100000_years:,g}",
            count_or_hidden(row.cases_in_window, row.hides_window),
            estimate(row.expected),
            ratio_of(row),
        ]
        for row in rows
    ]
    return Grid(header, cells, caption)


def share_grid(rows: list[Any], assumed: float | None, has_expected: bool, number: str = "") -> Grid:
    """The ratio, or with no background the rate, if only some of the cases were reported."""
    figure = ratio_of if has_expected else rate_of
    what = "Observed to expected" if has_expected else "Cases per million doses"
    caption = f"{number} {what}, if only an assumed share of the cases was reported".strip()
    shares = sorted({1, assumed} if assumed else SHARES, reverse=True)
    header = ["Doses given to", *(f"{share * 100:g}% reported" for share in shares)]
    return Grid(header, [[row.who, *(figure(row, share) for share in shares)] for row in rows], caption)
