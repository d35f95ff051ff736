"""All that was found in some reports, in the forms that classifying needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csr_array

from screening.definitions.language import Language, Status
from screening.definitions.vocabulary import Term
from screening.extract.counting import denies_another_time
from screening.extract.fields import FIELDS
from screening.extract.text.tokens import Ints
from screening.extract.timeline.ages import ages_of
from screening.extract.timeline.reactions import have_timed_reactions
from screening.reports.loaded import numbers_of, values_of, with_items
from screening.reports.report import Report

Found = NDArray[np.void]

_COLUMNS = dict.fromkeys(("report", "term", "field", "start", "status", "sentence"), "i4") | {"counted": "?"}
_COLUMNS |= dict.fromkeys(("day", "earliest", "latest"), "f8")
# `row` is a place in the table of findings. `words` is the same for the findings that the very same words gave.
FOUND = np.dtype([*_COLUMNS.items(), ("row", "i4"), ("words", "u8")], align=True)


@dataclass(frozen=True)
class Evidence:
    reports: Sequence[Report]
    terms: Sequence[Term]
    findings: pd.DataFrame  # as the extractor gives them, in the order of the reports
    times: pd.DataFrame
    onsets: pd.DataFrame
    language: Language
    known_ages: np.ndarray | None = None  # where the extractor has just read them

    def columns(self, terms: Iterable[Term]) -> list[int]:
        return [self._numbers[term.key] for term in terms]

    @cached_property
    def _numbers(self) -> dict[tuple[str, str], int]:
        return {term.key: number for number, term in enumerate(self.terms)}

    @cached_property
    def arrays(self) -> Found:
        """The counted findings and the denials, in a form from which each definition quickly takes its own."""
        found = np.zeros(len(self.findings), FOUND)
        for name in self.findings.columns.intersection(list(_COLUMNS)):
            found[name] = self.findings[name].to_numpy()
        found["row"] = np.arange(len(found))
        words = pd.factorize(self.findings.text)[0]
        found["words"] = pd.util.hash_array((words * len(FIELDS) + found["field"]) * 2**32 + found["start"])
        is_denial = (found["status"] == Status.NEGATED) & ~denies_another_time(self.findings)
        return found.compress(found["counted"] | is_denial)

    @cached_property
    def terms_found(self) -> Ints:
        """The terms of `arrays`, in the form that numpy looks up fastest."""
        return self.arrays["term"].astype(np.intp)

    @cached_property
    def counts(self) -> csr_array:
        """Reports x terms."""
        found = self.arrays.compress(self.arrays["counted"])
        cells = (found["report"], found["term"])
        return csr_array((np.ones(len(found), np.int64), cells), (len(self.reports), len(self.terms)))

    @cached_property
    def onset_days(self) -> np.ndarray:
        return self.onsets.days.to_numpy()

    @cached_property
    def dated_onsets(self) -> np.ndarray:
        """By the form alone."""
        return numbers_of(self.reports, "onset_days")

    @cached_property
    def serious(self) -> np.ndarray:
        return with_items(self.reports, "serious")

    @cached_property
    def sexes(self) -> np.ndarray:
        return np.array(values_of(self.reports, "sex"), object)

    @cached_property
    def has_timed_reactions(self) -> np.ndarray:
        return have_timed_reactions(self.reports)

    def ages(self, places: Ints) -> np.ndarray:
        """In years, or NaN."""
        return self._ages[places]

    @cached_property
    def _ages(self) -> np.ndarray:
        return ages_of(self.reports, self.language) if self.known_ages is None else self.known_ages
