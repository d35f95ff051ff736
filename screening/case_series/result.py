"""What `screening.series` returns."""

from functools import cached_property

import pandas as pd

from screening.case_series.series import Investigation
from screening.case_series.table_one import table_one
from screening.errors import InputError
from screening.read.account import in_reports


class CaseSeries:
    """The tables of a case series. docs/series.md describes their columns."""

    def __init__(self, series: Investigation) -> None:
        self._series = series

    @property
    def line_list(self) -> pd.DataFrame:
        """A row for each case."""
        return self._series.line_list

    @cached_property
    def table_1(self) -> pd.DataFrame:
        """A row for each group, characteristic and value."""
        return table_one(self._series.characteristics, self._series.groups)

    @property
    def flow(self) -> pd.DataFrame:
        """The rows read, what each step left out, and the cases counted."""
        return self._series.flow

    @property
    def rates(self) -> pd.DataFrame:
        """A row for each row of the doses file."""
        if self._series.rates is None:
            raise InputError("Rates need the number of doses given. Name their file with doses=.")
        return self._series.rates.table

    @property
    def notices(self) -> list[str]:
        """What the command line would print on standard error."""
        return [*map(in_reports, self._series.run.batch.account.notices), *self._series.notices]
