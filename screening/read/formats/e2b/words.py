"""The parts of an E2B case that go into a report as text, worded as a clinician or a laboratory would write them."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

_CODE = re.compile(r"1\d{7}")
_AMOUNT = re.compile(
    r"(?P<sign>[<>]=?|[≤≥]|) ?(?P<number>-?\d{0,12}[.,]?\d{1,12}(?:[eE][+-]?\d\d?)?)(?: ?(?P<unit>\D.*))?"
)
# UCUM's own spellings. An annotation in braces, as in ng{FEU}/mL, does not change a unit.
_UCUM = [
    (re.compile(pattern, re.IGNORECASE), usual)
    for pattern, usual in {
        r"\{[^{}]*\}": "",
        r"^cel$": "C",
        r"^\[?degf\]?$": "F",
        r"\[iu\]": "IU",
        r"[\[\]]": "",
        r"^(?:[x*] ?)?10[*^]\+?(?=\d)": "x10^",
        r"^1(?=/|$)": "",
        r"[µμ]": "u",
    }.items()
]


class Amount(NamedTuple):
    number: str = ""  # with any sign before it, such as "<="
    unit: str = ""


def is_code(name_or_code: str) -> bool:
    return bool(_CODE.fullmatch(name_or_code))


def worded(name_or_code: str) -> str:
    """A MedDRA code in running text is marked, so that a dictionary can put its name there."""
    return f"[MedDRA {name_or_code}]" if is_code(name_or_code) else name_or_code


def headed(heading: str, names: Iterable[str]) -> list[str]:
    return [f"{heading}: {worded(name)}" for name in names if name]


def condition_in_words(name: str, comment: str = "") -> str:
    return ": ".join(filter(None, [worded(name), comment]))


def past_reaction_in_words(product: str, reactions: Iterable[str]) -> str:
    """E2B does not say whether a past product was a vaccine. One with no reaction gives nothing."""
    words = ", ".join(map(worded, filter(None, reactions)))
    return f"{product or 'Unnamed product'}: {words}" if words else ""


def amount(text: str, unit: str = "") -> Amount:
    """A value that is no number stays as it is. R2's senders may write the unit in with the number."""
    if not (found := _AMOUNT.fullmatch(text)):
        return Amount(text, _usual(unit))
    number, sign = found["number"], found["sign"].replace("≤", "<=").replace("≥", ">=")
    if not re.fullmatch(r"[1-9]\d{0,2},\d{3}(?:[eE].*)?", number):  # which has a thousands separator
        number = f"{Decimal(number.replace(',', '.')):f}"
    if found["unit"] and not re.fullmatch(r"[\w\[\]{}%]*/?[^\W\d][\w\[\]{}]*|%", found["unit"]):
        return Amount(text, _usual(unit))  # more than a unit follows, as in 80/40 or 3-5
    if found["unit"] and unit and "/" not in found["unit"] and _usual(found["unit"]) != _usual(unit):
        return Amount(f"{sign}{number}", f"{_usual(unit)} ({found['unit']})")  # a flag, as in "0.5 H"
    return Amount(f"{sign}{number}", _usual(found["unit"] or unit))


def result_in_words(name: str, result: Amount, low: Amount, high: Amount, verdict: str = "", comment: str = "") -> str:
    """The extractor reads results in this form. `verdict` is the sender's, such as "positive"."""
    words = " ".join(result).strip() if result.number else ""
    limits = [(sign, limit) for sign, limit in ((">", low), ("<", high)) if limit.number]
    notes = [
        f"ref {sign if limit.number[0].isdigit() and '-' not in limit.number else ''}{_beside(limit, result)}"
        for sign, limit in limits
    ]
    if len(limits) == 2 and low.unit == high.unit and low.number[0].isdigit() and high.number[0].isdigit():
        notes = [f"ref {low.number}-{_beside(high, result)}"]
    if words and verdict and verdict != words.lower():
        notes.append(verdict)
    words = words or verdict
    words, comment = (words, comment) if words else (comment, "")
    line = " ".join([f"{worded(name) or 'Test'}: {words}".strip(": "), *(f"({note})" for note in notes)])
    return f"{line.rstrip('.')}. {comment}" if comment else line if name or words else ""


def _beside(limit: Amount, result: Amount) -> str:
    """A limit's unit is written only where it is not the result's."""
    return limit.number if limit.unit.lower() in ("", result.unit.lower()) else " ".join(limit)


def _usual(unit: str) -> str:
    for pattern, usual in _UCUM:
        unit = pattern.sub(usual, unit).strip()
    return unit
