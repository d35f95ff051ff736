"""Run a query on reports. Words match as they are spelt, as in a database, so this needs no stemmer."""

from collections.abc import Callable
from functools import cache, reduce

import numpy as np

from screening.definitions.language import Status
from screening.definitions.meddra import normal_form
from screening.errors import did_you_mean
from screening.learn.index import Index, index_names, index_texts, words_of
from screening.learn.query.syntax import Condition, Query, mistake
from screening.reports.columnar import Reports
from screening.reports.report import TEXT_FIELDS
from screening.results.screened import ScreenedBatch

_CODED_WORDS = "coded words"
_LEVELS = ("1", "2", "3", "4")


class QuerySearch:
    def __init__(self, reports: Reports, screened: Callable[[], ScreenedBatch]) -> None:
        """`screened` is called only for a query that asks for a finding or a level."""
        self._reports, self._screened = reports, cache(screened)
        self.index = cache(self._index)

    def matches(self, query: Query) -> np.ndarray:
        if isinstance(query, Condition):
            return self._having(query)
        if query.operator == "NOT":
            return ~self.matches(query.parts[0])
        return reduce(np.logical_and if query.operator == "AND" else np.logical_or, map(self.matches, query.parts))

    def _having(self, term: Condition) -> np.ndarray:
        if term.field in ("", *TEXT_FIELDS):
            if not (words := words_of(term.text)):
                raise mistake(term.place, f"'{term.text}' has no word to search for.")
            fields = [term.field] if term.field else [*TEXT_FIELDS, _CODED_WORDS]
            return reduce(np.logical_or, (self.index(field).having(words, term.prefix) for field in fields))
        name = normal_form(term.text)
        if term.field != "coded":
            known = _LEVELS if term.field == "level" else self._finding_names()
            if not any(each.startswith(name) if term.prefix else each == name for each in known):
                raise mistake(term.place, f"there is no {term.field} '{name}'.{did_you_mean(name, known)}")
        return self.index(term.field).having([name], term.prefix)

    def _finding_names(self) -> list[str]:
        return [normal_form(f"{term.id} {status.name}") for term in self._screened().found.terms for status in Status]

    def _index(self, field: str) -> Index:
        coded, size = self._reports.values("coded"), len(self._reports)
        if field in TEXT_FIELDS:
            return index_texts(self._reports.values(field))
        if field == _CODED_WORDS:
            return index_texts(list(map("; ".join, coded)))
        if field == "coded":
            places = np.repeat(np.arange(size), list(map(len, coded)))
            return index_names(size, places, [normal_form(name) for names in coded for name in names])
        run = self._screened()
        if field == "level":
            return index_names(size, np.arange(size), [*map(str, run.ratings[0].level)])
        findings, names = run.found.findings, self._finding_names()
        named = [
            names[term * len(Status) + status] for term, status in zip(findings.term, findings.status, strict=True)
        ]
        return index_names(size, findings.report.to_numpy(), named)
