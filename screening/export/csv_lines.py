"""The lines of a CSV file, built a column at a time, since a ranking can have millions of rows."""

from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.reports.spool import bytes_of

TEXT = pa.large_string()
_END = 2**62  # a place beyond the end of any cell
_AT_ONCE = 8192  # lines, which then fit in the processor's cache
_FORMULA = r"^(\s*[=+@-]|[\t\r])"  # a spreadsheet would run these
_IN_FORMULA = b"=+@-\t\r"  # each has one of these
_QUOTED = b'",;\t\r\n'


def csv_lines(batch: pa.RecordBatch) -> list[pa.Buffer]:
    """UTF-8, quoted only where needed.

    Each distinct cell is spelt once, with the comma or line end after it. The lines are then picked from that stock.
    """
    stock: list[pa.Array] = []
    picks: list[np.ndarray] = []
    for place, column in enumerate(batch.columns):
        cells, own = _distinct_cells(column, "\n" if place == batch.num_columns - 1 else ",")
        if stock and len(stock[-1]) * len(cells) < batch.num_rows / 8:  # neighbours with few values are picked as one
            picks[-1] = picks[-1] * np.int32(len(cells)) + own
            stock[-1] = _all_pairs(stock[-1], cells)
        else:
            picks.append(own)
            stock.append(cells)
    starts = np.cumsum([0, *map(len, stock[:-1])], dtype=np.int32)
    by_column, cells = np.stack(picks) + starts[:, np.newaxis], pa.concat_arrays(stock)
    row_by_row = (by_column[:, first : first + _AT_ONCE].T.ravel() for first in range(0, batch.num_rows, _AT_ONCE))
    return [bytes_of(pc.take(cells, places, boundscheck=False)) for places in row_by_row]


def _all_pairs(left: pa.Array, right: pa.Array) -> pa.Array:
    first, second = np.divmod(np.arange(len(left) * len(right)), len(right))
    return pc.binary_join_element_wise(left.take(first), right.take(second), pa.scalar("", TEXT))


def _distinct_cells(column: pa.Array, ending: str) -> tuple[pa.Array, np.ndarray]:
    """The cells, and each row's place among them. Plain text seldom repeats, so all of it is kept."""
    if pa.types.is_integer(column.type) and not column.null_count:
        numbers = column.to_numpy()
        if numbers.min() >= 0 and numbers.max() <= len(column):  # as ranks are, for one definition after another
            return _numerals(len(column), ending), numbers.astype(np.int32)
    if pa.types.is_floating(column.type):  # most are 0
        column = column.dictionary_encode()
    if not pa.types.is_dictionary(column.type):
        return _followed_by(_cells(column), ending), np.arange(len(column), dtype=np.int32)
    cells, places = _cells(column.dictionary), column.indices
    if places.null_count:
        places = places.cast(pa.int32()).fill_null(len(cells))
        cells = pa.concat_arrays([cells, pa.array([""], TEXT)])
    return _followed_by(cells, ending), places.to_numpy()


@lru_cache(maxsize=2)
def _numerals(highest: int, ending: str) -> pa.Array:
    return _followed_by(pa.array(np.arange(highest + 1)).cast(TEXT), ending)


def _cells(column: pa.Array) -> pa.Array:
    cells = column.cast(TEXT).fill_null("")
    if not _is_text(column):
        return cells
    text = bytes_of(cells).to_pybytes()  # looking through all at once spares most columns the patterns
    if any(mark in text for mark in _IN_FORMULA):
        is_formula = pc.match_substring_regex(cells, _FORMULA)
        if is_formula.true_count:
            cells = pc.if_else(is_formula, _preceded_by(cells, "'"), cells)
    if any(mark in text for mark in _QUOTED):
        inner = pc.replace_substring(cells, '"', '""') if b'"' in text else cells
        needs_quotes = pc.match_substring_regex(cells, f"[{_QUOTED.decode()}]")
        cells = pc.if_else(needs_quotes, _followed_by(_preceded_by(inner, '"'), '"'), cells)
    return cells


def _is_text(column: pa.Array) -> bool:
    return column.type in (pa.string(), TEXT)


def _preceded_by(cells: pa.Array, mark: str) -> pa.Array:
    return pc.binary_replace_slice(cells, 0, 0, mark)


def _followed_by(cells: pa.Array, mark: str) -> pa.Array:
    """Three times as fast as Arrow's join."""
    return pc.binary_replace_slice(cells, _END, _END, mark)
