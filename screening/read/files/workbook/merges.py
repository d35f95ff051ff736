"""Cells that are merged down over several rows."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import groupby, zip_longest

from screening.read.files.headings import field_of
from screening.read.files.table import Row
from screening.read.files.workbook.sheet import Merge, RawSheet
from screening.reports.report import FIELDS

# Their columns hold a line for each dose or reaction, and are paired off line by line.
_RECORD_PARTS = {part.part for field in FIELDS.values() for part in field.kind.parts.values()}


def fill_down(sheet: RawSheet) -> None:
    """A merged cell holds for each row beside it: one vaccine, or one narrative, for several reports."""
    rows = sorted(sheet.rows)
    for merge in sheet.merges:
        if text := sheet.get(merge.top, merge.left):
            for row in rows[bisect_right(rows, merge.top) : bisect_right(rows, merge.bottom)]:
                if not sheet.get(row, merge.left):
                    sheet.put(row, merge.left, text)


def joined_by_id(header: Sequence[str], rows: list[Row], merged_ids: Sequence[Merge]) -> list[Row]:
    """The rows beside one merged id are one report, on the first of their lines."""
    if not merged_ids:
        return rows
    lines, first_line = [line for line, _ in rows], dict[int, int]()
    for merge in merged_ids:
        beside = lines[bisect_right(lines, merge.top) : bisect_right(lines, merge.bottom + 1)]
        first_line |= dict.fromkeys(beside, merge.top + 1)
    listed = [place for place, field in enumerate(map(field_of, header)) if field and field.part in _RECORD_PARTS]
    groups: dict[int, list[Sequence[str]]] = {}
    for line, cells in rows:
        groups.setdefault(first_line.get(line, line), []).append(cells)
    return [(line, _one_row(group, listed)) for line, group in groups.items()]


def _one_row(rows: list[Sequence[str]], listed: Sequence[int]) -> list[str]:
    columns = list(zip_longest(*rows, fillvalue=""))
    distinct = [[cell for cell, _ in groupby(filter(str.strip, column))] for column in columns]
    cells = ["\n".join(own) for own in distinct]
    listed = [place for place in listed if place < len(columns) and distinct[place]]
    if any(len(distinct[place]) > 1 for place in listed):
        used = [row for row in range(len(rows)) if any(columns[place][row].strip() for place in listed)]
        for place in listed:
            cells[place] = "".join(f"{columns[place][row]}\n" for row in used)
    return cells
