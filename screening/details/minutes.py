"""The event's onset in minutes, where the report tells it that exactly."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from screening.definitions.details import Minutes
from screening.details.quoting import Cell, in_context
from screening.extract.extractor import Extractor
from screening.extract.fields import NARRATIVE
from screening.extract.finders.values import any_of
from screening.reports.report import FOR_WORKERS, Report
from screening.results.findings import rows_of
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

MINUTES_IN_DAY = 1440


def minutes_to_onset(
    minutes: Minutes, run: ScreenedBatch, rating: Rating, places: np.ndarray, reports: Sequence[Report]
) -> list[Cell]:
    """The timeline also gives "shortly after" and "that evening" a time. That is a guess, so they get no number."""
    onsets = run.onsets(rating, places)
    days, from_text = onsets.days.to_numpy(), onsets.from_text.to_numpy()
    cells = [Cell(None)] * len(places)
    for case in np.flatnonzero(~from_text & (days > np.floor(days))).tolist():  # a form with times of day
        cells[case] = Cell(_in_minutes(days[case]))

    number = rf"(?:\d|\b{any_of(minutes.numbers)})" if minutes.numbers else r"\d"
    find_count = re.compile(rf"{number}[\s+-]{{0,3}}{any_of(minutes.units)}").search
    told = np.flatnonzero(from_text & (days > 0))
    for row, start, end, by_the_clock in _onset_words(run, rating, places[told], days[told]):
        case, text = told[row], reports[told[row]].narrative
        words = text[start:end].lower()
        count = find_count(words)
        is_counted = count and not any(word in words[: count.start()] for word in minutes.not_after)
        is_exact = is_counted or (by_the_clock and days[case] % 1 > 0)  # a clock needs the dose's time too
        if not cells[case].quote or (is_exact and cells[case].value is None):
            value = _in_minutes(days[case]) if is_exact else None
            cells[case] = Cell(value, in_context(text, start, end), text[start:end])
    return cells


def _in_minutes(days: float) -> float:
    return round(float(days) * MINUTES_IN_DAY, 1)


def _onset_words(
    run: ScreenedBatch, rating: Rating, places: np.ndarray, days: np.ndarray
) -> Iterator[tuple[int, int, int, bool]]:
    """The places in each narrative that give the onset its time, and whether they name a time of day."""
    if not len(places):
        return
    reports = list(run.found.reports.only(FOR_WORKERS)[places])
    definition = rating.definition
    findings, times = Extractor(definition.terms, run.found.language).trace(reports)
    event = [definition.places[term] for term in [*definition.diagnosis, *definition.event_signs]]
    clocks = defaultdict(list)
    for case, start in times[(times.kind == "clock") & (times.field == "narrative")][["report", "start"]].to_numpy():
        clocks[case].append(start)

    def at_onset(table: pd.DataFrame, column: str) -> pd.DataFrame:
        return table[np.isclose(table[column], days[table.report.to_numpy()])]

    dated = at_onset(
        findings[findings.term.isin(event) & (findings.field == NARRATIVE) & (findings.day_words != "")], "day"
    )
    for case, start, words in dated[["report", "start", "day_words"]].drop_duplicates().to_numpy():
        text = reports[case].narrative
        starts = [at for at in (text.rfind(words, 0, start), text.find(words, start)) if at >= 0]
        at = min(starts, key=lambda at: abs(at - start), default=text.find(words))
        yield case, at, at + len(words), any(at <= clock < at + len(words) for clock in clocks[case])
    stated = rows_of(run.found.times, places)
    for case, start, end in at_onset(stated, "days")[["report", "start", "end"]].to_numpy():
        yield case, start, end, False
