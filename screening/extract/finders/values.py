"""Read the numbers that follow a measure's name, with their units and the laboratory's comments."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from screening.definitions.language import Language
from screening.definitions.measures import Unit

DATE_MARK = "\x03"  # stands for each character of a date, which the timeline has found
_NUMBER = r"(?:\d{1,3}(?:,\d{3}){1,3}(?!\d)|\d{1,7}(?!\d*,\d{4}))(?:\.\d{1,6})?|\.\d{1,6}"
_FLAGS = ("high", "low", "normal", "positive")
_RATIO = r"(?:[a-z]{1,5}|x10\^\d\d?)?/[a-z]{1,3}3?(?![a-z])"  # the look of a unit, known or not
_HEADING = re.compile(r"\s*[(\[]([^()\[\]]{1,40})[)\]](?=[\s:=]*(?P<value>[<>]?\s?\.?\d)?)")

Range = tuple[float | None, float | None]
NO_RANGE = (None, None)


class Reading(NamedTuple):
    end: int
    number: float
    below: bool  # written as "less than"
    above: bool
    or_equal: bool  # as in "<= 10"
    units: list[Unit]  # more than one when the text leaves the unit open
    flag: str | None  # one of _FLAGS
    normal: Range  # the laboratory's range
    written: tuple[int, int] = (0, 0)  # where the number stands, with its unit
    has_unit: bool = False  # beside it or in a heading


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for whole phrases in lower-case text, with any spacing, the longest first."""
    ordered = sorted({phrase.lower() for phrase in phrases}, key=lambda phrase: (-len(phrase), phrase))
    initials = re.escape("".join(sorted({phrase[0] for phrase in ordered})))  # a look at these spares trying each
    return f"(?:(?=[{initials}])(?:{'|'.join(map(_whole, ordered))}))" if ordered else "(?:)"


def _whole(phrase: str) -> str:
    pattern = re.escape(phrase).replace(r"\ ", r"\s*")
    return f"{pattern}(?![a-z])" if phrase[-1].isalpha() else pattern


class ValuePatterns:
    """What may stand around a value, whatever was measured."""

    def __init__(self, language: Language) -> None:
        def words(name: str) -> str:
            return any_of(language.words[f"reading {name}"])

        moment = rf"{DATE_MARK}+|\d\d?:\d\d|@\s*\d{{4}}|\d+\s*{words('time')}"
        trend = rf"{moment}|-+>|(?<=\d)>|{words('trend')}"
        self.trend = re.compile(rf"(?<![a-z])(?:{trend})")
        at_first = rf"{words('normal')}[\s,]*(?:{words('first')}[\s,]*)?(?={words('trend')})"  # "negative, repeat 3.2"
        self.link = re.compile(
            rf"(?:\s+|{at_first}|{trend}|;\s*(?={words('field')})|{words('field')}|[:=,()@-]|{words('link')})*"
        )
        self.value = re.compile(
            rf"(?:(?P<below><|{words('below')})|(?P<above>>|{words('above')}))?(?P<equal>=)?\s*(?P<number>{_NUMBER})(?:'?s\b)?"
            rf"(?:\s*(?:-|to)\s*(?P<other>{_NUMBER})(?:'?s\b)?(?![\d/:]))?(?P<pair>\s*(?:/|over)\s*(?:\d+|p))?\s*"
        )
        flags = "|".join(f"(?P<{name}>{words(name)})" for name in _FLAGS)
        self.comment = re.compile(
            rf"(?:[\s,;(\[]*(?:{words('range')}[\s:=.]*)+|\s*[(\[]\s*(?=[<\d][^)\]]{{1,25}}[)\]]))"
            rf"(?:(?P<start>{_NUMBER})\s*(?:-|to)\s*|(?:<=?|{words('below')})\s*|(?<=uln\s)|(?<=high\srange\s))(?P<stop>{_NUMBER})"
            rf"(?![\d/-])(?:[^(),;\]\d]{{0,10}}[)\]])?|\s*[(\[]\s*(?:{flags})\s*[)\]]"
        )
        self.lower_limit = re.compile(rf"\s*\({words('range')}\s*>=?\s*(?P<stop>{_NUMBER})(?:[^(),;\d]{{0,10}}\))?")
        self.any_unit = re.compile(rf"\s*({_RATIO})")
        self.unit_before_comment = re.compile(rf"{_RATIO}(?=\s*\()")
        self.bare_range = re.compile(rf"\s+(?P<start>{_NUMBER})\s*-\s*(?P<stop>(?=\d*\.\d)(?:{_NUMBER}))(?![\d/-])")
        self.other_unit = re.compile(words("other unit"))


class ValueReader:
    def __init__(self, units: list[Unit], patterns: ValuePatterns) -> None:
        self._units, self._patterns = units, patterns
        self._named = {name.lower().replace(" ", ""): unit for unit in units for name in unit.names}
        self._unit = re.compile(any_of(name for unit in units for name in unit.names))

    def read(self, text: str) -> Iterator[Reading]:
        """The reading that opens `text`, and those that continue its series."""
        patterns = self._patterns
        end, usual_unit, usual_range = self._heading(text)
        last = ""
        while (link := patterns.link.match(text, end)) and (value := patterns.value.match(text, link.end())):
            below, above, equal, first, other, pair = value.group("below", "above", "equal", "number", "other", "pair")
            numbers = [_number(first), _number(other)] if other else [_number(first)]
            written = self._unit.match(text, value.end())
            # A bare number goes on a series only after "then", a time or the like, or in a list of decimals.
            goes_on = not last or patterns.trend.search(link[0]) or ("." in last and "." in first)
            if not written and (patterns.other_unit.match(text, value.end()) or not goes_on):
                return
            units = self._possible_units(numbers[0], written[0] if written else usual_unit, bool(pair))
            if not units:
                return
            end = (written or value).end()
            span, has_unit = (value.start(), end), bool(written or usual_unit)
            if unknown := patterns.unit_before_comment.match(text, end):  # the laboratory's word holds in any unit
                end = unknown.end()
            own = written[0] if written else unknown[0] if unknown else ""
            end, flag, normal = self._comments(text, end, usual_range, own)
            if written and (bare := patterns.bare_range.match(text, end)):  # a table's row: "0.2 ng/mL .04 - 1.5"
                end, normal = bare.end(), (_number(bare["start"]), _number(bare["stop"]))
            stop, last = len(text[:end].rstrip()), first
            for number in numbers:  # both ends of "130 to 150"
                if _in(number, units[0].plausible) and (number == numbers[0] or not units[0].pair):
                    signs = bool(below), bool(above), bool(equal)
                    yield Reading(stop, number, *signs, units, flag, normal, span, has_unit)

    def _heading(self, text: str) -> tuple[int, str, Range]:
        """The unit or range that a table puts before the number, as in "(ng/mL): 2.5", and where it ends."""
        if heading := _HEADING.match(text):
            unit, (_, _, normal) = self._unit.search(heading[0]), self._comments(heading[0], 0, NO_RANGE)
            is_range = normal != NO_RANGE and (heading["value"] or not unit)
            if is_range or (heading["value"] and unit and heading[1].strip() == unit[0]):
                return heading.end(), unit[0] if unit else "", normal
        return 0, "", NO_RANGE

    def _possible_units(self, number: float, name: str, is_pair: bool) -> list[Unit]:
        units = [self._named["".join(name.split())]] if name else self._units
        fitting = [unit for unit in units if _in(number, unit.plausible if name else unit.unwritten)]
        return [unit for unit in fitting if unit.pair] if is_pair else fitting

    def _comments(self, text: str, end: int, normal: Range, unit: str = "") -> tuple[int, str | None, Range]:
        """The laboratory's flag and range from `end` on, and where they end. `unit` is the reading's."""
        flag, lowest, patterns = None, None, self._patterns
        while comment := patterns.comment.match(text, end) or patterns.lower_limit.match(text, end):
            end = comment.end()
            if not comment["stop"]:
                flag = comment.lastgroup
                continue
            start = comment.end("stop")
            other = self._unit.match(text, start + text.startswith(" ", start))
            other = other or patterns.any_unit.match(text, start)
            its_unit = other[0] if other else unit
            if other and other.end() > end and text.startswith(")", other.end()):  # a unit with figures, as x10^9/L
                end = other.end() + 1
            stop = self._converted(comment["stop"], its_unit, unit)
            if comment.re is patterns.lower_limit:
                lowest, normal = stop, (stop, None)
            else:
                normal = (self._converted(comment["start"], its_unit, unit) if comment["start"] else lowest, stop)
        return end, flag, normal

    def _converted(self, limit: str, its_unit: str, unit: str) -> float | None:
        """A limit, in the unit of the reading. None if it is in another that cannot be converted."""
        source, target = ("".join(name.split()) for name in (its_unit, unit))
        if not target or source == target:
            return _number(limit)
        if source not in self._named or target not in self._named:
            return None
        wanted = self._named[target]
        return round(self._named[source].standard(_number(limit)) / wanted.times + wanted.zero, 6)


def _number(text: str) -> float:
    return float(text.replace(",", ""))


def _in(number: float, span: tuple[float, float] | None) -> bool:
    return span is not None and span[0] <= number <= span[1]
