"""Units of vital signs and laboratory tests, and the limits past which a reading is a finding."""

import operator
from collections.abc import Collection
from dataclasses import dataclass

from screening.definitions.datafile import Value

COMPARISONS = {"above": operator.gt, "at least": operator.ge, "below": operator.lt, "at most": operator.le}


@dataclass(frozen=True)
class Unit:
    names: list[str]
    times: float
    zero: float
    plausible: tuple[float, float]  # other numbers are not readings in this unit
    unwritten: tuple[float, float] | None  # numbers that may be in this unit when the text gives none
    pair: bool  # written as two numbers with a slash, of which the first is judged

    def standard(self, number: float) -> float:
        return round((number - self.zero) * self.times, 6)


@dataclass(frozen=True)
class Limit:
    site: str
    comparison: str
    by_age: list[tuple[float, float]]  # from this age in years, this limit; ascending
    fixed: bool  # the limit is the definition's own, so the laboratory's normal range does not replace it

    @property
    def upper(self) -> bool:
        return self.comparison in ("above", "at least")

    def passed(self, reading: float, age: float | None) -> bool | None:
        """Whether the reading is past the limit. None when that turns on an age that is not known."""
        if age is None and len(self.by_age) == 1:
            return bool(COMPARISONS[self.comparison](reading, self.by_age[0][1]))
        limits = [limit for start, limit in self.by_age if age is None or start <= age]
        answers = {COMPARISONS[self.comparison](reading, limit) for limit in (limits if age is None else limits[-1:])}
        return answers.pop() if len(answers) == 1 else None


def parse_unit(value: Value) -> Unit:
    keys = value.entries(("names", "times", "zero", "plausible", "unwritten", "pair"), required=("names", "plausible"))
    return Unit(
        names=keys["names"].phrases(),
        times=keys["times"].number() if "times" in keys else 1,
        zero=keys["zero"].number() if "zero" in keys else 0,
        plausible=keys["plausible"].span(),
        unwritten=keys["unwritten"].span() if "unwritten" in keys else None,
        pair="pair" in keys and keys["pair"].flag(),
    )


def parse_limit(value: Value, measures: Collection[str]) -> Limit:
    keys = value.entries(("of", "fixed", *COMPARISONS), required=["of"])
    comparisons = [key for key in keys if key in COMPARISONS]
    if len(comparisons) != 1:
        value.fail(f"a reading needs exactly one of: {', '.join(COMPARISONS)}.")
    limit = keys[comparisons[0]]
    by_age = []
    for age, number in (limit.entries() if limit.is_mapping else {"0": limit}).items():
        if not age.replace(".", "", 1).isdecimal():
            limit.fail(f"expected an age in years, not '{age}'.")
        by_age.append((float(age), number.number()))
    fixed = "fixed" in keys and keys["fixed"].flag()
    return Limit(keys["of"].choice(measures, "measure"), comparisons[0], sorted(by_age), fixed)
