"""Judge vital signs and laboratory values: "BP 78/40", "troponin 2.3 ng/mL (ref < 0.04)"."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from screening.definitions.grammar import Basis
from screening.definitions.language import Status
from screening.definitions.measures import Limit
from screening.definitions.vocabulary import Term
from screening.extract.finders.mention import MENTION, Mentions
from screening.extract.finders.values import Reading, ValuePatterns, ValueReader
from screening.extract.grammar.lexicon import Lexicon
from screening.extract.grammar.passage import Passage
from screening.extract.grammar.sites import Sites
from screening.extract.text.tokens import END, Ints

FARTHEST = 200  # characters after a measure's name

GROWN = 18  # years


def judge(reading: Reading, limit: Limit, age: float | None, can_be_positive: bool) -> Status | None:
    """The laboratory's own word comes first. A reading whose meaning turns on an unwritten unit is `possible`."""
    edge = reading.normal[limit.upper]
    numbers = {reading.number * (0.999 if reading.below else 1.001 if reading.above else 1)}
    if reading.or_equal:
        numbers.add(reading.number)
    answers: set[bool | None]
    if reading.flag == "positive" and can_be_positive and not limit.fixed:
        answers = {True}
    elif reading.flag not in (None, "positive") and not limit.fixed:
        answers = {reading.flag == ("high" if limit.upper else "low")}
    elif reading.below and limit.upper:  # "below 3" is the assay's floor, whatever the unit or the range
        answers = {False}
    elif edge is not None and not limit.fixed:
        answers = {number > edge if limit.upper else number < edge for number in numbers}
    else:
        answers = {limit.passed(unit.standard(number), age) for unit in reading.units for number in numbers}
    if None in answers:
        return None
    return Status.NEGATED if True not in answers else Status.POSSIBLE if False in answers else Status.PRESENT


class ReadingFinder:
    def __init__(self, terms: Sequence[Sequence[Term]], known: Lexicon) -> None:
        self._limits: dict[int, list[tuple[int, Limit]]] = defaultdict(list)
        for number, family in enumerate(terms):
            for limit in (limit for term in family for limit in term.limits):
                self._limits[known.site_number[limit.site]].append((number, limit))
        self._can_be_positive = set(known.language.words["measures that can be positive"])
        patterns = ValuePatterns(known.language)
        self._readers = {site: ValueReader(known.sites[site].units, patterns) for site in self._limits}

    def find(self, passage: Passage, sites: Sites, age_of: Callable[[int], float | None]) -> Mentions:
        """One mention for each name of a measure and term: the first reading past the limit, else the first."""
        wanted = np.isin(sites.site, list(self._limits))
        names, measures = sites.at[wanted], sites.site[wanted]
        found = []
        rules = number_rules(passage, names, measures)
        columns = np.array([names, measures, passage.start[names], passage.end[names], *rules])
        for at, site, start, end, follows, leads in columns.T[np.any(rules, axis=0)].tolist():
            if follows and (readings := self._read(passage, site, end, end + FARTHEST)):
                rule, stops = follows, [(reading, end + reading.end) for reading in readings]
            elif leads:
                start = int(passage.start[at - 1])
                readings = self._read(passage, site, start, int(passage.end[at - 1]))
                rule, stops = leads, [(reading, end) for reading in readings]
            else:
                continue
            for term, limit in self._limits[site]:
                age = age_of(passage.text[at]) if len(limit.by_age) > 1 else None
                can_be_positive, known = limit.site in self._can_be_positive, []
                for reading, stop in stops:
                    if (status := judge(reading, limit, age, can_be_positive)) is not None:
                        known.append((status, stop))
                if known:
                    status, stop = min(known)
                    cue = (0, 0) if status is Status.PRESENT else (start, stop)
                    found.append((term, at, at, start, stop, status, *cue, Basis.A_READING, rule))
        return np.array(found, MENTION)

    def _read(self, passage: Passage, site: int, start: int, stop: int) -> list[Reading]:
        own_text = passage.tokens.folded[start:stop].decode("latin-1").partition(END)[0]
        return list(self._readers[site].read(own_text))


def number_rules(passage: Passage, names: Ints, measures: Ints) -> tuple[Ints, Ints]:
    """For each name of a measure: the rule by which a number follows it, and that by which one leads it, or 0."""
    shape, questions = passage.parts, passage.lexicon.language.grammar.questions
    follows, leads = (shape.fit(questions[f"does a number {way}"], names).rule for way in ("follow", "lead"))
    counts = np.flatnonzero(np.array([bool(site.within) for site in passage.lexicon.sites])[measures])
    counted = shape.fit(questions["does a count lead"], names[counts])
    follows[counts[counted.found]], leads[counts[counted.found]] = Basis.NO_RULE_APPLIES, counted.rule[counted.found]
    return follows, leads


def youngest_if_grown(age_group: str) -> float | None:
    """An age at which to judge a reading. A child's limits change from year to year, so its group will not do."""
    youngest = int(age_group.rstrip("+").partition("-")[0] or 0)
    return youngest if youngest >= GROWN else None
