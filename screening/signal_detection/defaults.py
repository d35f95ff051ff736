"""The choices in casedefs/rules/signals.yaml."""

from functools import cache
from typing import NamedTuple

from screening.definitions.bands import rising_numbers
from screening.definitions.datafile import CASEDEFS, read_yaml

_KEYS = ("rule", "age bands", "longest cluster", "last day scanned", "type of")


class SignalDefaults(NamedTuple):
    rule: str
    ages: list[int]
    longest_cluster: int
    last_day: int
    type_of: dict[str, str]  # by a vaccine's name


@cache
def signal_defaults() -> SignalDefaults:
    entries = read_yaml(CASEDEFS / "rules/signals.yaml").entries(_KEYS, required=_KEYS)
    rule, ages, longest, last, types = (entries[key] for key in _KEYS)
    type_of = {name: code.text() for name, code in types.entries().items()}
    days = rising_numbers(longest)[0], rising_numbers(last)[0]
    return SignalDefaults(rule.text(), rising_numbers(ages), *days, type_of)
