"""Table 1, in long form: a row for each group, characteristic and value."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pandas as pd

from screening.case_series.characteristic import Characteristic, one_of, some_of
from screening.details.columns import DetailColumn

ALL = "All cases"
MEDIAN = "Median"  # the value of the row that sums up a number. Its `cases` are those that have one
STATED = "Stated"
_SPREAD = {"minimum": 0, "lower_quartile": 25, "median": 50, "upper_quartile": 75, "maximum": 100}
_COLUMNS = {"group": str, "characteristic": str, "value": str, "cases": int, "of": int, "share": float}
_COLUMNS |= dict.fromkeys(_SPREAD, float)


def table_one(characteristics: Sequence[Characteristic], groups: Characteristic | None = None) -> pd.DataFrame:
    """A share is of all the cases of the group, the unknown among them."""
    size = len(characteristics[0].values)
    members = {ALL: list(range(size))} if size else {}
    if groups:
        members |= {name: [at for at, own in enumerate(groups.values) if name in own] for name in groups.choices}
    rows = [
        {"group": group, "characteristic": each.label, "of": len(cases), **row}
        for group, cases in members.items()
        for each in characteristics
        for row in _rows(each, cases)
        if cases
    ]
    table = pd.DataFrame(rows, columns=list(_COLUMNS)).astype(_COLUMNS)
    return table.assign(share=table.cases / table["of"])


def _rows(characteristic: Characteristic, cases: list[int]) -> Iterator[dict[str, Any]]:
    if (numbers := characteristic.numbers) is not None:
        known = [number for at in cases if (number := numbers[at]) is not None]
        spread = dict(zip(_SPREAD, np.percentile(known, list(_SPREAD.values())), strict=True)) if known else {}
        yield {"value": MEDIAN, "cases": len(known), **spread}
    counts = Counter(value for at in cases for value in characteristic.values[at])
    for value in characteristic.choices:
        yield {"value": value, "cases": counts[value]}


def of_details(details: Sequence[DetailColumn]) -> Iterator[Characteristic]:
    """Those that hold a report's own words are for the line list alone."""
    for detail in details:
        choices = list(map(_capital, detail.choices))
        if detail.kind == "number":
            stated = ("" if value is None else STATED for value in detail.values)
            yield one_of(detail.label, stated, [STATED], detail.values)
        elif detail.kind == "choice":
            yield one_of(detail.label, map(_capital, detail.values), choices)
        elif detail.kind == "several":
            yield some_of(detail.label, (map(_capital, own) for own in detail.values), choices)


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
