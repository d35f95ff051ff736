"""Each report's level once reviewers' decisions have replaced the proposals."""

from dataclasses import dataclass

import numpy as np

from screening.classify.levels import REPORTED
from screening.decisions.verdicts import Verdict, verdicts
from screening.errors import plural
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

LEVEL_NAMES = np.array(["", "1", "2", "3", "4"])


@dataclass(frozen=True)
class Reviewed:
    """Each array has an item for each report of the batch."""

    levels: np.ndarray
    decisions: np.ndarray
    verdicts: dict[int, Verdict]  # by place

    def notices(self, name: str, is_case: np.ndarray) -> list[str]:
        notices = []
        is_open = (is_case[place] and each.decision != "case" for place, each in self.verdicts.items())
        if count := sum(is_open):
            notices.append(f"{plural(count, 'report')} of {name} counted although reviewers did not agree on 'case'.")
        if count := sum(each.review_state == "changed" for each in self.verdicts.values()):
            notices.append(
                f"{plural(count, 'decision')} on {name} used although the report has changed since. Review again."
            )
        return notices


def reviewed(run: ScreenedBatch, rating: Rating) -> Reviewed:
    found = verdicts(run.history or [], rating.definition.name, run.batch.reports)
    levels, decisions = LEVEL_NAMES[rating.level], np.full(len(run.ids), "", object)
    for place, verdict in found.items():
        levels[place], decisions[place] = _level(verdict, str(levels[place])), verdict.decision
    return Reviewed(levels, decisions, found)


def _level(verdict: Verdict, proposed: str) -> str:
    """Where reviewers are unsure or disagree and give no level, the proposal stands."""
    if verdict.decision == "not a case":
        return ""
    if verdict.final_level:
        return verdict.final_level
    if verdict.decision == "case" and proposed == str(REPORTED):
        return ""  # it is more than a reported event now, but nobody has said how much more
    return proposed
