"""What answers could do for each case of one definition."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from screening.cases.choice import Cases
from screening.classify.levels import REPORTED, evaluate, propose
from screening.definitions.definition import Definition
from screening.extract.evidence import Evidence
from screening.follow_up.known import Known
from screening.follow_up.questions import Questionnaire
from screening.follow_up.routes import Route, Router
from screening.results.rating import Rating


@dataclass(frozen=True)
class Prospect:
    definition: Definition
    level: int  # 0 for none
    routes: Mapping[int, list[Route]] = field(default_factory=dict)  # to each more certain level that is in reach
    subjects: frozenset[str] = frozenset()

    @property
    def needed(self) -> int:
        """The fewest answers that could change its level."""
        return min(len(routes[0]) for routes in self.routes.values())

    @property
    def reach(self) -> int:
        """The most certain level that so few could give."""
        return min(level for level, routes in self.routes.items() if len(routes[0]) == self.needed)

    @property
    def standing(self) -> tuple[int, int, int]:
        """Lowest first. Settling a reported event changes the count of cases, and raising a level does not."""
        return 0 if self.level == REPORTED else 1, self.needed, self.reach - self.level

    def in_words(self) -> str:
        answers = "one answer" if self.needed == 1 else f"{self.needed} answers"
        return f"{self.definition.name} is level {self.level}, and {answers} could make it level {self.reach}."


def prospects(
    rating: Rating, cases: Cases, evidence: Evidence, known: list[Known], asking: Questionnaire
) -> Iterator[Prospect]:
    """One for each case. `evidence` and `known` are of the cases alone."""
    definition = rating.definition
    levels = propose(definition, evidence) if definition.levels else None
    evaluation = evaluate(levels.best, evidence, levels.spread) if levels else None
    episodes = {row: episode for episode, row in enumerate(levels.rows.tolist())} if levels else {}
    for row, place in enumerate(cases.places.tolist()):
        level, decision = int(cases.levels[row] or 0), cases.decisions[row]
        # Reviewers who overruled aefi saw what it did not, so its idea of what is missing is no guide.
        is_overruled = level != rating.level[place] or decision == "not a case"
        # Nor is it with no level: one lumbar puncture could make meningitis of any fever and headache.
        if evaluation is None or is_overruled or not level:
            yield Prospect(definition, level)
            continue
        router = Router(definition, evaluation.brancher(episodes[row]).answer, known[row], asking)
        routes = {each: router.routes(each) for each in sorted(definition.levels) if each < level}
        routes = {each: own for each, own in routes.items() if own and len(own[0]) <= asking.most}
        yield Prospect(definition, level, _worth_taking(routes), frozenset().union(*map(router.subjects, routes)))


def _worth_taking(routes: dict[int, list[Route]]) -> dict[int, list[Route]]:
    """Not those that take more answers to reach a less certain level."""
    lengths = {level: len(own[0]) for level, own in routes.items()}
    return {
        level: own
        for level, own in routes.items()
        if all(lengths[level] <= lengths[other] for other in routes if other < level)
    }
