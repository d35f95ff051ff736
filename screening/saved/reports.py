"""The cases in a saved screen, to tables and back: `reports`, and a table each for their doses and their reactions."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial

import numpy as np
import pyarrow as pa

from screening.reports.arrays import lists_of, owners, sizes
from screening.reports.columnar import Reports
from screening.reports.on_disk import ChosenRows, PartedColumns, on_disk
from screening.reports.report import FIELDS
from screening.reports.spool import Spool
from screening.saved.manifest import damaged
from screening.saved.screen import SavedScreen, whole_column

_RECORDS = [name for name, field in FIELDS.items() if field.kind.parts]
COLUMN = {name: "report_id" if name == "id" else name for name in FIELDS}


def case_tables(cases: Reports) -> dict[str, pa.Table]:
    """`report` is a case's row in `reports`. It joins the tables, since different reports can share an id."""
    plain = {COLUMN[name]: cases.column(name) for name in FIELDS if name not in _RECORDS}
    tables = {"reports": pa.table({"report": np.arange(len(cases)), **plain})}
    for name in _RECORDS:
        lists = cases.column(name)
        parts = dict(zip(FIELDS[name].kind.parts, lists.flatten().flatten(), strict=True))
        tables[name] = pa.table({**of_reports(cases, owners(lists)), **parts})
    return tables


def of_reports(cases: Reports, places: np.ndarray) -> dict[str, pa.Array]:
    """The first columns of a table about these reports."""
    return {"report": pa.array(places, pa.int64()), "report_id": cases.ids.take(places)}


def saved_cases(saved: SavedScreen, spool: Spool, fields: Collection[str] = tuple(FIELDS)) -> Reports:
    """Prose is decoded only if it is asked for, which a ranking never does."""
    if saved.cases is not None:
        return saved.cases
    if saved.parts:
        return _in_parts(saved, spool, fields)
    prose = [name for name in saved.column_names("reports") if name in fields and FIELDS[name].is_prose]
    table = _reports_table(saved, {"report_id", *fields} - set(prose))
    records = {name: _records(saved, name) for name in _RECORDS if name in fields and name in saved.tables}
    return Reports({**reports_of(table, spool).facts, **records}, _SavedProse(saved, prose, spool), spool)


def _in_parts(saved: SavedScreen, spool: Spool, fields: Collection[str]) -> Reports:
    held = {*saved.column_names("reports"), *saved.pieces[0].tables}
    columns = PartedColumns(saved.starts, partial(_column, saved.pieces), spool)
    every = ChosenRows(columns, np.arange(saved.manifest.account.cases))
    return on_disk(every, [name for name in FIELDS if name == "id" or (name in fields and name in held)])


def _column(parts: Sequence[SavedScreen], number: int, name: str) -> pa.Array:
    if name in _RECORDS:
        return _records(parts[number], name)
    return whole_column(_reports_table(parts[number], [COLUMN[name]]), COLUMN[name]).cast(FIELDS[name].kind.type)


def _reports_table(saved: SavedScreen, columns: Collection[str]) -> pa.Table:
    table = saved.table("reports", columns)
    if len(table) != saved.manifest.account.cases:
        raise damaged(saved.name, "manifest.json counts other reports than reports.parquet has")
    return table


def _records(saved: SavedScreen, name: str) -> pa.ListArray:
    records = saved.table(name, ["report", *FIELDS[name].kind.parts])
    parts = {part: whole_column(records, part) for part in records.column_names if part != "report"}
    items = pa.StructArray.from_arrays(parts.values(), list(parts)).cast(FIELDS[name].kind.type.value_type)
    return lists_of(items, records["report"].to_numpy(), saved.manifest.account.cases)


class _SavedProse(Mapping[str, np.ndarray]):
    """The spans of each field, whose text goes to the spool when it is first asked for."""

    def __init__(self, saved: SavedScreen, fields: list[str], spool: Spool) -> None:
        self._saved, self._fields, self._spool = saved, fields, spool
        self._spans: dict[str, np.ndarray] = {}

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self._fields:
            raise KeyError(name)
        if name not in self._spans:
            self._spans[name] = reports_of(self._saved.table("reports", [name]), self._spool).spans[name]
        return self._spans[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


def reports_of(table: pa.Table, spool: Spool) -> Reports:
    """A field that was declared after the table was written is blank."""
    held = {name: column for name, column in COLUMN.items() if column in table.column_names}
    columns = {name: whole_column(table, column).cast(FIELDS[name].kind.type) for name, column in held.items()}
    if "serious" in columns and "is_serious" not in columns:  # earlier releases took silence for "not serious"
        columns["is_serious"] = pa.array(sizes(columns["serious"]) > 0)
    return Reports({}, {}, spool).with_columns(**columns)
