"""The four learners. Each turns weighted features and labels into plain arrays, so that nothing need be pickled."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from sklearn.exceptions import ConvergenceWarning
from sklearn.naive_bayes import MultinomialNB
from sklearn.svm import SVC, LinearSVC

BLOCK = 2_000  # reports whose kernel values are held at once


@dataclass(frozen=True)
class Linear:
    weights: np.ndarray
    baseline: float

    def scores(self, values: csr_array) -> np.ndarray:
        return values @ self.weights + self.baseline

    def effects(self, row: csr_array) -> np.ndarray:
        """For each feature of one report: what it adds to the score."""
        return row.data * self.weights[row.indices]


@dataclass(frozen=True)
class Polynomial:
    """The sum over support vectors y of weight x (x.y + 1)^degree."""

    vectors: csr_array
    weights: np.ndarray
    baseline: float
    degree: int

    def scores(self, values: csr_array) -> np.ndarray:
        products = ((values[at : at + BLOCK] @ self.vectors.T).toarray() for at in range(0, values.shape[0], BLOCK))
        return np.concatenate([(product + 1) ** self.degree @ self.weights for product in products]) + self.baseline

    def effects(self, row: csr_array) -> np.ndarray:
        """For each feature of one report: how far the score would fall without it. These do not add up."""
        parts = self.vectors[:, row.indices].toarray() * row.data
        whole = parts.sum(axis=1, keepdims=True) + 1
        return self.weights @ (whole**self.degree - (whole - parts) ** self.degree)


Scorer = Linear | Polynomial


def naive_bayes(values: csr_array, y: np.ndarray, seed: int) -> Linear:
    """Multinomial, with Laplace smoothing. The score is the log odds."""
    fitted = MultinomialNB(alpha=1).fit(values, y)
    return Linear(np.diff(fitted.feature_log_prob_, axis=0)[0], float(np.diff(fitted.class_log_prior_)[0]))


def boost(values: csr_array, y: np.ndarray, seed: int, rounds: int) -> Linear:
    """BoosTexter (Schapire and Singer, Machine Learning 2000;39:135): real-valued AdaBoost on presence stumps.

    A stump gives one value when its word is there and another when it is not, so the sum of stumps is linear.
    """
    holders, sign = csr_array(values.T), np.where(y, 1.0, -1.0)
    weight, smoothing = np.full(len(y), 1 / len(y)), 1 / len(y)
    weights, baseline = np.zeros(values.shape[1]), 0.0
    for _ in range(rounds):
        by_class = np.column_stack([np.where(y, weight, 0), np.where(y, 0, weight)])
        present = holders @ by_class
        absent = np.maximum(by_class.sum(axis=0) - present, 0)
        word = int(np.argmin(np.sqrt(present.prod(axis=1)) + np.sqrt(absent.prod(axis=1))))
        there, not_there = (
            0.5 * np.log((side[word, 0] + smoothing) / (side[word, 1] + smoothing)) for side in (present, absent)
        )
        weights[word] += there - not_there
        baseline += not_there
        stump = np.full(len(y), not_there)
        stump[holders.indices[holders.indptr[word] : holders.indptr[word + 1]]] = there
        weight *= np.exp(-sign * stump)
        weight /= weight.sum()
    return Linear(weights, float(baseline))


def svm(values: csr_array, y: np.ndarray, seed: int, cost: float) -> Linear:
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # a near optimum ranks as well
        fitted = LinearSVC(C=cost, dual=False, random_state=seed).fit(values, y)
    return Linear(fitted.coef_[0], float(fitted.intercept_[0]))


def poly_svm(values: csr_array, y: np.ndarray, seed: int, cost: float, degree: int) -> Polynomial:
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        fitted = SVC(C=cost, kernel="poly", degree=degree, gamma=1, coef0=1, max_iter=200_000).fit(values, y)
    return Polynomial(
        csr_array(fitted.support_vectors_), fitted.dual_coef_.toarray()[0], float(fitted.intercept_[0]), degree
    )


# Each learner, and the settings among which inner cross-validation chooses.
LEARNERS: dict[str, tuple[Callable[..., Scorer], list[dict[str, float]]]] = {
    "naive-bayes": (naive_bayes, [{}]),
    "boost": (boost, [{"rounds": rounds} for rounds in (25, 100, 400)]),
    "svm": (svm, [{"cost": cost} for cost in (0.01, 0.03, 0.1, 0.3, 1)]),
    "poly-svm": (poly_svm, [{"cost": cost, "degree": degree} for degree in (1, 2, 3) for cost in (0.1, 1)]),
}
