"""Facts as people read them. Every table, sheet and page takes them from here."""

from collections.abc import Iterable, Iterator

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from screening.reports.arrays import any_item, joined_arrays, lists_of, owners
from screening.reports.columnar import Reports
from screening.reports.field import Field
from screening.reports.report import FIELDS

SUMMARIES = ("vaccines", "lots")  # each distinct one, in the order of the doses
LISTED_LAST = ("reaction_days", "answered_no", "not_asked")  # programs rely on the places of the other columns
DECIMALS = 2  # of a number that is only to be read


def facts_table(reports: Reports, names: Iterable[str]) -> pd.DataFrame:
    """These fields or summaries. A list is joined by semicolons, a date is year-month-day, and unknown is empty."""
    return pa.table({name: fact_column(reports, name) for name in names}).to_pandas()


def fact_column(reports: Reports, name: str) -> pa.Array:
    if name in SUMMARIES:
        return joined_arrays([pc.binary_join(summary(piece, name), "; ") for piece in reports.pieces()], pa.string())
    column = reports.column(name)
    if pa.types.is_floating(column.type):
        return pa.array(column.to_numpy(zero_copy_only=False).round(DECIMALS), from_pandas=True)
    return pc.binary_join(column, "; ") if pa.types.is_list(column.type) else _text(column)


def summary(reports: Reports, name: str) -> pa.ListArray:
    """`Report.vaccines` or `Report.lots`, for many reports at once."""
    doses = reports.column("doses")
    owner = owners(doses)
    words = dose_names(doses.flatten()) if name == "vaccines" else doses.flatten().field("lot")
    repeated = pd.DataFrame({"owner": owner, "word": words.dictionary_encode().indices}).duplicated().to_numpy()
    kept = ~repeated & np.asarray(pc.not_equal(words, ""))
    return lists_of(words.filter(kept), owner[kept], len(reports))


def dose_names(doses: pa.StructArray) -> pa.Array:
    """`Dose.name`, for many doses at once."""
    return pc.if_else(pc.equal(doses.field("vaccine"), ""), doses.field("vaccine_type"), doses.field("vaccine"))


def listing(reports: Reports) -> pd.DataFrame:
    """Every field, under its first heading, and written so that it is read back the same."""
    columns: dict[str, pa.Array] = {}
    for name, field in FIELDS.items():
        columns |= {each.headings[0]: cells for each, cells in _cells(field, reports.column(name))}
        if name == "sex":
            columns |= {each: fact_column(reports, each) for each in SUMMARIES}
    last = {name: columns.pop(name) for name in LISTED_LAST}
    return pa.table(columns | last).to_pandas()


def labelled_facts(reports: Reports, place: int, but: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """The label and words of each field that one report states. Each dose or reaction has a line of its own."""
    report = reports[np.array([place])]
    for name, field in FIELDS.items():
        if name in but:
            continue
        if parts := field.kind.parts:
            words = (_text(column).to_pylist() for column in report.column(name).flatten().flatten())
            for record in zip(*words, strict=True):
                stated = [(part.label, word) for part, word in zip(parts.values(), record, strict=True) if word]
                (label, first), others = stated[0], stated[1:]
                yield label, ", ".join([first, *(f"{label.lower()} {word}" for label, word in others)])
        elif (value := fact_column(report, name)[0].as_py()) not in (None, ""):
            yield field.label, f"{value:g}" if isinstance(value, float) else value


def _cells(field: Field, column: pa.Array) -> Iterator[tuple[Field, pa.Array]]:
    if parts := field.kind.parts:
        for part, items in zip(parts.values(), column.flatten().flatten(), strict=True):
            yield part, _items_in_cell(lists_of(_text(items), owners(column), len(column)))
    elif pa.types.is_list(column.type):
        yield field, _items_in_cell(column)
    else:
        yield field, column if pa.types.is_floating(column.type) else _text(column)


def _items_in_cell(lists: pa.ListArray) -> pa.Array:
    """A blank item keeps its place. Where an item holds a semicolon or a bar, each ends a line instead."""
    items = lists.flatten()
    stacked = any_item(lists, np.asarray(pc.match_substring_regex(items, "[;|]")))
    lines = pc.binary_join_element_wise(pc.binary_join(lists, "\n"), "\n", "")
    cells = pc.if_else(stacked, lines, pc.binary_join(lists, "; "))
    return pc.if_else(any_item(lists, np.asarray(pc.not_equal(items, ""))), cells, "")


def _text(column: pa.Array) -> pa.Array:
    if pa.types.is_boolean(column.type):
        column = pc.if_else(column, "yes", "no")
    return column if pa.types.is_large_string(column.type) else column.cast(pa.string()).fill_null("")
