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
        notes = (f"{each.term}: {each.status}" + (f" ({each.cue})" if each.cue else "") for each in group)
        cut += [Stretch(text[done:start]), Stretch(text[start:end], status, "; ".join(dict.fromkeys(notes)))]
        done = end
    return [stretch for stretch in [*cut, Stretch(text[done:])] if stretch.text]


def passages(whole: Sequence[Stretch], around: int, room: int) -> list[Stretch]:
    """The first marks that fit in about `room` characters, each with whole words up to `around` on either side."""
    kept: list[Stretch] = []
    for place, stretch in enumerate(whole):
        if stretch.status:
            kept.append(stretch)
        else:
            after_mark = stretch.text[:around].rpartition(" ")[0] if place else ""
            if room <= 0 or place == len(whole) - 1:
                return [*kept, Stretch(f"{after_mark} …")]
            before_mark = stretch.text[-around:].partition(" ")[2]
            kept.append(stretch if len(stretch.text) <= 2 * around else Stretch(f"{after_mark} … {before_mark}"))
        room -= len(kept[-1].text)
    return kept
