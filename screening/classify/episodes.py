"""Cut a report's findings into episodes, so that signs at different times are not added up."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from screening.definitions.definition import Definition
from screening.definitions.vocabulary import Term
from screening.extract.evidence import Evidence, Found
from screening.extract.fields import CODED, NARRATIVE
from screening.extract.text.tokens import Bools, Ints, running_count, spread
from screening.extract.timeline.story import DAY_LENGTH

ROUNDING = 1e-6  # days
MOST_EPISODES = 100  # of one report. Each copies its findings, so a diary of years would fill the memory


@dataclass(frozen=True)
class Episodes:
    """Groups of one definition's findings. Each is judged alone, and a finding may be in several."""

    definition: Definition
    report: Ints  # for each episode, in rising order
    found: Found  # counted findings and denials. Here `term` is a place in the definition's terms
    episode: Ints  # for each finding, in rising order

    def __len__(self) -> int:
        return len(self.report)

    @cached_property
    def _terms(self) -> Ints:
        """In the form that numpy looks up fastest."""
        return self.found["term"].astype(np.intp)

    def is_of(self, terms: Iterable[Term]) -> Bools:
        """For each finding."""
        wanted = np.zeros(len(self.definition.terms), np.bool_)
        wanted[[self.definition.places[term] for term in terms]] = True
        return wanted.take(self._terms)

    def having(self, findings: Bools) -> Bools:
        """For each episode, whether it has one of these findings."""
        has = np.zeros(len(self), np.bool_)
        has[self.episode.compress(findings)] = True
        return has

    def least(self, values: np.ndarray, findings: Bools) -> np.ndarray:
        """For each episode, the least value of these findings that is known; else NaN."""
        least = np.full(len(self), np.nan)
        rows = np.flatnonzero(findings)
        np.fmin.at(least, self.episode[rows], values[rows].astype(np.float64, copy=False))
        return least

    def keeping(self, findings: Bools) -> "Episodes":
        if findings.all():
            return self
        return replace(self, found=self.found.compress(findings), episode=self.episode.compress(findings))

    def take(self, episodes: Ints) -> "Episodes":
        """An episode that is named twice is copied."""
        first, stop = self.episode.searchsorted([episodes, episodes + 1])
        episode = np.repeat(np.arange(len(episodes)), stop - first)
        return replace(self, report=self.report[episodes], found=self.found.take(spread(first, stop)), episode=episode)


def whole_reports(definition: Definition, evidence: Evidence) -> Episodes:
    """One episode for each report that counts or denies any of the definition's terms."""
    place = np.full(len(evidence.terms), -1)
    place[evidence.columns(definition.terms)] = np.arange(len(definition.terms))
    found = evidence.arrays.compress((place >= 0).take(evidence.terms_found))
    found["term"] = place.take(found["term"])
    report = found["report"].astype(np.intp)
    opens_report = np.diff(report, prepend=-1) > 0
    return Episodes(definition, report.compress(opens_report), found, running_count(opens_report) - 1)


def with_form_dates(reports: Episodes, evidence: Evidence) -> Episodes:
    """For an event of hours: what is told before any time, or only coded, had begun by the form's onset date."""
    if not _is_of_hours(reports.definition):
        return reports
    found = reports.found.take(np.arange(len(reports.found)))  # several times quicker than `copy`
    is_dated = ~np.isnan(found["day"]) & (found["field"] == NARRATIVE)
    first_dated = reports.least(found["start"], is_dated)[reports.episode]
    is_early = (found["field"] == NARRATIVE) & (found["start"] < first_dated)
    # With no dated finding, the text's other times may run on a clock of their own.
    takes_date = np.isnan(found["earliest"]) & ~np.isnan(first_dated) & (is_early | (found["field"] == CODED))
    form = evidence.dated_onsets[found["report"]]
    # Where reactions are dated apart, the form's date is only that of the first.
    takes_date &= (form >= 0) & ~evidence.has_timed_reactions[reports.report][reports.episode]
    found["earliest"][takes_date], found["latest"][takes_date] = 0, form[takes_date] + DAY_LENGTH
    return replace(reports, found=found)


def first_onsets(reports: Episodes) -> Episodes:
    """For an event of hours, signs must come on together. One that is told again on a later day has only gone on."""
    if not _is_of_hours(reports.definition):
        return reports
    is_timed, earliest, latest = _intervals(reports)
    first = np.full((len(reports), len(reports.definition.terms)), np.inf)
    cells = (reports.episode, reports.found["term"])
    np.minimum.at(first, cells, np.where(is_timed, latest, np.inf))
    return reports.keeping(~is_timed | (earliest <= first[cells]))


def cut_by_time(reports: Episodes) -> Episodes:
    """Each report's possible episodes, earliest first: a span that opens at each time that it gives to a sign.

    Only signs are tied to a time. A sign with none, treatment and denials are in every episode. So is the
    diagnosis, which may be made long after the signs, but not long before them.
    """
    if reports.definition.together is None:
        return reports
    is_timed, _, latest = _intervals(reports)
    untimed = np.flatnonzero(~reports.having(is_timed))
    report, opens = np.r_[reports.episode[is_timed], untimed], np.r_[latest[is_timed], np.zeros(len(untimed))]
    order = np.lexsort((opens, report))
    distinct = order[(np.diff(report[order], prepend=-1) != 0) | (np.diff(opens[order], prepend=0) != 0)]
    report, opens = report[distinct], opens[distinct]
    is_kept = np.arange(len(report)) - report.searchsorted(report) < MOST_EPISODES

    episodes = reports.take(report[is_kept])
    is_timed, earliest, latest = _intervals(episodes)
    opens = opens[is_kept][episodes.episode]
    span = reports.definition.together.high
    closes = opens + span + ROUNDING
    in_span = ~is_timed | ((latest >= opens) & (earliest <= closes))
    was_named_long_before = episodes.is_of(reports.definition.diagnosis) & (latest < opens - max(span, 1))
    return episodes.keeping(in_span & ~(was_named_long_before & episodes.found["counted"]))


def shown_together(episodes: Episodes) -> Bools:
    """Whether the text times every sign so closely that nothing has to be assumed."""
    found = episodes.found
    is_sign = episodes.is_of(episodes.definition.signs) & found["counted"]
    extent = -episodes.least(-found["latest"], is_sign) - episodes.least(found["earliest"], is_sign)
    span = days_together(episodes.definition)
    return (extent <= span + ROUNDING) & ~episodes.having(is_sign & np.isnan(found["earliest"]))


def days_together(definition: Definition) -> float:
    """The span within which its signs must come. One that gives no length means a day."""
    return definition.together.high if definition.together and definition.together.high else 1


def _is_of_hours(definition: Definition) -> bool:
    return definition.together is not None and 0 < definition.together.high < 1


def _intervals(episodes: Episodes) -> tuple[Bools, np.ndarray, np.ndarray]:
    """Which findings are signs with a time, and between which times each began."""
    found, together = episodes.found, episodes.definition.together
    earliest, latest = found["earliest"], found["latest"]
    is_timed = episodes.is_of(episodes.definition.signs) & found["counted"] & ~np.isnan(earliest)
    if together and not together.high:
        return is_timed, np.floor(earliest), np.floor(latest)
    return is_timed, earliest, latest
