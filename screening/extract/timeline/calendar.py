"""Dates as days on each text's own clock, where a year, the order of day and month or the form may be wrong."""

from functools import cache

import numpy as np

from screening.definitions.time_rules import COUNTED, TimeKind, TimeRole
from screening.extract.text.tokens import Bools, Ints
from screening.extract.timeline.reader import TimeMentions
from screening.extract.timeline.wording import Floats

YEAR, MONTH = 365, 30
SOON = 60  # days after vaccination within which a date in the year before is taken for a slip
LOOKS_BACK = 90  # days before the vaccination in which a date with no year may lie
DAYS_MISTAKEN = 2  # by which a reporter may be out, so that an event only seems to precede the vaccination
ANY_YEAR = 2000  # a leap year, for texts that name none
EPOCH = 719163  # the ordinal of 1 January 1970, from which numpy counts
_APART = 1e7  # more days than lie between any two dates


@cache
def _month_starts() -> Ints:
    """The ordinal of the first of each month, from January of the year 0 to that of 10001."""
    return (np.arange(10001 * 12 + 1) - 1970 * 12).astype("M8[M]").astype("M8[D]").astype(np.intp) + EPOCH


def _ordinals(year: Floats, month: Floats, day: Floats) -> Floats:
    """As date.toordinal, and NaN where there is no such date."""
    exists = (year >= 0) & (year <= 10000) & (month >= 1) & (month <= 12) & (day >= 1) & (day == np.floor(day))
    months, starts = np.where(exists, year * 12 + month - 1, 0).astype(np.intp), _month_starts()
    found = starts[months] + day - 1
    return np.where(exists & (found < starts[months + 1]), found, np.nan)


def _parts(ordinals: Floats) -> Floats:
    """Three rows: the year, the month and the day."""
    months = np.searchsorted(_month_starts(), np.nan_to_num(ordinals).astype(np.intp), "right") - 1
    return np.where(np.isnan(ordinals), np.nan, [months // 12, months % 12 + 1, ordinals - _month_starts()[months] + 1])


def _first_from(start: Floats, month: Floats, day: Floats) -> Floats:
    year = _parts(start)[0]
    found = _ordinals(year, month, day)
    return np.where(found >= start, found, _ordinals(year + 1, month, day))


def first_in_text(text: Ints, values: Floats) -> Floats:
    """For each time, the first of its text's values that is not NaN."""
    known = np.flatnonzero(~np.isnan(values))[::-1]
    firsts = np.full(text.max(initial=0) + 1, np.nan)
    firsts[text[known]] = values[known]
    return firsts[text]


def last_in_text(text: Ints, values: Floats) -> Floats:
    """For each time, the last of its text's values so far that is not NaN."""
    last = np.maximum.accumulate(np.where(np.isnan(values), 0, np.arange(len(values))))
    return np.where(text[last] == text, values[last], np.nan)


def any_in_text(text: Ints, holds: Bools) -> Bools:
    return (np.bincount(text, holds) > 0)[text]


class Calendar:
    """All arrays have a value for each time. `form` is the ordinal of the form's date of vaccination, or NaN.

    origin          the ordinal of day 0: the form's date, else the text's date of vaccination, else its first date
    is_anchored     whether the origin is a vaccination
    first, last     the days that a date, a month or a year covers
    """

    def __init__(self, times: TimeMentions, role: Ints, form: Floats, onset_days: Floats) -> None:
        self._text, self._form, self._role = times["text"], form, role
        self._kind = times["kind"]
        self._is_date, is_period = times["kind"] == TimeKind.DATE, times["kind"] == TimeKind.PERIOD
        year, is_whole_year = times["year"], np.isnan(times["month"])
        month, day = self._month_and_day(times)
        is_whole_year &= is_period
        month, day = np.where(is_whole_year, 1, month), np.where(is_period, 1, day)
        written = _ordinals(year, month, day)

        is_dose, self.origin = self._is_date & (role == TimeRole.VACCINATION), form
        for dates in (written, _ordinals(np.full_like(year, ANY_YEAR), month, day)):
            for chosen in (is_dose, self._is_date):
                first = first_in_text(self._text, np.where(chosen, dates, np.nan))
                self.origin = np.where(np.isnan(self.origin), first, self.origin)

        # A date with no year lies near the last one that had a year, or else near the vaccination.
        near = np.fmax(
            self.origin, last_in_text(self._text, np.where(self._is_date & (role == TimeRole.EVENT), written, np.nan))
        )
        days = np.where(np.isnan(year), _first_from(near - LOOKS_BACK, month, day), written) - self.origin
        self._onset_days, self._has_year = onset_days, ~np.isnan(year)
        self.first = np.where(self._is_date, self._without_slips(days, month, day), np.where(is_period, days, np.nan))
        self._add_bare_days(self._is_date & np.isnan(month), day)
        self.last = self.first + np.where(is_period, np.where(is_whole_year, YEAR, MONTH), 0)
        self._is_dose = is_dose & ~np.isnan(self.first)
        self.is_anchored = ~np.isnan(form) | any_in_text(self._text, self._is_dose)

    def _month_and_day(self, times: TimeMentions) -> tuple[Floats, Floats]:
        """Figures are month first, unless a date in the text proves otherwise, or is the form's when turned round."""
        year, first, second = times["year"], times["month"], times["day"]
        in_figures = self._is_date & (times["unit"] == 0)

        def some(holds: Bools) -> Bools:
            return any_in_text(self._text, in_figures & holds)

        fits_form = some(_ordinals(year, second, first) == self._form) & ~some(
            _ordinals(year, first, second) == self._form
        )
        is_day_first = (some(first > 12) | fits_form) & ~some(second > 12)
        is_turned = in_figures & ((first > 12) | is_day_first)
        return np.where(is_turned, second, first), np.where(is_turned, first, second)

    def _without_slips(self, days: Floats, month: Floats, day: Floats) -> Floats:
        """A date before the vaccination, or a year after it, may be mistyped. It is put right, or left unknown."""
        # The examples have a vaccination on 20 Dec 2020.
        meant = _first_from(self.origin, month, day) - self.origin  # the days if only the year is wrong
        is_event = self._is_date & (self._role != TimeRole.VACCINATION)
        fits_onset, is_soon = meant == self._onset_days, meant <= SOON
        cases: list[tuple[Bools, Floats | float]] = [
            # "Hives on 20 Dec 2021": a year after the vaccination, or after the form's onset, to the day.
            (is_event & (days - meant <= YEAR + 1) & ((meant == 0) | fits_onset), meant),
            # Any other date from the vaccination on is believed.
            (days >= 0, days),
            # "Hives on 3 Jan 2020": last year's number, from habit.
            (fits_onset | (is_soon & (meant - days <= YEAR + 1)), meant),
            (is_event & self._is_doubtful(days, day, is_event, is_soon), np.nan),
        ]
        return np.select([fits for fits, _ in cases], [value for _, value in cases], days)

    def _is_doubtful(self, days: Floats, day: Floats, is_event: Bools, is_soon: Bools) -> Bools:
        """Whether a date before the vaccination (20 Dec 2020) looks like a slip that cannot be put right."""
        follows_event = last_in_text(self._text, np.where(is_event & (days >= 0), days, np.nan)) >= 0
        follows_dose = np.abs(last_in_text(self._text, np.where(self._is_date & ~is_event, days, np.nan))) <= SOON
        # "Fever on 21 Dec 2020, hives on 23 Nov 2020".
        goes_back = follows_event & (days > -YEAR)
        # "Vaccinated on 20 Dec 2020, hives on 23 Dec 2002".
        wrong_year = (follows_event | follows_dose) & is_soon
        # "Hives on 23 Nov 2020", where the form's onset is 23 Dec.
        wrong_month = (self._onset_days >= 0) & (day == _parts(self._form + self._onset_days)[2])
        return goes_back | wrong_year | wrong_month

    def _add_bare_days(self, is_bare: Bools, day: Floats) -> None:
        """A bare "on the 19th" is the next such day from the last date told."""
        start = self.origin + np.nan_to_num(last_in_text(self._text, np.where(self._is_date, self.first, np.nan)))
        year, month, start_day = _parts(start)
        month = month + (day < start_day)
        found = _ordinals(year + (month > 12), (month - 1) % 12 + 1, day)
        self.first = np.where(is_bare, found - self.origin, self.first)

    def _dose_before(self) -> Floats:
        """The day of the last dose that the text dates on or before each time, or NaN."""
        keys = self._text * _APART + np.nan_to_num(self.last)
        doses = np.r_[-np.inf, np.sort(keys[self._is_dose])]
        day = doses[np.searchsorted(doses, keys, "right") - 1] - self._text * _APART
        return np.where(day > -_APART / 2, day, np.nan)

    def days(self) -> Floats:
        """Since the form's dose, unless the date is before it, or the form's onset follows a later dose."""
        dose = np.nan_to_num(self._dose_before())
        is_the_forms = ~np.isnan(self._form) & (self.first >= 0) & ~((dose > 0) & (self._onset_days >= dose))
        dose[is_the_forms] = 0
        return np.where(self.is_anchored & self._is_date, self.first - dose, np.nan)

    def is_past(self, with_sign: Bools, with_vaccine: Bools, sentence: Ints) -> Bools:
        """Whether a time is before the vaccination that the report is about. In doubt not: a case could be lost."""
        # The examples have a vaccination on 20 Dec 2020.
        dates_a_sign = self._is_date & (self._role == TimeRole.EVENT) & with_sign
        has_later_event = any_in_text(self._text, dates_a_sign & (self.first >= 0))
        place = np.arange(len(self._text), dtype=np.float64)
        place_of_dose = first_in_text(self._text, np.where(self._is_dose & (self.first == 0), place, np.nan))
        dose_is_told_later = place_of_dose > place  # "Hives on 19 Dec. Vaccinated on 20 Dec."

        # A form whose own onset is before its vaccination has a wrong date, and the event is still the report's.
        is_the_forms_onset = (self._onset_days < 0) & (self.last >= self._onset_days - SOON)
        is_definite = self._is_date | self._has_year  # "in March 2020", but not "in March"
        is_before = self.is_anchored & is_definite & (self.last < 0) & ~is_the_forms_onset

        # "Dose 1 on 1 Nov. Hives on 2 Nov." is past only if the form's dose has an event of its own.
        follows_a_dose = ~np.isnan(self._dose_before()) | (with_vaccine & ~dose_is_told_later)
        forms_dose_has_event = ~np.isnan(self._form) & has_later_event
        is_long_before = self.last < -YEAR  # "Palsy in 2011."
        is_other_illness = (self.last < -DAYS_MISTAKEN) & has_later_event  # "Cough on 1 Dec. Hives on 21 Dec."
        before_any_dose = dose_is_told_later | is_long_before | is_other_illness
        is_dated_past = is_before & np.where(follows_a_dose, forms_dose_has_event, before_any_dose)

        is_earlier_dose = self._is_dose & (self.first < 0) & forms_dose_has_event & ~(self._onset_days < 0)
        return is_dated_past | self._counts_from(is_earlier_dose, sentence)

    def _counts_from(self, is_dose: Bools, sentence: Ints) -> Bools:
        """In "dose 1 on 1 Nov, hives that day" a counted time goes with the dose that stands straight before it."""
        return np.isin(self._kind, COUNTED) & np.roll(is_dose, 1) & (np.roll(sentence, 1) == sentence)
