"""What each episode says to the terms, facts and tellings at the ends of a definition's rules."""

from collections.abc import Callable
from functools import cache, reduce

import numpy as np

from screening.classify.answers import Answers, answers_from
from screening.classify.episodes import Episodes
from screening.classify.onset import event_onsets, within
from screening.definitions.language import Status
from screening.definitions.logic import Fact, Leaf, Telling
from screening.extract.evidence import Evidence
from screening.extract.fields import CODED, FIELDS
from screening.extract.text.tokens import Bools
from screening.three_valued import NO, UNKNOWN, YES


def leaves_of(episodes: Episodes, evidence: Evidence) -> dict[Leaf, Answers]:
    definition, found = episodes.definition, episodes.found
    by_term = np.full((len(definition.terms), len(episodes)), UNKNOWN, np.int8)
    cells = np.ravel_multi_index((found["term"], episodes.episode), by_term.shape)
    by_term.put(cells, NO)
    by_term.put(cells.compress(found["counted"]), YES)  # seen at any time outweighs denied
    leaves: dict[Leaf, Answers] = dict(zip(definition.terms, by_term, strict=True))
    told = episodes.keeping(episodes.is_of(term for telling in definition.tellings for term in telling.members))
    for telling in definition.tellings:
        denied = [reduce(np.maximum, (leaves[term] for term in group)) == NO for group in telling.groups]
        leaves[telling] = answers_from(told.having(told_so(telling, told)), reduce(np.logical_or, denied))
    onset = cache(lambda: event_onsets(episodes, evidence, has_level=np.zeros(len(episodes), np.bool_)))
    return leaves | {fact: _fact(fact, episodes, evidence, onset) for fact in definition.facts}


def told_so(telling: Telling, episodes: Episodes) -> Bools:
    """The findings that meet it."""
    found = episodes.found
    meets = episodes.is_of(telling.members) & found["counted"]
    if telling.kind == "firmly":
        return meets & (found["status"] == Status.PRESENT.value)
    meets &= found["field"] != CODED
    if telling.kind == "in one sentence":
        rows = np.flatnonzero(meets)
        sentence = (episodes.episode[rows] * len(FIELDS) + found["field"][rows]) * 2**32 + found["sentence"][rows]
        number = np.unique(sentence, return_inverse=True)[1]
        for group in telling.groups:
            meets[rows] &= np.bincount(number, episodes.is_of(group)[rows])[number] > 0
    return meets


def words_of(episodes: Episodes) -> np.ndarray:
    """Terms x episodes. Two terms have the same number where the same words, and no others, gave both."""
    found, is_counted = episodes.found, episodes.found["counted"]
    words = np.zeros((len(episodes.definition.terms), len(episodes)), np.uint64)
    np.add.at(words, (found["term"][is_counted], episodes.episode[is_counted]), found["words"][is_counted])
    return words


def _fact(fact: Fact, episodes: Episodes, evidence: Evidence, onset: Callable[[], np.ndarray]) -> Answers:
    rows = episodes.report
    if fact.kind == "signs together":  # levels.py answers this, once it has compared the episodes
        return np.full(len(rows), UNKNOWN, np.int8)
    if fact.kind == "sex":
        sex = evidence.sexes[rows]
        known, met = sex != "", sex == fact.sex
    elif fact.kind in ("onset days", "onset from day"):
        days = onset()
        known, met = ~np.isnan(days), within(days, (fact.low, fact.high if fact.kind == "onset days" else np.inf))
    else:
        ages = np.array(evidence.ages(rows), np.float64)
        known, met = ~np.isnan(ages), (ages < fact.low) == (fact.kind == "age under")
    return answers_from(known & met, known)
