"""One number that puts the messages of a case in order, whether they come as R2 or R3, numbered or not.

R3 has no version number and R2 need not have one, so the day of the latest information leads. The digits are that
day (8), the message's rank within the day (4), and the hours from that day until it was sent (4).
"""

from collections.abc import Sequence
from datetime import date, datetime, time, timedelta

from screening.read.formats.e2b.times import Timestamp

_R3 = 5000  # an R2 message's rank is its number, below this. R3's is its time of day above it, since R3 came later
_LAST_DAY = date(2999, 12, 31)


def version_of(number: int | None, latest: Timestamp | None, sent: Timestamp | None, nullifies: bool) -> float:
    """`number` is 0 for an R2 message that has none, and None for R3."""
    latest = latest or sent
    if latest is None and nullifies and not number:
        latest = Timestamp(_LAST_DAY, None)
    day = f"{min(latest.day, _LAST_DAY):%Y%m%d}" if latest else "0"
    rank = min(number, _R3 - 1) if number is not None else _R3 + (int(f"{_moment(latest):%H%M}") if latest else 0)
    hours = (_moment(sent) - datetime.combine(latest.day, time())) // timedelta(hours=1) if latest and sent else 0
    return float(f"{day}{rank:04}{min(max(hours, 0), 9999):04}")


def from_earlier_release(version: float) -> float:
    """Screens that were saved without an account of columns hold R2's own number, or R3's time as 14 digits."""
    digits = f"{version:014.0f}"
    if version < 1e9:
        return version_of(int(version), None, None, nullifies=False)
    return float(f"{digits[:8]}{_R3 + int(digits[8:12]):04}0000")


def numbers_first(versions: Sequence[float]) -> list[float]:
    """Of one case. Between two numbered messages the numbers decide, so a day that is missing or too early moves up."""
    digits = [f"{version:016.0f}" for version in versions]
    numbered = [place for place, each in enumerate(digits) if 0 < int(each[8:12]) < _R3]
    day = ""
    for place in sorted(numbered, key=lambda place: (digits[place][8:12], digits[place])):
        day = max(day, digits[place][:8])
        digits[place] = day + digits[place][8:]
    return list(map(float, digits))


def _moment(stamp: Timestamp) -> datetime:
    return stamp.clock.replace(tzinfo=None) if stamp.clock else datetime.combine(stamp.day, time())
