"""A saved screen in memory: its manifest, and its tables, which are decoded only as far as a run needs them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

import pyarrow as pa
from pyarrow import parquet

from screening.definitions.fingerprint import fingerprint
from screening.reports.arrays import joined_arrays
from screening.reports.columnar import Reports
from screening.saved.manifest import Manifest, damaged


@dataclass(frozen=True, eq=False)
class SavedScreen:
    name: str
    manifest: Manifest
    tables: Mapping[str, pa.Table | bytes]  # just made, or the content of a checked file
    cases: Reports | None = None  # where they are in memory already

    @property
    def is_current(self) -> bool:
        """Whether this aefi would have found the same."""
        return self.manifest.fingerprint == fingerprint()

    def column_names(self, name: str) -> list[str]:
        held = self._held(name)
        return held.column_names if isinstance(held, pa.Table) else parquet.read_schema(pa.BufferReader(held)).names

    def table(self, name: str, columns: Collection[str] | None = None) -> pa.Table:
        """Those of the columns that it has."""
        held, chosen = (
            self._held(name),
            [each for each in self.column_names(name) if columns is None or each in columns],
        )
        if isinstance(held, pa.Table):
            return held.select(chosen)
        return parquet.ParquetFile(pa.BufferReader(held)).read(chosen)

    def _held(self, name: str) -> pa.Table | bytes:
        if name not in self.tables:
            raise damaged(self.name, f"manifest.json does not list {name}.parquet")
        return self.tables[name]


def whole_column(table: pa.Table, name: str) -> pa.Array:
    return joined_arrays(table[name].chunks, table[name].type)


def optional_column(table: pa.Table, name: str) -> pa.Array | None:
    """One that earlier releases did not write, or that these rows leave empty."""
    is_held = name in table.column_names and table[name].null_count < len(table)
    return whole_column(table, name) if is_held else None
