"""Whom a row of a doses or background file is about, and whether a case is one of them."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import combinations

from screening.case_series.case import SeriesCase
from screening.ranges import first_beyond
from screening.read.columns import simple
from screening.read.filters import group_within
from screening.reports.parsers import Parser
from screening.reports.report import Dose
from screening.setting_types import items_of
from screening.settings import Settings
from screening.three_valued import NO, UNKNOWN, YES


@dataclass(frozen=True)
class Population:
    """What a row leaves blank stands for any."""

    vaccine: str = ""
    dose: str = ""
    sex: str = ""
    youngest: float = 0
    age_limit: float = math.inf  # the first age that is too old
    first_day: date = date.min
    last_day: date = date.max

    def holds(self, case: SeriesCase, type_codes: Collection[str]) -> int:
        """YES, NO or UNKNOWN, as for the filters. One dose of the case must fit the vaccine, number and dates."""
        doses = (self._holds_dose(dose, case.vaccinated, type_codes) for dose in case.doses or [Dose()])
        return min(_answer(self.sex, case.report.sex, self.sex == case.report.sex), self._holds_age(case), max(doses))

    def _holds_age(self, case: SeriesCase) -> int:
        if (self.youngest, self.age_limit) == (0, math.inf):
            return YES
        if case.report.age is None:
            return group_within(case.report.age_group, self.youngest, self.age_limit)
        return YES if self.youngest <= case.report.age < self.age_limit else NO

    def _holds_dose(self, dose: Dose, vaccinated: date | None, type_codes: Collection[str]) -> int:
        day, has_dates = dose.date or vaccinated, (self.first_day, self.last_day) != (date.min, date.max)
        return min(
            _answer(self.vaccine, dose.name or dose.manufacturer, is_of_vaccine(dose, self.vaccine, type_codes)),
            _answer(self.dose, dose.number, self.dose == dose.number),
            _answer(has_dates, day, day is not None and self.first_day <= day <= self.last_day),
        )

    def covers_people_of(self, other: "Population") -> bool:
        has_ages = self.youngest <= other.youngest and other.age_limit <= self.age_limit
        return has_ages and self.sex in ("", other.sex)

    def overlaps(self, other: "Population", type_codes: Collection[str]) -> bool:
        shorter, longer = sorted([self.vaccine, other.vaccine], key=lambda name: len(simple(name)))
        are_types = self.vaccine.upper() in type_codes and other.vaccine.upper() in type_codes
        return (
            (simple(shorter) == simple(longer) if are_types else _has_words(longer, shorter))
            and (self.dose == other.dose or "" in (self.dose, other.dose))
            and (self.sex == other.sex or "" in (self.sex, other.sex))
            and max(self.youngest, other.youngest) < min(self.age_limit, other.age_limit)
            and max(self.first_day, other.first_day) <= min(self.last_day, other.last_day)
        )


def is_of_vaccine(dose: Dose, wanted: str, type_codes: Collection[str]) -> bool:
    """A type code matches that type alone. Other words are looked for in the vaccine's name and its maker's."""
    if wanted.upper() in type_codes:
        return dose.vaccine_type.upper() == wanted.upper()
    return _has_words(f"{dose.manufacturer} {dose.name}", wanted)


@lru_cache(maxsize=4096)
def _has_words(name: str, wanted: str) -> bool:
    """Whole words, however they are spaced: "COVID-19" is in "COVID19 vaccine", but "MMR" is not in "MMRV"."""
    words = re.findall(r"\d+|[^\W\d_]+", name[:200].casefold())
    runs = {"".join(words[first:stop]) for first, stop in combinations(range(len(words) + 1), 2)}
    return simple(wanted) in {"", *runs}


def _answer(asked: object, known: object, fits: bool) -> int:
    if not asked:
        return YES
    if not known:
        return UNKNOWN
    return YES if fits else NO


def screened_population(settings: Settings, parser: Parser) -> Population:
    """As far as one row could say it."""
    doses = items_of(settings.dose)
    return Population(
        dose=parser.or_else(Parser.dose_number, doses[0]) if len(doses) == 1 else "",
        sex=parser.or_else(Parser.sex, settings.sex) if settings.sex else "",
        youngest=settings.min_age or 0,
        age_limit=math.inf if settings.max_age is None else first_beyond(settings.max_age),
    )
