"""Cut delimited text into blocks of rows."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from screening.read import limits
from screening.read.files.csv_rows import UNQUOTED, Parsed, parse_rows
from screening.read.files.headings import HeaderSearch
from screening.read.files.table import TITLE_ROWS, IsHeader, Row, Table, from_rows
from screening.reports.arrays import joined_arrays

SEPARATORS = ",;\t|"
LONGEST_ROW = 16 * limits.NARRATIVE  # bytes; a quotation that is still open after these is a fault
_CR, _LF, _QUOTE = b'\r\n"'
Block = tuple[Table, int]  # with the line of the first other header in it, or 0


def separator_of(head: str, is_header: IsHeader) -> str:
    lines = head.splitlines()[:TITLE_ROWS]
    for line, separator in itertools.product(lines, SEPARATORS + UNQUOTED):
        if separator in line and is_header([cell.strip('" ') for cell in line.split(separator)]):
            return separator
    return max(SEPARATORS, key=lambda separator: lines[0].count(separator) if lines else 0)


@dataclass(frozen=True)
class Cutter:
    """A faultless block is read by Arrow, which is several times faster than row by row."""

    name: str
    header: Sequence[str]
    header_line: int
    separator: str
    spaced: bool
    is_header: IsHeader
    search: HeaderSearch

    def blocks(self, pieces: Iterator[bytes], before: int) -> Iterator[Callable[[], Block]]:
        """Cut the text between rows. What is left to do for a block can be done in any thread."""
        data, unused = b"", 0
        for piece in itertools.chain(pieces, [None]):
            more, data = piece is not None, data + (piece or b"")
            if more and len(data) < 2 * unused:  # so that a long row is not searched over and over
                continue
            data += b"" if more or data.endswith(b"\n") else b"\n"
            ends = None if self.spaced else self._row_ends(data)
            if ends is not None and ends.size and (more or ends[0, -1] == len(data)):
                yield partial(self._by_arrow, data, ends, before)
                data, before = data[ends[0, -1] :], before + int(ends[1, -1])
            elif ends is None or not more or len(data) > LONGEST_ROW:
                parsed = parse_rows(data.decode(), self.separator, self.spaced, before, more)
                yield partial(self._table, parsed)
                data, before = parsed.rest.encode(), before + parsed.lines
            unused = len(data)

    def _row_ends(self, data: bytes) -> np.ndarray | None:
        """The bytes and the lines up to the end of each whole row; None if a quotation mark is out of place.

        Arrow would let such a mark swallow the rows after it.
        """
        text = np.frombuffer(data + b"\n", np.uint8)
        quotes, breaks = np.flatnonzero(text == _QUOTE), np.flatnonzero(text[:-1] <= _CR)
        if self.separator == UNQUOTED:
            quotes = quotes[:0]
        outside = np.r_[text[quotes[0::2] - 1], text[quotes[1::2] + 1]]
        if not np.isin(outside, [ord(self.separator), _QUOTE, _CR, _LF]).all():
            return None
        breaks = breaks[(text[breaks] == _LF) | ((text[breaks] == _CR) & (text[breaks + 1] != _LF))]
        lines = np.flatnonzero(np.searchsorted(quotes, breaks) % 2 == 0)
        return np.array([breaks[lines], lines]) + 1

    def _by_arrow(self, data: bytes, ends: np.ndarray, before: int) -> Block:
        starts, lines, stop = np.r_[0, ends[0, :-1]], np.r_[0, ends[1, :-1]] + before + 1, ends[0, -1]
        body = (lines > self.header_line) & ~np.isin(np.frombuffer(data, np.uint8)[starts], [_CR, _LF])
        names, first = [str(place) for place in range(len(self.header))], starts[body.argmax()]
        rows, quote = pa.py_buffer(data)[first:stop], self.separator != UNQUOTED and '"'
        if self.separator == UNQUOTED and data[first : ends[0, body.argmax()]].count(b"$") == len(names):
            rows = data[first:stop].replace(b"$\r\n", b"\r\n").replace(b"$\n", b"\n")  # a last $ only ends the row
        try:
            table = arrow_csv.read_csv(
                pa.BufferReader(rows),
                arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=len(data) + 1),
                arrow_csv.ParseOptions(delimiter=self.separator, quote_char=quote, newlines_in_values=True),
                arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.large_string()), check_utf8=False),
            )
        except pa.ArrowInvalid:  # rows of several widths
            table = None
        if table is None or len(table) != body.sum():
            return self._table(parse_rows(data[:stop].decode(), self.separator, self.spaced, before))
        columns, lines = [joined_arrays(column.chunks, column.type) for column in table.columns], lines[body]
        suspects = ((lines[row], [each[row].as_py() for each in columns]) for row in self.search.in_columns(columns))
        return Table(self.name, self.header, columns, lines), self._other_header(suspects)

    def _table(self, parsed: Parsed) -> Block:
        rows = [row for row in parsed.rows if row[0] > self.header_line]
        table = from_rows(self.name, self.header, rows)
        broken = table.broken + [fault for fault in parsed.broken if fault[0] > self.header_line]
        suspects = (rows[row] for row in self.search.in_rows([cells for _, cells in rows]))
        return replace(table, broken=broken), self._other_header(suspects)

    def _other_header(self, suspects: Iterator[Row]) -> int:
        for line, cells in suspects:
            if list(cells) == list(self.header):
                continue
            if len(cells) == 1 and "\n" not in cells[0]:  # it may have another separator
                cells = cells[0].split(separator_of(cells[0], self.is_header))
            if self.is_header([cell.strip('\ufeff" ') for cell in cells]):
                return int(line)
        return 0
