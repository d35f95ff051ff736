"""A text cut into plain and marked stretches. The terminal, the workbook and the pages all draw these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Stretch(NamedTuple):
    text: str
    status: str = ""  # empty for plain text
    note: str = ""  # the terms and cues, in words

    @property
    def counts(self) -> bool:
        return self.status in ("present", "possible")


@dataclass(frozen=True, slots=True)
class Marked:
    """A whole text, as one cell of a table."""

    stretches: Sequence[Stretch]

    def __str__(self) -> str:
        return "".join(stretch.text for stretch in self.stretches)


def stretches(text: str, findings: Iterable[Any]) -> list[Stretch]:
    """`findings` are this text's rows of the findings table. Overlaps share a mark, which counts if any does."""
    groups: list[list[Any]] = []
    reached = 0
    in_text = (finding for finding in findings if finding.end > finding.start)  # a reviewer may add one with no words
    for finding in sorted(in_text, key=lambda finding: finding.start):
        if groups and finding.start < reached:
            groups[-1].append(finding)
        else:
            groups.append([finding])
        reached = max(reached, finding.end)
    cut, done = [], 0
    for group in groups:
        start, end = group[0].start, max(finding.end for finding in group)
        status = max(group, key=lambda finding: finding.counted).status
        notes = (f"{each.term}: {each.status}" + f" ({each.cue})" * bool(each.cue) for each in group)
        cut += [Stretch(text[done:start]), Stretch(text[start:end], status, "; ".join(dict.fromkeys(notes)))]
        done = end
    return [stretch for stretch in [*cut, Stretch(text[done:])] if stretch.text]
