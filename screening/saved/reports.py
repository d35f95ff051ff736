"""The reports in a saved screen, to tables and back.

`rows` and the `side_` tables hold every input as it was read, with all its versions and nullifications. The rest
can be made again from them. Most rows have the same prose as their case, and point to it instead of repeating it.
`reports` holds the cases, with a table beside it for their doses and for their reactions.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import repeat

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import InputError
from screening.parallel.threads import meanwhile
from screening.read.account import Account, ColumnUse, SetAside
from screening.read.context import Rows
from screening.read.formats import vaers
from screening.read.formats.e2b.versions import from_earlier_release
from screening.read.inputs import InputFile, Origin
from screening.read.piles import pile_of
from screening.reports.arrays import lists_of, owners, sizes
from screening.reports.columnar import Reports
from screening.reports.report import FIELDS
from screening.reports.shelf import Shelf
from screening.reports.spool import Spool
from screening.saved.manifest import SavedAccount, SavedInput, SavedTable, damaged
from screening.saved.screen import SavedScreen, optional_column, whole_column
from screening.saved.sides import saved_side_tables, side_of, side_tables

_RECORDS = [name for name, field in FIELDS.items() if field.kind.parts]
_PROSE = [name for name, field in FIELDS.items() if field.is_prose]
_COLUMN = {name: "report_id" if name == "id" else name for name in FIELDS}
_OF_ROWS = {"line": "lines", "version": "versions", "nullifies": "nullified"}  # a column, and what Rows calls it


def case_tables(cases: Reports) -> dict[str, pa.Table]:
    """`report` is a case's row in `reports`. It joins the tables, since different reports can share an id."""
    plain = {_COLUMN[name]: cases.column(name) for name in FIELDS if name not in _RECORDS}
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
    prose = [name for name in saved.column_names("reports") if name in fields and FIELDS[name].is_prose]
    table = saved.table("reports", {"report_id", *fields} - set(prose))
    if len(table) != saved.manifest.account.cases:
        raise damaged(saved.name, "manifest.json counts other reports than reports.parquet has")
    cases = Reports(_reports(table, spool).facts, {}, spool)
    for name in (name for name in _RECORDS if name in fields and name in saved.tables):
        records = saved.table(name, ["report", *FIELDS[name].kind.parts])
        parts = {part: whole_column(records, part) for part in records.column_names if part != "report"}
        items = pa.StructArray.from_arrays(parts.values(), list(parts)).cast(FIELDS[name].kind.type.value_type)
        cases = cases.with_columns(**{name: lists_of(items, records["report"].to_numpy(), len(cases))})
    return Reports(cases.facts, _SavedProse(saved, prose, spool), spool)


class _SavedProse(Mapping[str, np.ndarray]):
    """The spans of each field, whose text goes to the spool when it is first asked for."""

    def __init__(self, saved: SavedScreen, fields: list[str], spool: Spool) -> None:
        self._saved, self._fields, self._spool = saved, fields, spool
        self._spans: dict[str, np.ndarray] = {}

    def __getitem__(self, name: str) -> np.ndarray:
        if name not in self._fields:
            raise KeyError(name)
        if name not in self._spans:
            self._spans[name] = _reports(self._saved.table("reports", [name]), self._spool).spans[name]
        return self._spans[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


def _reports(table: pa.Table, spool: Spool) -> Reports:
    """A field that was declared after the table was written is blank."""
    held = {name: column for name, column in _COLUMN.items() if column in table.column_names}
    columns = {name: whole_column(table, column).cast(FIELDS[name].kind.type) for name, column in held.items()}
    if "serious" in columns and "is_serious" not in columns:  # earlier releases took silence for "not serious"
        columns["is_serious"] = pa.array(sizes(columns["serious"]) > 0)
    return Reports({}, {}, spool).with_columns(**columns)


def input_tables(inputs: Sequence[InputFile], cases: Reports) -> dict[str, pa.Table]:
    files = [pile.whole() for each in inputs for pile in each.rows]
    reports = Reports.joined([rows.reports for rows in files], cases.spool)
    case = pc.index_in(reports.ids, cases.ids).fill_null(0).to_numpy()
    shared = np.all(
        [(reports.spans_of(name) == cases.spans_of(name).take(case, axis=0)).all(axis=1) for name in _PROSE], axis=0
    )
    own = replace(reports, spans={name: np.where(shared[:, None], 0, reports.spans_of(name)) for name in _PROSE})
    about = {column: np.concatenate([getattr(rows, name) for rows in files]) for column, name in _OF_ROWS.items()}
    about["prose_of"] = pa.array(case, mask=~shared)
    keys = [pa.nulls(len(rows.reports), pa.string()) if rows.keys is None else rows.keys for rows in files]
    about["joined_by"] = pa.chunked_array(keys, pa.string())
    rows = pa.table({_COLUMN[name]: own.column(name) for name in FIELDS} | about)
    return {"rows": rows, **side_tables([pile.whole() for each in inputs for pile in each.sides])}


def described_input(file: InputFile) -> SavedInput:
    tables = [_described_table(pile.head, pile.size) for pile in file.rows]
    sides = [(pile.head.field, pile.size) for pile in file.sides]
    registries = [pile.head.registry for pile in file.sides]
    return SavedInput(
        *file.origin, file.read_with, tables, sides, file.notices, list(file.set_aside), file.columns, registries
    )


def _described_table(rows: Rows, size: int) -> SavedTable:
    return SavedTable(rows.name, rows.format, rows.registry, rows.spread, rows.note, size)


def saved_inputs(saved: SavedScreen, cases: Reports, threads: int, shelf: Shelf) -> Iterator[InputFile]:
    """As if their files had just been read. `cases` are its own."""
    prose: dict[str, np.ndarray] = {}
    with meanwhile(lambda: prose.update({name: cases.spans_of(name) for name in _PROSE}), threads):
        table, inputs = saved.table("rows"), saved.manifest.inputs
        sides = saved_side_tables(saved)
    if unknown := sorted(set(table.column_names) - {*_COLUMN.values(), *_OF_ROWS, "prose_of", "joined_by"}):
        raise InputError(
            f"{saved.name}: a later aefi saved the field '{unknown[0]}', which would be lost. Upgrade aefi."
        )
    counted = Counter({"rows": sum(each.rows for file in inputs for each in file.tables)})
    for field, size in (side for file in inputs for side in file.sides):
        counted[field] += size
    if counted != Counter({"rows": len(table)} | {field: len(side) for field, side in sides.items()}):
        raise damaged(saved.name, "manifest.json counts other rows than its tables have")

    reports, about = _reports(table, cases.spool), [table[column].to_numpy() for column in _OF_ROWS]
    case, shared = table["prose_of"].fill_null(0).to_numpy(), table["prose_of"].is_valid().to_numpy()[:, None]
    spans = {name: np.where(shared, prose[name].take(case, axis=0), reports.spans_of(name)) for name in _PROSE}
    reports = replace(reports, spans=spans)
    done: Counter[str] = Counter()

    def next_rows(name: str, size: int) -> slice:
        done[name] += size
        return slice(done[name] - size, done[name])

    for file in inputs:
        rows, side_rows = [], []
        for each in file.tables:
            at = next_rows("rows", each.rows)
            lines, versions, nullified = (column[at] for column in about)
            if each.registry == "E2B" and not file.columns:
                versions = np.array(list(map(from_earlier_release, versions.tolist())), np.float64)
            kept = reports[at], lines, versions, nullified
            keys = optional_column(table[at], "joined_by")
            rows.append(Rows(each.name, each.format, *kept, each.registry, each.spread, each.note, keys))
        for (field, size), registry in zip(file.sides, file.side_registries or repeat(vaers.REGISTRY), strict=False):
            side_rows.append(side_of(sides[field][next_rows(field, size)], field, registry))
        set_aside = [SetAside(*row) for row in file.set_aside]
        origin, columns = Origin(file.name, file.sha256), [ColumnUse(*row) for row in file.columns]
        yield InputFile(
            origin,
            file.read_with,
            [pile_of(each, shelf) for each in rows],
            [pile_of(each, shelf) for each in side_rows],
            file.notices,
            set_aside,
            columns,
        )


def described_account(account: Account) -> SavedAccount:
    own = account.copy()
    return SavedAccount(
        own.cases, own.merged, own.notices, list(own.set_aside), own.contents, own.columns, own.unknown_terms
    )


def saved_account(saved: SavedScreen) -> Account:
    held = saved.manifest.account
    set_aside = [SetAside(*row) for row in held.set_aside]
    columns = [ColumnUse(*row) for row in held.columns]
    account = Account(False, list(held.notices), set_aside, list(held.contents), columns, held.cases, held.merged)
    return replace(account, unknown_terms=held.unknown_terms)
