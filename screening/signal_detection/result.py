"""What `screening.signals` returns."""

from functools import cached_property

import pandas as pd

from screening.errors import InputError, did_you_mean
from screening.read.account import in_reports
from screening.signal_detection.listing import listed_reports
from screening.signal_detection.search import Search


class Signals:
    """The tables of a search for signals. docs/signals.md describes their columns."""

    def __init__(self, search: Search) -> None:
        self._search = search

    @cached_property
    def pairs(self) -> pd.DataFrame:
        """A row for each vaccine and event with a report. The signals come first."""
        return self._search.table()

    @cached_property
    def course(self) -> pd.DataFrame:
        """A row for each pair and period."""
        if self._search.course is None:
            raise InputError("The course needs a period. Give over='week', 'month' or 'quarter'.")
        return self._search.course_table()

    def reports(self, vaccine: str, event: str) -> pd.DataFrame:
        """Those behind one pair."""
        table = self._search.table()
        is_pair = (table.vaccine == vaccine) & (table.event == event)
        if not is_pair.any():
            hint = did_you_mean(f"{vaccine}, {event}", table.vaccine + ", " + table.event)
            raise InputError(f"No report has the pair '{vaccine}, {event}'.{hint}")
        return listed_reports(self._search, self._search.pairs[is_pair])

    @property
    def notices(self) -> list[str]:
        """What the command line would print on standard error."""
        return [*map(in_reports, self._search.batch.account.notices), *self._search.notices]
