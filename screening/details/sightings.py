"""Where the terms that some details need stand in each case: in its evidence, and in the form's other texts."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from screening.definitions.clues import FORM_TEXTS, Clue
from screening.definitions.language import Status
from screening.definitions.vocabulary import Term
from screening.details.quoting import in_context
from screening.extract.counting import denies_another_time
from screening.extract.extractor import Extractor
from screening.extract.fields import FIELDS
from screening.reports.report import Report
from screening.results.findings import rows_of
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.settings import Fields


class Sighting(NamedTuple):
    """A finding, as far as details need it."""

    field: str
    start: int
    end: int
    text: str
    sentence: int
    status: Status
    counted: bool
    denies_the_past: bool

    @property
    def where(self) -> tuple[str, int, int]:
        return self.field, self.start, self.end


@dataclass(frozen=True)
class Sightings:
    """Of one case."""

    report: Report
    event: list[Term]  # the definition's diagnosis and signs
    by_term: dict[tuple[str, str], list[Sighting]] = field(default_factory=lambda: defaultdict(list))
    struck_out: list[Sighting] = field(default_factory=list)  # which aefi counted, and a reviewer does not

    def of(self, terms: Iterable[Term], fields: Collection[str] = FIELDS) -> list[Sighting]:
        """In reading order, with coded terms last."""
        found = [each for term in terms for each in self.by_term.get(term.key, ()) if each.field in fields]
        return sorted(found, key=lambda each: ((*FIELDS, *FORM_TEXTS).index(each.field), each.start))

    def in_sentence(self, term: Term | None, found: Sighting) -> list[Sighting]:
        """The term's findings in the sentence of this one, in reading order."""
        return self._by_sentence.get((term.key, found.field, found.sentence), []) if term else []

    @cached_property
    def _by_sentence(self) -> dict[tuple[tuple[str, str], str, int], list[Sighting]]:
        by_sentence = defaultdict(list)
        for key, found in self.by_term.items():
            for each in sorted(found):
                by_sentence[key, each.field, each.sentence].append(each)
        return by_sentence

    def precedes_event(self, found: Sighting) -> bool:
        """Whether it stands in the narrative, in a sentence before any that tells of the event."""
        return found.field == "narrative" and found.sentence < self._first_sentence_of_event

    @cached_property
    def _first_sentence_of_event(self) -> int:
        return next((each.sentence for each in self.of(self.event, ["narrative"]) if each.counted), 0)

    def is_struck_out(self, field: str, start: int, end: int) -> bool:
        """Coded terms have no offsets to compare."""
        overlaps = (each.field == field and each.start < end and start < each.end for each in self.struck_out)
        return field != "coded" and any(overlaps)

    def quote(self, found: Sighting) -> str:
        if found.field == "coded":
            return f"{found.text} (coded)"
        return in_context(getattr(self.report, found.field), found.start, found.end)


def sightings_of(
    run: ScreenedBatch, rating: Rating, places: np.ndarray, reports: Sequence[Report], clues: Sequence[Clue]
) -> list[Sightings]:
    """The definition's own terms are taken as the rating counts them. The texts are read again for the others."""
    event = [*rating.definition.diagnosis, *rating.definition.event_signs]
    cases = [Sightings(report, event) for report in reports]
    for case, term, sighting in _listed(rows_of(run.findings_of(rating, places), places), run.found.terms):
        cases[case].by_term[term.key].append(sighting)
    if rating.corrected:
        uncorrected = rows_of(run.found.among(places, rating.definition.terms), places)
        for case, term, sighting in _listed(uncorrected[uncorrected.counted], run.found.terms):
            if not any(each.counted and each.where == sighting.where for each in cases[case].by_term[term.key]):
                cases[case].struck_out.append(sighting)

    rated = {term.key for term in rating.definition.terms}
    if terms := _terms((clue for clue in clues if not clue.texts), rated):
        findings, _ = Extractor(terms, run.found.language, Fields(run.settings.evidence)).extract(reports)
        for case, term, sighting in _listed(findings, terms):
            if term.key not in rated and not (sighting.counted and cases[case].is_struck_out(*sighting.where)):
                cases[case].by_term[term.key].append(sighting)

    for name in FORM_TEXTS:
        filled = [case for case in cases if getattr(case.report, name)]
        if filled and (terms := _terms(clue for clue in clues if name in clue.texts)):
            texts = [Report(case.report.id, getattr(case.report, name)) for case in filled]
            for case, term, sighting in _listed(Extractor(terms, run.found.language).extract(texts)[0], terms):
                filled[case].by_term[term.key].append(sighting._replace(field=name))
    return cases


def _terms(clues: Iterable[Clue], at_hand: Collection[tuple[str, str]] = ()) -> list[Term]:
    wanted = (term for clue in clues for term in clue.all_terms if term.key not in at_hand)
    return list({each.key: each for term in wanted for each in term.with_needs()}.values())


def _listed(findings: pd.DataFrame, terms: Sequence[Term]) -> Iterable[tuple[int, Term, Sighting]]:
    names = ("report", "term", "field", "start", "end", "text", "sentence", "status", "counted")
    rows = zip(*(findings[name].tolist() for name in names), denies_another_time(findings).tolist(), strict=True)
    for case, term, place, start, end, text, sentence, status, counted, of_the_past in rows:
        yield case, terms[term], Sighting(FIELDS[place], start, end, text, sentence, status, counted, of_the_past)
