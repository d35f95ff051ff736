"""Kulldorff's scan statistic with the Bernoulli model (Commun Stat Theory Methods 1997;26:1481), over days to onset."""

from typing import NamedTuple

import numpy as np
from scipy.special import xlogy

SHUFFLES, AT_ONCE = 999, 111
ENOUGH = 20  # shuffles that do as well as the cases. More would only refine a large p (Besag and Clifford 1991)


class Cluster(NamedTuple):
    first_day: int
    last_day: int
    observed: int
    expected: float
    p: float  # allows for all the runs of days that were tried


def likeliest_cluster(cases: np.ndarray, controls: np.ndarray, longest: int) -> Cluster | None:
    """From the number of each with an onset on each day. None where the cases are nowhere in excess."""
    every = cases + controls
    firsts, lasts = np.triu_indices(len(every))
    is_tried = (lasts - firsts < longest) & (every[firsts] > 0) & (every[lasts] > 0)
    firsts, lasts = firsts[is_tried], lasts[is_tried]

    def in_runs(by_day: np.ndarray) -> np.ndarray:
        so_far = by_day.cumsum(axis=-1)
        return so_far[..., lasts] - so_far[..., firsts] + by_day[..., firsts]

    totals, inside = (int(cases.sum()), int(every.sum())), in_runs(every)
    ratios = _log_likelihood_ratio(in_runs(cases), inside, *totals)
    best = int(ratios.argmax())
    if ratios[best] <= 0:
        return None
    random, as_high, tried = np.random.default_rng(0), 0, 0
    while tried < SHUFFLES and as_high < ENOUGH:
        shuffled = random.multivariate_hypergeometric(every, totals[0], AT_ONCE)
        highest = _log_likelihood_ratio(in_runs(shuffled), inside, *totals).max(axis=1)
        as_high, tried = as_high + int((highest >= ratios[best] - 1e-9).sum()), tried + AT_ONCE
    expected = inside[best] * totals[0] / totals[1]
    return Cluster(
        int(firsts[best]), int(lasts[best]), int(in_runs(cases)[best]), expected, (as_high + 1) / (tried + 1)
    )


def _log_likelihood_ratio(cases: np.ndarray, reports: np.ndarray, all_cases: int, all_reports: int) -> np.ndarray:
    """Of a higher share of cases inside a run than outside it."""
    apart = _log_likelihood(cases, reports) + _log_likelihood(all_cases - cases, all_reports - reports)
    is_excess = cases * all_reports > all_cases * reports
    return np.where(is_excess, apart - _log_likelihood(np.array(all_cases), np.array(all_reports)), 0)


def _log_likelihood(cases: np.ndarray, reports: np.ndarray) -> np.ndarray:
    return xlogy(cases, cases) + xlogy(reports - cases, reports - cases) - xlogy(reports, reports)
