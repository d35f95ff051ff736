"""What narratives say, whatever their forms say."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from screening.definitions.language import Language
from screening.facts.narratives import Narratives, Phrase
from screening.facts.rules import FactRule, FactRules
from screening.facts.vaccines import Named, suspects
from screening.reports.ages import cut_age
from screening.reports.parsers import OLDEST, PER_YEAR

LONGEST_STAY = 365  # days
_PIECE = re.compile(r"1/2|\d+(?:\.\d+)?|[a-z]+")


class Statement(NamedTuple):
    value: Any
    phrase: Phrase


class ToldFacts(NamedTuple):
    facts: dict[str, Statement]  # by the names of ANSWERS
    vaccines: list[Named]


def told_in(texts: Sequence[str], rules: FactRules, language: Language) -> list[ToldFacts]:
    narratives = Narratives(texts, language, rules.abbreviation)
    facts: dict[int, dict[str, Statement]] = defaultdict(dict)
    for fact, own_rules in rules.of.items():
        value_of, choose = _READERS[fact]
        for rule in own_rules:
            for number, phrases in narratives.phrases(rule).items():
                if fact not in facts[number]:
                    stated = [Statement(value_of(phrase.words, rule, rules), phrase) for phrase in phrases]
                    if stated := [each for each in stated if each.value is not None]:
                        facts[number][fact] = choose(stated)
    vaccines = suspects(narratives.phrases(rules.any_product), rules)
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
    """Its first number: "dose 1 of 2" is the first."""
    numbers = (rules.numbers.get(piece, piece) for piece in _PIECE.findall(words))
    return next((f"{float(each):g}" for each in numbers if not str(each).isalpha()), None)


def _answer(words: str, rule: FactRule, rules: FactRules) -> str | bool:
    return {"yes": True, "no": False}.get(rule.answer, rule.answer)


def _first(stated: list[Statement]) -> Statement:
    return stated[0]


def _latest_dose(stated: list[Statement]) -> Statement:
    return max(stated, key=lambda each: float(each.value))


# For each fact, its value in some words, and which statement counts where one rule finds several.
_READERS: dict[str, tuple[Callable[[str, FactRule, FactRules], Any], Callable[[list[Statement]], Statement]]] = {
    "age": (_age, _first),
    "sex": (_answer, _first),
    "dose": (_dose, _latest_dose),
    "died": (_answer, _first),
    "hospitalised": (_answer, _first),
    "hospital_days": (_days, _first),
}
