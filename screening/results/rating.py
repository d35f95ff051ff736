"""What one definition makes of a batch."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.sparse import csc_array

from screening.classify.grades import Grades
from screening.classify.triage import Triage, triage
from screening.definitions.definition import Definition
from screening.results.findings import BatchFindings
from screening.score.scores import Scores, score
from screening.score.weights import Frequencies, from_batch


class Corrected(NamedTuple):
    places: np.ndarray  # of the reports that have a correction, in rising order
    findings: pd.DataFrame  # theirs, of the definition's terms


@dataclass(frozen=True)
class Rating:
    definition: Definition
    frequencies: Frequencies
    grades: Grades
    all_counts: csc_array  # shared among the definitions
    columns: list[int]  # of its scored terms there
    uncorrected: "Rating | None" = None  # as aefi alone has it, where reviewers' corrections have gone into this one
    corrected: Corrected | None = None  # likewise

    def fresh(self) -> "Rating":
        """A copy whose scores are freed with it. Those of all definitions at once would fill the memory."""
        return replace(self, uncorrected=self.uncorrected and self.uncorrected.fresh())

    def is_corrected(self, places: np.ndarray) -> np.ndarray:
        return np.isin(places, self.corrected.places if self.corrected else [])

    @property
    def level(self) -> np.ndarray:
        return self.grades.level

    @cached_property
    def scores(self) -> Scores:
        return score(self.definition, self.all_counts[:, self.columns].tocsr().astype(np.int64), self.frequencies)

    @cached_property
    def triage(self) -> Triage:
        return triage(self.grades.ticks, self.scores.cosine)

    def reasons(self, places: np.ndarray) -> pd.Categorical:
        """Of a few reports, without adding up the points of all."""
        ticks = self.grades.take(places).ticks
        return triage(ticks, self.scores.cosine[places]).reason if len(places) else pd.Categorical([])

    @cached_property
    def matched(self) -> np.ndarray:
        """Which reports have a scored term, even one of weight 0, or a level."""
        return (np.diff(self.scores.counts.indptr) > 0) | (self.level > 0)


def ratings_of(
    found: BatchFindings, definitions: Sequence[Definition], stored: Sequence[Frequencies | None]
) -> list[Rating]:
    """A definition with no stored frequencies has them counted in the batch."""
    ratings, counts = [], found.counts.tocsc()  # from which columns are quick to take
    for definition, frequencies, grades in zip(definitions, stored, found.grades, strict=True):
        columns = found.columns(definition.scored)
        frequencies = frequencies or from_batch(counts[:, columns].tocsr())
        ratings.append(Rating(definition, frequencies, grades, counts, columns))
    return ratings
