"""Tables in delimited text: CSV and its relatives, a block at a time."""

import io
import itertools
import operator
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import pyarrow.compute as pc

from screening.encoding import decode
from screening.errors import InputError, Notify
from screening.parallel.threads import prefetched, threaded
from screening.read.files.csv_blocks import Cutter, separator_of
from screening.read.files.csv_rows import UNQUOTED, parse_rows
from screening.read.files.headings import HeaderSearch
from screening.read.files.sources import Source
from screening.read.files.table import Blocks, IsHeader, Table, find_header

HEAD = 2**17  # bytes in which the header is looked for


def read_delimited(source: Source, is_header: IsHeader, notify: Notify, threads: int = 0) -> Iterator[Blocks]:
    """Most files hold one table. Exports that were pasted together are each read by their own header."""
    head, above = decode(source.read(HEAD)), 0
    if b"\0" in head.encode()[:200]:
        raise InputError(
            f"{source.name}: not text, and not a kind of file that aefi reads. docs/formats.md lists them."
        )
    while True:
        separator = separator_of(head, is_header)
        line, header = find_header(iter(parse_rows(head, separator, True).rows), is_header)
        if not is_header(header):
            yield Blocks(source.name, header, [])
            return
        if separator == UNQUOTED and not header[-1]:
            header = header[:-1]
        spaced = f"{separator} " in io.StringIO(head, newline="").readlines()[line - 1]  # as in "id, text"
        file = Cutter(source.name, header, above + line, separator, spaced, is_header, HeaderSearch(header, is_header))
        reading = _Reading(source, file, above, threads)
        is_quoted = separator == UNQUOTED and header[0].startswith('"')  # saved again by another program
        yield Blocks(source.name, header, map(_unquoted, reading) if is_quoted else reading)
        if not (following := reading.next_header()):
            return
        notify(f"{source.name}: another table begins on line {following}, and was read by its own headings.")
        above = following - 1
        head = next(_texts_below(source, above))[:HEAD].lstrip("\ufeff")


def _unquoted(table: Table) -> Table:
    bare = (pc.replace_substring_regex(column, '^"(.*)"$', r"\1") for column in table.columns)
    return replace(table, columns=[pc.replace_substring(column, '""', '"') for column in bare])


def _texts_below(source: Source, above: int) -> Iterator[str]:
    """The text after so many lines. The first piece holds at least one whole line."""
    texts, rest = source.texts(), ""
    for text in texts if above else ():
        *lines, rest = io.StringIO(rest + text, newline="").readlines() or [""]  # the last may be cut
        if len(lines) > above:
            rest = "".join(lines[above:]) + rest
            break
        above -= len(lines)
    yield from itertools.chain([rest], texts)


class _Reading:
    """The blocks of one table, which ends at another's header or with the file."""

    def __init__(self, source: Source, file: Cutter, above: int, threads: int) -> None:
        self._source, self._file, self._above, self._threads = source, file, above, threads
        self._next_header: int | None = None

    def __iter__(self) -> Iterator[Table]:
        pieces = prefetched(map(str.encode, _texts_below(self._source, self._above)), self._threads)
        with closing(threaded(operator.call, self._file.blocks(pieces, self._above), self._threads)) as blocks:
            for table, next_header in blocks:
                yield table.above(next_header) if next_header else table
                if next_header:
                    self._next_header = next_header
                    return
        self._next_header = 0

    def next_header(self) -> int:
        """Its line, or 0 for none."""
        if self._next_header is None:
            deque(self, maxlen=0)
        return self._next_header or 0
