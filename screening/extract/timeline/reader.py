"""Find the times in many texts at once, and read their numbers."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from screening.definitions.dates import full_year
from screening.definitions.language import Language
from screening.definitions.time_rules import TimeKind
from screening.extract.text.tokens import Bools, Ints, Tokens, spread
from screening.extract.timeline.scanner import Scanner
from screening.extract.timeline.wording import Floats, TimePieces, time_lexicon

TimeMentions = NDArray[np.void]

# `first` and `stop` count pieces, `start` and `end` characters of tokens.folded. A length of time is `days`, between
# `least` and `most`, and was counted in `unit` days. A date in figures has `month` and `day` in the order written.
# A time of day lies between the hours `hour` and `last_hour`. What a time does not say is NaN.
_PLACES = ("rule", "kind", "text", "first", "stop", "start", "end")
_NUMBERS = ("days", "least", "most", "unit", "year", "month", "day", "weekday", "hour", "last_hour")
TIME_MENTION = np.dtype([*((name, np.intp) for name in _PLACES), *((name, np.float64) for name in _NUMBERS)])

FIRST_HOUR = 7  # with no "am" or leading zero, "at 2:30" is in the afternoon
MOST_UNCOUNTED_DAYS = 20  # "days later", or a number that cannot be read, is too vague to give a day
_FULL_YEARS = np.array([full_year(year) for year in range(100)])
_UNITS = ("UNIT", "UNITS", "DAY")
_COUNTS = ("NUMBER", "DIGITS", "FEW", "ORDINAL")
_FIGURES = ("FULL_DATE", "SHORT_DATE", "SCORE", "FRACTION", "MONTH_YEAR")


class TimeReader:
    def __init__(self, language: Language) -> None:
        self._lexicon, self._few, rules = time_lexicon(language), language.times.words.few, language.times.rules
        self._scanner = Scanner([rule.pattern for rule in rules])
        self._kinds = np.array([rule.kind for rule in rules])
        self._at_most = np.array([rule.at_most for rule in rules])
        self._means = np.array([rule.means or [np.nan] * 4 for rule in rules])
        self._hours = np.array([rule.hours or [np.nan] * 2 for rule in rules])

    def read(self, tokens: Tokens, signs: Ints) -> tuple[TimePieces, TimeMentions]:
        pieces = self._lexicon.read(tokens, signs)
        rule, first, stop = self._scanner.find(pieces.shape)
        found = np.zeros(len(first), TIME_MENTION)
        found["rule"], found["kind"], found["first"], found["stop"] = rule, self._kinds[rule], first, stop
        found["start"], found["end"] = pieces.start[first], pieces.end[stop - 1]
        found["text"] = np.searchsorted(tokens.origins, found["start"], "right") - 1
        inside = _Inside(pieces, first, stop)
        self._read_lengths(found, inside)
        self._read_hours(found, inside, np.frombuffer(tokens.folded, np.uint8)[found["start"]] == ord("0"))
        _read_dates(found, inside)
        return pieces, found

    def _read_lengths(self, found: TimeMentions, inside: "_Inside") -> None:
        counts = np.array([inside.values(*_COUNTS, nth=nth) for nth in range(3)])
        # In "within the first 30 minutes", the ordinal counts nothing.
        is_opened = self._at_most[found["rule"]] & inside.has("ORDINAL", "SUFFIX") & ~np.isnan(counts[1, 0])
        (count, least, most), (second, _, _) = np.where(is_opened, counts[1:], counts[:2])
        unit, second_unit = inside.values(*_UNITS)[0], inside.values(*_UNITS, nth=1)[0]
        over, under, _ = inside.values("FRACTION")
        part = np.where(inside.has("HALF", "AND_A_HALF"), 0.5, np.nan_to_num(over / under))
        part += np.nan_to_num(second * second_unit / unit)  # "1 hour 30 minutes"
        most = np.where(np.isnan(second_unit), np.fmax(most, second), most)  # "2 to 3 days"

        is_part, is_plural = inside.has("HALF", "FRACTION"), inside.has("UNITS")
        numbers = np.array([least, count, most])
        few = np.array([[self._few.least], [self._few.value], [self._few.most]])
        numbers = np.where(np.isnan(count), np.where(is_part, 0, np.where(is_plural, few, 1)), numbers) + part
        numbers[2, np.isnan(count) & is_plural & ~is_part & (unit == 1)] = MOST_UNCOUNTED_DAYS
        unit = np.where(inside.has("SEX_OR_MONTHS"), 365.25 / 12, unit)
        unit = np.where((found["kind"] == TimeKind.AGE) & np.isnan(unit), 365.25, unit)

        means = self._means.take(found["rule"], axis=0).T
        numbers, unit = np.where(np.isnan(means[:3]), numbers, means[:3]), np.where(np.isnan(means[3]), unit, means[3])
        numbers[0, self._at_most[found["rule"]]] = 0
        found["least"], found["days"], found["most"] = (numbers * unit).round(9)
        found["unit"] = unit

    def _read_hours(self, found: TimeMentions, inside: "_Inside", is_padded: Bools) -> None:
        is_am, is_pm = inside.has("AM"), inside.has("PM")
        written = np.fmax(inside.values("CLOCK", "DIGITS", "YEAR")[0], inside.values("NUMBER")[0] * 100)
        hour = written // 100 + written % 100 / 60
        afternoon = is_pm | (~is_am & ~is_padded & (hour >= 1) & (hour < FIRST_HOUR))
        hour = np.where(afternoon & (hour < 12), hour + 12, np.where(is_am & (np.floor(hour) == 12), hour - 12, hour))

        _, first, last = inside.values("PART_OF_DAY")
        first, last = np.where(is_am, 0, np.where(is_pm, 12, first)), np.where(is_am, 12, np.where(is_pm, 24, last))
        is_clock, fixed = (found["kind"] == TimeKind.CLOCK) & (hour <= 24), self._hours.take(found["rule"], axis=0).T
        found["hour"] = np.where(is_clock, hour, np.fmax(first, fixed[0]))
        found["last_hour"] = np.where(is_clock, hour, np.fmax(last, fixed[1]))


def _read_dates(found: TimeMentions, inside: "_Inside") -> None:
    month, day, year = inside.values(*_FIGURES)
    named = inside.values("MONTH", "MONTH_CODE")[0]
    named_year = np.fmax(inside.values("YEAR")[0], inside.values("NUMBER", nth=1)[0])
    found["month"], found["year"] = np.fmax(month, named), np.fmax(year, named_year)
    found["day"] = np.fmax(day, inside.values("NUMBER")[0])
    found["year"] = np.where(
        found["year"] < 100, _FULL_YEARS[np.nan_to_num(found["year"]).astype(int) % 100], found["year"]
    )
    found["weekday"] = inside.values("WEEKDAY", "WEEKDAY_OR_WORD")[0]
    # The unit of a date in figures is 0, which says that its day and month may be the other way round.
    found["unit"][inside.has("FULL_DATE")] = 0


class _Inside:
    """The pieces within each time."""

    def __init__(self, pieces: TimePieces, first: Ints, stop: Ints) -> None:
        self._size, self._owner = len(first), np.repeat(np.arange(len(first)), stop - first)
        at = spread(first, stop)
        self._pieces = TimePieces(
            pieces.alphabet, pieces.letters[at], pieces.start[at], pieces.end[at], pieces.meaning[at], pieces.values
        )

    def has(self, *classes: str) -> Bools:
        return np.bincount(self._owner[self._pieces.of(*classes)], minlength=self._size) > 0

    def values(self, *classes: str, nth: int = 0) -> Floats:
        """The value, least and most of each time's first piece of these classes, or of a later one."""
        at = np.flatnonzero(self._pieces.of(*classes))
        for _ in range(nth):
            at = at[~self._are_first(at)]
        at = at[self._are_first(at)]
        values = np.full((3, self._size), np.nan)
        values[:, self._owner[at]] = self._pieces.values.take(self._pieces.meaning[at], axis=0).T
        return values

    def _are_first(self, at: Ints) -> Bools:
        """Which of these pieces are the first of them in their time."""
        return np.diff(self._owner[at], prepend=-1) > 0


@lru_cache(maxsize=2)
def time_reader(language: Language) -> TimeReader:
    return TimeReader(language)
