"""A store in a few lines."""

from collections import Counter
from collections.abc import Iterator, Sequence

from screening.decisions.agreement import agreements
from screening.decisions.entries import DECISIONS, Entry
from screening.decisions.verdicts import by_report, on_last_text, settlement, standing, verdict
from screening.errors import plural, some


def summary_lines(history: Sequence[Entry]) -> list[str]:
    definitions = sorted({entry.definition for entry in history})
    return [line for name in definitions for line in _of_definition(history, name)] or ["The store has no decision."]


def _of_definition(history: Sequence[Entry], definition: str) -> Iterator[str]:
    groups = {name: on_last_text(answers) for name, answers in by_report(standing(history, definition)).items()}
    if not groups:
        return
    found = {name: verdict(answers) for name, answers in groups.items()}
    decided = Counter(each.decision for each in found.values() if each.review_state == "decided")
    disputed = sorted(name for name, each in found.items() if each.review_state == "disputed")
    settled = sum(settlement(answers) is not None for answers in groups.values())
    counts = ", ".join(f"{decided[decision]:,} {decision}" for decision in DECISIONS)
    yield f"{definition}: {decided.total():,} decided ({counts}), {settled:,} of them by settling."
    if disputed:
        yield f"  {len(disputed):,} disputed: {some(disputed, 10)}."
    answered = Counter(entry.reviewer for answers in groups.values() for entry in answers if entry.action == "decide")
    yield "  Answers: " + ", ".join(f"{name} {count:,}" for name, count in sorted(answered.items())) + "."
    for each in agreements(history, definition):
        kappa = "no kappa, since all answers are the same" if each.kappa is None else f"kappa {each.kappa:.2f}"
        agreed = f"{each.agreed:,} of {plural(each.reports, 'report')}"
        yield f"  {each.first} and {each.second}: first blind decisions agree on {agreed}; {kappa}."
