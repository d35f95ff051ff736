"""Propose a level for each report: that of its best episode."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from screening.classify.episodes import (
    Episodes,
    cut_by_time,
    first_onsets,
    shown_together,
    whole_reports,
    with_form_dates,
)
from screening.classify.evaluate import Evaluation
from screening.classify.leaves import leaves_of, words_of
from screening.classify.withdrawal import without_withdrawn
from screening.definitions.definition import Definition
from screening.definitions.logic import Node
from screening.extract.evidence import Evidence
from screening.extract.text.tokens import Bools, Ints
from screening.three_valued import NO, YES

REPORTED = 4  # the level of a report that names the event and meets no other
SPREAD, WITHDRAWN = "signs at different times", "the diagnosis was ruled out"
Level = NDArray[np.int8]  # 0 for none


@dataclass
class Levels:
    """For the reports that mention any of the definition's terms. The others have no level."""

    whole: Episodes  # each report with all its findings
    whole_answers: Evaluation
    best: Episodes  # each report with the findings that its level was judged by
    level: Level
    unbarred: Level  # 1 to 3, were there no better explanation
    barred_by: dict[Node, Bools]  # for each better explanation
    spread: Bools  # the signs would meet a level, but in no one episode
    withdrawn: Bools

    @property
    def rows(self) -> Ints:
        return self.whole.report


def propose(definition: Definition, evidence: Evidence) -> Levels:
    whole = whole_reports(definition, evidence)
    standing, withdrawn = without_withdrawn(with_form_dates(whole, evidence), evidence)
    answers = Evaluation(leaves_of(standing, evidence))
    level, unbarred = np.zeros((2, len(whole)), np.int8)
    barred_by = {node: np.zeros(len(whole), np.bool_) for node in better_explanations(definition)}
    levels = Levels(whole, answers, standing, level, unbarred, barred_by, np.zeros(len(whole), np.bool_), withdrawn)

    # Episodes take time, so they are worked out only where all the findings together would meet a level.
    in_reach = np.flatnonzero(answers.granting(definition.exclusions).levels(definition.levels))
    if len(in_reach):
        _judge_episodes(levels, in_reach, evidence)

    is_named = (level == 0) & np.any([answers[term] == YES for term in definition.diagnosis], axis=0)
    level[is_named] = REPORTED
    for node in definition.diagnosis_unless:
        is_doubted = is_named & (answers[node] == YES)
        barred_by[node] |= is_doubted
        level[is_doubted] = 0
    return levels


def _judge_episodes(levels: Levels, in_reach: Ints, evidence: Evidence) -> None:
    """Fill in the levels of these reports."""
    standing, definition = levels.best, levels.best.definition
    episodes = cut_by_time(first_onsets(standing.take(in_reach)))
    answers = evaluate(episodes, evidence)
    level = answers.levels(definition.levels)
    unbarred = answers.granting(definition.exclusions).levels(definition.levels)
    best = _best_of_each_report(episodes, level, unbarred)
    levels.level[in_reach], levels.unbarred[in_reach] = level[best], unbarred[best]
    for node in (member for rule in definition.exclusions for member in rule.members):
        levels.barred_by[node][in_reach] = (level != unbarred)[best] & (answers[node][best] == YES)

    unmet = in_reach[unbarred[best] == 0]
    if len(unmet) and definition.together:
        as_one = evaluate(standing.take(unmet), evidence).granting(definition.exclusions)
        levels.spread[unmet] = as_one.levels(definition.levels) > 0
    in_best = np.zeros(len(evidence.findings), np.bool_)
    in_best[episodes.take(best).found["row"]] = True
    levels.best = standing.keeping((levels.unbarred == 0)[standing.episode] | in_best[standing.found["row"]])


def evaluate(episodes: Episodes, evidence: Evidence, spread: Bools | None = None) -> Evaluation:
    definition, leaves = episodes.definition, leaves_of(episodes, evidence)
    if definition.together:
        leaves[definition.together][shown_together(episodes)] = YES
        if spread is not None:
            leaves[definition.together][spread] = NO
    return Evaluation(leaves, dict(zip(definition.terms, words_of(episodes), strict=True)))


def better_explanations(definition: Definition) -> dict[Node, str]:
    """What can bar a level, each with the words that name it."""
    excluded = {
        member: member.label or f"not met: {rule.label or 'an exclusion'}"
        for rule in definition.exclusions
        for member in rule.members
    }
    return excluded | {node: node.label for node in definition.diagnosis_unless}


def _best_of_each_report(episodes: Episodes, level: Level, unbarred: Level) -> Ints:
    """The most certain; else the one that came nearest; else the earliest."""
    order = np.lexsort((*(np.where(each, each, REPORTED) for each in (unbarred, level)), episodes.report))
    return order[np.unique(episodes.report[order], return_index=True)[1]]
