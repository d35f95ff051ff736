"""A row of the history, and how it names its reviewer and the text that it is about."""

import hashlib
import json
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from screening.definitions.definition import Definition
from screening.reports.report import Report
from screening.version import __version__

LEVELS = {"case": ("", "1", "2", "3", "4"), "not a case": ("", "5"), "unsure": ("", "4")}  # Brighton's 4 and 5
DECISIONS = tuple(LEVELS)
TextKey = tuple[str, str]  # a report's id, and a hash of its text


class Entry(NamedTuple):
    """One row of the history. `entry_on` makes one.

    decide   a reviewer's own answer
    settle   the agreed answer on a disputed report
    correct  a change to one finding
    undo     takes back the entry that `undoes` names
    reveal   the reviewer has seen the others' answers so far. An empty report_id or definition stands for all.
    """

    reviewer: str
    action: str
    report_id: str = ""
    text_sha256: str = ""  # see text_hash
    definition: str = ""
    definition_version: str = ""
    definition_sha256: str = ""
    aefi_version: str = ""
    # A decision or a settlement, and what the reviewer was shown
    decision: str = ""
    final_level: str = ""
    note: str = ""
    score: float | None = None
    proposed_level: str = ""
    # A correction
    term: str = ""  # a missed term; empty where the findings at these words get another status
    field: str = ""
    start: int = 0
    words: str = ""
    status: str = ""
    # An undo
    undoes: int | None = None
    # Given by the store
    at: str = ""  # UTC
    id: int | None = None
    # Since format 2
    respaced_sha256: str = ""  # see respaced_hash; empty where it is not known
    origin: str = "page"  # or workbook
    request: str = ""  # the sender's name for this entry: sent again, it is not stored again

    @property
    def text_key(self) -> TextKey:
        """The same for all `linked` entries on one text."""
        return self.report_id, self.respaced_sha256 or self.text_sha256


def entry_on(report: Report, definition: Definition, reviewer: str, action: str, **details: Any) -> Entry:
    about = (report.id, text_hash(report), definition.name, definition.version, definition.sha256, __version__)
    return Entry(reviewer, action, *about, respaced_sha256=respaced_hash(report), **details)


def misfit(decision: str, level: str) -> str:
    """Why this is no answer, or nothing if it is one."""
    if decision not in DECISIONS:
        return f"A decision is one of {', '.join(DECISIONS)}, not '{decision}'."
    if level not in LEVELS[decision]:
        fitting = " or ".join(LEVELS[decision][1:])
        return f"Level {level} does not go with '{decision}', which takes level {fitting}, or none."
    return ""


def name_key(reviewer: str) -> str:
    """The same for all spellings that differ only in case, spacing or Unicode form."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", reviewer).casefold())
    return "".join(folded.split())


def unpadded(report_id: str) -> str:
    """As a spreadsheet leaves an id that it takes for a number."""
    return report_id.lstrip("0")


def text_hash(report: Report) -> str:
    """Of the text exactly as it is. Workbooks and exports carry this one."""
    return _hash(report.narrative, report.laboratory, report.coded)


def respaced_hash(report: Report) -> str:
    """Of the text with one space for each run of white space, and none at its ends."""
    narrative, laboratory, *coded = (" ".join(t.split()) for t in (report.narrative, report.laboratory, *report.coded))
    return _hash(narrative, laboratory, coded)


def _hash(narrative: str, laboratory: str, coded: Iterable[str]) -> str:
    """Part of the format: another recipe would mark every decided report as changed."""
    return hashlib.sha256(json.dumps([narrative, laboratory, sorted(coded)]).encode()).hexdigest()


def is_text_of(report: Report, *hashes: str) -> bool:
    return text_hash(report) in hashes or respaced_hash(report) in hashes


def is_about(entry: Entry, report: Report) -> bool:
    """Whether the entry is about this report with this text, white space aside. A correction's offset may differ."""
    return entry.report_id == report.id and is_text_of(report, entry.text_sha256, entry.respaced_sha256)


def linked(history: Sequence[Entry]) -> list[Entry]:
    """An entry with no respaced hash, as in format 1, takes that of another entry on the very same text."""
    known = {entry.text_sha256: entry.respaced_sha256 for entry in history if entry.respaced_sha256}
    return [
        entry._replace(respaced_sha256=known[entry.text_sha256])
        if not entry.respaced_sha256 and entry.text_sha256 in known
        else entry
        for entry in history
    ]
