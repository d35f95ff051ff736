"""Reports whose columns stay on disk, in parts. Only the columns and the rows that are asked for are read."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from screening.reports.columnar import Reports
from screening.reports.report import FIELDS
from screening.reports.spool import Spool

FEW = 250_000  # reports. Of so many, a column stays in memory once it has been read


class Holding(NamedTuple):
    """Those of some rows that one part has."""

    part: int
    here: np.ndarray  # their places among those rows
    there: np.ndarray  # and in the part


def holdings(starts: np.ndarray, rows: np.ndarray) -> Iterator[Holding]:
    """`starts` has the number of each part's first row. A part that has none of the rows is passed over."""
    order = None if is_rising(rows) else rows.argsort()
    rising = rows if order is None else rows[order]
    edges = [*rising.searchsorted(starts), len(rows)]
    for part, start in enumerate(starts):
        here = np.arange(edges[part], edges[part + 1])
        if len(here):
            yield Holding(part, here if order is None else order[here], rising[here] - start)


def is_rising(rows: np.ndarray) -> bool:
    return bool((rows[1:] >= rows[:-1]).all())


@dataclass(frozen=True, eq=False)
class PartedColumns:
    starts: np.ndarray
    read: Callable[[int, str], pa.Array]  # one field of one part
    spool: Spool


class ChosenRows:
    """`among` is the choice that these were chosen from, and their places in it."""

    def __init__(
        self, source: PartedColumns, rows: np.ndarray, among: "tuple[ChosenRows, np.ndarray] | None" = None
    ) -> None:
        self.source, self.rows, self._among = source, rows, among
        self._held: dict[str, Any] = {}

    def narrowed(self, places: np.ndarray) -> "ChosenRows":
        return ChosenRows(self.source, self.rows[places], (self, places))

    def column(self, name: str) -> Any:
        """Of prose, its spans in the spool."""
        if name in self._held:
            return self._held[name]
        if self._among and self._among[0]._would_hold(name):
            column = self._among[0].column(name)
            column = column[self._among[1]] if FIELDS[name].is_prose else column.take(self._among[1])
        else:
            column = self._read(name)
        if len(self.rows) <= FEW or name == "id" or FIELDS[name].is_prose:
            self._held[name] = column
        return column

    def _would_hold(self, name: str) -> bool:
        """Then it pays to read the column for all these rows, and not only for some of them."""
        return name in self._held or len(self.rows) <= FEW

    def _read(self, name: str) -> Any:
        source, kind = self.source, FIELDS[name].kind.type
        pieces = ((own.here, source.read(own.part, name).take(own.there)) for own in holdings(source.starts, self.rows))
        if FIELDS[name].is_prose:
            spans = np.zeros((len(self.rows), 2), np.int64)
            for here, texts in pieces:
                spans[here] = source.spool.put_texts(texts)
            return spans
        column = pa.concat_arrays([pa.array([], kind), *(values for _, values in pieces)])
        return column if is_rising(self.rows) else column.take(self.rows.argsort().argsort())


class _Unread(Mapping[str, Any]):
    def __init__(self, chosen: ChosenRows, fields: Sequence[str]) -> None:
        self._chosen, self._fields = chosen, fields

    def __getitem__(self, name: str) -> Any:
        if name not in self._fields:
            raise KeyError(name)
        return self._chosen.column(name)

    def __contains__(self, name: object) -> bool:
        return name in self._fields

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


@dataclass(frozen=True, eq=False)
class ReportsOnDisk(Reports):
    chosen: ChosenRows

    def __len__(self) -> int:
        return len(self.chosen.rows)

    def __getitem__(self, place: Any) -> Any:
        if isinstance(place, slice):
            place = np.arange(*place.indices(len(self)))
        if not isinstance(place, np.ndarray):
            return super().__getitem__(place)
        places = np.flatnonzero(place) if place.dtype == np.bool_ else place.astype(np.intp)
        return on_disk(self.chosen.narrowed(places), [*self.facts, *self.spans])

    def only(self, fields: Collection[str]) -> Reports:
        return on_disk(self.chosen, [name for name in (*self.facts, *self.spans) if name in fields or name == "id"])

    def are_among(self, others: Reports | None) -> bool:
        return isinstance(others, ReportsOnDisk) and others.chosen.source is self.chosen.source

    def chunks(self) -> Iterator[Reports]:
        """A piece is read once for all its chunks."""
        return (chunk for piece in self.pieces() for chunk in Reports.chunks(piece))

    def pieces(self) -> Iterator[Reports]:
        if len(self) <= FEW:
            return iter([self])
        return (self[first : first + FEW] for first in range(0, len(self), FEW))


def on_disk(chosen: ChosenRows, fields: Sequence[str]) -> ReportsOnDisk:
    facts = _Unread(chosen, [name for name in fields if not FIELDS[name].is_prose])
    prose = _Unread(chosen, [name for name in fields if FIELDS[name].is_prose])
    return ReportsOnDisk(facts, prose, chosen.source.spool, chosen)
