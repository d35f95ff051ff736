"""The highest or lowest reading of a measure in each case, compared in one unit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from screening.definitions.details import Extreme
from screening.definitions.language import Language, Status
from screening.details.quoting import Cell, in_context
from screening.details.sightings import Sightings
from screening.extract import deciding
from screening.extract.finders.mention import mentions
from screening.extract.finders.own_parts import own_lexicon
from screening.extract.finders.readings import FARTHEST, number_rules
from screening.extract.finders.values import Reading, ValuePatterns, ValueReader
from screening.extract.grammar.lexicon import compiled
from screening.extract.grammar.passage import read_passage
from screening.extract.grammar.sites import Sites
from screening.extract.text.matcher import read_tokens
from screening.extract.text.tokens import END
from screening.extract.timeline.times import PassageTimes
from screening.reports.report import TEXT_FIELDS

_NOT_THIS_ILLNESS = (Status.HISTORY, Status.FAMILY, Status.HYPOTHETICAL)


class Measured(NamedTuple):
    reading: Reading
    site: int
    as_written: str
    quote: str


def extremes(extreme: Extreme, cases: Sequence[Sightings], language: Language) -> list[Cell]:
    by_case: list[list[Measured]] = [[] for _ in cases]
    for case, measured in _readings(extreme, cases, language):
        if not any(unit in extreme.left_out for unit in measured.reading.units):
            by_case[case].append(measured)
    return [_most_extreme(extreme, readings) for readings in by_case]


def _most_extreme(extreme: Extreme, readings: list[Measured]) -> Cell:
    """It has no number where its unit is open, or where it is a bound on the harmless side, as "troponin < 0.01"."""
    if not readings:
        return Cell(None)
    sure: dict[int, set[float]] = defaultdict(set)  # the scales in which the report surely gives each measure
    for each in readings:
        if len(scales := {unit.times for unit in each.reading.units}) == 1:
            sure[each.site] |= scales

    def numbers(each: Measured) -> set[float]:
        """A bare number is in the unit of the report's other readings, if they agree."""
        usual = [unit for unit in each.reading.units if {unit.times} == sure[each.site]]
        return {unit.standard(each.reading.number) for unit in usual or each.reading.units}

    def is_bound(each: Measured) -> bool:
        return each.reading.below if extreme.highest else each.reading.above

    def how_extreme(each: Measured) -> tuple[bool, float, bool]:
        at_least = min(numbers(each)) if extreme.highest else -max(numbers(each))
        return not is_bound(each), at_least, each.reading.has_unit

    best = max(readings, key=how_extreme)
    if len(numbers(best)) > 1 or is_bound(best):
        return Cell(None, best.quote, best.as_written)
    return Cell(round(numbers(best).pop() / extreme.unit.times + extreme.unit.zero, 2), best.quote, best.as_written)


def _readings(extreme: Extreme, cases: Sequence[Sightings], language: Language) -> Iterator[tuple[int, Measured]]:
    """Those that the extractor's value rules find, of this illness, unless a reviewer struck them out."""
    known = own_lexicon(language, extreme.own_parts) if extreme.own_parts else compiled(language)
    texts = [getattr(case.report, name) for case in cases for name in TEXT_FIELDS]
    passage = read_passage(read_tokens(texts, language), known)
    times, sites, patterns = PassageTimes(passage), Sites(passage), ValuePatterns(language)
    numbers = [known.site_number[name] for name in extreme.sites]
    readers = {site: ValueReader(known.sites[site].units, patterns) for site in numbers}
    wanted = np.isin(sites.site, numbers)
    names, measures = sites.at[wanted], sites.site[wanted]
    named = mentions(term=measures, piece=names, partner=names, start=passage.start[names], end=passage.end[names])
    status = deciding.decided(times.without_cues_in_dates(), named)["status"]
    passage = times.without_dates()
    follows, leads = number_rules(passage, names, measures)

    def read(site: int, start: int, stop: int) -> list[Reading]:
        return list(readers[site].read(passage.tokens.folded[start:stop].decode("latin-1").partition(END)[0]))

    for row in np.flatnonzero(((follows > 0) | (leads > 0)) & ~np.isin(status, _NOT_THIS_ILLNESS)).tolist():
        at, site = names[row], int(measures[row])
        begins = passage.end[at]
        readings = read(site, begins, begins + FARTHEST) if follows[row] else []
        if not readings and leads[row]:
            begins = passage.start[at - 1]
            readings = read(site, begins, passage.end[at - 1])
        (case, field), text = divmod(passage.text[at], len(TEXT_FIELDS)), texts[passage.text[at]]
        origin = times.origins[passage.text[at]]
        for reading in readings:
            start, end = (begins - origin + edge for edge in reading.written)
            span = min(passage.start[at] - origin, start), max(passage.end[at] - origin, end)
            if not cases[case].is_struck_out(TEXT_FIELDS[field], *span):
                yield case, Measured(reading, site, text[start:end].strip(), in_context(text, *span))
