"""Many reports, held a column at a time, with their prose on disk."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, repeat
from typing import Any, overload

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.reports.arrays import blanks, equal, sizes, to_arrow, to_python
from screening.reports.report import FIELDS, TEXT_FIELDS, Report
from screening.reports.spool import Spool

# A chunk is large enough for array work to pay, and small enough to keep a worker's memory low.
CHUNK, CHUNK_BYTES = 16_000, 2**22

Columns = Mapping[str, pa.Array]  # by field of Report


@dataclass(frozen=True, eq=False)
class Reports(Sequence[Report]):
    """A field that no report states need not be held: it is blank."""

    facts: Columns
    spans: Mapping[str, np.ndarray]  # of each field of prose, in the spool
    spool: Spool

    @staticmethod
    def of(reports: Iterable[Report], spool: Spool) -> "Reports":
        parts, rest = [], iter(reports)
        while some := list(islice(rest, 1_000)):
            values = dict(zip(FIELDS, zip(*some, strict=True), strict=True))
            parts.append(Reports({}, {}, spool).with_values(**values))
        return Reports.joined(parts, spool)

    @staticmethod
    def joined(parts: Sequence["Reports"], spool: Spool) -> "Reports":
        """The parts must all have their prose in this spool."""
        if len(parts) < 2:
            return parts[0] if parts else Reports({}, {}, spool).with_values(id=[])
        held = [name for name in FIELDS if any(name in part.facts for part in parts)]
        spooled = [name for name in FIELDS if any(name in part.spans for part in parts)]
        return Reports(
            {name: pa.concat_arrays([part.column(name) for part in parts]) for name in held},
            {name: np.concatenate([part.spans_of(name) for part in parts]) for name in spooled},
            spool,
        )

    def with_columns(self, **columns: pa.Array) -> "Reports":
        facts = {name: column for name, column in columns.items() if not FIELDS[name].is_prose}
        spans = {name: self.spool.put_texts(column) for name, column in columns.items() if name not in facts}
        return Reports({**self.facts, **facts}, {**self.spans, **spans}, self.spool)

    def with_values(self, **values: Iterable[Any]) -> "Reports":
        return self.with_columns(**{name: to_arrow(each, FIELDS[name].kind) for name, each in values.items()})

    def __len__(self) -> int:
        return len(self.ids)

    @overload
    def __getitem__(self, place: int) -> Report: ...
    @overload
    def __getitem__(self, place: slice | np.ndarray) -> "Reports": ...
    def __getitem__(self, place: int | slice | np.ndarray) -> "Report | Reports":
        """One report at a time is slow. Ask for many at once where there are many."""
        if not isinstance(place, slice | np.ndarray):
            return as_reports(self[np.array([place])].load(FIELDS))[0]
        if isinstance(place, slice):
            facts = {name: column[place] for name, column in self.facts.items()}
            return Reports(facts, {name: spans[place] for name, spans in self.spans.items()}, self.spool)
        rows = np.flatnonzero(place) if place.dtype == np.bool_ else place.astype(np.intp)
        if len(rows) == len(self) and (rows == np.arange(len(self))).all():
            return self
        facts = {name: column.take(rows) for name, column in self.facts.items()}
        return Reports(facts, {name: spans.take(rows, axis=0) for name, spans in self.spans.items()}, self.spool)

    def __iter__(self) -> Iterator[Report]:
        return self.having(FIELDS)

    def only(self, fields: Collection[str]) -> "Reports":
        """With their ids and these fields, and the others blank."""
        facts = {name: column for name, column in self.facts.items() if name in fields or name == "id"}
        return Reports(facts, {name: self.spans[name] for name in self.spans if name in fields}, self.spool)

    def having(self, fields: Collection[str]) -> Iterator[Report]:
        """The reports with only these fields filled in. Without prose, nothing is read from disk."""
        for chunk in self.only(fields).chunks():
            yield from as_reports(chunk.load([*chunk.facts, *chunk.spans]))

    def column(self, name: str) -> pa.Array:
        if name in self.spans:
            return self.spool.texts(self.spans[name])
        return self.facts[name] if name in self.facts else blanks(FIELDS[name].kind, len(self))

    def values(self, name: str) -> list[Any]:
        return to_python(self.column(name), FIELDS[name].kind)

    def load(self, fields: Iterable[str]) -> Columns:
        return {name: self.column(name) for name in fields}

    def same_as(self, other: "Reports", name: str) -> np.ndarray:
        """Row by row, whether this field is equal. Prose at the same place in the same spool need not be read."""
        if not FIELDS[name].is_prose:
            return equal(self.column(name), other.column(name))
        same = (self.spans_of(name) == other.spans_of(name)).all(axis=1) & (self.spool is other.spool)
        unsure = np.flatnonzero(~same)
        for rows in np.array_split(unsure, 1 + len(unsure) // CHUNK):
            same[rows] = equal(
                self.spool.texts(self.spans_of(name)[rows]), other.spool.texts(other.spans_of(name)[rows])
            )
        return same

    def has_items(self, name: str) -> np.ndarray:
        """Of a field that is a list."""
        return np.concatenate([sizes(piece.column(name)) > 0 for piece in self.pieces()])

    def pieces(self) -> Iterator["Reports"]:
        """As many at a time as there is room for. Go through them to ask about all the doses or coded terms."""
        yield self

    def words_of_items(self, name: str, words: Callable[[pa.Array], pa.Array]) -> pa.DictionaryArray:
        """Some words for each item of a list, such as each dose's lot. Each distinct one is held once."""
        own = [words(piece.column(name).flatten()).dictionary_encode() for piece in self.pieces()]
        return pa.concat_arrays(own)

    def owners_of_items(self, name: str) -> np.ndarray:
        """The place of each item's report."""
        counts = np.concatenate([sizes(piece.column(name)) for piece in self.pieces()])
        return np.repeat(np.arange(len(self), dtype=np.int32), counts)

    def ranges(self) -> Iterator[slice]:
        """The places of each chunk."""
        ends, start = np.r_[0, self.text_bytes.cumsum()], 0
        while start < len(self):
            stop = min(start + CHUNK, len(self), int(ends.searchsorted(ends[start] + CHUNK_BYTES)))
            yield slice(start, stop)
            start = stop

    def chunks(self) -> Iterator["Reports"]:
        return (self[places] for places in self.ranges())

    def spans_of(self, name: str) -> np.ndarray:
        return self.spans[name] if name in self.spans else np.zeros((len(self), 2), np.int64)

    @property
    def text_bytes(self) -> np.ndarray:
        return np.sum([self.spans_of(name)[:, 1] for name in TEXT_FIELDS], axis=0)

    @property
    def ids(self) -> pa.StringArray:
        return self.facts["id"]

    def with_ids(self, ids: Collection[str]) -> np.ndarray:
        """The places of the reports that have one of them."""
        return np.flatnonzero(pc.is_in(self.ids, to_arrow(ids, FIELDS["id"].kind)))

    def order(self) -> np.ndarray:
        """The places by id, and under one id by text and coded terms. So the order of the input plays no part."""
        return self._order

    @cached_property
    def _order(self) -> np.ndarray:
        order = pc.sort_indices(self.ids).to_numpy().astype(np.intp)
        repeats = np.flatnonzero(pc.equal(self.ids.take(order[1:]), self.ids.take(order[:-1])))
        if len(shared := np.union1d(repeats, repeats + 1)):
            keys = list(self[order[shared]].having([*TEXT_FIELDS, "coded"]))
            order[shared] = order[shared][sorted(range(len(keys)), key=keys.__getitem__)]
        return order


def as_reports(columns: Columns) -> list[Report]:
    """A field with no column is left blank."""
    values = {name: to_python(column, FIELDS[name].kind) for name, column in columns.items()}
    fields = (values.get(name, repeat(field.kind.blank)) for name, field in FIELDS.items())
    return list(map(Report._make, zip(*fields, strict=False)))
