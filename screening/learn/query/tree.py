"""Grow and prune a gini decision tree on the presence of a few features. Each leaf is a Boolean query."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from scipy.sparse import csc_array
from sklearn.tree import DecisionTreeClassifier

from screening.learn.features import Features
from screening.learn.folds import group_folds
from screening.learn.query.selection import SELECTORS

MOST_CONDITIONS = 6  # a longer query is hard to read
FEWEST_REPORTS = 3  # that have a feature, or that end in a leaf
FOLDS = 5
MOST_PRUNINGS = 12
_UNSEARCHABLE = ("score:", "reason:")  # a query has no words for these

Conditions = tuple[tuple[str, bool], ...]  # each a feature's name, and whether a report must have it or lack it


@dataclass(frozen=True)
class Leaf:
    conditions: Conditions
    reports: int  # in training
    cases: int

    @property
    def probability(self) -> float:
        return self.cases / self.reports

    def matches(self, features: Features) -> np.ndarray:
        present = features.aligned(np.array([name for name, _ in self.conditions], object)).toarray() > 0
        return (present == np.array([wanted for _, wanted in self.conditions], bool)).all(axis=1)


@dataclass(frozen=True)
class LearnedQuery:
    leaves: list[Leaf]  # the likeliest first; every report falls in exactly one

    def scores(self, features: Features) -> np.ndarray:
        """The probability of each report's leaf."""
        return np.sum([leaf.probability * leaf.matches(features) for leaf in self.leaves], axis=0)


def learn_query(
    features: Features, y: np.ndarray, seed: int, groups: np.ndarray | None = None, select: str = "svm"
) -> LearnedQuery:
    """`groups` numbers the distinct narratives, which then stay together while the pruning is chosen."""
    present = csc_array(features.counts > 0).astype(np.float64)
    common = np.flatnonzero(present.sum(axis=0) >= FEWEST_REPORTS)
    # In the order of their names, so that ties do not fall in input order.
    usable = sorted(
        (at for at in common if not features.names[at].startswith(_UNSEARCHABLE)), key=features.names.__getitem__
    )
    chosen = [usable[at] for at in SELECTORS[select](present[:, usable], y)] if usable else []
    if not chosen:
        return LearnedQuery([Leaf((), len(y), int(y.sum()))])
    table = present[:, chosen].astype(np.float32).toarray()
    tree = _pruned_tree(table, y, np.arange(len(y)) if groups is None else groups, seed)
    leaves = _leaves(tree.tree_, features.names[chosen], np.bincount(tree.apply(table), y))
    return LearnedQuery(sorted(leaves, key=lambda leaf: (-leaf.probability, -leaf.cases, leaf.conditions)))


def _pruned_tree(table: np.ndarray, y: np.ndarray, groups: np.ndarray, seed: int) -> Any:
    """Cost-complexity pruning to the smallest tree within one standard error of the best, as in CART."""
    tree = partial(
        DecisionTreeClassifier, max_depth=MOST_CONDITIONS, min_samples_leaf=FEWEST_REPORTS, random_state=seed % 2**32
    )
    count = min(FOLDS, len(np.unique(groups[y])), len(np.unique(groups[~y])))
    if count < 2:  # nothing can be held back to justify a second condition
        return tree(max_depth=1).fit(table, y)
    fold = group_folds(groups, y, count, seed)
    steps = np.unique(tree().cost_complexity_pruning_path(table, y).ccp_alphas.clip(1e-12))
    # The middle of each range that gives one tree, the smallest tree first.
    alphas = np.append(np.sqrt(steps[:-1] * steps[1:]), 1.0)[::-1]
    alphas = alphas[np.unique(np.geomspace(1, len(alphas), MOST_PRUNINGS).round().astype(int)) - 1]

    def squared_errors(alpha: float) -> np.ndarray:
        predicted = np.empty(len(y))
        for held in (fold == each for each in range(count)):
            predicted[held] = tree(ccp_alpha=alpha).fit(table[~held], y[~held]).predict_proba(table[held])[:, -1]
        return (predicted - y) ** 2

    errors = [squared_errors(alpha) for alpha in alphas]
    least = min(errors, key=np.sum)
    allowed = least.mean() + least.std() / np.sqrt(len(y))
    best = next(alpha for alpha, error in zip(alphas, errors, strict=True) if error.mean() <= allowed)
    return tree(ccp_alpha=best).fit(table, y)


def _leaves(tree: Any, names: np.ndarray, cases: np.ndarray, node: int = 0, path: Conditions = ()) -> Iterator[Leaf]:
    if tree.children_left[node] < 0:
        yield Leaf(path, int(tree.n_node_samples[node]), int(cases[node]))
        return
    for child, wanted in ((tree.children_left[node], False), (tree.children_right[node], True)):
        yield from _leaves(tree, names, cases, child, (*path, (names[tree.feature[node]], wanted)))
