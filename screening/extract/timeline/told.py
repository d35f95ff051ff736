"""What following a story needs to know of each time, worked out for all texts at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from screening.definitions.time_rules import TimeKind, TimeRole
from screening.extract.text.tokens import Bools, Ints, one_by_one
from screening.extract.timeline.calendar import EPOCH, YEAR, Calendar, any_in_text, first_in_text
from screening.extract.timeline.outline import Outline
from screening.extract.timeline.reader import FIRST_HOUR, TimeMentions
from screening.extract.timeline.wording import Floats
from screening.reports.loaded import numbers_of
from screening.reports.report import TEXT_FIELDS, Report

USUAL_HOUR, LATEST_HOUR = 12, 18  # of a vaccination whose time of day is not told


@dataclass(slots=True)
class Told:
    """One time. What it does not say is NaN."""

    kind: int
    is_dose: bool  # the time of a vaccination
    opens_text: bool
    goes_on: bool  # stands with the time before it, and is read within that
    stands_first: bool  # in the text, it comes before the time that it is read within
    is_past: bool
    days: float  # a length of time; for a date, the days since vaccination
    least: float  # for a date, month or year, its first day on the report's clock
    most: float
    unit: float
    weekday: float  # as days after the weekday of day 0
    hour: float
    last_hour: float
    dose_hour: float  # told, or else assumed; 0 in a text that has no time of day
    dose_hour_is_told: bool


def told_times(
    times: TimeMentions, sentence: Ints, role: Ints, goes_on: Bools, outline: Outline, reports: Sequence[Report]
) -> tuple[Iterator[Told], Bools]:
    """Also whether each lies before the vaccination."""
    text, kind, is_dose = times["text"], times["kind"].copy(), role == TimeRole.VACCINATION
    report = text // len(TEXT_FIELDS)
    form, onset_days = (
        numbers_of(reports, "vaccination_date")[report] + EPOCH,
        numbers_of(reports, "onset_days")[report],
    )
    calendar = Calendar(times, role, form, onset_days)

    with_sign = outline.sentences_with("SIGN")[sentence]
    with_vaccine = outline.sentences_with("VACCINE", "VACCINATION")[sentence] | (kind == TimeKind.VACCINATION)
    is_past = calendar.is_past(with_sign, with_vaccine, sentence) | (kind == TimeKind.BEFORE_VACCINATION)
    is_past |= _is_long_ago(times, calendar, with_sign, with_vaccine)

    days, least, most = calendar.days(), calendar.first, calendar.last
    # "Vaccinated yesterday" makes "today" day 1.
    is_deictic = kind == TimeKind.AGO
    day = first_in_text(text, np.where(is_deictic & is_dose & (times["unit"] == 1), times["days"], np.nan)) - np.floor(
        times["days"]
    )
    is_counted = is_deictic & (day >= 0)
    kind[is_counted] = TimeKind.DATE
    days, least, most = (np.where(is_counted, day, column) for column in (days, least, most))

    is_length = kind > TimeKind.DATE
    is_length &= kind != TimeKind.PERIOD
    days, least, most = np.where(is_length, [times["days"], times["least"], times["most"]], [days, least, most])
    weekday, days = _weekdays(times, is_dose, calendar, days)
    stands_first = np.diff(times["start"], prepend=0) < 0
    columns = [kind, is_dose, np.diff(text, prepend=-1) > 0, goes_on, stands_first, is_past, days, least, most]
    columns += [times["unit"], weekday, times["hour"], times["last_hour"], *_dose_hours(times, is_dose)]
    return map(Told, *(one_by_one(column) for column in columns)), is_past


def _is_long_ago(times: TimeMentions, calendar: Calendar, with_sign: Bools, with_vaccine: Bools) -> Bools:
    """With no date to go by: "Palsy in 2011. Sore arm today.", but not "Vaccinated. Palsy in 2011."."""
    text, kind, place = times["text"], times["kind"], np.arange(len(times), dtype=np.float64)
    is_year = (kind == TimeKind.PERIOD) & (times["year"] > 0) & ~calendar.is_anchored
    is_remote = is_year | ((kind == TimeKind.AGO) & (times["days"] >= YEAR))
    is_recent = (kind == TimeKind.SINCE_VACCINATION) | ((kind == TimeKind.AGO) & (times["days"] <= 1))
    is_recent |= (kind == TimeKind.PART_OF_DAY) & with_vaccine  # "after this shot, fever overnight"
    recent = first_in_text(text, np.where(is_recent & with_sign, place, np.nan))
    vaccine = first_in_text(text, np.where(with_vaccine, place, np.nan))
    return is_remote & (recent > place) & ~(vaccine <= place)


def _weekdays(times: TimeMentions, is_dose: Bools, calendar: Calendar, days: Floats) -> tuple[Floats, Floats]:
    """Also the `days`, which for a weekday are 0 where day 0 is known to be the vaccination's."""
    text, weekday = times["text"], times["weekday"]
    of_dose = first_in_text(text, np.where(is_dose, weekday, np.nan))
    of_day_0 = np.where(np.isnan(calendar.origin), of_dose, (calendar.origin - 1) % 7 + 1)
    days = np.where(times["kind"] == TimeKind.WEEKDAY, of_day_0 * 0, days)
    return (weekday - np.where(np.isnan(of_day_0), first_in_text(text, weekday), of_day_0)) % 7, days


def _dose_hours(times: TimeMentions, is_dose: Bools) -> tuple[Floats, Bools]:
    """An hour of vaccination that is not told is put near the first that is, so that a guess parts no signs."""
    text, hour, is_clock = times["text"], times["hour"], times["kind"] == TimeKind.CLOCK
    assumed = np.where(is_clock & (hour >= FIRST_HOUR), np.minimum(hour, LATEST_HOUR), USUAL_HOUR + hour * 0)
    hours = np.zeros(len(times))
    for known in (assumed, np.where(is_dose, hour, np.nan), np.where(is_dose & is_clock, hour, np.nan)):
        first = first_in_text(text, known)
        hours = np.where(np.isnan(first), hours, first)
    return hours, any_in_text(text, is_dose & is_clock & (hour >= 0))
