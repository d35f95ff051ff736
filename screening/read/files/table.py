"""A table of text cells, whatever kind of file it came from."""

import itertools
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence, Set, ValuesView
from dataclasses import dataclass, field, replace
from datetime import date

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pandas.api.extensions import ExtensionArray

from screening.encoding import whole_characters
from screening.read import limits

Row = tuple[int, Sequence[str]]  # line number, cells
IsHeader = Callable[[Sequence[str]], bool]
TITLE_ROWS = 30  # how far down a header is looked for


@dataclass(frozen=True)
class Table:
    name: str
    header: Sequence[str]
    columns: list[pa.Array]
    lines: np.ndarray  # where each row begins in the file
    broken: list[tuple[int, str]] = field(default_factory=list)  # the line and fault of each row that is not in it
    short: dict[int, int] = field(default_factory=dict)  # lines that end early, and how many cells they have

    def where(self, keep: np.ndarray) -> "Table":
        if keep.all():
            return self
        return replace(self, columns=[column.filter(keep) for column in self.columns], lines=self.lines[keep])

    def above(self, line: int) -> "Table":
        short = {own: cells for own, cells in self.short.items() if own < line}
        return replace(
            self.where(self.lines < line), broken=[each for each in self.broken if each[0] < line], short=short
        )

    def equals(self, place: int, text: str) -> np.ndarray:
        return pc.equal(pc.utf8_trim_whitespace(self.columns[place]), text).to_numpy(zero_copy_only=False)

    def with_column(self, name: str, cells: Sequence[str]) -> "Table":
        return replace(self, header=[*self.header, name], columns=[*self.columns, pa.array(cells, pa.large_string())])

    def identified(self, place: int, last_needed: int = 0) -> "Table":
        """The rows with an id at `place`. Empty rows and repeats of the header go; the others count as broken."""
        unnamed = self.equals(place, "")
        keep, broken = ~unnamed & ~self.equals(place, self.header[place].strip()), list(self.broken)
        for row in np.flatnonzero(unnamed):
            if any(column[row].as_py().strip() for column in self.columns):
                broken.append((self.lines[row], f"the row has no {self.header[place].strip()}."))
        totals = pc.match_substring_regex(self.columns[place], r"(?i)^\s*(grand )?totals?:?\s*$").to_numpy(
            zero_copy_only=False
        )
        broken += [(line, "a row of totals.") for line in self.lines[totals]]
        keep &= ~totals
        cut = keep & np.isin(self.lines, [line for line, cells in self.short.items() if cells <= last_needed])
        broken += [
            (line, f"the row ends before its {self.header[last_needed].strip()} cell.") for line in self.lines[cut]
        ]
        return replace(self.where(keep & ~cut), broken=sorted(broken))


@dataclass(frozen=True)
class Blocks:
    """A table that is read a block at a time, and only once. Its first block is empty, so there always is one."""

    name: str
    header: Sequence[str]
    _tables: Iterable[Table]

    @staticmethod
    def of(table: Table) -> "Blocks":
        return Blocks(table.name, table.header, [table])

    def __iter__(self) -> Iterator[Table]:
        return itertools.chain([from_rows(self.name, self.header, [])], self._tables)

    def whole(self) -> Table:
        tables = list(self)
        return Table(
            self.name,
            self.header,
            list(map(pa.concat_arrays, zip(*(table.columns for table in tables), strict=True))),
            np.concatenate([table.lines for table in tables]),
            [fault for table in tables for fault in table.broken],
            {line: cells for table in tables for line, cells in table.short.items()},
        )


def from_rows(name: str, header: Sequence[str], rows: Iterable[Row]) -> Table:
    width, lines, kept, broken, short = len(header), [], [], [], {}
    for line, cells in rows:
        if "".join(cells[width:]).strip():
            fault = (
                f"{len(cells)} cells under {width} headings. Text that contains the separator needs quotation marks."
            )
            broken.append((line, fault))
            continue
        if len(cells) < width:
            short[line] = len(cells)
        lines.append(line)
        kept.append([*cells[:width], *[""] * (width - len(cells))])
    columns = [pa.array([row[place] for row in kept], pa.large_string()) for place in range(width)]
    return Table(name, header, columns, np.array(lines, np.intp), broken, short)


def from_frames(name: str, frames: Iterator[pd.DataFrame]) -> Blocks:
    """The parts of one table. Rows are numbered from 1."""
    first = next(frames)
    header = [str(column) for column in first.columns]

    def tables() -> Iterator[Table]:
        done = 0
        for frame in itertools.chain([first], frames):
            for start in range(0, len(frame), limits.BLOCK_ROWS):
                part = frame.iloc[start : start + limits.BLOCK_ROWS]
                columns = [pa.array(map(as_text, column.tolist()), pa.large_string()) for _, column in part.items()]
                yield Table(name, header, columns, np.arange(len(part)) + done + 1)
                done += len(part)

    return Blocks(name, header, tables())


def find_header(rows: Iterator[Row], is_header: IsHeader) -> Row:
    """Read up to the first row that `is_header`. With none near the top, the fullest row stands in for it."""
    fullest: Row = (0, [])
    for line, cells in itertools.islice(rows, TITLE_ROWS):
        if is_header(cells):
            return line, cells
        if sum(bool(cell.strip()) for cell in cells) > sum(map(bool, fullest[1])):
            fullest = (line, cells)
    return fullest


def as_text(cell: object) -> str:
    if isinstance(cell, str):
        return whole_characters(cell)
    if isinstance(cell, dict):
        return as_text(list(cell.values()))
    if isinstance(cell, Set):  # sorted, since its own order changes from run to run
        return as_text(sorted(map(as_text, cell)))
    if isinstance(cell, list | tuple | deque | ValuesView | np.ndarray | pd.Series | pd.Index | ExtensionArray):
        return "".join(f"{as_text(item)}\n" for item in cell)
    if pd.isna(cell) is True:
        return ""
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    if isinstance(cell, bytes):
        return cell.decode(errors="replace")
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
