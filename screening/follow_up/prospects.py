"""What answers could do for each case of one definition."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum

from screening.cases.choice import Cases
from screening.classify.levels import REPORTED, evaluate, propose
from screening.definitions.definition import Definition
from screening.extract.evidence import Evidence
from screening.follow_up.by_hand import open_terms
from screening.follow_up.known import Known
from screening.follow_up.questions import Questionnaire, Topic
from screening.follow_up.routes import Route, Router
from screening.results.rating import Rating


class Band(IntEnum):
    """What answers could change, the greatest first. Only the first changes a count of levels 1 to 3."""

    SETTLE = 0
    RAISE = 1
    GRADE_BY_HAND = 2
    COMPLETE = 3


@dataclass(frozen=True)
class Prospect:
    definition: Definition
    level: int  # 0 for none
    routes: Mapping[int, list[Route]] = field(default_factory=dict)  # to each more certain level that is in reach
    by_hand: Sequence[Topic] = ()  # instead, where the definition has no level logic
    subjects: frozenset[str] = frozenset()  # the terms and facts that either is about

    @property
    def needed(self) -> int:
        """The fewest answers that could change its level."""
        return min(len(routes[0]) for routes in self.routes.values())

    @property
    def reach(self) -> int:
        """The most certain level that so few could give."""
        return min(level for level, routes in self.routes.items() if len(routes[0]) == self.needed)

    @property
    def standing(self) -> tuple[Band, int, int]:
        """Lowest first: its band, the answers needed, and the levels to be gained, negated."""
        if self.routes:
            return Band.SETTLE if self.level == REPORTED else Band.RAISE, self.needed, self.reach - self.level
        if self.by_hand:
            return Band.GRADE_BY_HAND, len(self.by_hand), 0
        return Band.COMPLETE, 0, -1 if self.level else 0  # a definition that gives it a level comes first

    def reason(self) -> str:
        if self.by_hand:
            return f"Answers would help to grade it by hand for {self.definition.name}, which has no levels 1 to 3."
        answers = "one answer" if self.needed == 1 else f"{self.needed} answers"
        return f"Level {self.level} for {self.definition.name}, and {answers} could make it level {self.reach}."


def prospects(
    rating: Rating, cases: Cases, evidence: Evidence, known: list[Known], asking: Questionnaire
) -> Iterator[Prospect]:
    """One for each case. `evidence` and `known` are of the cases alone."""
    definition, levels = rating.definition, [int(level or 0) for level in cases.levels]
    # Reviewers who overruled aefi saw what it did not, so its idea of what is missing is no guide.
    is_overruled = (rating.level[cases.places] != levels) | (cases.decisions == "not a case")
    if definition.match:  # an SMQ lists hundreds of diagnoses, and not the signs of one
        yield from (Prospect(definition, level) for level in levels)
    elif not definition.levels:
        for row, topics in enumerate(open_terms(definition, levels, evidence, known, asking)):
            by_hand = [] if is_overruled[row] else list(dict.fromkeys(topics.values()))
            yield Prospect(definition, levels[row], by_hand=by_hand, subjects=frozenset(topics))
    else:
        proposed = propose(definition, evidence)
        evaluation = evaluate(proposed.best, evidence, proposed.spread)
        episodes = {row: episode for episode, row in enumerate(proposed.rows.tolist())}
        for row, level in enumerate(levels):
            # With no level there is nothing to settle: one lumbar puncture could make meningitis of any headache.
            if is_overruled[row] or not level:
                yield Prospect(definition, level)
                continue
            router = Router(definition, evaluation.brancher(episodes[row]).answer, known[row], asking)
            routes = {each: router.routes(each) for each in sorted(definition.levels) if each < level}
            routes = {each: own for each, own in routes.items() if own and len(own[0]) <= asking.most}
            subjects = frozenset().union(*map(router.subjects, routes))
            yield Prospect(definition, level, _worth_taking(routes), subjects=subjects)


def _worth_taking(routes: dict[int, list[Route]]) -> dict[int, list[Route]]:
    """Not those that take more answers to reach a less certain level."""
    lengths = {level: len(own[0]) for level, own in routes.items()}
    return {
        level: own
        for level, own in routes.items()
        if all(lengths[level] <= lengths[other] for other in routes if other < level)
    }
