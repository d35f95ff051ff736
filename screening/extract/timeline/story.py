"""Follow each text's times in reading order, and place them on the report's clock."""

from collections.abc import Callable, Iterable, Iterator
from math import isnan, nan

from screening.definitions.time_rules import TimeKind
from screening.extract.timeline.moment import UNKNOWN, Moment
from screening.extract.timeline.reader import FIRST_HOUR
from screening.extract.timeline.told import USUAL_HOUR, Told

# A date with no hour is taken to end this long before midnight. It is more than the four hours in which a definition
# may want its signs, so that "hives on 3 May, wheezing on 4 May" are not together.
HOURS_BETWEEN_DATES = 4.8
DAY_LENGTH = 1 - HOURS_BETWEEN_DATES / 24
NOON = 0.5  # as a part of the day
ROUNDED_FROM, ROUNDING = 0.5, 0.25  # from half a day on, a number of hours may be a quarter more or less
HOURS_LATER, WEEKS_LATER = 5 / 24, 30  # between which "today" lies, when it is told after an event
VAGUEST = 14  # days; a wider range, such as "months later", gives no day
MIDNIGHT_HOURS = 0.25  # within this of the vaccination, a time past midnight is given in hours and not as day 1

# Nearly every time is compared with these, and Python 3.11 is slow to look up the member of an enum.
_DATE, _VACCINATION, _AGO = TimeKind.DATE, TimeKind.VACCINATION, TimeKind.AGO
_EARLIER, _SOME_TIME_LATER = TimeKind.EARLIER, TimeKind.SOME_TIME_LATER
_START = Moment(0, 0, 0, 0)


def moments(times: Iterable[Told]) -> Iterator[Moment]:
    """For each time. Of several that stand together, the last has what they say together."""
    story, moment = Story(), UNKNOWN
    for time in times:
        if time.opens_text:
            story.begin(time)
        if time.is_dose:
            moment = story.vaccination(time)
        elif time.goes_on and not isnan(moment.earliest):
            moment = story.within(moment, time)
        else:
            moment = story.alone(time)
        yield moment


class Story:
    """Keeps the moment that a text has reached, from which "later" and "at 16:08" are counted."""

    def __init__(self) -> None:
        self._dose = self._now = UNKNOWN
        self._dose_hour, self._dose_is_dated = 0.0, False
        self._is_fresh = self._has_event = self._today_is_told = False

    def begin(self, first: Told) -> None:
        self._dose = self._now = _START
        self._dose_hour, self._dose_is_dated = first.dose_hour / 24, False
        self._is_fresh = True  # nothing has been told yet
        self._has_event = self._today_is_told = False  # an event since the last vaccination

    def vaccination(self, time: Told) -> Moment:
        """Of the doses that a text has dated so far, it speaks of the latest."""
        if time.kind == _DATE and not isnan(time.least):
            day = max(time.least, self._dose.date) if self._dose_is_dated else time.least
            self._dose, self._dose_is_dated = Moment(0, day, day, day), True
        elif time.kind == _VACCINATION and self._dose.date < 0 and self._has_event:
            self._dose = Moment(0, 0, 0, 0)  # after an earlier dose and what followed it, the form's is meant
        self._now, self._is_fresh, self._has_event = self._dose, False, False
        self._today_is_told |= time.kind == _AGO
        return self._dose

    def alone(self, time: Told) -> Moment:
        moment = _READERS[time.kind](self, time)
        self._is_fresh, self._has_event = False, True
        if time.is_past or time.kind == _EARLIER or isnan(moment.earliest):
            return moment
        if time.kind == _SOME_TIME_LATER and time.most <= 1 and self._now is not self._dose:
            return moment  # a bare "later" leaves the story on its day
        self._now = self._at_hour(moment, time) if time.hour >= 0 and time.kind != _AGO else moment
        return self._now

    def within(self, wider: Moment, time: Told) -> Moment:
        """A time beside another says the same more exactly, or again: "on 6 Jan, 10 minutes after the shot"."""
        if wider is not self._now or time.kind > TimeKind.CLOCK:
            return wider
        if time.hour >= 0:
            if time.dose_hour_is_told or not wider.day % 1 > 0:
                self._now = self._at_hour(wider, time)
        elif time.kind in (TimeKind.SINCE_VACCINATION, TimeKind.AFTER) and time.days < 1 and time.unit < 1:
            if wider.date == self._dose.date or not wider.day >= 0:
                self._now = Moment(time.days, wider.date + time.least, wider.date + time.most, wider.date)
        elif time.kind == TimeKind.SINCE_VACCINATION and not wider.day >= 0:
            self._now = wider.with_day(time.days)
        elif time.kind == TimeKind.SINCE_VACCINATION and wider.day == 0 and time.least >= 1 and time.stands_first:
            self._now = self._counted(time, wider)  # "a week after the shot on 6 Jan"
        return self._now

    def _whole_days(self, day: float, date: float, first: float, last: float) -> Moment:
        earliest = first if first == self._dose.date else first - self._dose_hour
        latest = last + DAY_LENGTH - self._dose_hour
        return Moment(day, earliest, earliest if earliest > latest else latest, date)

    def _days_after(self, base: Moment, days: float, less: float = 0, more: float = 0) -> Moment:
        day = days + (base.date - self._dose.date if base.day % 1 > 0 else base.day)
        date, vague = base.date + days, max(base.latest - base.earliest - 1, 0)  # as after "in March"
        return self._whole_days(day, date, date - less, date + more + vague)

    def _counted(self, time: Told, base: Moment) -> Moment:
        if time.unit >= 1:
            days, slack = time.days // 1, time.unit // 2  # "two weeks" is not 14 days to the day
            less, more = min(days - time.least // 1 + slack, days), time.most // 1 - days + slack
            moment = self._days_after(base, days, less, more)
            return moment.with_day(nan) if time.most - time.least > VAGUEST else moment
        date, slack = base.date, 0.0
        if time.days >= ROUNDED_FROM:
            date, slack = (base.earliest + time.days + (self._dose_hour or USUAL_HOUR / 24)) // 1, ROUNDING * time.days
        earliest = base.earliest + max(time.least - slack, 0)
        return Moment(base.day + time.days, earliest, base.latest + time.most + slack, date)

    def _at_hour(self, moment: Moment, time: Told) -> Moment:
        date, day = moment.date, moment.date - self._dose.date if moment.day % 1 > 0 else moment.day
        first, last = date + time.hour / 24 - self._dose_hour, date + time.last_hour / 24 - self._dose_hour
        if time.last_hour <= 12 and self._night_has_passed(moment, time, last):
            date, day, first, last = date + 1, day + 1, first + 1, last + 1
        if date >= self._dose.date:
            first, last = max(first, self._dose.date), max(last, self._dose.date)
        elapsed = first - self._dose.date
        is_exact = time.dose_hour_is_told and time.kind == TimeKind.CLOCK
        if is_exact and (elapsed // 1 == day or (day == 1 and 0 < elapsed < MIDNIGHT_HOURS)):
            day = elapsed
        return Moment(day, first, last, date)

    def _night_has_passed(self, moment: Moment, time: Told, last: float) -> bool:
        """Whether a time in the morning, which ends at `last`, is that of the next day."""
        if time.goes_on:  # "that night at 1 am"
            runs_past_midnight = 0 < moment.latest + self._dose_hour - (moment.date + 1) < NOON
            return runs_past_midnight and time.last_hour < FIRST_HOUR
        if time.kind == TimeKind.CLOCK:
            return last < self._now.earliest - MIDNIGHT_HOURS
        return time.kind == TimeKind.PART_OF_DAY and self._now is not self._dose

    def _on_date(self, time: Told) -> Moment:
        return self._whole_days(time.days, time.least, time.least, time.most)

    def _in_period(self, time: Told) -> Moment:
        first = max(time.least, 0) if time.most >= 0 else time.least
        return Moment(nan, first, time.most, first)

    def _on_weekday(self, time: Told) -> Moment:
        moment = self._days_after(self._now, (time.weekday - self._now.date) % 7)
        return moment.with_day(moment.day + time.days)

    def _since_vaccination(self, time: Told) -> Moment:
        return self._counted(time, self._dose)

    def _later(self, time: Told) -> Moment:
        return self._counted(time, self._now)

    def _after(self, time: Told) -> Moment:
        moves_on = self._dose.date + time.days > self._now.earliest
        return self._counted(time, self._dose if moves_on else self._now)

    def _on_clock(self, time: Told) -> Moment:
        moment = self._days_after(self._now, 0)
        return moment.with_day(nan) if self._is_fresh else moment

    def _some_time_later(self, time: Told) -> Moment:
        least = 1 if time.unit >= 1 and time.most > 1 else 0  # "over the next weeks" does not mean the same hour
        most = max(time.most, WEEKS_LATER) if self._now.day >= 1 else time.most
        return Moment(nan, self._now.earliest + least, self._now.latest + most, self._now.date)

    def _before_vaccination(self, time: Told) -> Moment:
        return Moment(-time.days, -time.most, -time.least, -time.days // 1)

    def _earlier(self, time: Told) -> Moment:
        return self._days_after(self._now, -(time.days // 1)) if self._now.day >= time.days else UNKNOWN

    def _ago(self, time: Told) -> Moment:
        if time.is_past:
            return UNKNOWN
        is_new_today = time.days == 0 and not self._today_is_told
        self._today_is_told |= is_new_today
        if is_new_today and self._now is not self._dose:
            return Moment(nan, self._now.earliest + HOURS_LATER, self._now.latest + WEEKS_LATER, self._now.date + 1)
        return self._unknown(time)

    def _unknown(self, time: Told) -> Moment:
        self._now = self._now.with_day(nan)
        return UNKNOWN


_READERS: dict[int, Callable[[Story, Told], Moment]] = {
    TimeKind.DATE: Story._on_date,
    TimeKind.PERIOD: Story._in_period,
    TimeKind.SINCE_VACCINATION: Story._since_vaccination,
    TimeKind.WEEKDAY: Story._on_weekday,
    TimeKind.AFTER: Story._after,
    TimeKind.LATER: Story._later,
    TimeKind.PART_OF_DAY: Story._on_clock,
    TimeKind.CLOCK: Story._on_clock,
    TimeKind.SOME_TIME_LATER: Story._some_time_later,
    TimeKind.BEFORE_VACCINATION: Story._before_vaccination,
    TimeKind.EARLIER: Story._earlier,
    TimeKind.AGO: Story._ago,
    TimeKind.UNKNOWN: Story._unknown,
}
