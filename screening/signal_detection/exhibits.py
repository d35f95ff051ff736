"""What the charts of a search show. A pair is known by its row in the search's table."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from screening.reports.report import POSSIBLE_YEARS
from screening.signal_detection.course import FREQUENCIES
from screening.signal_detection.onsets import FEWEST_CONTROLS, Onsets
from screening.signal_detection.search import Search

MOST_BARS = 60
_UNITS = FREQUENCIES | {"year": "Y"}  # from the finest
_LABELS = {"week": "%Y-%m-%d", "month": "%Y-%m", "quarter": "%Y Q%q", "year": "%Y"}
STANDING = ("observed", "expected", "ic", "ic025", "ic975", "signal")


class Periods(NamedTuple):
    """Only those in which a report was received, so that one wrong date cannot squash a chart."""

    unit: str
    labels: list[str]
    after_gaps: list[int]  # those that do not follow straight on from the one before


class Timeline(NamedTuple):
    periods: Periods
    lines: pd.DataFrame  # pair and period; then STANDING and is_first_signal with --over, and else reports
    dated: "pd.Series[int]"  # by pair, how many of its reports have a possible date of receipt; absent if none


class Histogram(NamedTuple):
    """For each day from that of vaccination."""

    cases: np.ndarray
    expected: np.ndarray | None  # as the scan expects them. None where the controls are too few
    controls: int
    baseline: str


def with_ic_as_ratio(table: pd.DataFrame) -> pd.DataFrame:
    """So that it can stand on one scale with the other measures."""
    return table.assign(ic_ratio=2**table.ic, ic_ratio_low=2**table.ic025, ic_ratio_high=2**table.ic975)


def timeline_of(search: Search, pairs: pd.DataFrame) -> Timeline:
    if search.course is None or search.request.over is None:
        return _received(search, pairs)
    numbers, ends = pd.factorize(search.course.period_end, sort=True)
    lines = pairs[["column", "event", "first_signal"]].reset_index(names="pair")
    lines = lines.merge(search.course.assign(period=numbers)).sort_values(["pair", "period"], ignore_index=True)
    lines["is_first_signal"] = lines.period_end == lines.first_signal
    periods = _periods(search.request.over, pd.DatetimeIndex(ends).to_period(_UNITS[search.request.over]))
    return Timeline(
        periods, lines[["pair", "period", *STANDING, "is_first_signal"]], lines.groupby("pair")["observed"].last()
    )


def _received(search: Search, pairs: pd.DataFrame) -> Timeline:
    """A pair has a line for every period, or none if no report of it is dated."""
    days = pd.DatetimeIndex(np.asarray(search.study.facts.column("received_date")))
    days = pd.DatetimeIndex(days.where(days.year.isin(POSSIBLE_YEARS)))
    distinct = days.dropna().unique().sort_values()
    unit = next((unit for unit, code in _UNITS.items() if distinct.to_period(code).nunique() <= MOST_BARS), "year")
    periods, cases = distinct.to_period(_UNITS[unit]).unique(), search.cases_of(pairs)
    cases["period"] = periods.get_indexer(days[cases.place.to_numpy()].to_period(_UNITS[unit]))
    dated = cases[cases.period >= 0]
    every = pd.MultiIndex.from_product([dated.pair.unique(), range(len(periods))], names=["pair", "period"])
    counts = dated.groupby(["pair", "period"]).size().reindex(every, fill_value=0)
    return Timeline(_periods(unit, periods), counts.reset_index(name="reports"), dated.pair.value_counts())


def _periods(unit: str, periods: pd.PeriodIndex) -> Periods:
    gaps = np.flatnonzero(np.diff([period.ordinal for period in periods]) > 1) + 1
    return Periods(unit, list(periods.strftime(_LABELS[unit])), gaps.tolist())


def histograms_of(search: Search, pairs: pd.DataFrame) -> dict[int, Histogram]:
    onsets, histograms = Onsets(search.study), {}
    for number, pair in zip(pairs.index, pairs.itertuples(), strict=True):
        cases, controls, baseline = onsets.counts(pair)
        every, expected = cases + controls, None
        if controls.sum() >= FEWEST_CONTROLS:
            expected = every * cases.sum() / every.sum()
        histograms[number] = Histogram(cases, expected, int(controls.sum()), baseline)
    return histograms


def mapped_pairs(table: pd.DataFrame, most_vaccines: int, most_events: int) -> pd.DataFrame:
    """Every pair among the vaccines and events of the first pairs that there is room for."""
    vaccines: set[str] = set()
    events: set[str] = set()
    for vaccine, event in zip(table.vaccine, table.event, strict=True):
        if (vaccine in vaccines or len(vaccines) < most_vaccines) and (event in events or len(events) < most_events):
            vaccines.add(vaccine)
            events.add(event)
    return table[table.vaccine.isin(vaccines) & table.event.isin(events)]
