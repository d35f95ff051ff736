"""Reports with the same stratum and vaccines are alike to every fit. So they are counted once, as one kind of visit."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from screening.reports.arrays import combinations
from screening.signal_detection.incidence import summed, together


class Groups(NamedTuple):
    """Kinds of visit that differ in nothing that one model asks about. They are in the order of their strata."""

    stratum: np.ndarray  # from 0, with no gap
    given: np.ndarray  # groups × the model's vaccines
    reports: np.ndarray
    visits: np.ndarray  # a group's kinds of visit stand together here
    starts: np.ndarray
    of_visit: np.ndarray  # -1 for a kind that is in no group


class Visits:
    def __init__(self, tested: csr_array, vaccines: csr_array, events: csr_array, stratum: np.ndarray) -> None:
        example, visit = combinations(chain([stratum], _in_turn(vaccines)))
        self._stratum, self._given = stratum[example], vaccines[example].astype(np.int8).toarray()
        self._reports, self._exposed = np.bincount(visit), summed(tested, visit, len(example))
        # A stratum in which no report is a case, or every one, tells nothing of an odds ratio.
        cases = summed(events, stratum, stratum.max() + 1)
        self.is_telling = (cases > 0) & (cases < np.bincount(stratum))  # events × strata

        rows, row_events = events.nonzero()
        self._cases = _Lists(row_events, visit[rows])
        rows, columns, row_events = together(tested, events)
        self._pair_cases = _Lists(self._pair(columns, row_events), visit[rows])

    def _pair(self, columns: np.ndarray, events: np.ndarray) -> np.ndarray:
        return events.astype(np.int64) * len(self._exposed) + columns

    def grouped(self, event: int, vaccines: np.ndarray) -> Groups:
        """Of the event's telling strata, by these vaccines."""
        visits = np.flatnonzero(self.is_telling[event][self._stratum])
        facts = np.column_stack([self._stratum[visits], self._given[np.ix_(visits, vaccines)]])
        order = np.lexsort(facts.T[::-1])
        visits, facts = visits[order], facts[order]
        is_first = np.diff(facts, axis=0, prepend=-1).any(axis=1)
        starts, of_visit = np.flatnonzero(is_first), np.full(len(self._stratum), -1)
        of_visit[visits] = is_first.cumsum() - 1
        stratum = np.unique(facts[starts, 0], return_inverse=True)[1]
        reports = np.add.reduceat(self._reports[visits], starts)
        return Groups(stratum, facts[starts, 1:], reports, visits, starts, of_visit)

    def counts(self, groups: Groups, columns: np.ndarray, events: np.ndarray) -> tuple[np.ndarray, ...]:
        """For these pairs × the groups: the reports with the tested vaccine, with the event, and with both."""
        distinct, at = np.unique(columns, return_inverse=True)
        exposed = np.add.reduceat(self._exposed[np.ix_(distinct, groups.visits)], groups.starts, axis=1)[at]
        distinct, at = np.unique(events, return_inverse=True)
        both = self._pair_cases.counted(self._pair(columns, events), groups)
        return exposed, self._cases.counted(distinct, groups)[at], both


def _in_turn(vaccines: csr_array) -> Iterator[np.ndarray]:
    """Each report's first vaccine, then each one's second, and so on. They count from 1, and 0 is none."""
    vaccines.sort_indices()
    counts = np.diff(vaccines.indptr)
    for turn in range(counts.max(initial=0)):
        rows, column = np.flatnonzero(counts > turn), np.zeros(len(counts), np.int32)
        column[rows] = vaccines.indices[vaccines.indptr[rows] + turn] + 1
        yield column


class _Lists:
    """For each key, the kind of visit of each of its cases."""

    def __init__(self, keys: np.ndarray, visits: np.ndarray) -> None:
        order = keys.argsort(kind="stable")
        self._keys, self._visits = keys[order].astype(np.int64), visits[order]

    def counted(self, keys: np.ndarray, groups: Groups) -> np.ndarray:
        counts = np.zeros((len(keys), len(groups.stratum)))
        starts, stops = self._keys.searchsorted(keys), self._keys.searchsorted(keys, "right")
        own = groups.of_visit[
            np.concatenate([self._visits[start:stop] for start, stop in zip(starts, stops, strict=True)])
        ]
        lines = np.repeat(np.arange(len(keys)), stops - starts)
        np.add.at(counts, (lines[own >= 0], own[own >= 0]), 1)
        return counts
