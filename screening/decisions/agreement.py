"""How far reviewers agree, by the first answer that each gave before seeing another's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from screening.decisions.entries import Entry, linked
from screening.decisions.verdicts import by_text


class Agreement(NamedTuple):
    first: str
    second: str
    reports: int  # that both decided blind, on the same text
    agreed: int
    kappa: float | None


def kappa(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Cohen's (observed - chance) / (1 - chance). None where both always gave one and the same answer."""
    first, second = Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    size, agreed = len(pairs), sum(one == other for one, other in pairs)
    chance = sum(count * second[answer] for answer, count in first.items())  # times size squared, to stay exact
    return (agreed * size - chance) / (size**2 - chance) if chance < size**2 else None


def blind_answers(history: Sequence[Entry], definition: str) -> list[Entry]:
    """Each reviewer's first blind answer on each text. One that was undone while still blind was a slip."""
    shown: dict[str, dict[int | None, str]] = defaultdict(dict)  # by report: who gave each answer now in force
    has_seen: set[tuple[str, str]] = set()  # reviewer, report
    blind: dict[int | None, Entry] = {}
    for entry in linked(history):
        if entry.definition not in (definition, ""):
            continue
        if entry.action in ("reveal", "settle"):
            for report_id in [entry.report_id] if entry.report_id else shown:
                # A workbook may show answers that have since been undone.
                if entry.origin == "workbook" or set(shown[report_id].values()) - {entry.reviewer}:
                    has_seen.add((entry.reviewer, report_id))
        if entry.decision:
            shown[entry.report_id][entry.id] = entry.reviewer
        if entry.action == "undo":
            shown[entry.report_id].pop(entry.undoes, None)
        if (entry.reviewer, entry.report_id) in has_seen:
            continue
        if entry.action == "decide":
            blind[entry.id] = entry
        elif entry.action == "undo":
            blind.pop(entry.undoes, None)
    first: dict[object, Entry] = {}
    for entry in blind.values():
        first.setdefault((entry.reviewer, entry.text_key), entry)
    return list(first.values())


def agreements(history: Sequence[Entry], definition: str) -> list[Agreement]:
    """For each two reviewers with a report in common. Unsure is an answer of its own; levels play no part."""
    answers = defaultdict(list)
    for group in by_text(blind_answers(history, definition)).values():
        for one, other in combinations(sorted(group, key=lambda entry: entry.reviewer), 2):
            answers[one.reviewer, other.reviewer].append((one.decision, other.decision))
    return [
        Agreement(*names, len(pairs), sum(one == other for one, other in pairs), kappa(pairs))
        for names, pairs in sorted(answers.items())
    ]
