"""Read all the results that follow a measure's name, across their dates, times and remarks.

A level needs one reading past a limit. A peak needs the whole series, and none of the other numbers in it. So those
are blotted out first, as dates are, and the extractor's value rules read what is left.
"""

import re
from collections.abc import Iterator, Mapping

from screening.definitions.language import Language
from screening.definitions.measures import Unit
from screening.extract.finders.values import DATE_MARK, Reading, ValuePatterns, ValueReader, any_of

LONGEST = 600  # characters after a measure's name

_BEGINS, _ENDS = r"(?<![\d.])(?<!\d,)", r"(?!\d|[.,]\d)"  # a whole number
_CLOCK = rf"(?:[01]\d|2[0-3])[0-5]\d{_ENDS}"
# In each of these patterns, the one group is what is blotted.
_TIMES = (
    rf"{_BEGINS}(\d\d?:\s?[0-5]\d(?::\d\d)?{_ENDS}(?:\s?(?:[ap]m|hrs?|h)\b)?)",  # 9:15
    rf"{_BEGINS}(\d{{1,4}}\s?(?:[ap]m|noon)\b)",  # 915 am
    rf"(?:@\s?|{DATE_MARK}[\s,]{{1,3}}at\s)({_CLOCK})",  # @ 1355, 6/6 at 1355
    rf"{_BEGINS}(0\d{{3}}{_ENDS}|{_CLOCK}(?=\s?[-:=]\s{{0,2}}[<>]?\d{{0,3}}\.\d))",  # 0915, 1355 - 6.65
    rf"{DATE_MARK}(,?\s?20[0-4]\d){_ENDS}",  # the year of a date
)
_MARKS = (
    rf"({DATE_MARK}\s?\)|[.;](?=\s{{1,3}}{DATE_MARK})|;(?=\s{{1,3}}\d))",  # that do not end the series
    r"(-{2,9}\s?>?|(?<=\d\s)>(?=\s))",  # arrows
    r"x\s?10(\s[369])(?=\s?/)",  # a unit's power, which has lost its ^
    r"\A\s?(\((?:\d[\s-]?)?[a-z][a-z\d\s'-]{0,30}\))(?=\s?[=:])",  # the method, as in "(biplane) = 60%"
)
_OWN_WORD = re.compile(r"(?!s\b)[a-z]{1,9}\b(?!/)")  # "22k" or "1rbc", unlike "400s" and a unit that is not known
_COMMA, _WORD = re.compile(r"\s*,\s*"), re.compile(r"\s*[a-z]")
_CONCENTRATION = re.compile(r"(?<=\d)\s?((?:[mnpu]|mc)?g\s?/\s?[dm]?l)\b")
_SENTENCE_END = re.compile(r"[.;]\s")
_REMARK = re.compile(r"\s?\([^()]{0,40}")


class ResultsReader:
    def __init__(self, units: list[Unit], words: Mapping[str, list[str]], language: Language) -> None:
        self._reader = ValueReader(units, ValuePatterns(language))
        self._unit = re.compile(rf"(?<![a-z]){any_of(name for unit in units for name in unit.names)}")
        self._resumption = re.compile(rf"(?<![a-z]){any_of(words['readings resume at'])}")
        between = rf"(?<![a-z])({any_of(words['between readings'])})(?!(?<=\d)\.?\d)"
        self._blots = [re.compile(pattern) for pattern in (*_TIMES, between, *_MARKS)]

    def read(self, text: str, next_measure: int) -> Iterator[tuple[Reading, bool]]:
        """From text in lower case, whose dates are blotted out. Each with whether its unit is none of the measure's."""
        yield from self._series(text)
        sentence = _SENTENCE_END.split(text[:next_measure])[0]
        for resumed in self._resumption.finditer(sentence):
            yield from self._series(" " * resumed.end() + text[resumed.end() :])

    def _series(self, text: str) -> Iterator[tuple[Reading, bool]]:
        odd = {unit.start(): unit.end() for unit in _CONCENTRATION.finditer(text) if not self._unit.match(unit[1])}
        text = _CONCENTRATION.sub(lambda unit: " " * len(unit[0]) if unit.start() in odd else unit[0], text)
        for pattern in self._blots:
            text = pattern.sub(_blotted, text)
        for reading in self._reader.read(text):
            start, end = reading.written
            is_next_item = _COMMA.fullmatch(text, 0, start) and _WORD.match(text, end)  # "high protein, 2 white cells"
            if odd_end := odd.get(len(text[:end].rstrip())):
                yield reading._replace(written=(start, odd_end)), True
            elif reading.has_unit:
                yield reading, False
            elif is_next_item or (text[end - 1].isdigit() and _OWN_WORD.match(text, end)):
                return
            else:
                yield reading._replace(units=self._units_of_range(reading, text)), False

    def _units_of_range(self, reading: Reading, text: str) -> list[Unit]:
        """A bare number is in the unit of its normal range: "3.4 (ref < 0.04 ng/mL)"."""
        remark = _REMARK.match(text, reading.written[1])
        named = self._unit.search(remark[0]) if remark else None
        name = "".join(named[0].split()) if named else ""
        return [unit for unit in reading.units if name in map(str.lower, unit.names)] or reading.units


def _blotted(found: re.Match[str]) -> str:
    return found[0][: found.start(1) - found.start()] + DATE_MARK * len(found[1])
