"""The rules and the products of casedefs/facts/."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from screening.definitions.datafile import CASEDEFS, Value, read_yaml
from screening.facts.patterns import any_of, word_lists
from screening.reports.parsers import PER_YEAR

AT_THE_DOSE, THE_DOSE_BEFORE, BOOSTER = "at the dose", "the dose before", "booster"
# For each file of rules, the answers that a rule may give. A number is taken from the words that it finds.
ANSWERS: dict[str, Collection[str]] = {
    "age": (AT_THE_DOSE, "at some time"),
    "year_vaccinated": (),
    "year_of_event": (),
    "told_late": (),
    "sex": ("F", "M", "unknown"),
    "dose": ("that dose", THE_DOSE_BEFORE, BOOSTER),
    "died": ("yes", "no"),
    "hospitalised": ("yes", "no"),
    "hospital_days": (),
}
_GUARDS = ("only after", "only before", "not after", "not before", "not with")


@dataclass(frozen=True)
class FactRule:
    says: str
    only_after: str = ""
    only_before: str = ""
    not_after: str = ""
    not_before: str = ""
    not_with: str = ""  # anywhere in the narrative
    answer: str = ""


@dataclass(frozen=True, eq=False)
class Product:
    name: str
    type: str
    maker: str  # none, where the words do not tell the brand
    against: frozenset[str]
    called: re.Pattern[str]
    maker_called: re.Pattern[str] | None

    def is_like(self, other: "Product") -> bool:
        return not self.against.isdisjoint(other.against)


@dataclass(frozen=True, eq=False)
class FactRules:
    of: dict[str, list[FactRule]]  # by fact, the most trusted first
    products: list[Product]
    any_product: FactRule
    unstated: frozenset[str]  # what a form has for a vaccine or maker that nobody knows
    numbers: dict[str, float]
    units: dict[str, str]  # for each spelling, its unit in PER_YEAR
    abbreviation: str
    new_clause: str


def _rule(keys: Mapping[str, Value], says: str, lists: Mapping[str, str], answer: str = "") -> FactRule:
    guards = {key.replace(" ", "_"): any_of(keys[key], lists) for key in _GUARDS if key in keys}
    return FactRule(says, answer=answer, **guards)


def _rules(file: Value, answers: Collection[str], shared: Mapping[str, str]) -> list[FactRule]:
    keys = file.entries(("words", "rules"), required=["rules"])
    lists = word_lists(keys["words"], shared) if "words" in keys else shared
    required, rules = ["says", "answer"] if answers else ["says"], []
    for item in keys["rules"].items():
        own = item.entries((*required, *_GUARDS), required)
        answer = own["answer"].choice(answers, "answer") if answers else ""
        rules.append(_rule(own, any_of(own["says"], lists), lists, answer))
    return rules


def _product(name: str, value: Value, against: frozenset[str], lists: Mapping[str, str]) -> Product:
    keys = value.entries(("type", "maker", "called", "maker called"), required=("type", "called"))
    return Product(
        name=name,
        type=keys["type"].text(),
        maker=keys["maker"].text() if "maker" in keys else "",
        against=against,
        called=re.compile(any_of(keys["called"], lists)),
        maker_called=re.compile(any_of(keys["maker called"], lists)) if "maker called" in keys else None,
    )


@cache
def load_rules(folder: Path = CASEDEFS / "facts") -> FactRules:
    parts = ("words", "numbers", "units")
    common = read_yaml(folder / "words.yaml").entries(parts, required=parts)
    lists = word_lists(common["words"])
    parts_of_vaccines = ("words", "unstated", "suspect", "products")
    vaccines = read_yaml(folder / "vaccines.yaml").entries(parts_of_vaccines, required=parts_of_vaccines)
    vaccine_lists = word_lists(vaccines["words"], lists)
    products = [
        _product(name, value, frozenset(diseases.split(" + ")), vaccine_lists)
        for diseases, group in vaccines["products"].entries().items()
        for name, value in group.entries().items()
    ]
    names = [each.called.pattern for each in products] + [
        each.maker_called.pattern for each in products if each.maker_called
    ]
    return FactRules(
        of={fact: _rules(read_yaml(folder / f"{fact}.yaml"), answers, lists) for fact, answers in ANSWERS.items()},
        products=products,
        any_product=_rule(vaccines["suspect"].entries(_GUARDS), f"(?:{'|'.join(names)})", vaccine_lists),
        unstated=frozenset(["", *(name.upper() for name in vaccines["unstated"].names())]),
        numbers={
            word: value.number() for words, value in common["numbers"].entries().items() for word in words.split()
        },
        units={word: unit for unit, words in common["units"].entries(PER_YEAR).items() for word in words.names()},
        abbreviation=lists["ABBREVIATION"],
        new_clause=lists["NEW_CLAUSE"],
    )
