"""Folds for cross-validation, which keep the copies of a narrative together."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.errors import InputError
from screening.reports.report import Report


def groups_of(reports: Sequence[Report]) -> np.ndarray:
    """A number for each distinct narrative. Reports with none are each on their own."""
    texts = [" ".join(report.narrative.lower().split()) or place for place, report in enumerate(reports)]
    return pd.factorize(np.array(texts, object))[0]


def group_folds(groups: np.ndarray, y: np.ndarray, count: int, seed: int) -> np.ndarray:
    """Deal out the groups at random, those with most cases and then the largest first, so that folds are alike.

    A group stays in one fold, or a model would be tested on a narrative that it was taught.
    """
    groups = np.unique(groups, return_inverse=True)[1]
    cases, sizes = np.bincount(groups, y), np.bincount(groups)
    if min((cases > 0).sum(), (cases < sizes).sum()) < count:
        raise InputError(
            f"{count} folds need at least {count} different narratives among the cases, and among the others."
        )
    order = np.lexsort((np.random.default_rng(seed).random(len(sizes)), -sizes, -cases))
    fold = np.empty(len(sizes), np.intp)
    fold[order] = np.arange(len(order)) % count
    return fold[groups]
