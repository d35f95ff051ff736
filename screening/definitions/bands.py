"""The bands of a case series, from casedefs/rules/series.yaml."""

from functools import cache
from typing import NamedTuple

from screening.definitions.datafile import CASEDEFS, Value, read_yaml

RULE = CASEDEFS / "rules/series.yaml"
_KEYS = ("age bands", "season begins in month", "onset minutes", "onset days after minutes", "onset days")


class Bands(NamedTuple):
    ages: list[int]
    season_month: int
    onset_minutes: list[int]
    onset_days_after_minutes: list[int]
    onset_days: list[int]


@cache
def series_bands() -> Bands:
    entries = read_yaml(RULE).entries(_KEYS, required=_KEYS)
    ages, month, minutes, days_after_minutes, days = (rising_numbers(entries[key]) for key in _KEYS)
    return Bands(ages, month[0], minutes, days_after_minutes, days)


def rising_numbers(value: Value) -> list[int]:
    numbers = [int(name) for name in value.names() if name.isdecimal()]
    if not numbers or len(numbers) < len(value.names()) or numbers != sorted(set(numbers)):
        value.fail("expected whole numbers in rising order, such as '0, 5, 12'.")
    return numbers
