"""What one definition makes of some reports, apart from the cosine. It takes a few bytes for each report."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from screening.classify.levels import propose
from screening.classify.onset import differ, event_onsets
from screening.classify.triage import Ticks, tick
from screening.definitions.definition import Definition
from screening.extract.evidence import Evidence
from screening.three_valued import YES


@dataclass(frozen=True)
class Grades:
    level: np.ndarray  # 0 for none
    smq_match: np.ndarray
    ticks: Ticks
    onset: "pd.Series[float]"  # in days, by place; needed only where the event's is not the report's own

    @staticmethod
    def joined(parts: Sequence["Grades"]) -> "Grades":
        starts = np.cumsum([0, *(len(part.level) for part in parts)])
        return Grades(
            np.concatenate([part.level for part in parts]),
            np.concatenate([part.smq_match for part in parts]),
            Ticks(parts[0].ticks.lines, np.concatenate([part.ticks.bits for part in parts])),
            pd.concat(
                [part.onset.set_axis(part.onset.index + start) for part, start in zip(parts, starts, strict=False)]
            ),
        )

    def take(self, places: np.ndarray) -> "Grades":
        ticks = Ticks(self.ticks.lines, self.ticks.bits.take(places, axis=0))
        held = self.onset.index.get_indexer(pd.Index(places))
        onset = pd.Series(self.onset.to_numpy()[held[held >= 0]], np.flatnonzero(held >= 0))
        return Grades(self.level[places], self.smq_match[places], ticks, onset)


def grade(definition: Definition, evidence: Evidence) -> Grades:
    levels = propose(definition, evidence)
    level, match = np.zeros(len(evidence.reports), np.int8), np.zeros(len(evidence.reports), np.bool_)
    level[levels.rows] = levels.level
    if definition.match:
        match[levels.rows] = levels.whole_answers[definition.match] == YES
    onset = event_onsets(levels.best, evidence, levels.unbarred > 0)
    ticks = tick(definition, evidence, levels, onset)
    is_apart = differ(onset, evidence.onset_days[levels.rows])
    return Grades(level, match, ticks, pd.Series(onset[is_apart], levels.rows[is_apart]))
