"""What `screening.screen` returns."""

from functools import cached_property

import pandas as pd

from screening.results.screened import ScreenedBatch
from screening.results.tables.registry import Tables


class Result:
    """The tables of a screening run. docs/results.md describes their columns."""

    def __init__(self, screened: ScreenedBatch) -> None:
        self._screened = screened

    def _table(self, name: str) -> pd.DataFrame:
        return pd.concat(Tables.of(self._screened).parts(name), ignore_index=True)

    @cached_property
    def ranking(self) -> pd.DataFrame:
        """One row for every report and definition."""
        ranking = self._table("ranking")
        return ranking.astype(dict.fromkeys(ranking.select_dtypes(exclude="number").columns, str))

    @cached_property
    def breakdown(self) -> pd.DataFrame:
        """The weights and products behind each score: one row for each term found."""
        return self._table("breakdown")

    @cached_property
    def findings(self) -> pd.DataFrame:
        """Every mention of a term, whatever its status."""
        return self._table("findings")

    @cached_property
    def criteria(self) -> pd.DataFrame:
        """The criteria behind each proposed level, with quotes and follow-up questions."""
        return self._table("criteria")

    @cached_property
    def effects(self) -> pd.DataFrame:
        """The features that raised and lowered each learned score. Only when `rank` is a model."""
        return self._table("effects")

    @cached_property
    def set_aside(self) -> pd.DataFrame:
        """The rows that could not be screened, each with its file, line and cause."""
        return self._table("set_aside")

    @cached_property
    def columns_used(self) -> pd.DataFrame:
        """Each column or element of the input, the field that it fed if any, and how many of its cells are filled."""
        return self._table("columns_used")

    @property
    def notices(self) -> list[str]:
        """What the command line would print on standard error, such as the count of reports with no text."""
        return list(self._screened.batch.account.notices)
