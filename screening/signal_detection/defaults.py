"""The choices in casedefs/rules/signals.yaml."""

from functools import cache
from typing import NamedTuple

from screening.definitions.bands import rising_numbers
from screening.definitions.datafile import CASEDEFS, read_yaml

_KEYS = ("rule", "age bands", "longest cluster", "last day scanned")


class SignalDefaults(NamedTuple):
    rule: str
    ages: list[int]
    longest_cluster: int
    last_day: int


@cache
def signal_defaults() -> SignalDefaults:
    entries = read_yaml(CASEDEFS / "rules/signals.yaml").entries(_KEYS, required=_KEYS)
    rule, ages, longest, last = (entries[key] for key in _KEYS)
    return SignalDefaults(rule.text(), rising_numbers(ages), rising_numbers(longest)[0], rising_numbers(last)[0])
