"""An open saved screen: its manifest, and its tables, which are decoded only as far as a run needs them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from pyarrow import parquet

from screening.definitions.fingerprint import fingerprint
from screening.reports.arrays import joined_arrays
from screening.reports.columnar import Reports
from screening.reports.spool import Spool
from screening.saved.manifest import Manifest, damaged
from screening.saved.table_files import TableFile, Whereabouts, file_of_part

_NUMBERS_OF_CASES = ("report", "prose_of")  # the columns that hold them


@dataclass(frozen=True, eq=False)
class SavedScreen:
    """A part of a large one is a saved screen too, whose cases are numbered from 0."""

    name: str
    manifest: Manifest
    tables: Mapping[str, pa.Table | bytes | TableFile]  # just made, the content of a checked file, or still on disk
    cases: Reports | None = None  # where they have been opened already
    parts: Sequence["SavedScreen"] = ()  # which then have the tables
    first: int = 0  # of a part, the number that its first case has in the whole, and so in its files

    @property
    def is_current(self) -> bool:
        """Whether this aefi would have found the same."""
        return self.manifest.fingerprint == fingerprint()

    @property
    def pieces(self) -> list["SavedScreen"]:
        """The parts that have cases, or else the whole. `starts` and a `Holding` count these, and not all the parts."""
        return [part for part in self.parts if part.manifest.account.cases] or [self]

    @property
    def starts(self) -> np.ndarray:
        """The number of each piece's first case."""
        return np.array([piece.first - self.first for piece in self.pieces])

    def column_names(self, name: str) -> list[str]:
        held = self.pieces[0]._held(name)
        if isinstance(held, pa.Table):
            return held.column_names
        with _opened(held) as file:
            return file.schema_arrow.names

    def table(self, name: str, columns: Collection[str] | None = None) -> pa.Table:
        """Those of the columns that it has."""
        if self.parts:
            return pa.concat_tables(piece._as_written(name, columns) for piece in self.pieces)
        return renumbered(self._as_written(name, columns), -self.first)

    def _as_written(self, name: str, columns: Collection[str] | None) -> pa.Table:
        held = self._held(name)
        if isinstance(held, pa.Table):
            return held.select([each for each in held.column_names if columns is None or each in columns])
        with _opened(held) as file:
            names = [each for each in file.schema_arrow.names if columns is None or each in columns]
            return file.read(names, use_threads=isinstance(held, bytes))  # threads would wait for Python's file

    def _held(self, name: str) -> pa.Table | bytes | TableFile:
        if name not in self.tables:
            raise damaged(self.name, f"manifest.json does not list {name}.parquet")
        return self.tables[name]

    def files_on_disk(self) -> list[tuple[str, TableFile]]:
        """Each with the name of its table."""
        tables = (table for part in self.parts for table in part.tables.items())
        return [(name, held) for name, held in tables if isinstance(held, TableFile)]

    def copy_to(self, spool: Spool) -> None:
        """For a result that may outlive the folder. It has no use for the inputs as they were read."""
        for name, file in self.files_on_disk():
            if name != "rows" and not name.startswith("side_"):
                file.copy_to(spool)


def opened_in_parts(where: Whereabouts, manifest: Manifest) -> SavedScreen:
    """Nothing is read yet."""
    names = sorted({file.partition(".parquet/")[0] for file in manifest.files if file.count("/") == 1})
    parts, first = [], 0
    for number, part in enumerate(manifest.parts):
        files = {name: file for name in names if (file := file_of_part(name, number)) in manifest.files}
        tables = {name: TableFile(where, file, manifest.files[file]) for name, file in files.items()}
        parts.append(SavedScreen(where.name, manifest.of_part(part), tables, first=first))
        first += part.cases
    return SavedScreen(where.name, manifest, {}, parts=parts)


@contextmanager
def _opened(held: bytes | TableFile) -> Iterator[parquet.ParquetFile]:
    if isinstance(held, bytes):
        yield parquet.ParquetFile(pa.BufferReader(held))
        return
    with held.opened() as stream:
        yield parquet.ParquetFile(stream)


def renumbered(table: pa.Table, shift: int) -> pa.Table:
    for name in (name for name in _NUMBERS_OF_CASES if shift and name in table.column_names):
        numbers = pc.add(table[name], pa.scalar(shift, table[name].type))
        table = table.set_column(table.column_names.index(name), name, numbers)
    return table


def whole_column(table: pa.Table, name: str) -> pa.Array:
    return joined_arrays(table[name].chunks, table[name].type)


def optional_column(table: pa.Table, name: str) -> pa.Array | None:
    """One that earlier releases did not write, or that these rows leave empty."""
    is_held = name in table.column_names and table[name].null_count < len(table)
    return whole_column(table, name) if is_held else None
