"""Turn raw counts into the values that a model multiplies. Everything here is fitted on training reports alone."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from screening.learn.features import STRUCTURED, Features
from screening.score.cosine import inverse_frequency

FEWEST_REPORTS = 2  # a word of one report teaches nothing, and might be a name
STRUCTURED_SCALE = 0.2  # beside text of unit length


def redundancy(counts: csr_array) -> np.ndarray:
    """r = ln N + the sum over reports of p ln p, where p is a report's share of the word's occurrences."""
    shares = counts.data / counts.sum(axis=0)[counts.indices]
    return np.log(counts.shape[0]) + np.bincount(counts.indices, shares * np.log(shares), counts.shape[1])


@dataclass(frozen=True)
class Weighting:
    kind: str
    names: np.ndarray
    factors: np.ndarray

    @classmethod
    def fit(cls, features: Features, kind: str) -> "Weighting":
        frequency = np.bincount(features.counts.indices, minlength=len(features.names))
        kept = np.flatnonzero(frequency >= FEWEST_REPORTS)
        kept = kept[np.argsort(features.names[kept])]
        counts, names, frequency = features.counts[:, kept], features.names[kept], frequency[kept]
        factors = np.ones(len(kept))
        if kind in ("tf-idf", "log-redundancy"):
            rarity = redundancy(counts) if kind == "log-redundancy" else inverse_frequency(frequency, counts.shape[0])
            factors = np.where(_is_structured(names), STRUCTURED_SCALE, np.maximum(rarity, 0))
        return cls(kind, names, factors)

    def apply(self, features: Features) -> csr_array:
        """The extractor's features stay out of the unit length, or a long narrative would drown a stated diagnosis."""
        values = features.aligned(self.names).sorted_indices()
        if self.kind == "presence":
            values.data[:] = 1
        elif self.kind != "counts":
            structured = _is_structured(self.names)[values.indices]
            values.data = np.where(structured | (self.kind == "log-redundancy"), np.log1p(values.data), values.data)
            values.data *= self.factors[values.indices]
            rows = np.repeat(np.arange(values.shape[0]), np.diff(values.indptr))
            squares = np.where(structured, 0, values.data**2)
            lengths = np.sqrt(np.bincount(rows, squares, values.shape[0]))
            values.data /= np.where(structured | (lengths[rows] == 0), 1, lengths[rows])
        values.indices, values.indptr = values.indices.astype(np.int32), values.indptr.astype(np.int32)  # for liblinear
        return values


def _is_structured(names: np.ndarray) -> np.ndarray:
    return np.array([name.startswith(STRUCTURED) for name in names], np.bool_)
