"""Add up each report's triage points, and say in a few words where they came from.

Which lines apply is found chunk by chunk. The sum waits for the cosine, whose weights may need the whole batch.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from itertools import compress
from typing import NamedTuple

import numpy as np
import pandas as pd

from screening.classify.levels import REPORTED, SPREAD, WITHDRAWN, Levels, better_explanations
from screening.classify.onset import within
from screening.definitions.definition import Definition
from screening.definitions.language import Status
from screening.definitions.logic import Node
from screening.definitions.triage import triage_points
from screening.extract.evidence import Evidence
from screening.reports.arrays import categorical, combinations
from screening.three_valued import YES


class Role(IntEnum):
    SIGN = auto()
    CONTEXT = auto()  # weighs only in a report that has some sign of the event
    MIMIC = auto()  # likewise
    BAR = auto()  # why criteria that are met give no level


_OPENINGS = {Role.MIMIC: "but ", Role.BAR: "barred: "}


class Line(NamedTuple):
    words: str
    points: float
    role: Role = Role.SIGN


Applying = list[tuple[Line, np.ndarray]]  # each line, and the reports to which it applies


@dataclass(frozen=True)
class Ticks:
    lines: list[Line]
    held: np.ndarray | Callable[[], np.ndarray]  # those of a large saved screen wait on disk

    @property
    def bits(self) -> np.ndarray:
        """Reports x lines, eight to a byte."""
        return self.held if isinstance(self.held, np.ndarray) else self.held()


@dataclass(frozen=True)
class Triage:
    points: np.ndarray
    reason: pd.Categorical
    mimics: pd.Categorical
    barred_by: pd.Categorical


def tick(definition: Definition, evidence: Evidence, levels: Levels, onset_days: np.ndarray) -> Ticks:
    worth, rows, answers = triage_points(), levels.rows, levels.whole_answers

    def each(item: str, nodes: Sequence[Node], role: Role = Role.SIGN) -> Applying:
        return [(Line(node.label, worth[item], role), answers[node] == YES) for node in nodes]

    def once(item: str, nodes: Sequence[Node], role: Role = Role.SIGN) -> Applying:
        """The item's points, under the name of the first of these that a report has."""
        firsts, seen = [], np.zeros(len(rows), np.bool_)
        for line, has in each(item, nodes, role):
            firsts.append((line, has & ~seen))
            seen |= has
        return firsts

    whole = levels.whole
    is_naming = whole.is_of(definition.diagnosis) & whole.found["counted"] & ~levels.withdrawn[whole.episode]
    mentions = np.bincount(whole.episode[is_naming], minlength=len(rows))
    firm = whole.having(is_naming & (whole.found["status"] == Status.PRESENT))
    flagged = evidence.serious[rows]
    serious = np.any([flagged, *(answers[node] == YES for node in definition.serious)], axis=0)
    applying: Applying = [
        (Line("named", worth["named"]), firm),
        (Line("named as possible", worth["named with a hedge"]), (mentions > 0) & ~firm),
        (Line("more than once", worth["named again"]), mentions > 1),
        (Line("named", worth["named, then ruled out"]), levels.withdrawn),
        *((Line(f"proposed level {n}", worth[f"level {n}"]), levels.level == n) for n in range(1, REPORTED)),
        *((Line("SMQ match", worth["named"]), answers[node] == YES) for node in filter(None, [definition.match])),
        *once("related diagnosis", definition.related),
        *each("each system", definition.systems),
        *once("treatment", definition.treatment),
        *once("other treatment", definition.other_treatment, Role.CONTEXT),
        (Line("serious", worth["serious"], Role.CONTEXT), flagged),
        (Line("serious by its text", worth["serious"], Role.CONTEXT), serious & ~flagged),
        *_timing(definition, onset_days),
        *each("each mimic", definition.mimics, Role.MIMIC),
        *_bars(definition, levels),
    ]
    bits = np.zeros((math.ceil(len(applying) / 8), len(rows)), np.uint8)
    for number, (_, applies) in enumerate(applying):  # as np.packbits, which is slow on short rows
        bits[number // 8] |= applies * np.uint8(128 >> number % 8)
    table = np.zeros((len(evidence.reports), len(bits)), np.uint8)
    table[rows] = bits.T
    return Ticks([line for line, _ in applying], table)


def _bars(definition: Definition, levels: Levels) -> Applying:
    has_none = (levels.level == 0) | (levels.level == REPORTED)
    bars = {words: np.zeros(len(has_none), np.bool_) for words in better_explanations(definition).values()}
    for node, words in better_explanations(definition).items():
        bars[words] |= levels.barred_by[node]
    bars |= {SPREAD: levels.spread, WITHDRAWN: levels.withdrawn}
    return [
        (Line("criteria met", triage_points()["level barred"]), has_none & ((levels.unbarred > 0) | levels.spread)),
        *((Line(words, 0, Role.BAR), applies) for words, applies in bars.items()),
    ]


def _timing(definition: Definition, days: np.ndarray) -> Applying:
    worth, applying = triage_points(), []
    if hours := definition.typical_onset:
        timed = days > 0  # the same date is no time in hours
        typical = timed & (days * 24 >= hours[0]) & (days * 24 <= hours[1])
        applying.append((Line(f"onset {hours[0]:g} to {hours[1]:g} h", worth["typical onset"], Role.CONTEXT), typical))
    if window := definition.risk_window:
        outside = ~np.isnan(days) & ~within(days, window)
        applying.append((Line("but onset outside window", worth["onset outside window"], Role.CONTEXT), outside))
    return applying


def triage(ticks: Ticks, cosine: np.ndarray) -> Triage:
    """Each distinct set of lines is added up and worded once."""
    bits = ticks.bits
    is_blank = cosine <= 0
    for column in bits.T:
        is_blank &= column == 0
    # Most reports have no line and no score. The first of them stands for all.
    rows = np.r_[is_blank.argmax(), np.flatnonzero(~is_blank)]
    example, numbers = combinations([cosine[rows] > 0, *bits[rows].T])
    example, number = rows[example], np.zeros(len(cosine), np.intp)
    number[rows] = numbers
    sets = np.unpackbits(bits[example], axis=1).tolist()
    weighed = [
        _weighed(list(compress(ticks.lines, ticked)), scored)
        for ticked, scored in zip(sets, cosine[example] > 0, strict=True)
    ]
    points, *words = zip(*weighed, strict=True)
    # Doubts never put a report below one with no sign at all.
    total = np.maximum(triage_points()["cosine"] * cosine + np.array(points)[number], cosine)
    return Triage(total, *(categorical(column, number) for column in words))


def _weighed(lines: list[Line], scored: bool) -> tuple[float, str, str, str]:
    """The points, the reason, the mimics and the bars."""
    if not (scored or Role.SIGN in [line.role for line in lines]):
        return 0, "", "", ""
    reason = "; ".join([_OPENINGS.get(line.role, "") + line.words for line in lines]) or "terms only"
    mimics, bars = ("; ".join([line.words for line in lines if line.role is role]) for role in _OPENINGS)
    return sum(line.points for line in lines), reason, mimics, bars
