"""The lines that explain one report's level, before their quotes are filled in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from screening.classify.branches import Branch, Brancher
from screening.classify.episodes import days_together
from screening.classify.levels import REPORTED, SPREAD, better_explanations
from screening.classify.missing import Way, question
from screening.definitions.definition import Definition
from screening.definitions.logic import Fact, Leaf, Node, Rule, Telling, walk
from screening.definitions.vocabulary import Term
from screening.three_valued import NO, UNKNOWN, YES

SERVES_ONCE = ", which already serves a criterion above and cannot serve two"


@dataclass(frozen=True)
class Gap:
    """Stands for the time between the first and the last of these signs."""

    signs: Sequence[Term]


class Remark(NamedTuple):
    answer: str
    criterion: str
    detail: Sequence[str | Gap | Sequence[Leaf]]  # words, and leaves to quote
    in_context: bool = False


@dataclass(frozen=True)
class Explainer:
    definition: Definition
    episode: Brancher
    level: int
    bars: list[Node]  # the better explanations that cost it a level
    are_within: Callable[[list[Leaf], float], bool]  # whether the text times these within so many days
    quoted: Callable[[list[Leaf]], str]  # the words behind these
    missing: Callable[[Node], Way | None]  # the fewest facts that would meet it

    def remarks(self) -> Iterator[Remark]:
        first = [*self._level(), *self._barred()]
        yield from first
        yield from self._other_findings(first)
        if self.level or all(line.answer != "denied" for line in first):
            yield from self._questions()

    def _level(self) -> Iterator[Remark]:
        title = f"level {self.level}"
        if name := self.definition.level_names.get(self.level):
            title += f" ({name})"
        if self.level == REPORTED:
            named = [term for term in self.definition.diagnosis if self.episode.answer(term) == YES]
            yield Remark("level", title, ["reported as the event: ", named], in_context=True)
        elif self.level:
            lines = list(self._branch(next(self.episode.branches(self.definition.levels[self.level]))))
            met = [line for line in lines if line.answer == "met"]
            yield Remark("level", title, [" + ".join(line.criterion for line in met)])
            yield from met
            yield from (line for line in lines if line.answer != "met")

    def _branch(self, branch: Branch) -> Iterator[Remark]:
        """A line for each criterion of the branch, and for each assumption that it needed."""
        for criterion in dict.fromkeys(step.criterion for step in branch):
            nodes = list(dict.fromkeys(step.node for step in branch if step.criterion is criterion))
            detail: list[str | Sequence[Leaf]] = []
            for rule in (node for node in nodes if isinstance(node, Rule)):
                if outweighed := self._outweighed(rule):
                    yield Remark("met", _name(rule), outweighed, in_context=True)
                elif self.definition.together in rule.members and self._is_timed(branch):
                    detail.append(rule.members[0].label)
                elif self._is_assumed(rule):
                    yield Remark("assumed", _name(rule), [rule.assume])
                elif self.episode.stated(rule) == YES and not rule.by_silence:
                    detail += ["; " if detail else "", self._grounds(rule)]
                elif rule is criterion and rule.label:
                    detail.append("aefi found nothing against it")
            if leaves := [node for node in nodes if not isinstance(node, Rule)]:
                detail = [leaves, "; " if detail else "", *detail]
            if detail:
                yield Remark("met", _name(criterion), detail, in_context=True)

    def _is_timed(self, branch: Branch) -> bool:
        """Whether this branch needs no assumption that its signs came together, whatever other signs there are."""
        signs, together = set(self.definition.signs), self.definition.together
        nodes = (step.node for step in branch if isinstance(step.node, Term | Telling))
        used: list[Leaf] = [node for node in nodes if not signs.isdisjoint(walk(node))]
        return together is not None and self.are_within(used, days_together(self.definition))

    def _outweighed(self, rule: Rule) -> list[str | Sequence[Leaf]]:
        """The better explanations that an exclusion would have had, but for an exception such as the diagnosis."""
        for member in _alternatives(rule) if rule.is_exclusion else ():
            if isinstance(member, Rule) and not member.negated and member.needed == len(member.members) > 1:
                failed = [each for each in member.members if self.episode.answer(each) != YES]
                if not failed or not all(isinstance(each, Rule) and each.by_silence for each in failed):
                    continue
                found = [leaf for each in member.members if each not in failed for leaf in self._grounds(each)]
                if self._has_rival(found, failed):
                    return [found, ", outweighed by ", self._grounds(failed[0])[:2]]
        return []

    def _has_rival(self, found: list[Leaf], exceptions: list[Node]) -> bool:
        """The event's own signs are no rival explanation, and no finding outweighs itself."""
        own_signs = self.definition.kinds_of_event_signs
        rivals = [leaf for leaf in found if isinstance(leaf, Term | Telling) and leaf not in own_signs]
        if not rivals:
            return False
        quotes = {self.quoted([leaf]) for each in exceptions for leaf in self._grounds(each)}
        return any(self.quoted([leaf]) not in quotes for leaf in rivals)

    def _is_assumed(self, rule: Rule) -> bool:
        """Also an exclusion that only its exceptions meet: epinephrine does not show that there was no infection."""
        if not rule.assume or self.episode.stated(rule) != YES:
            return bool(rule.assume)
        return rule.negated and any(self.episode.answer(leaf) == YES for leaf in self._grounds(rule))

    def _barred(self) -> Iterator[Remark]:
        words, together = better_explanations(self.definition), self.definition.together
        yield from (Remark("barred", words[node], [self._grounds(node)], in_context=True) for node in self.bars)
        if together and self.episode.answer(together) == NO:
            signs = [term for term in self.definition.event_signs if self.episode.answer(term) == YES]
            yield Remark("barred", SPREAD, [f"a level needs {together.label}: ", signs, Gap(signs)])
        elif not self.bars:
            yield from self._lacking() if self.level else self._excluded()

    def _excluded(self) -> Iterator[Remark]:
        """Of a report with no level: why nothing more is asked."""
        words = better_explanations(self.definition)
        for rule in self.definition.exclusions:
            for member in (member for member in rule.members if self.episode.answer(member) == YES):
                yield Remark("denied", _name(rule), [f"{words[member]}: ", self._grounds(member)], in_context=True)

    def _lacking(self) -> Iterator[Remark]:
        for higher in sorted((each for each in self.definition.levels if each < self.level), reverse=True):
            rule = self.definition.levels[higher]
            if self.episode.answer(rule) == NO:
                yield Remark("barred", f"level {higher}", ["against it: ", self._grounds(rule)], in_context=True)
            elif way := self.missing(rule):
                lacking = (_name(node) if wanted == YES else f"a denial of {_name(node)}" for node, wanted in way)
                yield Remark("barred", f"level {higher}", [f"aefi did not find: {'; '.join(lacking)}"])

    def _other_findings(self, shown: list[Remark]) -> Iterator[Remark]:
        """Beside a level, a criterion that its branch did not need is only `found`."""
        names = {line.criterion for line in shown}
        criteria = [rule for rule in self.definition.criteria if rule.label not in names]
        grounds = {rule: self._grounds(rule) for rule in criteria if self.episode.stated(rule) != UNKNOWN}
        grounds = {rule: leaves for rule, leaves in grounds.items() if self._is_worth_a_line(rule, leaves)}
        quoted = {leaf for line in shown for leaf in _leaves(line)}
        used = {leaf for line in shown if line.answer == "met" for leaf in _leaves(line)}
        quoted |= {leaf for leaves in grounds.values() for leaf in leaves}
        loose = [term for term in self.definition.terms_of_levels if term not in quoted]
        for answer, word in ((YES, "found" if self.level in self.definition.levels else "met"), (NO, "denied")):
            for rule, leaves in grounds.items():
                if self.episode.stated(rule) == answer:
                    note = SERVES_ONCE if word == "found" and self._serves_once(leaves, used) else ""
                    yield Remark(word, rule.label, [leaves, note], in_context=word == "met")
            for term in loose:
                if self.episode.answer(term) == answer:
                    yield Remark("found" if answer == YES else word, term.label, [[term]])

    def _serves_once(self, leaves: list[Leaf], used: set[Leaf]) -> bool:
        """Whether these findings are all taken, where a higher level wants separate ones."""
        if not any(level < self.level for level in self.definition.levels_of_separate_findings):
            return False
        taken = {self.episode.finding(leaf) for leaf in used if isinstance(leaf, Term)}
        return bool(leaves) and all(isinstance(leaf, Term) and self.episode.finding(leaf) in taken for leaf in leaves)

    def _is_worth_a_line(self, rule: Rule, grounds: list[Leaf]) -> bool:
        """An adult's age need not be said to deny each criterion for children."""
        only_facts = all(isinstance(leaf, Fact) for leaf in grounds)
        return not only_facts or (grounds == rule.members and grounds != [self.definition.together])

    def _questions(self) -> Iterator[Remark]:
        asked = set()
        for higher in sorted(each for each in self.definition.levels if each < (self.level or REPORTED)):
            # The same facts need no second line for a less certain level.
            way = self.missing(self.definition.levels[higher])
            if way and frozenset(way) not in asked:
                asked.add(frozenset(way))
                questions = dict.fromkeys(question(fact) for fact, _ in way)
                yield Remark("ask", f"to reach level {higher}", [" ".join(questions)])

    def _grounds(self, node: Node) -> list[Leaf]:
        """The leaves whose answers decide this one's."""
        if not isinstance(node, Rule):
            return [node]
        if (stated := self.episode.stated(node)) == UNKNOWN:
            return []
        deciding = -stated if node.negated else stated
        members = (member for member in node.members if self.episode.answer(member) == deciding)
        return [leaf for member in members for leaf in self._grounds(member)]


def _leaves(line: Remark) -> list[Leaf]:
    return [leaf for part in line.detail if not isinstance(part, str | Gap) for leaf in part]


def _name(node: Node) -> str:
    return node.label or " or ".join(map(_name, node.members if isinstance(node, Rule) else []))


def _alternatives(rule: Rule) -> Iterator[Node]:
    """Its members, and those of any that is itself only a choice."""
    for member in rule.members:
        is_choice = isinstance(member, Rule) and member.needed == 1 and not member.negated
        yield from _alternatives(member) if isinstance(member, Rule) and is_choice else [member]
