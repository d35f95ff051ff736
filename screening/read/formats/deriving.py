"""Add to a table the columns that a mapping names, each in the words that aefi reads."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.read.columns import Derived, place_of, simple
from screening.read.files.table import Blocks, Table
from screening.read.layout import FILE_NAME, FIRST_COLUMN, NamedColumn
from screening.reports.parsers import Parser

_WHOLE = re.compile(r"(\d{1,9})(?:\.0)?")  # a spreadsheet may write 1 as 1.0


def with_named(
    blocks: Blocks, columns: Iterable[NamedColumn], parser: Parser, by_user: bool = False, from_name: str = ""
) -> Blocks:
    """Those that the table does not have are passed over. `from_name` is what the file's name says."""
    found = [(column, place) for column in columns for place in _places(blocks.header, column.heading)]
    by_name = {column.part for column, _ in found if column.heading != FIRST_COLUMN}
    found = [(column, place) for column, place in found if column.heading != FIRST_COLUMN or column.part not in by_name]
    if not found:
        return blocks
    header = [*blocks.header, *(_heading(blocks.header, column, place, by_user) for column, place in found)]

    def extended(table: Table) -> Table:
        added = [_cells(table, column, place, parser, from_name) for column, place in found]
        return replace(table, header=header, columns=[*table.columns, *added])

    return Blocks(blocks.name, header, map(extended, blocks))


def with_part(table: Table, part: str, source: int | None, cells: Sequence[str]) -> Table:
    """For readers that work out a part themselves."""
    return table.with_column(Derived(part, table.header, source), cells)


def _heading(header: Sequence[str], column: NamedColumn, place: int | None, by_user: bool) -> Derived:
    heading = Derived(column.part, header, place, by_user)
    heading.tested = [at for each in column.conditions if (at := place_of(header, each.heading)) is not None]
    return heading


def _places(header: Sequence[str], heading: str) -> list[int | None]:
    if heading == FILE_NAME:
        return [None]
    if heading == FIRST_COLUMN:
        return [0]
    own = ((place, cell) for place, cell in enumerate(header) if not isinstance(cell, Derived))
    return [place for place, cell in own if simple(cell) == simple(heading)]


def _cells(table: Table, column: NamedColumn, place: int | None, parser: Parser, from_name: str) -> pa.Array:
    cells = _on_each_row(table, from_name) if place is None else table.columns[place]
    if column.values or column.matching or column.plus:
        cells = _each_distinct(cells, partial(_translated, column, parser), pa.large_string())
    for condition in column.conditions:
        at = place_of(table.header, condition.heading)
        tested = pa.repeat("", len(cells)) if at is None else table.columns[at]
        is_listed = _each_distinct(tested, partial(_is_among, condition.values), pa.bool_())
        cells = pc.if_else(pc.equal(is_listed, condition.wanted), cells, "")
    return cells


def _on_each_row(table: Table, text: str) -> pa.Array:
    """An empty row stays empty."""
    is_filled = np.any([pc.not_equal(pc.utf8_trim_whitespace(column), "") for column in table.columns], axis=0)
    return pc.if_else(is_filled, text, "").cast(pa.large_string())


def _each_distinct(cells: pa.Array, function: Callable[[str], object], kind: pa.DataType) -> pa.Array:
    distinct = cells.dictionary_encode()
    return pa.array(map(function, distinct.dictionary.to_pylist()), kind).take(distinct.indices)


def _is_among(codes: frozenset[str], cell: str) -> bool:
    return _code(cell) in codes


def _code(cell: str) -> str:
    whole = _WHOLE.fullmatch(cell.strip())
    return whole[1] if whole else cell.strip().lower()


def _translated(column: NamedColumn, parser: Parser, cell: str) -> str:
    """A code that the mapping does not list stays as it is."""
    if column.matching:
        items = (" ".join(item.split()) for item in parser.names(cell))
        kept = (found[1] or "" for item in items if (found := column.matching.fullmatch(item)))
        return "".join(f"{column.values.get(_code(item), item)}\n" for item in kept)
    if column.plus and _WHOLE.fullmatch(cell.strip()):
        return str(int(_code(cell)) + column.plus)
    return column.values.get(_code(cell), cell)
