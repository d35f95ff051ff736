"""One thing that is counted about the cases: a block of Table 1, or a way to group it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

UNKNOWN, OTHER = "Unknown", "Other"


@dataclass(frozen=True)
class Characteristic:
    label: str
    values: list[tuple[str, ...]]  # for each case, one or more of `choices`
    choices: list[str]  # in the order shown
    numbers: Sequence[float | None] | None = None  # for each case, where a median is wanted too

    @property
    def is_exclusive(self) -> bool:
        return all(len(own) == 1 for own in self.values)


def one_of(
    label: str, values: Iterable[str], order: Iterable[str] | None = None, numbers: Sequence[float | None] | None = None
) -> Characteristic:
    return some_of(label, ([value] for value in values), order, numbers)


def some_of(
    label: str,
    values: Iterable[Iterable[str]],
    order: Iterable[str] | None = None,
    numbers: Sequence[float | None] | None = None,
) -> Characteristic:
    """A case with no value is unknown, which is always the last choice. With no `order`, the commonest come first."""
    stated = [tuple(dict.fromkeys(filter(None, own))) or (UNKNOWN,) for own in values]
    counts = Counter(value for own in stated for value in own)
    commonest = sorted(counts, key=lambda value: (-counts[value], value))
    choices = dict.fromkeys([*(order or ()), *commonest])
    return Characteristic(label, stated, [*(each for each in choices if each != UNKNOWN), UNKNOWN], numbers)


def shortened(characteristic: Characteristic, most: int) -> Characteristic:
    """The commonest choices keep their order, and the rest become one."""
    counts = Counter(value for own in characteristic.values for value in own if value != UNKNOWN)
    if len(counts) <= most + 1:
        return characteristic
    kept = {UNKNOWN, *sorted(counts, key=lambda value: (-counts[value], value))[:most]}
    values = ([value if value in kept else OTHER for value in own] for own in characteristic.values)
    return some_of(characteristic.label, values, [*(each for each in characteristic.choices if each in kept), OTHER])
