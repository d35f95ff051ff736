"""The inputs in a saved screen, to tables and back.

`rows` and the `side_` tables hold every input as it was read, with all its versions and nullifications. The rest
can be made again from them. Most rows have the same prose as their case, and point to it instead of repeating it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, repeat

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import InputError
from screening.parallel.threads import meanwhile
from screening.read.account import Account, ColumnUse, SetAside
from screening.read.context import ReadContext, Rows, SideRows
from screening.read.formats import vaers
from screening.read.formats.e2b.versions import from_earlier_release
from screening.read.inputs import InputFile, Origin
from screening.read.piles import pile_of
from screening.reports.columnar import Reports
from screening.reports.report import FIELDS
from screening.saved.manifest import SavedAccount, SavedInput, SavedTable, damaged
from screening.saved.reports import COLUMN, reports_of, saved_cases
from screening.saved.screen import SavedScreen, optional_column
from screening.saved.sides import saved_side_tables, side_of, side_tables

_PROSE = [name for name, field in FIELDS.items() if field.is_prose]
_OF_ROWS = {"line": "lines", "version": "versions", "nullifies": "nullified"}  # a column, and what Rows calls it


def input_tables(inputs: Sequence[InputFile], cases: Reports) -> dict[str, pa.Table]:
    files = [pile.whole() for each in inputs for pile in each.rows]
    reports = Reports.joined([rows.reports for rows in files], cases.spool)
    case = pc.index_in(reports.ids, cases.ids).fill_null(0).to_numpy()
    shared = np.zeros(len(reports), np.bool_)
    if len(cases):  # every row of a part may be a nullification
        is_same = (reports.spans_of(name) == cases.spans_of(name).take(case, axis=0) for name in _PROSE)
        shared = np.all([each.all(axis=1) for each in is_same], axis=0)
    own = replace(reports, spans={name: np.where(shared[:, None], 0, reports.spans_of(name)) for name in _PROSE})
    about = {column: np.concatenate([getattr(rows, name) for rows in files]) for column, name in _OF_ROWS.items()}
    about["prose_of"] = pa.array(case, mask=~shared)
    keys = [pa.nulls(len(rows.reports), pa.string()) if rows.keys is None else rows.keys for rows in files]
    about["joined_by"] = pa.chunked_array(keys, pa.string())
    rows = pa.table({COLUMN[name]: own.column(name) for name in FIELDS} | about)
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


def saved_inputs(saved: SavedScreen, context: ReadContext) -> Iterator[InputFile]:
    """As if their files had just been read."""
    first, *others = saved.parts or [saved]
    rows, sides = _tables_of(first, context)
    row_piles = [pile_of(each, context.shelf) for each in rows]
    side_piles = [pile_of(each, context.shelf) for each in sides]
    for part in others:
        rows, sides = _tables_of(part, context)
        for row_pile, more_rows in zip(row_piles, rows, strict=True):
            row_pile.add(more_rows, context.shelf)
        for side_pile, more_sides in zip(side_piles, sides, strict=True):
            side_pile.add(more_sides, context.shelf)

    rows_left, sides_left = iter(row_piles), iter(side_piles)
    for file in saved.manifest.inputs:
        yield InputFile(
            origin=Origin(file.name, file.sha256),
            read_with=file.read_with,
            rows=list(islice(rows_left, len(file.tables))),
            sides=list(islice(sides_left, len(file.sides))),
            notices=file.notices,
            set_aside=[SetAside(*row) for row in file.set_aside],
            columns=[ColumnUse(*row) for row in file.columns],
        )


def _tables_of(saved: SavedScreen, context: ReadContext) -> tuple[list[Rows], list[SideRows]]:
    """Of one part: what it has of each table of the inputs. They are copies, since a slice cannot be shelved."""
    cases, prose = saved_cases(saved, context.spool), dict[str, np.ndarray]()
    with meanwhile(lambda: prose.update({name: cases.spans_of(name) for name in _PROSE}), context.threads):
        table, sides = saved.table("rows"), saved_side_tables(saved)
    _check(saved, table, sides)
    reports, about = reports_of(table, context.spool), [table[column].to_numpy() for column in _OF_ROWS]
    shared, case = np.flatnonzero(table["prose_of"].is_valid()), table["prose_of"].drop_null().to_numpy()
    spans = {name: reports.spans_of(name).copy() for name in _PROSE}
    for name in _PROSE:
        spans[name][shared] = prose[name][case]
    reports, keys = (
        replace(reports, spans=spans),
        table.select([name for name in table.column_names if name == "joined_by"]),
    )
    done: Counter[str] = Counter()

    def next_rows(name: str, size: int) -> np.ndarray:
        done[name] += size
        return np.arange(done[name] - size, done[name])

    rows, side_rows = [], []
    for file in saved.manifest.inputs:
        for each in file.tables:
            at = next_rows("rows", each.rows)
            lines, versions, nullified = (column[at] for column in about)
            if each.registry == "E2B" and not file.columns:
                versions = np.array(list(map(from_earlier_release, versions.tolist())), np.float64)
            kept = reports[at], lines, versions, nullified
            own_keys = optional_column(keys.take(at), "joined_by")
            rows.append(Rows(each.name, each.format, *kept, each.registry, each.spread, each.note, own_keys))
        for (field, size), registry in zip(file.sides, file.side_registries or repeat(vaers.REGISTRY), strict=False):
            side_rows.append(side_of(sides[field].take(next_rows(field, size)), field, registry))
    return rows, side_rows


def _check(saved: SavedScreen, rows: pa.Table, sides: dict[str, pa.Table]) -> None:
    if unknown := sorted(set(rows.column_names) - {*COLUMN.values(), *_OF_ROWS, "prose_of", "joined_by"}):
        raise InputError(
            f"{saved.name}: a later aefi saved the field '{unknown[0]}', which would be lost. Upgrade aefi."
        )
    counted = Counter({"rows": sum(each.rows for file in saved.manifest.inputs for each in file.tables)})
    for field, size in (side for file in saved.manifest.inputs for side in file.sides):
        counted[field] += size
    if counted != Counter({"rows": len(rows)} | {field: len(side) for field, side in sides.items()}):
        raise damaged(saved.name, "manifest.json counts other rows than its tables have")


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
