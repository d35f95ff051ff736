"""Add the decisions typed in a workbook to the store: all or nothing, and each only once."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from screening.decisions.entries import Entry, misfit, name_key, unpadded
from screening.decisions.matching import as_known, tied_to_reports, why_untied
from screening.decisions.prefilled import AS_FILLED, own_part
from screening.decisions.store import Store
from screening.decisions.typed import TypedRow, read_typed, visible
from screening.decisions.verdicts import answer_in_words, replaced_by
from screening.errors import InputError, plural, some
from screening.reports.columnar import Reports
from screening.version import __version__

_ADDED_BEFORE = "they were added before"
_TO_CLAIM = " If a row's cells are your own answer, empty its review_state cell and add the workbook again."


def add_workbook(store: Path, workbook: Path, reviewer: str, reports: Reports | None) -> tuple[list[str], list[str]]:
    """Returns what was added, and notices of what was not."""
    adding = _Adding(workbook, reviewer, reports)
    # A trial, so that a refused workbook neither makes a store nor migrates one.
    adding.entries(Store(store).history() if store.exists() and store.stat().st_size else [])
    opened = Store(store, writable=True)
    opened.add_all(adding.entries)
    total = f"Added {plural(len(adding.lines), 'decision')} by {opened.name_of(reviewer)} to {store}."
    notices = [
        f"Passed over {plural(len(ids), 'row')}: {reason}."
        + ("" if reason in (AS_FILLED, _ADDED_BEFORE) else f" Reports: {some(ids, 20)}.{_TO_CLAIM}")
        for reason, ids in adding.passed_over.items()
    ]
    return [*adding.lines, total], notices


class _Adding:
    def __init__(self, workbook: Path, reviewer: str, reports: Reports | None) -> None:
        self._rows, self._ranked = read_typed(workbook)
        self._reviewer, self._reports = reviewer, reports
        if reports is not None:
            self._rows = list(tied_to_reports(self._rows, reports))
        self._file = _digest(self._rows)
        self.lines: list[str] = []
        self.passed_over: dict[str, list[str]] = {}  # reports, by reason

    def entries(self, history: Sequence[Entry]) -> list[Entry]:
        self.lines, self.passed_over = [], defaultdict(list)
        on_report = defaultdict(list)
        for entry in history:
            on_report[unpadded(entry.report_id), entry.definition].append(entry)
        new: list[Entry] = []
        for row in _once_each(list(as_known(self._rows, history, self._ranked))):
            earlier = _entries_on(row, on_report)
            if self._reveals(row, earlier):
                new.append(self._entry(row, "reveal"))
            typed = _ADDED_BEFORE if self._was_added(row, earlier) else own_part(row, earlier, self._reviewer)
            if isinstance(typed, str):
                self.passed_over[typed].append(row.report_id)
            else:
                new.append(self._answer(typed, earlier)._replace(request=self._request(row)))
        return new

    def _is_own(self, entry: Entry) -> bool:
        return name_key(entry.reviewer) == name_key(self._reviewer)

    def _reveals(self, row: TypedRow, earlier: Sequence[Entry]) -> bool:
        """Whoever had this row has seen what was filled in, even if they left it alone."""
        if row.review_state == "new" or all(self._is_own(entry) for entry in earlier if entry.decision):
            return False
        return not any(self._is_own(e) and (e.action, e.origin) == ("reveal", "workbook") for e in earlier)

    def _request(self, row: TypedRow) -> str:
        return f"{_digest([row])} in {self._file}"

    def _was_added(self, row: TypedRow, earlier: Sequence[Entry]) -> bool:
        """From this very workbook, or as the last that was typed. What was done on the page since plays no part."""
        sent = [e.request for e in earlier if self._is_own(e) and (e.action, e.origin) == ("decide", "workbook")]
        return bool(sent) and (self._request(row) in sent or sent[-1].startswith(_digest([row])))

    def _answer(self, row: TypedRow, earlier: Sequence[Entry]) -> Entry:
        if not row.decision:
            lone = "final_level" if row.final_level else "note"
            raise InputError(f"{row.where}: there is a {lone} but no decision. Add one (unsure will do), or empty it.")
        if cause := misfit(row.decision, row.final_level):
            raise InputError(f"{row.where}: {cause}")
        if not row.text_sha256:
            raise InputError(f"{row.where}: {why_untied(row, self._reports)}")
        entry = self._entry(row, "decide")._replace(decision=row.decision, final_level=row.final_level, note=row.note)
        line = f"{row.report_id}, {row.definition}: {answer_in_words(entry)}"
        if old := replaced_by(entry, earlier):
            line += f" (replaces your answer: {answer_in_words(old)})"
            if old.decision == entry.decision and row.review_state == "new":  # a note that the workbook never showed
                entry = entry._replace(note=entry.note or old.note)
        self.lines.append(line)
        return entry._replace(score=row.score, proposed_level=row.proposed_level)

    def _entry(self, row: TypedRow, action: str) -> Entry:
        about = (row.report_id, row.text_sha256, row.definition)
        entry = Entry(self._reviewer, action, *about, respaced_sha256=row.respaced_sha256)
        return entry._replace(aefi_version=__version__, origin="workbook")


def _entries_on(row: TypedRow, on_report: Mapping[tuple[str, str], list[Entry]]) -> list[Entry]:
    """Also those that came from a spreadsheet with no leading zeros, and are known by their text."""
    return [
        entry._replace(report_id=row.report_id)
        for entry in on_report.get((unpadded(row.report_id), row.definition), ())
        if entry.report_id == row.report_id or (entry.origin, entry.text_sha256) == ("workbook", row.text_sha256)
    ]


def _once_each(rows: Sequence[TypedRow]) -> list[TypedRow]:
    first: dict[tuple[str, str, str], TypedRow] = {}
    for row in rows:
        other = first.setdefault((row.report_id, row.definition, row.text_sha256), row)
        if other.cells != row.cells:
            raise InputError(f"{row.where}: report {row.report_id} has another answer in {other.where}.")
    return list(first.values())


def _digest(rows: Sequence[TypedRow]) -> str:
    """Of what was typed, and about what. Sorting, or saving in another format, leaves it the same."""
    cells = sorted(
        (unpadded(row.report_id), row.definition.casefold(), row.text_sha256, *map(visible, row.cells)) for row in rows
    )
    return hashlib.sha256(json.dumps(cells).encode()).hexdigest()[:20]
