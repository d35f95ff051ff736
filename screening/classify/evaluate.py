"""The one evaluator of level logic, over yes, no and unknown, for many episodes at once."""

from collections.abc import Iterable, Mapping
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from screening.classify.answers import Answers, answers_from
from screening.classify.branches import Brancher
from screening.definitions.logic import Leaf, Node, Rule
from screening.definitions.vocabulary import Term
from screening.three_valued import NO, UNKNOWN, YES


class Evaluation:
    """The answer of any rule, given each leaf's answers for the same episodes.

    `words` tells which terms are one finding. Without it, a finding may serve any number of criteria.
    """

    def __init__(self, leaves: Mapping[Leaf, Answers], words: Mapping[Term, np.ndarray] | None = None) -> None:
        self._leaves, self._words, self._size = leaves, words, len(next(iter(leaves.values())))
        self._answers: dict[Node, Answers] = dict(leaves.items())
        self._stated: dict[Rule, Answers] = {}

    def granting(self, rules: Iterable[Rule]) -> "Evaluation":
        """Another, in which these rules are met whatever the findings say. It keeps what they have no part in."""
        other = Evaluation(self._leaves, self._words)
        changed: set[Node] = set(rules)
        other._answers |= dict.fromkeys(changed, np.full(self._size, YES, np.int8))
        for rule, answers in self._stated.items():  # each comes after its members
            if changed.isdisjoint(rule.members):
                other._stated[rule] = answers
            else:
                changed.add(rule)
        return other

    def __getitem__(self, node: Node) -> Answers:
        if node not in self._answers and isinstance(node, Rule):
            stated = self.stated(node)
            by_default = node.assume or node.by_silence
            self._answers[node] = answers_from(stated != NO, stated == NO) if by_default else stated
        return self._answers[node]

    def stated(self, rule: Rule) -> Answers:
        """Before the rule's own assumption. Yes when enough members are; no when too few are left that could be."""
        if rule not in self._stated:
            members = [self[member] for member in rule.members]
            if rule.needed in (1, len(members)):
                answers = reduce(np.maximum if rule.needed == 1 else np.minimum, members[1:], members[0].copy())
            else:
                met, denied = (np.equal(members, answer).sum(axis=0, dtype=np.int16) for answer in (YES, NO))
                answers = answers_from(met >= rule.needed, len(members) - denied < rule.needed)
            if rule.separate and self._words is not None:
                for episode in np.flatnonzero(answers == YES).tolist():
                    if not any(self.brancher(episode).through_members(rule)):
                        answers[episode] = UNKNOWN
            self._stated[rule] = -answers if rule.negated else answers
        return self._stated[rule]

    def brancher(self, episode: int) -> Brancher:
        words = self._words
        return Brancher(
            answer=lambda node: self[node].item(episode),
            stated=lambda rule: self.stated(rule).item(episode),
            finding=lambda term: words[term].item(episode) if words else term,
        )

    def levels(self, levels: Mapping[int, Node]) -> NDArray[np.int8]:
        """The most certain level that each episode meets, or 0."""
        met = np.zeros(self._size, np.int8)
        for level in sorted(levels, reverse=True):
            met[self[levels[level]] == YES] = level
        return met
