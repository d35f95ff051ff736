"""Where a report dates each reaction apart, give those days to the findings of its coded terms and verbatim words."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import pandas as pd

from screening.definitions.follow_ups import time_phrase
from screening.definitions.language import Status
from screening.definitions.meddra import normal_form
from screening.definitions.time_rules import name_in_words
from screening.extract.fields import CODED, NARRATIVE, TIME_COLUMNS
from screening.extract.text.tokens import Bools
from screening.extract.timeline.dating import DayRule
from screening.extract.timeline.story import DAY_LENGTH
from screening.reports.loaded import with_items
from screening.reports.report import Report
from screening.reports.sentences import later_paragraphs, words_of


class Began(NamedTuple):
    day: float  # after the last dose before it
    on_clock: float  # after the report's day of vaccination, which may be that of an earlier dose


def have_timed_reactions(reports: Sequence[Report]) -> Bools:
    is_timed = with_items(reports, "reactions")
    for place in np.flatnonzero(is_timed).tolist():
        is_timed[place] = any(each.name and each.days is not None for each in reports[place].reactions)
    return is_timed


def first_day(days: Sequence[float]) -> float:
    """Of something that began more than once: the first time after a dose, if there is one."""
    return min(days, key=lambda day: (day < 0, abs(day)))


def own_times(findings: pd.DataFrame, reports: Sequence[Report]) -> dict[int, list[Began]]:
    """By row, for the findings that stand in a reaction's coded term or verbatim words."""
    return _own_times(findings, _reactions_of(findings, reports))


def _own_times(findings: pd.DataFrame, by_report: dict[int, "_Reactions"]) -> dict[int, list[Began]]:
    own = {}
    columns = (findings[name].tolist() for name in ("report", "field", "start", "text", "status"))
    for row, place, field, start, text, status in zip(findings.index.tolist(), *columns, strict=True):
        if status <= Status.POSSIBLE and field in (CODED, NARRATIVE):
            reactions = by_report[place]
            if began := reactions.coded(text) if field == CODED else reactions.verbatim(start):
                own[row] = began
    return own


def with_reaction_days(findings: pd.DataFrame, reports: Sequence[Report]) -> pd.DataFrame:
    """Other mentions of a reaction's term take its day too, unless the text gives them a time."""
    is_timed = have_timed_reactions(reports)
    if not is_timed.any():
        return findings
    rows = findings[is_timed[findings.report] & (findings.status <= Status.POSSIBLE)]
    by_report = _reactions_of(rows, reports)
    own, of_term = _own_times(rows, by_report), defaultdict[tuple[int, int], set[Began]](set)
    for row, place, term in zip(rows.index, rows.report, rows.term, strict=True):
        of_term[place, term].update(own.get(row, ()))
    times = {}
    columns = (rows[name].tolist() for name in ("report", "term", "field", "start", "earliest"))
    for row, place, term, field, start, earliest in zip(rows.index.tolist(), *columns, strict=True):
        if not (began := own.get(row) or list(of_term[place, term])):
            continue
        reactions = by_report[place]
        if row in own or np.isnan(earliest) or (field == NARRATIVE and reactions.stands_untimed(start)):
            times[row] = _time(began, reactions.text_tells_time)
    findings = findings.copy()
    findings.loc[list(times), list(TIME_COLUMNS)] = np.array(list(times.values())).reshape(-1, len(TIME_COLUMNS))
    if "day_rule" in findings:  # a trace
        findings.loc[list(times), ["day_rule", "day_words"]] = [name_in_words(DayRule.AS_ITS_REACTION_IS_DATED), ""]
    return findings


def _time(began: list[Began], text_tells_time: bool) -> tuple[float, float, float]:
    """The text's times may count from either dose, so beside them the interval takes in both readings."""
    moments = [each.on_clock for each in began] + [each.day for each in began if text_tells_time]
    latest = max(moment if moment % 1 else moment + DAY_LENGTH for moment in moments)
    return first_day([each.day for each in began]), min(moments), latest


class _Reactions:
    """The timed ones of one report. A reader puts verbatim words in paragraphs of their own, after the narrative."""

    def __init__(self, report: Report) -> None:
        self._by_name: dict[str, list[Began]] = defaultdict(list)
        for name, date, days in report.reactions:
            if name and days is not None:
                since = (date - report.vaccination_date).days if date and report.vaccination_date else days
                self._by_name[_key(name)].append(Began(days, days if abs(since - days) < 1 else since))
        self._text, self._starts = report.narrative, [0, *later_paragraphs(report.narrative), len(report.narrative)]

    @cached_property
    def text_tells_time(self) -> bool:
        return bool(time_phrase().search(self._text.lower()))

    def coded(self, name: str) -> list[Began]:
        return self._by_name.get(_key(name), [])

    def verbatim(self, offset: int) -> list[Began]:
        return self.coded(self._paragraph(offset))

    def stands_untimed(self, offset: int) -> bool:
        """In a later paragraph that tells no time, so that its own was only carried on."""
        return offset >= self._starts[1] and not time_phrase().search(self._paragraph(offset).lower())

    def _paragraph(self, offset: int) -> str:
        number = bisect_right(self._starts, offset, hi=len(self._starts) - 1)
        return self._text[self._starts[number - 1] : self._starts[number]]


def _reactions_of(findings: pd.DataFrame, reports: Sequence[Report]) -> dict[int, _Reactions]:
    return {place: _Reactions(reports[place]) for place in findings.report.unique().tolist()}


def _key(name: str) -> str:
    return normal_form(words_of(name))
