"""Where in a report a correction stands, even once the white space of its text has changed."""

import re
from typing import NamedTuple

from screening.decisions.entries import Entry
from screening.extract.fields import CODED, FIELDS
from screening.reports.report import Report

# A term that was added with no words is stored as its label and this ending, in a field that ties it to no day.
NO_WORDS, NO_WORDS_FIELD = " (added)", "laboratory"
_NOTE = re.compile(r"occurrence ([1-9]\d*) of these words")


class Selection(NamedTuple):
    """Its fields are columns of the findings."""

    field: int
    start: int
    end: int
    text: str

    @property
    def is_in_text(self) -> bool:
        return self.field != CODED and self.start < self.end

    def overlaps(self, other: "Selection") -> bool:
        if self.is_in_text and other.is_in_text:
            return self.field == other.field and self.start < other.end and other.start < self.end
        return self == other


def occurrences(text: str, words: str) -> list[tuple[int, int]]:
    """The start and end of each, whatever the white space in either."""
    offsets = [offset for offset, character in enumerate(text) if not character.isspace()]
    letters, wanted = "".join(text.split()), "".join(words.split())
    found = re.finditer(f"(?={re.escape(wanted)})", letters) if wanted else ()
    return [(offsets[match.start()], offsets[match.start() + len(wanted) - 1] + 1) for match in found]


def note_for(report: Report, field: str, start: int, words: str) -> str:
    """An offset moves with white space. So where the words recur, a correction also says which of them it means."""
    starts = [] if field == FIELDS[CODED] else [first for first, _ in occurrences(getattr(report, field), words)]
    return f"occurrence {starts.index(start) + 1} of these words" if len(starts) > 1 and start in starts else ""


def located(report: Report, entry: Entry) -> Selection | None:
    """None if the report does not have the words."""
    if entry.field == FIELDS[CODED]:
        name = next((name for name in report.coded if name.split() == entry.words.split()), None)
        return None if name is None else Selection(CODED, 0, len(name), name)
    if entry.field not in FIELDS:
        return None
    field, text = FIELDS.index(entry.field), getattr(report, entry.field)
    spans = occurrences(text, entry.words)
    if not spans:
        has_no_words = entry.field == NO_WORDS_FIELD and entry.words.endswith(NO_WORDS)
        return Selection(field, len(text), len(text), entry.words) if has_no_words else None
    if (noted := _NOTE.fullmatch(entry.note)) and int(noted[1]) <= len(spans):
        start, end = spans[int(noted[1]) - 1]
    else:
        start, end = min(spans, key=lambda span: abs(span[0] - entry.start))
    return Selection(field, start, end, text[start:end])
