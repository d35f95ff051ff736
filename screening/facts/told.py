"""What narratives say, whatever their forms say."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from screening.definitions.language import Language
from screening.facts.narratives import Narratives, Phrase
from screening.facts.rules import BOOSTER, THE_DOSE_BEFORE, FactRule, FactRules
from screening.facts.vaccines import Named, suspects
from screening.reports.ages import cut_age
from screening.reports.parsers import OLDEST, PER_YEAR

LONGEST_STAY = 365  # days
FIRST_SHORT_YEAR = 60  # "60" is 1960, and "59" is 2059
_ONLY_FOR_AGE = ("year_vaccinated", "year_of_event", "told_late")  # not sought where no age is told
_PIECE = re.compile(r"1/2|\d+(?:\.\d+)?|[a-z]+")


class Statement(NamedTuple):
    value: Any
    phrase: Phrase
    answer: str  # of its rule


class ToldFacts(NamedTuple):
    facts: dict[str, Statement]  # by the names of ANSWERS
    vaccines: list[Named]


def told_in(texts: Sequence[str], rules: FactRules, language: Language) -> list[ToldFacts]:
    narratives = Narratives(texts, language, rules)
    facts: list[dict[str, Statement]] = [{} for _ in texts]
    for fact, own_rules in rules.of.items():
        value_of, choose = _READERS[fact]
        undecided = [number for number, own in enumerate(facts) if fact not in _ONLY_FOR_AGE or "age" in own]
        for rule in own_rules:
            for number, phrases in narratives.phrases(rule, undecided).items():
                stated = [Statement(value_of(phrase.words, rule, rules), phrase, rule.answer) for phrase in phrases]
                if stated := [each for each in stated if each.value is not None]:
                    facts[number][fact] = choose(stated)
            undecided = [number for number in undecided if fact not in facts[number]]
    vaccines = suspects(narratives.phrases(rules.any_product, range(len(texts))), rules)
    return [ToldFacts(facts[number], vaccines.get(number, [])) for number in range(len(texts))]


def _amounts(words: str, rules: FactRules) -> list[tuple[float, str]]:
    """Each number with its unit, if it has one: "twenty-one months", "2 1/2 years", "1 year 3 months"."""
    amounts, number = [], None
    for piece in _PIECE.findall(words):
        if piece in rules.numbers or piece[0].isdigit():
            number = (number or 0) + (rules.numbers[piece] if piece in rules.numbers else float(piece))
        elif piece in rules.units and number is not None:
            amounts.append((number, rules.units[piece]))
            number = None
    return amounts if amounts or number is None else [(number, "")]


def _age(words: str, rule: FactRule, rules: FactRules) -> float | None:
    years = sum(number / PER_YEAR[unit or "years"] for number, unit in _amounts(words, rules))
    return cut_age(years) if 0 < years <= OLDEST else None


def _days(words: str, rule: FactRule, rules: FactRules) -> float | None:
    days = sum(number * PER_YEAR["days"] / PER_YEAR[unit or "days"] for number, unit in _amounts(words, rules))
    return float(round(days)) if 1 <= days <= LONGEST_STAY else None


def _dose(words: str, rule: FactRule, rules: FactRules) -> str | None:
    """Its first number: "dose 1 of 2" is the first. A booster's number is not guessed."""
    if rule.answer == BOOSTER:
        return BOOSTER
    pieces = (piece for piece in _PIECE.findall(words) if piece in rules.numbers or piece.isdigit())
    numbers = [int(rules.numbers.get(piece, piece)) for piece in pieces]
    return str(numbers[0] - 1 if rule.answer == THE_DOSE_BEFORE else numbers[0]) if numbers else None


def _year(words: str, rule: FactRule, rules: FactRules) -> int | None:
    """A date ends with it."""
    figures = re.findall(r"\d+", words)[-1]
    if len(figures) == 2:
        return int(figures) + (1900 if int(figures) >= FIRST_SHORT_YEAR else 2000)
    return int(figures) if len(figures) == 4 and figures.startswith(("19", "20")) else None


def _answer(words: str, rule: FactRule, rules: FactRules) -> str | bool:
    values: dict[str, str | bool] = {"yes": True, "no": False, "unknown": ""}
    return values.get(rule.answer, rule.answer)


def _first(stated: list[Statement]) -> Statement:
    return stated[0]


def _highest(stated: list[Statement]) -> Statement:
    return max(stated, key=lambda each: each.value)


# For each fact, its value in some words, and which statement counts where one rule finds several.
_READERS: dict[str, tuple[Callable[[str, FactRule, FactRules], Any], Callable[[list[Statement]], Statement]]] = {
    "age": (_age, _first),
    "sex": (_answer, _first),
    "dose": (_dose, _highest),
    "year_vaccinated": (_year, _highest),
    "year_of_event": (_year, _highest),
    "told_late": (_answer, _first),
    "died": (_answer, _first),
    "hospitalised": (_answer, _first),
    "hospital_days": (_days, _first),
}
