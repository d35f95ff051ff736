"""The header of a table on a sheet, which may have merged headings, or take two rows."""

from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from screening.read.files.headings import field_of, needed_places
from screening.read.files.table import IsHeader
from screening.read.files.workbook.sheet import Merge, RawSheet


class Header(NamedTuple):
    first: int  # its rows
    last: int
    cells: list[str]
    repeats: Collection[int] = ()  # the columns that only share a merged heading


def header_at(sheet: RawSheet, row: int, columns: range, is_header: IsHeader) -> Header | None:
    """The header that begins in this row, if one does. Its cells count from the first of `columns`."""
    merges = [merge for merge in sheet.merges if merge.top == row and merge.left in columns]
    upper, repeats = _spread(sheet, row, columns, merges)
    if not merges:
        return Header(row, row, upper) if is_header(upper) else None
    fits, named = is_header(upper), set(filter(None, upper))
    if not fits and len(named) == 1 and not field_of(named.pop()):
        return None  # a title
    needed = needed_places(upper, is_header) if fits else []
    last = max([row, *(merge.bottom for merge in merges if merge.left - columns.start in needed)])
    second = max(last, row + 1)
    lower, lower_repeats = _spread(sheet, second, columns, [merge for merge in sheet.merges if merge.top == second])
    if fits and last == row:
        # The next row is of headings, and no report, if it has nothing outside the groups and names a known field.
        grouped = {*repeats, *(place - 1 for place in repeats)}
        filled = {place: cell for place, cell in enumerate(lower) if cell.strip()}
        if not (filled.keys() <= grouped and any(map(field_of, filled.values()))):
            return Header(row, row, upper, repeats)
    pairs = enumerate(zip_longest(upper, lower, fillvalue=""))
    cells = [_joined(group, own, place in needed) for place, (group, own) in pairs]
    repeats = [place for place in {*repeats, *lower_repeats} if cells[place] == cells[place - 1]]
    return Header(row, second, cells, repeats) if is_header(cells) else None


def _spread(sheet: RawSheet, row: int, columns: range, merges: Sequence[Merge]) -> tuple[list[str], list[int]]:
    """The row, with a merged heading in each of its columns; and the places of those copies."""
    cells, repeats = sheet.rows.get(row, [])[columns.start : columns.stop], []
    for merge in merges:
        for column in range(max(merge.left + 1, columns.start), min(merge.right + 1, columns.stop)):
            place = column - columns.start
            cells += [""] * (place + 1 - len(cells))
            cells[place] = sheet.get(row, merge.left)
            repeats.append(place)
    return cells, repeats


def _joined(group: str, own: str, is_needed: bool) -> str:
    """So "Vaccine" over "Name" is the vaccine, "Patient" over "Age" the age, and "Narrative" over "Day 1" text."""
    if not group.strip() or not own.strip() or group == own:
        return own.strip() or group
    for heading in (f"{group} {own}", own):
        if field_of(heading):
            return heading
    field = field_of(group)
    return group if is_needed or (field and field.is_prose) else own
