"""The highest or lowest reading of a measure in each case, compared in one unit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from screening.definitions.details import Extreme, shared_details
from screening.definitions.language import Language, Status
from screening.definitions.vocabulary import vocabulary
from screening.details.quoting import Cell, in_context
from screening.details.readings import LONGEST, ResultsReader
from screening.details.sightings import Sightings
from screening.extract import deciding
from screening.extract.finders.mention import mentions
from screening.extract.finders.own_parts import own_lexicon
from screening.extract.finders.readings import number_rules
from screening.extract.finders.values import Reading
from screening.extract.grammar.lexicon import compiled
from screening.extract.grammar.passage import Passage, read_passage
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
    in_odd_unit: bool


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
        if not usual and extreme.decimals_in and "." in each.as_written:
            usual = [unit for unit in each.reading.units if unit.times == extreme.decimals_in.times]
        return {unit.standard(each.reading.number) for unit in usual or each.reading.units}

    def is_bound(each: Measured) -> bool:
        return each.reading.below if extreme.highest else each.reading.above

    def how_extreme(each: Measured) -> tuple[bool, float, bool]:
        at_least = min(numbers(each)) if extreme.highest else -max(numbers(each))
        return not is_bound(each), at_least, each.reading.has_unit

    best = max(readings, key=how_extreme)
    if len(numbers(best)) > 1 or is_bound(best) or best.in_odd_unit:
        return Cell(None, best.quote, best.as_written)
    return Cell(round(numbers(best).pop() / extreme.unit.times + extreme.unit.zero, 2), best.quote, best.as_written)


def _readings(extreme: Extreme, cases: Sequence[Sightings], language: Language) -> Iterator[tuple[int, Measured]]:
    """Those of this illness, unless a reviewer struck them out."""
    known = own_lexicon(language, extreme.own_parts) if extreme.own_parts else compiled(language)
    texts = [getattr(case.report, name) for case in cases for name in TEXT_FIELDS]
    times = PassageTimes(read_passage(read_tokens(texts, language), known))
    passage, words = times.without_dates(), shared_details().reading_words
    numbers = [known.site_number[name] for name in extreme.sites]
    readers = {site: ResultsReader(known.sites[site].units, words, language) for site in numbers}
    hiding = [[] if extreme.own_parts else _phrases_that_hide(name) for name in extreme.sites]
    hiding[0] += [phrase for term in extreme.also_after for phrase in term.stated.phrases]
    for site, at, begins, stop, next_measure in _stretches(passage, times, numbers, hiding):
        stretch = passage.tokens.folded[begins:stop].decode("latin-1").partition(END)[0]
        number = passage.text[at]
        (case, field), text, origin = divmod(number, len(TEXT_FIELDS)), texts[number], times.origins[number]
        for reading, in_odd_unit in readers[site].read(stretch, next_measure - begins):
            start, end = (begins - origin + edge for edge in reading.written)
            span = min(passage.start[at] - origin, start), max(passage.end[at] - origin, end)
            if not cases[case].is_struck_out(TEXT_FIELDS[field], *span):
                yield case, Measured(reading, site, text[start:end].strip(), in_context(text, *span), in_odd_unit)


def _phrases_that_hide(site: str) -> list[str]:
    """A term's phrase, as "elevated CSF protein", is longer than the measure's name and so takes its place."""
    known = vocabulary()
    names = tuple(f" {name}" for name in known.sites[site].phrases)
    terms = (term for term in known.terms.values() if any(limit.site == site for limit in term.limits))
    return [phrase for term in terms for phrase in term.stated.phrases if phrase.endswith(names)]


def _stretches(
    passage: Passage, times: PassageTimes, measures: list[int], hiding: list[list[str]]
) -> Iterator[tuple[int, int, int, int, int]]:
    """For each name of these measures: its site, its piece, where its results start and stop, and the next measure."""
    sites = Sites(passage)
    wanted = np.isin(sites.site, measures)
    within, of_site = passage.lexicon.links(hiding).follow(passage.entry)
    names, site = np.r_[sites.at[wanted], within], np.r_[sites.site[wanted], np.array(measures)[of_site]]
    named = mentions(term=site, piece=names, partner=names, start=passage.start[names], end=passage.end[names])
    status = deciding.decided(times.without_cues_in_dates(), named)["status"]
    follows, leads = number_rules(passage, names, site)
    is_measure = np.array([bool(each.units) for each in passage.lexicon.sites])[sites.site]
    starts = np.r_[np.sort(passage.start[np.r_[sites.at[is_measure], within]]), len(passage.tokens.folded)]
    next_measure = starts[np.searchsorted(starts, passage.end[names])]
    for row in np.flatnonzero(~np.isin(status, _NOT_THIS_ILLNESS)).tolist():
        at = names[row]
        if leads[row] and not follows[row]:  # "12 white cells"
            yield site[row], at, passage.start[at - 1], passage.end[at - 1], next_measure[row]
        else:
            yield site[row], at, passage.end[at], passage.end[at] + LONGEST, next_measure[row]
