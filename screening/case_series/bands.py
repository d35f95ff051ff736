"""Ages, onsets and dates, cut into labelled bands."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from datetime import date

import pandas as pd

from screening.case_series.case import SeriesCase
from screening.case_series.characteristic import Characteristic, one_of
from screening.definitions.bands import series_bands
from screening.definitions.definition import Definition
from screening.details.minutes import MINUTES_IN_DAY
from screening.reports.ages import ages_of_group, cut_age
from screening.reports.report import POSSIBLE_YEARS, Report

BEFORE, SAME_DAY = "Before vaccination", "Same day, time not stated"
MOST_SINGLE_YEARS = 8
MOST_MONTHS = 36  # a longer course is shown by year
STRAY_SHARE = 0.05  # of the dates at each end, which may be slips of the pen and must not stretch the course
MARGIN = 3  # months shown beyond the others, to take in such dates


def usual_ages(cases: Sequence[SeriesCase]) -> Sequence[int]:
    """The first age of each band. Cases of a few ages alone get a band for each year."""
    years = [math.floor(case.report.age) for case in cases if case.report.age is not None]
    if years and 0 < max(years) - min(years) < MOST_SINGLE_YEARS:
        return sorted({0, *range(min(years), max(years) + 2)})
    return series_bands().ages


def by_age(cases: Sequence[SeriesCase], firsts: Sequence[int]) -> Characteristic:
    labels = [*map(_ages_in_words, firsts, firsts[1:]), f"{firsts[-1]} and over"]

    def band(report: Report) -> str:
        ages = [report.age] if report.age is not None else ages_of_group(report.age_group) or []
        bands = {bisect_right(firsts, age) - 1 for age in ages}
        return labels[bands.pop()] if len(bands) == 1 else ""

    values = [band(case.report) for case in cases]
    numbers = [None if case.report.age is None else cut_age(case.report.age) for case in cases]
    return one_of("Age in years", values, _from_first_to_last(labels, values), numbers)


def _ages_in_words(first: int, stop: int) -> str:
    if first == 0:
        return f"Under {stop}"
    return str(first) if stop == first + 1 else f"{first}–{stop - 1}"


def _from_first_to_last(labels: list[str], values: list[str]) -> list[str]:
    """Without the empty bands at either end."""
    used = [place for place, label in enumerate(labels) if label in values]
    return labels[used[0] : used[-1] + 1] if used else []


def is_quick(definition: Definition) -> bool:
    """Whether its onset is told in minutes."""
    return definition.typical_onset is not None and definition.typical_onset[1] < 24


def by_onset(cases: Sequence[SeriesCase], definition: Definition) -> Characteristic:
    """A quick event has no median here, since a date cannot give minutes. Its details have one."""
    bands, days = series_bands(), [case.onset_days for case in cases]
    if is_quick(definition):
        minutes, lasts = bands.onset_minutes, [0, *bands.onset_days_after_minutes]
        in_minutes = [*map(_minutes_in_words, [0, *minutes], minutes), f"Over {_duration(minutes[-1])}, same day"]
        in_days = _days_in_words(lasts)
        labels, numbers = [*in_minutes, SAME_DAY, *in_days[1:]], None
    else:
        minutes, lasts, in_minutes = [], bands.onset_days, []
        labels = in_days = _days_in_words(lasts)
        numbers = [math.floor(day) if day >= 0 else None for day in days]

    def band(day: float) -> str:
        if math.isnan(day):
            return ""
        if day < 0:
            return BEFORE
        if minutes and day < 1:
            return in_minutes[bisect_left(minutes, round(day * MINUTES_IN_DAY, 3))] if day else SAME_DAY
        return in_days[bisect_left(lasts, math.floor(day))]

    values = list(map(band, days))
    label = "Time to onset" if numbers is None else "Days to onset"
    return one_of(label, values, [BEFORE, *labels] if BEFORE in values else labels, numbers)


def _minutes_in_words(after: int, last: int) -> str:
    return f"Over {_duration(after)} to {_duration(last)}" if after else f"Up to {_duration(last)}"


def _duration(minutes: int) -> str:
    return f"{minutes} min" if minutes % 60 else f"{minutes // 60} h"


def _days_in_words(lasts: Sequence[int]) -> list[str]:
    firsts = [0, *(last + 1 for last in lasts)]
    closed = [
        f"Day {last}" if first == last else f"Days {first}–{last}" for first, last in zip(firsts, lasts, strict=False)
    ]
    return [*closed, f"Day {firsts[-1]} or later"]


def is_possible(day: date | None) -> bool:
    return day is None or day.year in POSSIBLE_YEARS


def dates_of(cases: Sequence[SeriesCase]) -> tuple[str, list[date | None]]:
    """Those of vaccination; or of receipt, where under half as many cases have the first."""
    vaccinated = [case.vaccinated if is_possible(case.vaccinated) else None for case in cases]
    received = [case.report.received_date if is_possible(case.report.received_date) else None for case in cases]
    if 2 * len(list(filter(None, vaccinated))) < len(list(filter(None, received))):
        return "receipt", received
    return "vaccination", vaccinated


def by_month(cases: Sequence[SeriesCase]) -> Characteristic:
    basis, days = dates_of(cases)
    months = [day.isoformat()[:7] if day else "" for day in days]
    return one_of(f"Month of {basis}", months, sorted(set(months) - {""}))


def by_season(cases: Sequence[SeriesCase]) -> Characteristic:
    basis, days = dates_of(cases)
    seasons = [_season(day) if day else "" for day in days]
    return one_of(f"Influenza season of {basis}", seasons, sorted(set(seasons) - {""}))


def _season(day: date) -> str:
    first = day.year if day.month >= series_bands().season_month else day.year - 1
    return f"{first}–{(first + 1) % 100:02}"


def course(cases: Sequence[SeriesCase]) -> Characteristic:
    """By month with no gaps, or by year where that would be too long."""
    basis, days = dates_of(cases)
    known = sorted(pd.Period(day, "M") for day in days if day)
    if not known:
        return one_of(f"Month of {basis}", [""] * len(cases))
    strays = int(len(known) * STRAY_SHARE)
    first, last = known[strays], known[-1 - strays]
    unit = "M" if last.ordinal - first.ordinal < MOST_MONTHS else "Y"
    first, last = max(known[0], first - MARGIN).asfreq(unit), min(known[-1], last + MARGIN).asfreq(unit)
    earlier, later = f"Before {first}", f"After {last}"

    def period(day: date) -> str:
        own = pd.Period(day, unit)
        if own < first:
            return earlier
        return later if own > last else str(own)

    values = [period(day) if day else "" for day in days]
    labels = _from_first_to_last([earlier, *map(str, pd.period_range(first, last)), later], values)
    return one_of(f"{'Month' if unit == 'M' else 'Year'} of {basis}", values, labels)
