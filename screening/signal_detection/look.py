"""One look at the reports, or at those received by some day: every figure of every pair."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from screening.signal_detection.adjustment import adjusted
from screening.signal_detection.comparisons import Comparison
from screening.signal_detection.incidence import Incidence
from screening.signal_detection.measures import information_component
from screening.signal_detection.pairs import counted_pairs
from screening.signal_detection.rule import Threshold
from screening.signal_detection.shrinkage import Prior, ebgm, fitted_prior
from screening.signal_detection.study import Study


class Look(NamedTuple):
    pairs: pd.DataFrame  # those that are shown, by `comparison`, `column` and `event`
    tested: int  # how many pairs have a report, shown or not
    prior: Prior
    prior_source: str


def look_at(study: Study, rule: Sequence[Threshold], is_included: np.ndarray | None = None) -> Look:
    """The prior is fitted to all the pairs, so no figure depends on which are shown."""
    every, shown = [], []
    for number, comparison in enumerate(study.comparisons):
        if is_included is not None:
            comparison = comparison._replace(rows=comparison.rows[is_included[comparison.rows]])
        pairs, own = _pairs_of(study, comparison)
        every.append(pairs)
        shown.append(own.assign(comparison=number))
    tested, pairs = pd.concat(every), pd.concat(shown, ignore_index=True)
    prior, source = fitted_prior(tested.observed.to_numpy(), tested.expected.to_numpy())
    counts = pairs.observed.to_numpy(), pairs.expected.to_numpy()
    pairs["ic"], pairs["ic025"], pairs["ic975"] = information_component(*counts)
    pairs["ebgm"], pairs["eb05"], pairs["eb95"] = ebgm(*counts, prior)
    pairs["signal"] = np.all([pairs.has_comparator, *(each.holds(pairs[each.figure]) for each in rule)], axis=0)
    return Look(pairs, len(tested), prior, source)


def _pairs_of(study: Study, comparison: Comparison) -> tuple[pd.DataFrame, pd.DataFrame]:
    """All those of one comparison; and those to be shown, with their adjusted odds ratios."""
    rows = comparison.rows
    tested, vaccines = _part(study.tested, rows, comparison.tested), _part(study.vaccines, rows, comparison.companions)
    events, stratum = study.events.matrix[rows], study.stratum[rows]
    pairs = counted_pairs(tested.matrix, events, stratum)
    shown = pairs[np.isin(comparison.tested[pairs.column], study.shown)]
    of_vaccines = pairs
    if len(shown) and not np.array_equal(tested.names, vaccines.names):
        of_vaccines = counted_pairs(vaccines.matrix, events, stratum)
    raised = of_vaccines[(of_vaccines.ror_low > 1) & of_vaccines.has_comparator]
    odds_ratios = adjusted(shown, raised, tested, vaccines, events, stratum)
    return pairs, shown.assign(column=comparison.tested[shown.column]).join(odds_ratios)


def _part(incidence: Incidence, rows: np.ndarray, columns: np.ndarray) -> Incidence:
    return Incidence(incidence.names[columns], incidence.matrix[rows][:, columns])
