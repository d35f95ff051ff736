"""The rules that put words together into times, from casedefs/language/time_rules.yaml."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeVar

from screening.definitions.datafile import Value
from screening.definitions.patterns import compile_pattern
from screening.definitions.time_words import TimeWords, parse_time_words


class TimeKind(IntEnum):
    """Times that stand together ("at 16:08 on 6 Jan") are read in this order, each within the one before."""

    DATE = 0
    SINCE_VACCINATION = 1
    WEEKDAY = 2
    AFTER = 3  # the vaccination or the last time told, whichever keeps the story moving forward
    LATER = 4  # than the last time told
    PART_OF_DAY = 5
    CLOCK = 6
    PERIOD = 7  # a month or a year
    SOME_TIME_LATER = 8
    BEFORE_VACCINATION = 9
    EARLIER = 10  # than the last time told
    AGO = 11  # counted back from the day of writing, as are "yesterday" and "today"
    UNKNOWN = 12
    VACCINATION = 13  # told, with or without its time
    DURATION = 14
    AGE = 15


COUNTED = (TimeKind.SINCE_VACCINATION, TimeKind.AFTER, TimeKind.LATER)


class TimeRole(IntEnum):
    """What a time is the time of."""

    EVENT = 0
    VACCINATION = 1
    OUTCOME = 2
    REPORT = 3
    ASIDE = 4
    ONSET = 5  # of what was told before it
    SOMETHING_GIVEN = 6  # the vaccine if no event has been told yet, and else a treatment


@dataclass(frozen=True)
class TimeRule:
    name: str
    kind: TimeKind
    pattern: re.Pattern[str]
    means: tuple[float, ...] | None  # the least, usual and most number, and their unit in days
    hours: tuple[float, float] | None
    at_most: bool
    example: str
    counter_example: str


@dataclass(frozen=True)
class RoleRule:
    name: str
    role: TimeRole
    needs: list[str]  # classes, of which the sentence must have one
    before: re.Pattern[str]  # for the letters before a time, nearest first
    after: re.Pattern[str]
    example: str
    counter_example: str


@dataclass(frozen=True)
class Times:
    words: TimeWords
    rules: list[TimeRule]
    roles: list[RoleRule]


_Member = TypeVar("_Member", bound=IntEnum)
_TESTED = ("name", "example", "counter-example")


def parse_times(words_file: Value, rules_file: Value, months: Sequence[Sequence[str]]) -> Times:
    words, sections = parse_time_words(words_file, months), ("fragments", "times", "roles")
    keys = rules_file.entries(sections, required=sections)
    fragments = keys["fragments"].entries()
    rules = [_time_rule(value, words, fragments) for value in keys["times"].items()]
    return Times(words, rules, [_role_rule(value, words, fragments) for value in keys["roles"].items()])


def _time_rule(value: Value, words: TimeWords, fragments: dict[str, Value]) -> TimeRule:
    required = (*_TESTED, "kind", "pattern")
    keys = value.entries((*required, "means", "hours", "at most"), required)
    return TimeRule(
        name=keys["name"].text(),
        kind=_named(keys["kind"], TimeKind),
        pattern=compile_pattern(keys["pattern"], words.alphabet, fragments),
        means=_means(keys["means"], words) if "means" in keys else None,
        hours=keys["hours"].span() if "hours" in keys else None,
        at_most="at most" in keys and keys["at most"].flag(),
        example=keys["example"].text(),
        counter_example=keys["counter-example"].text(),
    )


def name_in_words(member: IntEnum) -> str:
    return member.name.lower().replace("_", " ")


def _named(value: Value, members: type[_Member]) -> _Member:
    by_name = {name_in_words(member): member for member in members}
    return by_name[value.choice(by_name, "name")]


def _means(value: Value, words: TimeWords) -> tuple[float, ...]:
    found = re.fullmatch(r"([\d.]+) ([\d.]+) ([\d.]+) (\w+)", value.text())
    if not found or found[4] not in words.meanings:
        value.fail("expected three numbers and a unit, such as '0 10 120 minutes'.")
    return (*map(float, found.groups()[:3]), words.meanings[found[4]].value)


def _role_rule(value: Value, words: TimeWords, fragments: dict[str, Value]) -> RoleRule:
    keys = value.entries((*_TESTED, "role", "needs", "before", "after"), (*_TESTED, "role", "needs"))

    def side(key: str) -> re.Pattern[str]:
        return compile_pattern(keys[key], words.alphabet, fragments, key == "before") if key in keys else re.compile("")

    return RoleRule(
        name=keys["name"].text(),
        role=_named(keys["role"], TimeRole),
        needs=keys["needs"].choices(words.alphabet, "class"),
        before=side("before"),
        after=side("after"),
        example=keys["example"].text(),
        counter_example=keys["counter-example"].text(),
    )
