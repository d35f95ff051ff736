"""Cross-validation: every report is scored, and flagged or not, by a ranker that never saw its fold."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from screening.errors import InputError
from screening.learn.evaluation.metrics import Curve
from screening.learn.evaluation.rankers import Ranker, Scoring, scoring
from screening.learn.folds import group_folds, groups_of
from screening.learn.labels import FEWEST
from screening.learn.recipe import MODELS, Recipe
from screening.results.examination import Progress
from screening.results.screened import ScreenedBatch

THRESHOLD_FOLDS = 3
FEWEST_IN_FOLD = 2  # of each class; one has no variance for DeLong's test


@dataclass(frozen=True)
class Trial:
    ranker: Ranker
    scores: np.ndarray  # for each report
    thresholds: np.ndarray  # for each fold
    curves: list[Curve]  # for each fold


@dataclass(frozen=True)
class RankerComparison:
    run: ScreenedBatch
    y: np.ndarray
    fold: np.ndarray
    trials: list[Trial]


def compare(
    run: ScreenedBatch, y: np.ndarray, rankers: Sequence[Ranker], count: int, seed: int, progress: Progress
) -> RankerComparison:
    groups = groups_of(run.batch.reports)
    _check_enough(groups, y, count, learning=any(ranker.features for ranker in rankers))
    fold = group_folds(groups, y, count, seed)
    splits = [(np.flatnonzero(fold != number), np.flatnonzero(fold == number)) for number in range(count)]
    for ranker in rankers:
        if ranker.name in MODELS:
            Recipe(ranker.name).check_size(max(len(training) for training, _ in splits))
    trials: list[Trial] = []
    for ranker in rankers:
        score, scores, thresholds = scoring(ranker, run, y, seed), np.empty(len(y)), np.empty(count)
        for number, (training, testing) in enumerate(splits):
            progress(len(trials) * count + number, len(rankers) * count)
            scores[testing] = _tied(score(training, testing))
            # A model is too sure of the reports that it was taught, so its threshold comes from held-out scores.
            known = _held_out(score, training, y, groups, seed) if ranker.features else score(training, training)
            thresholds[number] = Curve.of(_tied(known), y[training]).threshold()
        trials.append(Trial(ranker, scores, thresholds, [Curve.of(scores[rows], y[rows]) for _, rows in splits]))
    return RankerComparison(run, y, fold, trials)


def _tied(scores: np.ndarray) -> np.ndarray:
    """Values that differ only by floating-point error are ties, as in a ranking."""
    return scores.round(12)


def _held_out(score: Scoring, rows: np.ndarray, y: np.ndarray, groups: np.ndarray, seed: int) -> np.ndarray:
    fold, scores = group_folds(groups[rows], y[rows], THRESHOLD_FOLDS, seed), np.empty(len(rows))
    for held in (fold == number for number in range(THRESHOLD_FOLDS)):
        scores[held] = score(rows[~held], rows[held])
    return scores


def _check_enough(groups: np.ndarray, y: np.ndarray, count: int, learning: bool) -> None:
    # A learner splits its training reports twice more: for the threshold, and within that for tuning.
    to_learn = 2 * FEWEST if learning else 0
    needed = max(FEWEST_IN_FOLD * count, to_learn)
    for kind, own in (("cases", y), ("other reports", ~np.isin(groups, groups[y]))):
        if (distinct := len(np.unique(groups[own]))) < needed:
            task = f"Learning in {count} folds" if learning else f"{count} folds"
            advice = "fewer --folds and only --ranker cosine or triage" if distinct < to_learn else "fewer --folds"
            raise InputError(
                f"{task}: at least {needed} {kind} with different narratives are "
                f"needed, and there are {distinct}. Label more reports, or use {advice}."
            )
