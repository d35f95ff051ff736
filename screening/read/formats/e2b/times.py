"""E2B's timestamps and intervals, and the time from a dose to a reaction."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple

from screening.reports.parsers import OLDEST, PER_YEAR, Parser

_YEAR, _DAY = PER_YEAR["days"], timedelta(days=1)
# R2's code, then UCUM's, which R3 uses.
_DAYS_IN = {
    unit: days
    for units, days in {
        ("800", "10.a", "{decade}"): 10 * _YEAR,
        ("801", "a"): _YEAR,
        ("802", "mo"): _YEAR / 12,
        ("803", "wk"): 7,
        ("804", "d"): 1,
        ("805", "h"): timedelta(hours=1) / _DAY,
        ("806", "min"): timedelta(minutes=1) / _DAY,
        ("807", "s"): timedelta(seconds=1) / _DAY,
    }.items()
    for unit in units
}
_WITH_CLOCK = re.compile(r"(\d{8})T?((?:\d\d){1,3})(?:\.\d+)?([+-]\d\d:?\d\d|Z)?")


class Timestamp(NamedTuple):
    day: date
    clock: datetime | None  # with the day


class Interval(NamedTuple):
    """From a dose to a reaction, as the sender states it."""

    days: float
    unit: float  # in days
    from_last: bool  # or else from the first dose


def timestamp(text: str, parser: Parser) -> Timestamp | None:
    """A year or a month alone is too coarse for a time to onset, and is taken as unknown."""
    if not text or not (day := parser.or_else(Parser.day, text)):
        return None
    if found := _WITH_CLOCK.fullmatch(text):
        with suppress(ValueError):
            clock = datetime.fromisoformat(f"{found[1]}T{found[2]}{found[3] or ''}")
            # Databases write midnight where they have no time.
            return Timestamp(day, clock if int(found[2]) else None)
    return Timestamp(day, None)


def interval(number: str, unit: str, from_last: bool) -> list[Interval]:
    """One, or none if it cannot be read."""
    if unit.lower() not in _DAYS_IN or not re.fullmatch(r"[+-]?\d{0,9}[.,]?\d{1,20}", number):
        return []
    size = _DAYS_IN[unit.lower()]
    days = float(number.replace(",", ".")) * size
    return [Interval(days, size, from_last)] if abs(days) <= OLDEST * _YEAR else []


def from_latest_dose(stated: Sequence[Interval], doses: Sequence[Timestamp]) -> list[Interval]:
    """Of one product. An interval from its first dose loses the time up to the last one before the reaction."""
    if last := [each for each in stated if each.from_last]:
        return last
    later = [(dose.day - min(each.day for each in doses)).days for dose in doses]
    return [
        each._replace(days=each.days - max((gap for gap in later if gap <= each.days), default=0)) for each in stated
    ]


def days_to(onset: Timestamp | None, doses: Sequence[Timestamp], stated: Iterable[Interval]) -> float | None:
    """From the last dose before the onset. None where the two dates say all that is known."""
    said = min(stated, key=lambda each: (each.days < 0, abs(each.days)), default=None)
    gaps = [_between(dose, onset) for dose in doses] if onset else []
    if not gaps:
        return said.days if said else None
    gap, by_clock = min(gaps, key=lambda each: (each[0] < 0, abs(each[0]), not each[1]))
    by_dates = gap if by_clock else None
    if said is None:
        return by_dates
    if abs(said.days - gap) <= max(said.unit, 1):  # they agree, so the finer one stands
        return said.days if said.unit < 1 and not by_clock else by_dates
    # A shorter interval tells of a later dose that has no date. A longer one counts from an earlier dose.
    return by_dates if 0 <= gap < said.days else said.days


def _between(dose: Timestamp, onset: Timestamp) -> tuple[float, bool]:
    """In days; and whether clock times gave it."""
    given, began = dose.clock, onset.clock
    if not given or not began:
        return (onset.day - dose.day).days, False
    if not given.tzinfo or not began.tzinfo:
        given, began = given.replace(tzinfo=None), began.replace(tzinfo=None)
    # A dose that is timed after the onset on the same day is more often a slip, or the time of entry.
    return ((began - given) / _DAY, True) if began >= given else ((onset.day - dose.day).days, False)
