"""The fewest missing facts that would meet a rule."""

from collections.abc import Callable
from itertools import product
from typing import TypeVar

from screening.definitions.logic import Fact, Node, Rule, Telling, walk
from screening.definitions.vocabulary import Term
from screening.three_valued import NO, UNKNOWN, YES

KEPT = 40  # ways kept for each rule, shortest first; more than one, since rules can share a fact

Asked = TypeVar("Asked")
WayOf = tuple[tuple[Asked, int], ...]
Way = WayOf[Node]  # facts, and the answers to them that together would do
_QUESTIONS = {
    "age under": "How old was the patient?",
    "age from": "How old was the patient?",
    "sex": "What is the patient's sex?",
    "onset days": "How long after vaccination did it begin?",
    "onset from day": "How long after vaccination did it begin?",
    "signs together": "Did the signs come on together?",
}


def question(node: Node) -> str:
    if isinstance(node, Fact):
        return _QUESTIONS[node.kind]
    return getattr(node, "ask", "") or f"Did the patient have {node.label}?"


def fewest_missing(node: Node, answer: Callable[[Node], int]) -> Way | None:
    """None when what the report already says rules it out. A rule with its own question counts as one fact."""
    known: dict[tuple[Node, int], list[Way]] = {}

    def ways(node: Node, wanted: int) -> list[Way]:
        if answer(node) != UNKNOWN:
            return [()] if answer(node) == wanted else []
        if isinstance(node, Term) and node.ask_only_with and answer(node.ask_only_with) != YES:
            return []
        if isinstance(node, Telling):
            return [tuple((next(term for term in group if answer(term) != NO), wanted) for group in node.groups)]
        # One question for a whole rule would ask again about a part that the report denies.
        if not isinstance(node, Rule) or (node.ask and not any(answer(each) == NO for each in _terms(node))):
            return [((node, wanted),)]
        if (node, wanted) not in known:
            each = -wanted if node.negated else wanted
            needed = node.needed if each == YES else len(node.members) - node.needed + 1
            known[node, wanted] = shortest_ways([ways(member, each) for member in node.members], needed)
            if () in known[node, wanted]:  # its members are met, but by one finding: any further criterion may do
                open_ = (each for each in walk(*node.members) if isinstance(each, Rule) and each.label)
                known[node, wanted] = [((each, wanted),) for each in open_ if answer(each) == UNKNOWN]
        return known[node, wanted]

    return next(iter(ways(node, YES)), None) if answer(node) != NO else None


def _terms(rule: Rule) -> list[Term]:
    """Those that speak for it."""
    terms: list[Term] = []
    for member in rule.members:
        if isinstance(member, Rule):
            terms += [] if member.negated else _terms(member)
        else:
            terms += [node for node in walk(member) if isinstance(node, Term)]
    return terms


def shortest_ways(members: list[list[WayOf[Asked]]], needed: int) -> list[WayOf[Asked]]:
    """The shortest ways to satisfy `needed` of the members. Ties fall in the order of the definition."""
    satisfied: list[list[WayOf[Asked]]] = [[()], *([] for _ in range(needed))]  # by how many members
    for own in filter(None, members):
        for count in range(needed, 0, -1):
            joined = (tuple(dict.fromkeys(first + second)) for first, second in product(satisfied[count - 1], own))
            consistent = (way for way in joined if len(dict(way)) == len(way))
            satisfied[count] = sorted(dict.fromkeys([*satisfied[count], *consistent]), key=len)[:KEPT]
    return satisfied[needed]
