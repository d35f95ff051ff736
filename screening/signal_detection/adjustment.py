"""A pair's odds ratio, adjusted for the strata and for the vaccines that were given with its own.

Only a vaccine that is itself raised for the event can explain another's excess, so only those are adjusted for. The
rest are the reference: with every vaccine in the model, reports of single vaccines would leave none.
"""

from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from screening.reports.arrays import combinations
from screening.signal_detection.incidence import Incidence, summed, together
from screening.signal_detection.logistic import PRIOR_DEVIATION, Fits, fitted
from screening.signal_detection.measures import Z, from_log

MOST_CELLS = 2_000_000  # of fits × columns × cells at a time
COLUMNS = {"adjusted_ror": float, "adjusted_low": float, "adjusted_high": float, "adjusted_for": str}
COLUMNS |= {"companion": str, "with_companion": int, "explains": bool}


class Adjustment:
    """Reports with the same stratum and vaccines are alike to every fit, and are held as one kind of visit."""

    def __init__(self, tested: Incidence, vaccines: Incidence, events: csr_array, stratum: np.ndarray) -> None:
        self._vaccines = vaccines.names
        given = vaccines.matrix.tocsc()
        present = np.flatnonzero(given.sum(axis=0))
        example, visit = combinations([stratum, *(given[:, [column]].toarray()[:, 0] for column in present)])
        self._stratum, self._given = stratum[example], vaccines.matrix[example].toarray().astype(np.int8)
        self._reports, self._exposed = np.bincount(visit), summed(tested.matrix, visit, len(example))
        self._is_given_with = (tested.matrix.T @ vaccines.matrix).toarray() > 0
        self._is_given_with &= tested.names[:, None] != vaccines.names
        self._in_stratum = np.bincount(stratum)

        case_rows, case_events = events.nonzero()
        self._cases = _by_event(case_events, events.shape[1], visit[case_rows])
        rows, columns, pair_events = together(tested.matrix, events)
        self._exposed_cases = _by_event(pair_events, events.shape[1], visit[rows], columns)

    def of_event(self, event: int, columns: np.ndarray, raised: np.ndarray) -> list[tuple[Any, ...]]:
        """A line of COLUMNS for each of these tested columns. `raised` are the vaccines raised for the event."""
        cases = np.bincount(self._cases[event][0], minlength=len(self._reports))
        in_stratum = np.bincount(self._stratum, cases, len(self._in_stratum))
        # A stratum in which no report is a case, or every one, tells nothing of an odds ratio.
        visits = np.flatnonzero(((in_stratum > 0) & (in_stratum < self._in_stratum))[self._stratum])
        if not len(visits):
            unknown = np.concatenate(from_log(np.zeros(1), np.array([PRIOR_DEVIATION**2])))
            return [(*unknown, "", "", 0, False)] * len(columns)

        # Visits that differ in no raised vaccine are one group.
        facts = np.c_[self._stratum[visits], self._given[np.ix_(visits, raised)]]
        order = np.lexsort(facts.T[::-1])
        visits, facts = visits[order], facts[order]
        starts = np.flatnonzero(np.r_[True, (facts[1:] != facts[:-1]).any(axis=1)])
        lines = []
        for some in np.array_split(columns, min(len(columns), 1 + len(columns) * facts.size // MOST_CELLS)):
            exposed_cases = self._cases_with(event, some)
            counts = (self._reports[None], self._exposed[some], cases[None], exposed_cases)
            grouped = [np.add.reduceat(each[:, visits], starts, axis=1) for each in counts]
            used = self._is_given_with[np.ix_(some, raised)]
            fits = _fits(facts[starts], used, *grouped)
            lines += _lines(fits, self._vaccines[raised], used, exposed_cases @ self._given[:, raised])
        return lines

    def _cases_with(self, event: int, columns: np.ndarray) -> np.ndarray:
        """For each of these tested columns, which are in rising order, the event's cases in each kind of visit."""
        visits, own_columns = self._exposed_cases[event]
        is_wanted = np.isin(own_columns, columns)
        cases = np.zeros((len(columns), len(self._reports)))
        np.add.at(cases, (columns.searchsorted(own_columns[is_wanted]), visits[is_wanted]), 1)
        return cases


def _by_event(events: np.ndarray, size: int, *values: np.ndarray) -> list[np.ndarray]:
    order = events.argsort(kind="stable")
    return np.split(np.array(values)[:, order], events[order].searchsorted(np.arange(1, size)), axis=1)


def _fits(
    groups: np.ndarray, used: np.ndarray, reports: np.ndarray, exposed: np.ndarray, cases: np.ndarray, both: np.ndarray
) -> Fits:
    """Each group is two cells: without the tested vaccine, and with it. That is the last column of the design."""

    def cells(every: np.ndarray, with_it: np.ndarray) -> np.ndarray:
        return np.stack([every - with_it, with_it], axis=2).reshape(len(with_it), -1)

    design = np.c_[np.repeat(groups[:, 1:], 2, axis=0), np.tile([0.0, 1.0], len(groups))]
    stratum = np.repeat(pd.factorize(groups[:, 0])[0], 2)
    return fitted(
        design, stratum, cells(reports, exposed), cells(cases, both), np.c_[used, np.ones(len(used), np.bool_)]
    )


def _lines(fits: Fits, names: np.ndarray, used: np.ndarray, shared_cases: np.ndarray) -> list[tuple[Any, ...]]:
    """The companion is the vaccine that accounts for most of the pair's cases. It explains them if it stays raised."""
    estimates = from_log(fits.log_odds_ratios[:, -1], fits.variances[:, -1])
    of_others, lows = fits.log_odds_ratios[:, :-1], (fits.log_odds_ratios - Z * np.sqrt(fits.variances))[:, :-1]
    accounted = np.where(used & (of_others > 0), shared_cases * -np.expm1(-of_others), 0)
    lines = []
    for pair, estimate in enumerate(zip(*estimates, strict=True)):
        companion: tuple[str, int, bool] = ("", 0, False)
        if accounted[pair].any():
            best = accounted[pair].argmax()
            companion = (names[best], int(shared_cases[pair, best]), bool(lows[pair, best] > 0))
        lines.append((*estimate, "; ".join(names[used[pair]]), *companion))
    return lines
