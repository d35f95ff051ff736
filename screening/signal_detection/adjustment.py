"""A pair's odds ratio, adjusted for the strata and for the vaccines that were given with its own.

Only a vaccine that is itself raised for the event can explain another's excess, so only those are adjusted for. The
rest are the reference: with every vaccine in the model, reports of single vaccines would leave none.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from screening.signal_detection.incidence import Incidence
from screening.signal_detection.logistic import PRIOR_DEVIATION, LogisticFits, fitted
from screening.signal_detection.measures import Z, from_log
from screening.signal_detection.visits import Groups, Visits

NEARLY_ALL = 0.95
MOST_CELLS = 500_000  # of fits × columns × groups at a time
COLUMNS: dict[str, Any] = {"adjusted_ror": float, "adjusted_low": float, "adjusted_high": float, "adjusted_for": str}
COLUMNS |= {"companion": str, "with_companion": int, "explains": bool}


def adjusted(
    pairs: pd.DataFrame,
    raised: pd.DataFrame,
    tested: Incidence,
    vaccines: Incidence,
    events: csr_array,
    stratum: np.ndarray,
) -> pd.DataFrame:
    """The COLUMNS of these pairs of `tested` and `events`. `raised` are the raised pairs of `vaccines` and `events`."""
    lines: dict[int, tuple[Any, ...]] = {}
    if len(pairs):
        visits = Visits(tested.matrix, vaccines.matrix, events, stratum)
        is_given_with = given_with(tested, vaccines) & ~always_together(tested, vaccines)
        pair_columns, pair_events = pairs.column.to_numpy(), pairs.event.to_numpy()
        for alike, companions in _alike(pair_events, raised, visits):
            groups = visits.grouped(pair_events[alike[0]], companions)
            size = len(alike) * len(groups.stratum) * (len(companions) + 1)
            for some in np.array_split(alike, min(len(alike), 1 + size // MOST_CELLS)):
                used = is_given_with[np.ix_(pair_columns[some], companions)]
                exposed, cases, both = visits.counts(groups, pair_columns[some], pair_events[some])
                fits = _fits(groups, used, exposed, cases, both)
                lines.update(
                    zip(some, _lines(fits, vaccines.names[companions], used, both @ groups.given), strict=True)
                )
    return pd.DataFrame([lines[pair] for pair in range(len(pairs))], pairs.index, list(COLUMNS)).astype(COLUMNS)


def given_with(tested: Incidence, vaccines: Incidence, share: float = 0) -> np.ndarray:
    """Tested × vaccines: whether another vaccine shares more than this of the reports of each of the two."""
    both = (tested.matrix.T @ vaccines.matrix).toarray()
    larger = np.maximum.outer(tested.matrix.sum(axis=0), vaccines.matrix.sum(axis=0))
    return (both > share * larger) & (tested.names[:, None] != vaccines.names)


def always_together(tested: Incidence, vaccines: Incidence) -> np.ndarray:
    """Adjusting each for the other would hide an excess from both, so they stand or fall as one."""
    return given_with(tested, vaccines, NEARLY_ALL)


def _alike(pair_events: np.ndarray, raised: pd.DataFrame, visits: Visits) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Pairs whose events have the same telling strata and the same raised vaccines are fitted together."""
    of_event, alike = defaultdict(list), defaultdict(list)
    for event, column in zip(raised.event, raised.column, strict=True):
        of_event[event].append(column)
    for pair, event in enumerate(pair_events.tolist()):
        alike[visits.is_telling[event].tobytes(), tuple(of_event[event])].append(pair)
    return ((np.array(pairs), np.array(companions, np.intp)) for (_, companions), pairs in alike.items())


def _fits(groups: Groups, used: np.ndarray, exposed: np.ndarray, cases: np.ndarray, both: np.ndarray) -> LogisticFits:
    """Each group is two cells: without the tested vaccine, and with it. That is the last column of the design."""
    used = np.hstack([used, np.ones((len(used), 1), np.bool_)])
    if not len(groups.stratum):
        return LogisticFits(np.zeros(used.shape), np.full(used.shape, PRIOR_DEVIATION**2))

    def cells(every: np.ndarray, with_it: np.ndarray) -> np.ndarray:
        return np.stack([every - with_it, with_it], axis=2).reshape(len(with_it), -1)

    design = np.column_stack([groups.given.repeat(2, axis=0), np.tile([0.0, 1.0], len(groups.stratum))])
    return fitted(design, groups.stratum.repeat(2), cells(groups.reports, exposed), cells(cases, both), used)


def _lines(
    fits: LogisticFits, names: np.ndarray, used: np.ndarray, shared_cases: np.ndarray
) -> Iterator[tuple[Any, ...]]:
    """The companion is the vaccine that accounts for most of the pair's cases. It explains them if it stays raised."""
    estimates = from_log(fits.log_odds_ratios[:, -1], fits.variances[:, -1])
    of_others = np.where(used, fits.log_odds_ratios[:, :-1], 0)
    stays_raised = of_others > Z * np.sqrt(fits.variances[:, :-1])
    accounted = (shared_cases * (1 - np.exp(-of_others))).round(4)
    for pair, (estimate, own) in enumerate(zip(zip(*estimates, strict=True), accounted.tolist(), strict=True)):
        companion: tuple[str, int, bool] = ("", 0, False)
        if max(own, default=0) > 0:
            best = own.index(max(own))
            companion = (names[best], shared_cases[pair, best], stays_raised[pair, best])
        yield (*estimate, "; ".join(names[used[pair]]), *companion)
