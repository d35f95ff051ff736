"""A place on a report's clock."""

from dataclasses import dataclass
from math import nan


@dataclass(slots=True)  # quicker to make and to read than a named tuple or a frozen class. None is ever changed
class Moment:
    day: float  # since vaccination
    earliest: float  # on the report's clock, as are the next two
    latest: float
    date: float  # the whole day on which it falls

    def with_day(self, day: float) -> "Moment":
        return Moment(day, self.earliest, self.latest, self.date)


UNKNOWN = Moment(nan, nan, nan, nan)
