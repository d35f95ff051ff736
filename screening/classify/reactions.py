"""When an event began, by the reactions that a report dates apart."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np

from screening.classify.episodes import Episodes
from screening.definitions.vocabulary import Term
from screening.extract.evidence import Evidence
from screening.extract.fields import CODED
from screening.extract.timeline.reactions import first_day, own_times


def reaction_onsets(episodes: Episodes, evidence: Evidence) -> tuple[np.ndarray, np.ndarray]:
    """For each episode, the day of the reaction that is the diagnosis, and of the first that is a sign; or NaN."""
    definition, unknown = episodes.definition, np.full(len(episodes), np.nan)
    timed = episodes.report[evidence.has_timed_reactions[episodes.report]]
    if not len(timed):
        return unknown, unknown
    # Not only the episode's own findings: a coded term that the text repeats is not counted, but still has the date.
    terms = evidence.columns([*definition.diagnosis, *definition.event_signs])
    findings = evidence.findings[evidence.findings.term.isin(terms) & evidence.findings.report.isin(timed)]
    pairs = dict(zip(findings.index, zip(findings.report, findings.term, strict=True), strict=True))
    days = defaultdict[tuple[int, int], list[float]](list)
    for row, began in own_times(findings, evidence.reports).items():
        days[pairs[row]] += [each.day for each in began]
    columns = evidence.columns(definition.terms)

    def first_of(wanted: Iterable[Term]) -> np.ndarray:
        rows, first = episodes.is_of(wanted) & episodes.found["counted"], unknown.copy()
        of_episode = defaultdict[int, list[float]](list)
        for episode, term in zip(episodes.episode[rows].tolist(), episodes.found["term"][rows].tolist(), strict=True):
            of_episode[episode] += days[episodes.report[episode], columns[term]]
        for episode, own in of_episode.items():
            first[episode] = first_day(own) if own else np.nan
        return first

    by_main_signs = first_of(definition.system_signs)
    by_signs = np.where(np.isnan(by_main_signs), first_of(definition.event_signs), by_main_signs)
    return first_of(definition.diagnosis), by_signs


def have_own_reaction(episodes: Episodes, evidence: Evidence) -> np.ndarray:
    """Which episodes are of a report that dates reactions, and has this diagnosis as one of its reactions."""
    timed = evidence.has_timed_reactions[episodes.report]
    if not timed.any():
        return timed
    findings = evidence.findings
    is_coded = (findings.field == CODED) & findings.term.isin(evidence.columns(episodes.definition.diagnosis))
    return timed & np.isin(episodes.report, findings.report[is_coded])
