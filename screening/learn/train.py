"""Fit a model, choosing its cost, degree or rounds by cross-validation within the training reports."""

import hashlib
from dataclasses import replace

import numpy as np
from sklearn.metrics import average_precision_score

from screening.definitions.fingerprint import fingerprint
from screening.errors import InputError
from screening.learn.features import Features, features_of
from screening.learn.folds import group_folds, groups_of
from screening.learn.learners import LEARNERS
from screening.learn.model import Model
from screening.learn.recipe import Recipe
from screening.learn.weighting import Weighting
from screening.results.screened import ScreenedBatch
from screening.version import __version__

INNER_FOLDS = 3


def fit(features: Features, y: np.ndarray, recipe: Recipe, groups: np.ndarray) -> Model:
    recipe.check_size(len(y))
    learner, candidates = LEARNERS[recipe.model]
    tuned = _best(features, y, recipe, groups) if len(candidates) > 1 else candidates[0]
    weighting = _weighting(features, recipe)
    return Model(recipe, tuned, weighting, learner(weighting.apply(features), y, recipe.seed, **tuned))


def _weighting(features: Features, recipe: Recipe) -> Weighting:
    weighting = Weighting.fit(features, "presence" if recipe.model == "boost" else recipe.weighting)
    if not len(weighting.names):
        raise InputError(f"Nothing to learn from: no feature ({'+'.join(recipe.features)}) is in two labelled reports.")
    return weighting


def _best(features: Features, y: np.ndarray, recipe: Recipe, groups: np.ndarray) -> dict[str, float]:
    """By mean average precision. A tie goes to the simpler setting, which is listed first."""
    learner, candidates = LEARNERS[recipe.model]
    fold, precision = group_folds(groups, y, INNER_FOLDS, recipe.seed), np.zeros(len(candidates))
    for held in (fold == number for number in range(INNER_FOLDS)):
        training, testing = features.take(np.flatnonzero(~held)), features.take(np.flatnonzero(held))
        weighting = _weighting(training, recipe)
        taught, tested = weighting.apply(training), weighting.apply(testing)
        for number, candidate in enumerate(candidates):
            precision[number] += average_precision_score(
                y[held], learner(taught, y[~held], recipe.seed, **candidate).scores(tested)
            )
    return candidates[int(np.argmax(precision.round(9)))]


def trained(run: ScreenedBatch, y: np.ndarray, recipe: Recipe, labels: str) -> Model:
    """With a record of what it was trained on."""
    recipe.check_size(len(y))
    model = fit(features_of(run, recipe.features), y, recipe, groups_of(run.batch.reports))
    definition = run.ratings[0].definition
    answers = "\n".join(f"{name} {label:d}" for name, label in zip(run.ids, y, strict=True))
    about = {
        "aefi": __version__,
        "definition": {"name": definition.name, "version": definition.version, "sha256": definition.sha256},
        "fingerprint": fingerprint(),
        "evidence": str(run.settings.evidence),
        "data": {
            "inputs": dict(run.batch.sources),
            "labels": labels,
            "labels sha256": hashlib.sha256(answers.encode()).hexdigest(),
            "weights": run.ratings[0].scores.frequencies.source,
            "reports": len(y),
            "cases": int(y.sum()),
        },
    }
    return replace(model, about=about)
