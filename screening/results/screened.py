"""A screened batch: all that its tables are built from."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from screening.classify.onset import differ
from screening.decisions.entries import Entry
from screening.decisions.verdicts import Verdict, verdicts
from screening.duplicates.pairs import group_numbers, likely_duplicates
from screening.extract.evidence import Evidence
from screening.read.batch import Batch
from screening.results.findings import BatchFindings, rows_of
from screening.results.rating import Rating
from screening.settings import Settings

CAUTION = (
    "Scores and proposed levels are screening aids. They are not diagnoses, or proof that a vaccine caused anything."
)


@dataclass(frozen=True)
class Learned:
    """What a model makes of the batch."""

    scores: np.ndarray
    effects: Callable[[np.ndarray], pd.DataFrame]  # the table behind the scores of these reports


@dataclass(frozen=True)
class ScreenedBatch:
    """Reports are known by their places in the batch, which also index its tables."""

    batch: Batch
    settings: Settings
    found: BatchFindings
    ratings: list[Rating]
    learned: Learned | None = None
    history: list[Entry] | None = None  # of the store, if one was given

    @cached_property
    def ids(self) -> "pd.Series[str]":
        return pd.Series(self.batch.reports.ids, dtype=str)

    @property
    def by_id(self) -> np.ndarray:
        return self.batch.reports.order()

    def order(self, values: np.ndarray) -> np.ndarray:
        """Highest first. Ties fall by id, and values that differ only by floating-point error are ties."""
        values = values.round(12)
        is_above = (values > values.min())[self.by_id]  # most reports tie for last, and need no sorting
        above = self.by_id[is_above]
        return np.r_[above[np.argsort(-values[above], kind="stable")], self.by_id[~is_above]]

    def kept(self, rating: Rating) -> tuple[np.ndarray, np.ndarray]:
        """The reports that stay in the ranking once the settings have shortened it, and their ranks."""
        unlearned = rating.triage.points if self.settings.rank == "triage" else rating.scores.cosine
        order = self.order(self.learned.scores if self.learned else unlearned)
        if not self.settings.min_score:
            order = order[: self.settings.top]
            return order, np.arange(1, len(order) + 1)
        places = np.flatnonzero(rating.scores.cosine[order].round(12) >= self.settings.min_score)[: self.settings.top]
        return order[places], places + 1

    @property
    def is_shortened(self) -> bool:
        return any(len(self.kept(rating)[0]) < len(self.ids) for rating in self.ratings)

    @cached_property
    def duplicate_pairs(self) -> pd.DataFrame:
        return likely_duplicates(list(self.batch.reports))

    @cached_property
    def duplicate_groups(self) -> np.ndarray:
        return group_numbers(self.duplicate_pairs, list(self.batch.reports))

    def onsets(self, rating: Rating, places: np.ndarray) -> pd.DataFrame:
        """Of this definition's event in these reports: `days`, and whether they are `from_text`."""
        days, own = self.onset_days(rating)[places], self.found.onsets.iloc[places]
        reactions = self.batch.reports.only(["reactions"])[places].values("reactions")
        is_dated = [any(each.days == day for each in stated) for day, stated in zip(days, reactions, strict=True)]
        from_text = own.from_text | differ(days, own.days.to_numpy())
        return pd.DataFrame({"days": days, "from_text": from_text & ~np.array(is_dated, np.bool_)})

    def onset_days(self, rating: Rating) -> np.ndarray:
        """Of this definition's event, in every report."""
        days = self.found.onsets.days.to_numpy(copy=True)
        days[rating.grades.onset.index] = rating.grades.onset.to_numpy()
        return days

    def findings_of(self, rating: Rating, places: np.ndarray) -> pd.DataFrame:
        """Those of this definition's terms in these reports, as the rating counts them."""
        found = self.found.among(places, rating.definition.terms)
        if rating.corrected is None:
            return found
        corrected = rating.corrected.findings
        parts = [found[~rating.is_corrected(found.report.to_numpy())], corrected[corrected.report.isin(places)]]
        return pd.concat(parts).sort_values("report", kind="stable", ignore_index=True)

    def evidence_of(self, rating: Rating, places: np.ndarray) -> Evidence:
        """Of these reports alone, as the rating was judged on it."""
        evidence = self.found.evidence_of(places)
        if not rating.is_corrected(places).any():
            return evidence
        return replace(evidence, findings=rows_of(self.findings_of(rating, places), places))

    def verdicts_of(self, rating: Rating, places: np.ndarray) -> list[Verdict]:
        """What reviewers decided on these reports, whether they are ranked or not. With no store, all are new."""
        found = verdicts(self.history or [], rating.definition.name, self.batch.reports)
        return [found.get(place, Verdict()) for place in places.tolist()]

    def with_details_of(self, places: np.ndarray) -> "ScreenedBatch":
        return replace(self, found=self.found.with_details_of(places))

    def one_by_one(self) -> Iterator[Rating]:
        return map(Rating.fresh, self.ratings)
