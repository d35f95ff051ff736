"""The ways in which one episode meets a rule: which findings and assumptions each uses."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import chain, combinations, islice, product
from typing import NamedTuple

from screening.definitions.logic import Node, Rule, Telling
from screening.definitions.vocabulary import Term
from screening.three_valued import YES

TRIED = 30  # branches of each member; a rule would need more members than that which all share one finding


class Step(NamedTuple):
    criterion: Node  # the outermost labelled rule that it serves, or else the same as `node`
    node: Node  # a leaf, a rule that is met by absence, or one that is assumed


Branch = tuple[Step, ...]


@dataclass(frozen=True)
class Brancher:
    answer: Callable[[Node], int]
    stated: Callable[[Rule], int]  # before the rule's own assumption
    finding: Callable[[Term], Hashable]  # the same for two terms that are one finding

    def branches(self, node: Node) -> Iterator[Branch]:
        """Of a node that is met. Those with no assumption come first, and then the order of the definition holds."""
        if not isinstance(node, Rule) or node.negated or self.stated(node) != YES:
            return iter([(Step(node, node),)])
        branches = self.through_members(node)
        if node.label:
            return (tuple(Step(node, step.node) for step in branch) for branch in branches)
        return branches

    def through_members(self, rule: Rule) -> Iterator[Branch]:
        met = [member for member in rule.members if self.answer(member) == YES]
        choices = [sorted(islice(self.branches(member), TRIED), key=_assumptions) for member in met]
        for members in combinations(sorted(choices, key=lambda own: _assumptions(own[0])), rule.needed):
            for parts in product(*members):
                if not rule.separate or self._are_separate(parts):
                    yield tuple(chain(*parts))

    def _are_separate(self, parts: tuple[Branch, ...]) -> bool:
        findings = [{self.finding(term) for step in part for term in self._terms(step.node)} for part in parts]
        return sum(map(len, findings)) == len(set(chain(*findings)))

    def _terms(self, node: Node) -> list[Term]:
        if isinstance(node, Telling):
            return [term for term in node.members if self.answer(term) == YES]
        return [node] if isinstance(node, Term) else []


def _assumptions(branch: Branch) -> int:
    return sum(isinstance(step.node, Rule) and bool(step.node.assume) for step in branch)
