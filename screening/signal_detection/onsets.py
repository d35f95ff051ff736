"""When a pair's cases began, beside when such reports usually begin.

Reports thin out as the days pass, whatever the cause. So the baseline is other reports, not an even spread.
"""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from screening.signal_detection.defaults import signal_defaults
from screening.signal_detection.scan import likeliest_cluster
from screening.signal_detection.study import Study

FEWEST_CASES, FEWEST_CONTROLS = 5, 20
SIGNIFICANT = 0.05
SAME_EVENT, SAME_VACCINE = "this event after the comparator", "this vaccine's other reports"
COLUMNS: dict[str, Any] = {
    "cluster": str,
    "cluster_first_day": "Int64",
    "cluster_last_day": "Int64",
    "cluster_observed": "Int64",
}
COLUMNS |= {"cluster_expected": float, "cluster_p": float}


class OnsetCounts(NamedTuple):
    """For each day from that of vaccination to the last that is scanned."""

    cases: np.ndarray
    controls: np.ndarray
    baseline: str  # who the controls are


class Onsets:
    def __init__(self, study: Study) -> None:
        self._study, self._tested = study, study.tested.matrix.tocsc()
        self._of_reports, self._by_event = study.fact("onset_days"), study.cases.groupby("event").indices
        self._rows, self._days = study.cases.row.to_numpy(), study.cases.onset_days.to_numpy()

    def counts(self, pair: Any) -> OnsetCounts:
        exposed = self._tested.indices[self._tested.indptr[pair.column] : self._tested.indptr[pair.column + 1]]
        rows, days = self._rows[self._by_event[pair.event]], self._days[self._by_event[pair.event]]
        is_exposed = _is_among(rows, exposed)
        is_compared = _is_among(rows, self._study.comparisons[pair.comparison].rows)
        cases, controls = _by_day(days[is_exposed]), _by_day(days[is_compared & ~is_exposed])
        if controls.sum() >= FEWEST_CONTROLS:
            return OnsetCounts(cases, controls, SAME_EVENT)
        others = exposed[~_is_among(exposed, np.sort(rows))]
        return OnsetCounts(cases, _by_day(self._of_reports[others]), SAME_VACCINE)


def _is_among(rows: np.ndarray, rising: np.ndarray) -> np.ndarray:
    """As np.isin, which would go through all of `rising` for every pair."""
    return rising.searchsorted(rows, "right") > rising.searchsorted(rows)


def _by_day(days: np.ndarray) -> np.ndarray:
    size = signal_defaults().last_day + 1
    return np.bincount(days[(days >= 0) & (days < size)].astype(int), minlength=size)


def clusters(study: Study, pairs: pd.DataFrame) -> pd.DataFrame:
    """The likeliest cluster of each pair. `cluster` words it, where chance is unlikely to give it."""
    onsets, lines = Onsets(study), {}
    for pair in pairs[pairs.observed >= FEWEST_CASES].itertuples():
        cases, controls, baseline = onsets.counts(pair)
        if cases.sum() < FEWEST_CASES or controls.sum() < FEWEST_CONTROLS:
            continue
        if found := likeliest_cluster(cases, controls, signal_defaults().longest_cluster):
            first, last, observed, expected, p = found
            days = f"Day {first}" if first == last else f"Days {first} to {last}"
            words = f"{days}: {observed:,} cases against {expected:,.1f} expected from {baseline} (p = {p:.3f})"
            lines[pair.Index] = (words if p < SIGNIFICANT else "", *found)
    table = pd.DataFrame(lines.values(), list(lines), list(COLUMNS)).reindex(pairs.index)
    return table.astype(COLUMNS).fillna({"cluster": ""})
