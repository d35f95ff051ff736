"""The fewest questions whose answers could bring one report to a level."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations

from screening.classify.missing import WayOf, question, shortest_ways
from screening.definitions.definition import Definition
from screening.definitions.logic import Fact, Node, Rule, Telling, walk
from screening.definitions.vocabulary import Term
from screening.follow_up.known import Known
from screening.follow_up.questions import Questionnaire, Topic, own_topic
from screening.three_valued import NO, UNKNOWN, YES

Route = tuple[Topic, ...]
_Way = WayOf[Topic]
_FACTS = {"age under": "age", "age from": "age", "sex": "sex", "onset days": "onset", "onset from day": "onset"}


class Router:
    """As `fewest_missing`, but it counts questions and not facts, and takes only those that a reporter can be asked."""

    def __init__(self, definition: Definition, answer: Callable[[Node], int], known: Known, asking: Questionnaire):
        self._definition, self._answer, self._known, self._asking = definition, answer, known, asking
        self._found: dict[tuple[Node, int], tuple[list[_Way], set[str]]] = {}

    def routes(self, level: int) -> list[Route]:
        """All that are shortest. None where the report rules the level out, or already meets it."""
        ways = self._search(self._definition.levels[level], YES)[0]
        return [tuple(topic for topic, _ in way) for way in ways if way and len(way) == len(ways[0])]

    def subjects(self, level: int) -> set[str]:
        """The terms and facts that could help to reach it."""
        return self._search(self._definition.levels[level], YES)[1]

    def _search(self, node: Node, wanted: int) -> tuple[list[_Way], set[str]]:
        if self._answer(node) != UNKNOWN:
            return [()] if self._answer(node) == wanted else [], set()
        if (node, wanted) not in self._found:
            self._found[node, wanted] = self._search_open(node, wanted)
        return self._found[node, wanted]

    def _search_open(self, node: Node, wanted: int) -> tuple[list[_Way], set[str]]:
        if self._has_own_question(node):
            return [((own_topic(question(node)), YES),)], set()
        if isinstance(node, Term | Fact):
            subject = self._subject(node)
            topic = self._asking.topic_of.get(subject)
            if topic is None or not self._known.can_ask(topic, subject):
                return [], set()
            return [] if node in _serving_twice(self._definition) else [((topic, YES),)], {subject}
        if isinstance(node, Telling):
            groups = [_joined([self._search(term, wanted) for term in group], 1) for group in node.groups]
            ways, subjects = _joined(groups, len(groups))
            return ([], set()) if () in ways else (ways, subjects)  # it is stated, if not in the way that is wanted
        each = -wanted if node.negated else wanted
        needed = node.needed if each == YES else len(node.members) - node.needed + 1
        ways, subjects = _joined([self._search(member, each) for member in node.members], needed)
        if () in ways:  # its members are met, but by one finding: any further one may do
            criteria = (rule for rule in walk(*node.members) if isinstance(rule, Rule) and rule.label)
            others = (each for rule in criteria for each in (rule.members if rule.needed == 1 else [rule]))
            return _joined([self._search(each, YES) for each in others if self._answer(each) == UNKNOWN], 1)
        return ways, subjects

    def _subject(self, node: Term | Fact) -> str:
        if isinstance(node, Fact):
            return _FACTS.get(node.kind, "")
        return "" if node.origin else node.id

    def _has_own_question(self, node: Node) -> bool:
        """A user's definition asks in its own words about what the shared questions do not cover."""
        if self._definition.built_in or not (isinstance(node, Term) or (isinstance(node, Rule) and node.ask)):
            return False
        if isinstance(node, Term) and node.ask_only_with and self._answer(node.ask_only_with) != YES:
            return False
        terms = [each for each in walk(node) if isinstance(each, Term)]
        return not any(self._subject(term) in self._asking.topic_of or self._answer(term) == NO for term in terms)


def _joined(members: list[tuple[list[_Way], set[str]]], needed: int) -> tuple[list[_Way], set[str]]:
    ways = shortest_ways([own for own, _ in members], needed)
    distinct = {frozenset(way): way for way in reversed(ways)}
    subjects = {subject for _, own in members for subject in own} if ways else set()
    return [way for way in ways if distinct[frozenset(way)] is way], subjects


@lru_cache(maxsize=1)
def _serving_twice(definition: Definition) -> set[Node]:
    """Terms under two criteria that need separate findings. They are asked about, but no promise rests on them."""
    rules = [node for node in walk(*definition.levels.values()) if isinstance(node, Rule)]
    against = [rule for rule in rules if rule.negated]
    return {
        node
        for rule in rules
        if rule.separate
        for one, other in combinations(rule.members, 2)
        for node in {*walk(one, skipping=against)} & {*walk(other, skipping=against)}
    }
