"""A reaction's verbatim words that only echo the narrative before them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import pandas as pd

from screening.extract.fields import NARRATIVE
from screening.extract.text.tokens import Bools
from screening.reports.loaded import with_items
from screening.reports.report import Report
from screening.reports.sentences import later_paragraphs, words_of

MOST_REACTIONS = 100  # paragraphs at the end of a narrative that are looked at, which keeps time linear


def echoes(findings: pd.DataFrame, reports: Sequence[Report]) -> Bools:
    """Which counted findings add nothing: "Anaphylaxis" after "She had anaphylaxis", but not after "No anaphylaxis"."""
    is_echo = np.zeros(len(findings), np.bool_)
    spans = {
        place: _repeats(reports[place].narrative) for place in np.flatnonzero(with_items(reports, "reactions")).tolist()
    }
    if not (spans := {place: own for place, own in spans.items() if own}):
        return is_echo
    rows = findings[findings.counted & (findings.field == NARRATIVE) & findings.report.isin(spans)].sort_values("start")
    told: set[tuple[int, int, int]] = set()
    columns = (rows[name].tolist() for name in ("report", "term", "status", "start"))
    for row, place, term, status, start in zip(rows.index.tolist(), *columns, strict=True):
        is_echo[row] = (place, term, status) in told and any(start in span for span in spans[place])
        told.add((place, term, status))
    return is_echo


def _repeats(narrative: str) -> list[range]:
    """The paragraphs whose words stand within an earlier one."""
    return [
        range(start, end)
        for start, end in pairwise([*later_paragraphs(narrative)[-MOST_REACTIONS:], len(narrative)])
        if words_of(narrative[start:end]) in words_of(narrative[:start])
    ]
