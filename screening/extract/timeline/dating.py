"""Give each finding its day, from the time that holds where it stands."""

from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from screening.definitions.grammar import Basis
from screening.definitions.language import Status
from screening.definitions.time_rules import TimeKind, TimeRole
from screening.extract.fields import NARRATIVE, TIME_COLUMNS
from screening.extract.finders.mention import Mentions
from screening.extract.text.tokens import Ints, among
from screening.extract.timeline.outline import SUMS_UP, Outline
from screening.extract.timeline.times import PassageTimes, Runs
from screening.reports.report import TEXT_FIELDS


class DayRule(IntEnum):
    """How a finding got its time. The names are shown in words."""

    NO_TIME_IS_TOLD = 0
    TIME_IN_ITS_CLAUSE = 1
    CARRIED_ON_FROM_A_SENTENCE_BEFORE = 2
    TOLD_BETWEEN_THE_VACCINATION_AND_A_LATER_TIME = 3
    AS_WHERE_THE_SAME_SIGN_IS_DATED = 4
    TIME_BEFORE_THE_VACCINATION = 5
    AS_ITS_REACTION_IS_DATED = 6


Datings = NDArray[np.void]  # `rule` is a DayRule, and the time's words lie between `start` and `end`
DATING = np.dtype(
    [*((name, np.float64) for name in TIME_COLUMNS), *((name, np.intp) for name in ("rule", "start", "end"))]
)


def dated(found: Mentions, text: Ints, times: PassageTimes, runs: Runs) -> Datings:
    """For each finding, given the number of its text. Those from before the vaccination become history."""
    dating = np.zeros(len(found), DATING)
    dating["day"] = dating["earliest"] = dating["latest"] = np.nan
    looks_back = runs["is_past"] | (runs["kind"] == TimeKind.EARLIER)
    moves_on = (runs["role"] != TimeRole.OUTCOME) | times.outline.new_event_after(runs["last"])[0]
    story, sentence = runs.compress(~looks_back & moves_on), times.outline.sentence_at(found["start"])
    # A vaccination that is told with no time does not part a time from its event.
    has_time = story["kind"] != TimeKind.VACCINATION
    story = story.compress(has_time | ~among(story["sentence"], story["sentence"][has_time]))
    if len(story):
        run = _run_at(found["start"], story, times)
        _from_the_story(dating, sentence, text, story, run)
        _before_the_first_event(dating, text, story, run)
    if looks_back.any():
        _from_looks_back(dating, found, times, runs.compress(looks_back))
    doses = runs["start"][runs["role"] == TimeRole.VACCINATION]
    _from_the_same_sign(dating, found, sentence, text, times.outline, doses)
    return dating


def _take(dating: Datings, rows: Ints, runs: Runs, rule: Ints | DayRule) -> None:
    for name in (*TIME_COLUMNS, "start", "end"):
        dating[name][rows] = runs[name]
    dating["rule"][rows] = rule


def _run_at(offsets: Ints, runs: Runs, times: PassageTimes) -> Ints:
    """The run that holds at each offset. It may be one of an earlier text, or -1."""
    holds_from = times.outline.holds_from(runs["first"], runs["last"], runs["role"] == TimeRole.VACCINATION)
    # "On day 3 the hives had gone and she began to wheeze": the time of an outcome dates only what is new.
    holds_from = np.where(runs["role"] == TimeRole.OUTCOME, times.outline.new_event_after(runs["last"])[1], holds_from)
    # "Later" says nothing of the words before it, unless it is the last: "the palsy came later".
    looks_ahead = (runs["kind"] == TimeKind.SOME_TIME_LATER) & ~times.outline.ends_sentence(runs["last"])
    holds_from = np.where(looks_ahead, runs["start"], holds_from)
    # "Hives and wheezing. It began 10 minutes after the shot."
    is_onset = runs["role"] == TimeRole.ONSET
    told_from = np.maximum(np.r_[0, runs["end"][:-1]], times.origins[runs["text"]])
    follows_event = np.r_[False, (runs["role"][:-1] != TimeRole.VACCINATION) & (np.diff(runs["text"]) == 0)]
    holds_from = np.where(is_onset & ~follows_event, told_from, holds_from)
    return np.searchsorted(np.maximum.accumulate(holds_from), offsets, "right") - 1


def _from_the_story(dating: Datings, sentence: Ints, text: Ints, runs: Runs, run: Ints) -> None:
    """A laboratory field is a list and no story, so there a time holds only in its own sentence."""
    is_event = (run >= 0) & (runs["text"][run] == text) & (runs["role"][run] != TimeRole.VACCINATION)
    is_own = sentence <= runs["sentence"][run]
    rows = np.flatnonzero(is_event & (is_own | (text % len(TEXT_FIELDS) == NARRATIVE)))
    rule = np.where(is_own[rows], DayRule.TIME_IN_ITS_CLAUSE, DayRule.CARRIED_ON_FROM_A_SENTENCE_BEFORE)
    _take(dating, rows, runs.take(run[rows]), rule)


def _before_the_first_event(dating: Datings, text: Ints, runs: Runs, run: Ints) -> None:
    """What is told after the vaccination and before the next time is taken to lie in the first half of that stretch."""
    is_dose, has_run = runs["role"] == TimeRole.VACCINATION, (run >= 0) & (runs["text"][run] == text)
    following = np.minimum(run + 1, len(runs) - 1)
    opens_story = ~has_run & np.isin(runs["kind"], (TimeKind.LATER, TimeKind.SOME_TIME_LATER))[following]
    dose, until = np.where(has_run, runs["earliest"][run], 0), runs["earliest"][following]
    has_event = (following > run) & ~is_dose[following] & (runs["text"][following] == text) & (until >= dose)
    rows = np.flatnonzero(((has_run & is_dose[run]) | opens_story) & has_event & (text % len(TEXT_FIELDS) == NARRATIVE))
    _take(dating, rows, runs.take(following[rows]), DayRule.TOLD_BETWEEN_THE_VACCINATION_AND_A_LATER_TIME)
    latest = np.where(until > dose, (dose + until) / 2, runs["latest"][following])
    dating["earliest"][rows], dating["latest"][rows] = dose[rows], latest[rows]
    dating["day"][rows] = np.where(np.floor(dating["day"][rows]) == 0, 0, np.nan)


def _from_looks_back(dating: Datings, found: Mentions, times: PassageTimes, runs: Runs) -> None:
    start, stop = times.outline.narrow_reach(runs["first"], runs["last"])
    run = np.searchsorted(np.maximum.accumulate(start), found["start"], "right") - 1
    rows = np.flatnonzero((run >= 0) & (found["start"] < stop[run]))
    is_past = runs["is_past"][run[rows]]
    _take(
        dating,
        rows,
        runs.take(run[rows]),
        np.where(is_past, DayRule.TIME_BEFORE_THE_VACCINATION, DayRule.TIME_IN_ITS_CLAUSE),
    )
    rows = rows[is_past & (found["status"][rows] < Status.HISTORY)]
    found["status"][rows], found["status_rule"][rows] = Status.HISTORY, Basis.DATED_BEFORE_THE_VACCINATION
    found["cue_start"][rows], found["cue_end"][rows] = dating["start"][rows], dating["end"][rows]


def _from_the_same_sign(
    dating: Datings, found: Mentions, sentence: Ints, text: Ints, outline: Outline, doses: Ints
) -> None:
    """A sign in a heading or a summary, or with its outcome, is the one that the text dates elsewhere.

    `doses` are the offsets at which a vaccination is told. A heading comes before one.
    """
    happened, sign = found["status"] <= Status.POSSIBLE, text * (found["term"].max(initial=0) + 1) + found["term"]
    is_placed, is_own = ~np.isnan(dating["earliest"]), dating["rule"] == DayRule.TIME_IN_ITS_CLAUSE
    sums_up = outline.sentences_with(*SUMS_UP)[sentence] & ~(is_placed & is_own)
    is_carried = dating["rule"] == DayRule.CARRIED_ON_FROM_A_SENTENCE_BEFORE
    firm = np.flatnonzero(happened & is_placed & (is_own | is_carried) & ~sums_up)
    rows = np.flatnonzero(happened & (sums_up | ~is_placed))
    firm = firm[np.argsort(sign[firm], kind="stable")]
    first = sign[firm].searchsorted(sign[rows])
    has_source = np.r_[sign[firm], -1][first] == sign[rows]
    rows, source = rows[has_source], firm[first[has_source]]
    # "Hives and wheezing. On 8 May hives again": the first hives are no heading, and began before.
    is_heading = np.searchsorted(doses, found["start"][rows]) < np.searchsorted(doses, found["start"][source])
    is_retold = (source < rows) | is_heading | outline.sentences_with("SUMMING_UP")[sentence[rows]]
    dating[rows[is_retold]] = dating.take(source[is_retold])
    dating["rule"][rows[is_retold]] = DayRule.AS_WHERE_THE_SAME_SIGN_IS_DATED
