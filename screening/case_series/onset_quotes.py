"""The words behind an onset that came from the narrative."""

import numpy as np

from screening.extract.fields import NARRATIVE
from screening.facts.surroundings import with_surroundings
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

BEFORE, AFTER = 160, 60  # characters. The time is often told in the sentence before the sign


def onset_quotes(run: ScreenedBatch, rating: Rating, places: np.ndarray) -> list[str]:
    """Around the event's first finding of that day, or else the first time that the narrative states."""
    if not len(places):
        return []
    onsets, found = run.onsets(rating, places), run.findings_of(rating, places)
    told = {place: days for place, days, from_text in onsets.set_axis(places).itertuples() if from_text}
    dated = found[found.counted & (found.field == NARRATIVE) & (found.day == found.report.map(told))]
    times = run.found.times[run.found.times.days == run.found.times.report.map(told)]
    spans: dict[int, tuple[int, int]] = {}
    for table in (times, dated):
        for place, start, end in zip(table.report, table.start, table.end, strict=True):
            spans.setdefault(place, (start, end))
    narratives = run.batch.reports.only(["narrative"])[places].values("narrative")
    return [
        with_surroundings(text, *spans[place], BEFORE, AFTER) if place in spans else ""
        for place, text in zip(places.tolist(), narratives, strict=True)
    ]
