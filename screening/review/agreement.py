"""How far reviewers agree."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from screening.decisions.store import Entry
from screening.decisions.verdicts import by_text


class Agreement(NamedTuple):
    first: str
    second: str
    reports: int  # that both decided, on the same text
    agreed: int
    kappa: float | None


def kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Cohen's (observed - chance) / (1 - chance). None where both always gave one and the same answer."""
    first, second = Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    size, agreed = len(pairs), sum(one == other for one, other in pairs)
    chance = sum(count * second[answer] for answer, count in first.items())  # times size squared, to stay exact
    return (agreed * size - chance) / (size**2 - chance) if chance < size**2 else None


def agreements(decisions: Sequence[Entry]) -> list[Agreement]:
    """For each two reviewers with a report in common. Unsure is an answer of its own."""
    answers = defaultdict(list)
    for group in by_text(decisions).values():
        for one, other in combinations(sorted(group, key=lambda entry: entry.reviewer), 2):
            answers[one.reviewer, other.reviewer].append((one.decision, other.decision))
    return [
        Agreement(*names, len(pairs), sum(one == other for one, other in pairs), kappa(pairs))
        for names, pairs in sorted(answers.items())
    ]
