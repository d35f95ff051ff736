"""The rankers to compare. Each is taught on some reports and scores others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from screening.errors import InputError, Notify, did_you_mean
from screening.extras import require
from screening.learn.folds import groups_of
from screening.learn.recipe import MODELS, Recipe, feature_kinds
from screening.results.screened import ScreenedBatch
from screening.score.weights import from_batch

UNLEARNED = ("cosine", "triage")
QUERY = "query"
RANKERS = (*UNLEARNED, QUERY, *MODELS)

Scoring = Callable[[np.ndarray, np.ndarray], np.ndarray]  # from the training rows, the scores of the test rows


@dataclass(frozen=True)
class Ranker:
    name: str
    features: tuple[str, ...] = ()  # none where it does not learn

    @property
    def title(self) -> str:
        return f"{self.name} ({'+'.join(self.features)})" if self.features else self.name


def choose(names: Sequence[str], feature_sets: Sequence[str], notify: Notify) -> list[Ranker]:
    """Each learned ranker with each feature set. With no names, the usual ones that are installed."""
    for name in names:
        if name not in RANKERS:
            raise InputError(f"A ranker is one of {', '.join(RANKERS)}, not '{name}'.{did_you_mean(name, RANKERS)}")
    sets: dict[frozenset[str], tuple[str, ...]] = {}
    for text in feature_sets:
        kinds = Recipe(features=feature_kinds(text)).features
        sets.setdefault(frozenset(kinds), kinds)
    if not names:
        names = [*UNLEARNED, QUERY, Recipe.model]
        try:
            require("learn")
        except InputError as error:
            if not sets:
                names = UNLEARNED
                notify(f"Queries and models were left out. {error}")
    if {*names} - {*UNLEARNED}:
        require("learn")
    elif sets:
        raise InputError("--features is for queries and models. Add one, such as --ranker svm.")
    return [
        Ranker(name, kinds)
        for name in dict.fromkeys(names)
        for kinds in (
            [()] if name in UNLEARNED else sets.values() or [("words",) if name == QUERY else Recipe.features]
        )
    ]


def scoring(ranker: Ranker, run: ScreenedBatch, y: np.ndarray, seed: int) -> Scoring:
    if not ranker.features:
        return partial(_unlearned, ranker.name, run)
    # Imported late, since the cosine and triage are evaluated without scikit-learn.
    from screening.learn.features import features_of
    from screening.learn.query.tree import learn_query
    from screening.learn.train import fit

    features, groups = features_of(run, ranker.features), groups_of(run.batch.reports)

    def learned(training: np.ndarray, testing: np.ndarray) -> np.ndarray:
        taught, tested = features.take(training), features.take(testing)
        if ranker.name == QUERY:
            return learn_query(taught, y[training], seed, groups[training]).scores(tested)
        recipe = Recipe(ranker.name, ranker.features, seed=seed)
        return fit(taught, y[training], recipe, groups[training]).scores(tested)

    return learned


def _unlearned(name: str, run: ScreenedBatch, training: np.ndarray, testing: np.ndarray) -> np.ndarray:
    (rating,) = run.ratings
    if rating.frequencies.source == "batch":
        rating = replace(rating, frequencies=from_batch(rating.scores.counts[training]))
    return (rating.scores.cosine if name == "cosine" else rating.triage.points)[testing]
