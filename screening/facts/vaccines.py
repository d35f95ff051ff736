"""Which products a narrative suspects, and which product a form means."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from screening.facts.narratives import Phrase
from screening.facts.rules import FactRules, Product
from screening.reports.report import Dose


class Named(NamedTuple):
    product: Product
    phrase: Phrase
    by_maker_alone: bool


def suspects(phrases: Mapping[int, list[Phrase]], rules: FactRules) -> dict[int, list[Named]]:
    return {number: _distinct([_named(phrase, rules) for phrase in own], rules) for number, own in phrases.items()}


def _named(phrase: Phrase, rules: FactRules) -> Named:
    product, by_maker_alone = _called(phrase.words, rules)
    return Named(product, phrase, by_maker_alone)


@lru_cache(maxsize=2**14)
def _called(words: str, rules: FactRules) -> tuple[Product, bool]:
    for product in rules.products:
        if product.called.fullmatch(words):
            return product, False
    return next(each for each in rules.products if each.maker_called and each.maker_called.fullmatch(words)), True


def _distinct(named: list[Named], rules: FactRules) -> list[Named]:
    """Each vaccine once, under its first brand: "COVID vaccine", "Moderna" and a later "Pfizer" are one."""
    kept: list[Named] = []
    for each in sorted(named, key=lambda each: (not each.product.maker, -len(each.product.against))):
        if each.by_maker_alone and _may_be_another_product(each, named, rules):
            continue
        if not any(each.product.is_like(other.product) for other in kept):
            kept.append(each)
    return sorted(kept, key=lambda each: each.phrase.start)


def _may_be_another_product(maker: Named, named: list[Named], rules: FactRules) -> bool:
    """In "Prevnar (Pfizer)", the maker's name does not stand for its best-known vaccine."""
    others = [each.product for each in named if not each.by_maker_alone]
    if not others or any(maker.product.is_like(other) for other in others):
        return False
    its_own = [each for each in rules.products if maker.phrase.words in each.maker.lower()]
    return any(other in its_own if other.maker else any(map(other.is_like, its_own)) for other in others)


def product_on_form(dose: Dose, rules: FactRules) -> Product | None:
    return _on_form(dose.vaccine, dose.vaccine_type, dose.manufacturer, rules)


@lru_cache(maxsize=2**12)
def _on_form(name: str, code: str, maker: str, rules: FactRules) -> Product | None:
    """By its brand if it has one, or else the first that fits its name or its type code."""
    words = f"{name} vaccine {maker}".lower()
    of_type = [each for each in rules.products if each.type == code.upper()]
    fitting = [each for each in of_type or rules.products if each.name == name.upper() or _has(each.called, words)]
    if not any(each.maker for each in fitting):
        by_maker = [each for each in of_type or rules.products if each.maker_called and _has(each.maker_called, words)]
        fitting += [
            each
            for each in by_maker
            if all(map(each.is_like, fitting)) and (fitting or not name or _has(each.maker_called, name.lower()))
        ]
    unbranded = [Product(name, code, "", each.against, each.called, None) for each in of_type[:1]]
    return max(fitting or unbranded, key=lambda each: (bool(each.maker), len(each.against)), default=None)


def _has(pattern: re.Pattern[str] | None, words: str) -> bool:
    return pattern is not None and any(pattern.match(words, word.start()) for word in re.finditer(r"\w+", words))
