"""What reviewers' corrections have changed in one report, for its case view."""

from typing import Any

import numpy as np

from screening.results.amending import CUE
from screening.results.rating import Rating
from screening.results.tables.view_facts import View


def uncorrected(rating: Rating, place: int) -> View | None:
    """The score and level that aefi alone gave. None for a report that no reviewer has corrected."""
    if rating.uncorrected is None or not rating.is_corrected(np.array([place]))[0]:
        return None
    score, level = float(rating.uncorrected.scores.cosine[place]), rating.uncorrected.level[place]
    return {"score": round(score, 6), "level": str(level or "")}


def corrections(findings: list[Any], before: list[Any]) -> list[View]:
    """Each changed or added finding, and each of those `before` that is gone. All are rows of the findings table."""
    changed: dict[tuple[str, int, str], str] = {}
    # Of a word's several terms, one that counts comes last, and so has the say.
    for each in sorted(findings, key=lambda each: each.counted):
        if each.cue == CUE:
            changed[each.field, each.start, each.text] = each.status
    kept = {(each.field, each.start, each.text) for each in findings}
    for each in before:
        if (each.field, each.start, each.text) not in kept:
            changed[each.field, each.start, each.text] = "no longer a finding"
    return [{"words": words, "status": status} for (_, _, words), status in changed.items()]
