"""The rows of a workbook's To review sheet, or of a table with its columns, as a spreadsheet may have left them."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from screening.decisions.entries import is_text_of, respaced_hash
from screening.errors import InputError
from screening.read.columns import place_of
from screening.read.files.choice import read_tables
from screening.read.files.sources import file_source
from screening.read.files.table import Table
from screening.reports.report import Report

_NEEDED = ("report_id", "definition", "decision")
_TEXTS = ("narrative", "laboratory", "coded_terms")
_CUT = re.compile(r" \[cut: longer than Excel allows\]$")


class TypedRow(NamedTuple):
    where: str  # file, sheet and row
    report_id: str
    definition: str
    decision: str
    final_level: str
    note: str
    review_state: str  # "new" also where the workbook was made with no store
    text_sha256: str  # empty in a workbook of the first release
    respaced_sha256: str
    score: float | None
    proposed_level: str
    texts: dict[str, str]  # of the columns that are there

    @property
    def cells(self) -> tuple[str, str, str]:
        return self.decision, self.final_level, self.note

    def differs_from(self, report: Report) -> str:
        """The first column whose text is not this report's, as far as a cell can show it."""
        own = dict(zip(_TEXTS, (report.narrative, report.laboratory, "; ".join(report.coded)), strict=True))
        for name, cell in self.texts.items():
            shown, text = visible(_CUT.sub("", cell)), visible(own[name])
            if shown != (text[: len(shown)] if _CUT.search(cell) else text):
                return name
        return ""


def visible(text: str) -> str:
    """Without the white space and control characters, which a workbook does not keep as they were."""
    return "".join(filter(str.isprintable, "".join(text.split())))


def read_typed(path: Path) -> tuple[list[TypedRow], set[str]]:
    """The rows with something in them, and the ids on the Ranking sheet, where nobody types and zeros stay."""

    def is_header(header: Sequence[str]) -> bool:
        return None not in (place_of(header, "report_id"), place_of(header, "decision", "final_level", "rank"))

    tables = read_tables(file_source(path), is_header)
    for_typing = [table for table in tables if place_of(table.header, "decision", "final_level") is not None]
    if not for_typing:
        raise InputError(f"{path}: it has no To review sheet, nor a table with the columns {', '.join(_NEEDED)}.")
    rows = [row for table in for_typing for row in _rows(table)]
    ranked = [table for table in tables if place_of(table.header, "rank") is not None]
    return rows, {name for table in ranked for name in columns_of(table, "report_id").get("report_id", ())}


def columns_of(table: Table, *names: str) -> dict[str, list[str]]:
    """Those of these columns that are there."""
    places = {name: place_of(table.header, name) for name in names}
    return {name: table.columns[place].to_pylist() for name, place in places.items() if place is not None}


def hashes_of(table: Table) -> list[tuple[str, str]]:
    """Each row's text hash and respaced hash, or empty. The second comes from the row's text where that is whole."""
    columns = columns_of(table, "text_sha256", "respaced_sha256", *_TEXTS)
    found = []
    for row in range(len(table.lines)):
        cells = {name: column[row] for name, column in columns.items()}
        exact, respaced = (cells.get(name, "").strip().lower() for name in ("text_sha256", "respaced_sha256"))
        if exact and not respaced:
            coded = tuple(filter(None, cells.get("coded_terms", "").split("; ")))
            shown = Report("", cells.get("narrative", ""), laboratory=cells.get("laboratory", ""), coded=coded)
            respaced = respaced_hash(shown) if is_text_of(shown, exact) else ""
        found.append((exact, respaced))
    return found


def _rows(table: Table) -> Iterator[TypedRow]:
    if missing := [name for name in _NEEDED if place_of(table.header, name) is None]:
        raise InputError(f"{table.name}: the column {missing[0]} is missing.")
    table = table.identified(place_of(table.header, "report_id") or 0)
    if table.broken:
        raise InputError("{}, row {}: {}".format(table.name, *table.broken[0]))
    columns = columns_of(table, *_NEEDED, "final_level", "note", "review_state", "score", "level", *_TEXTS)
    for place, (line, hashes) in enumerate(zip(table.lines, hashes_of(table), strict=True)):
        cells = {name: column[place].strip() for name, column in columns.items()}
        row = TypedRow(
            f"{table.name}, row {line}",
            cells["report_id"],
            cells["definition"],
            " ".join(cells["decision"].lower().split()),
            _level(cells.get("final_level", "")),
            cells.get("note", ""),
            cells.get("review_state", "new").lower(),
            *hashes,
            _score(cells.get("score", "")),
            _level(cells.get("level", "").removeprefix("proposed")),  # as the cell is shown, and so saved in a CSV
            {name: cells[name] for name in _TEXTS if name in cells},
        )
        if any(row.cells) or row.review_state not in ("new", ""):
            _check(row)
            yield row


def _check(row: TypedRow) -> None:
    if not row.definition:
        raise InputError(f"{row.where}: the row has no definition.")
    if re.fullmatch(r"\d[.,]\d+E\+\d+", row.report_id):
        raise InputError(f"{row.where}: the spreadsheet has rounded the id to {row.report_id}.")
    if not re.fullmatch("([0-9a-f]{64})?", row.text_sha256):
        raise InputError(f"{row.where}: text_sha256 is not as aefi wrote it. Empty the cell, and give the reports too.")


def _level(cell: str) -> str:
    match = re.fullmatch(r"\s*(?:level\s*)?(\d)(?:[.,]0*)?", cell.lower())
    if match:
        return match[1]
    return "" if cell.lower() == "none" else cell.strip()


def _score(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(r"[01]([.,][0-9]+)?", cell) else None
