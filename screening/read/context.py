"""What every reader is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from screening.definitions.language import Language
from screening.read.account import Account
from screening.read.layout import Layout
from screening.reports.arrays import joined_arrays
from screening.reports.columnar import Reports
from screening.reports.shelf import Shelf
from screening.reports.spool import Spool


@dataclass(frozen=True)
class ReadContext:
    layout: Layout
    account: Account
    spool: Spool
    threads: int
    language: Language
    shelf: Shelf


@dataclass(frozen=True)
class Rows:
    """The reports of one file or sheet, before follow-ups and copies are merged."""

    name: str
    format: str
    reports: Reports
    lines: np.ndarray
    versions: np.ndarray
    nullified: np.ndarray  # which rows withdraw their case
    registry: str = ""  # who gave out the ids; within one registry, an id is one case
    spread: bool = False  # the format spreads a case over several rows
    note: str = ""  # what the file says of its own origin
    keys: pa.Array | None = None  # what its side tables are joined by, where that is not the id
    continues: bool = False  # these rows follow the last ones, in the same table

    @property
    def size(self) -> int:
        return len(self.lines)

    @property
    def join_keys(self) -> pa.Array:
        return self.reports.ids if self.keys is None else self.keys

    def take(self, rows: np.ndarray) -> "Rows":
        keys = None if self.keys is None else self.keys.take(rows)
        about = {"lines": self.lines[rows], "versions": self.versions[rows], "nullified": self.nullified[rows]}
        reports = self.reports if len(rows) else self.reports.only([])
        return replace(self, reports=reports[rows], keys=keys, **about)

    def followed_by(self, others: Sequence["Rows"]) -> "Rows":
        pieces = [self, *others]
        return replace(
            self,
            reports=Reports.joined([each.reports for each in pieces], self.reports.spool),
            lines=np.concatenate([each.lines for each in pieces]),
            versions=np.concatenate([each.versions for each in pieces]),
            nullified=np.concatenate([each.nullified for each in pieces]),
            keys=_joined([each.keys for each in pieces]),
        )


@dataclass(frozen=True)
class SideRows:
    """Rows of a side table. Each adds one item, such as a dose, to a field of the report that has its id."""

    field: str
    ids: pa.Array
    items: pa.Array
    registry: str
    numbers: pa.Array | None = None  # of the items in their report, where another table refers to them

    @property
    def size(self) -> int:
        return len(self.ids)

    @property
    def join_keys(self) -> pa.Array:
        return self.ids

    def take(self, rows: np.ndarray) -> "SideRows":
        numbers = None if self.numbers is None else self.numbers.take(rows)
        return replace(self, ids=self.ids.take(rows), items=self.items.take(rows), numbers=numbers)

    def followed_by(self, others: Sequence["SideRows"]) -> "SideRows":
        pieces = [self, *others]
        return replace(
            self,
            ids=pa.concat_arrays([each.ids for each in pieces]),
            items=pa.concat_arrays([each.items for each in pieces]),
            numbers=_joined([each.numbers for each in pieces]),
        )


def _joined(columns: Sequence[pa.Array | None]) -> pa.Array | None:
    """All the pieces of a table have such a column, or none has."""
    return None if columns[0] is None else joined_arrays(columns, columns[0].type)


Part = Rows | SideRows
