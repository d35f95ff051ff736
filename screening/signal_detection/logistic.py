"""Logistic regression with an intercept for each stratum: many small fits at once, on the same cells.

A search takes tens of thousands of fits, which one at a time in a general library would take minutes.
"""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit

# A normal prior on each log odds ratio keeps it finite when a cell is empty (Greenland and Mansournia, Stat Med
# 2015;34:3133). With this deviation, 95% of odds ratios are expected between 1/50 and 50.
PRIOR_DEVIATION = 2.0
LEFT_OUT = 1e12  # the precision of a prior that holds a coefficient at 0
LONGEST_STEP, CLOSE_ENOUGH, MOST_STEPS = 2.0, 1e-6, 100


class LogisticFits(NamedTuple):
    """Each is fits × columns."""

    log_odds_ratios: np.ndarray
    variances: np.ndarray


def fitted(
    design: np.ndarray, stratum: np.ndarray, reports: np.ndarray, cases: np.ndarray, used: np.ndarray
) -> LogisticFits:
    """By Newton's method.

    `design` is cells × columns. `stratum` numbers the cells' strata from 0, in rising order, and each must have a case
    and a report that is none. `reports` and `cases` are fits × cells. `used` is fits × columns.
    """
    starts = np.flatnonzero(np.diff(stratum, prepend=-1))
    precision = np.where(used, PRIOR_DEVIATION**-2, LEFT_OUT)
    of_prior = precision[:, :, None] * np.eye(design.shape[1])

    def by_stratum(values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, starts, axis=-1)

    slopes, intercepts = np.zeros(used.shape), logit(by_stratum(cases) / by_stratum(reports))
    for _ in range(MOST_STEPS):
        chance = expit(intercepts[:, stratum] + slopes @ design.T)
        residuals, weights = cases - reports * chance, reports * chance * (1 - chance)
        weighted = weights[:, None, :] * design.T
        # Each intercept touches one stratum, so they are eliminated first, and the system that is left is small.
        stratum_weights, stratum_residuals, shared = by_stratum(weights), by_stratum(residuals), by_stratum(weighted)
        means = shared / stratum_weights[:, None, :]
        covariance = np.linalg.inv(weighted @ design - means @ shared.mT + of_prior)
        gradient = residuals @ design - precision * slopes - _times(means, stratum_residuals)
        step = _times(covariance, gradient)
        intercept_step = stratum_residuals / stratum_weights - _times(means.mT, step)

        length = abs(step @ design.T + intercept_step[:, stratum]).max(axis=1, keepdims=True)
        damping = LONGEST_STEP / np.maximum(length, LONGEST_STEP)
        slopes, intercepts = slopes + damping * step, intercepts + damping * intercept_step
        if length.max() < CLOSE_ENOUGH:
            break
    return LogisticFits(slopes, np.diagonal(covariance, axis1=1, axis2=2))


def _times(matrices: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    return (matrices @ vectors[:, :, None])[:, :, 0]
