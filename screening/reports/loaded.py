"""One field of many reports at once, whether they are a list or a chunk's columns."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
import pyarrow as pa

from screening.reports.arrays import sizes, to_arrow, to_python
from screening.reports.columnar import Columns, as_reports
from screening.reports.report import FIELDS, Report


class LoadedReports(Sequence[Report]):
    """Columns in memory. Reports are made of them only if one is asked for, since most steps need a field of all."""

    def __init__(self, columns: Columns) -> None:
        self.columns, self.values = columns, cache(lambda name: to_python(columns[name], FIELDS[name].kind))

    @cached_property
    def _reports(self) -> list[Report]:
        return as_reports(self.columns)

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def __getitem__(self, place: Any) -> Any:
        return self._reports[place]


def values_of(reports: Sequence[Report], name: str) -> list[Any]:
    """One field of all."""
    return reports.values(name) if isinstance(reports, LoadedReports) else [getattr(each, name) for each in reports]


def column_of(reports: Sequence[Report], name: str) -> pa.Array:
    if isinstance(reports, LoadedReports):
        return reports.columns[name]
    return to_arrow(values_of(reports, name), FIELDS[name].kind)


def numbers_of(reports: Sequence[Report], name: str) -> np.ndarray:
    """NaN where unknown. A date is its days from 1 January 1970."""
    column = column_of(reports, name)
    numbers = column.cast(pa.int32()).cast(pa.float64()) if pa.types.is_date(column.type) else column
    return numbers.to_numpy(zero_copy_only=False)


def with_items(reports: Sequence[Report], name: str) -> np.ndarray:
    """Which have any, of a field that is a list."""
    return sizes(column_of(reports, name)) > 0
