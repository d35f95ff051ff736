"""What is worth reading. The page and the workbook open on these reports, and keep the rest a click away."""

import numpy as np

from screening.definitions.triage import triage_points
from screening.read.codes import have_unresolved
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

HEAD, LEAST_HEAD = 1_000, 50  # reports from the head of the order, shared among the definitions


def worth_reading(run: ScreenedBatch, rating: Rating) -> np.ndarray:
    """For each report of the batch: whether it has a level, or is at the head of the order with real evidence."""
    if run.learned:
        order = run.order(run.learned.scores)
    else:
        order = run.order(rating.triage.points)
        order = order[_has_evidence(rating)[order]]
    is_worth = rating.level > 0
    is_worth[order[~is_worth[order]][: head_size(run)]] = True
    return is_worth


def head_size(run: ScreenedBatch) -> int:
    return max(HEAD // len(run.ratings), LEAST_HEAD)


def why_listed(run: ScreenedBatch, places: np.ndarray) -> dict[int, str]:
    """Those of these reports for which a score of 0 is no reassurance, and why."""
    reasons = {
        "unresolved codes": have_unresolved(run.batch.reports, run.batch.account),
        "no text": ~run.found.has_text,
        "not English": run.found.not_english,
        "serious": run.batch.reports.has_items("serious"),
    }
    chosen = places[np.any(list(reasons.values()), axis=0)[places]]
    return {place: ", ".join(why for why, applies in reasons.items() if applies[place]) for place in chosen.tolist()}


def why_also_listed(run: ScreenedBatch, ranked: np.ndarray) -> dict[int, str]:
    """The same, of the reports that no definition ranks and of all that are not in English."""
    unranked = np.setdiff1d(np.arange(len(run.ids)), ranked)
    return why_listed(run, np.union1d(unranked, np.flatnonzero(run.found.not_english)))


def _has_evidence(rating: Rating) -> np.ndarray:
    """A plain list of terms earns no points but the cosine's, so there any term is evidence."""
    if not rating.definition.systems:
        return rating.matched | (rating.triage.points > 0)
    return rating.triage.points >= triage_points()["worth reading"]
