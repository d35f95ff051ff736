"""The rows of side tables in a saved screen: a table for each field that they give."""

from collections.abc import Sequence

import pyarrow as pa

from screening.read.context import SideRows
from screening.reports.report import FIELDS
from screening.saved.screen import SavedScreen, optional_column, whole_column

_ALWAYS = ("coded", "doses")  # users' programs may expect these two, though they be empty


def side_tables(sides: Sequence[SideRows]) -> dict[str, pa.Table]:
    tables = {}
    for field in dict.fromkeys([*_ALWAYS, *(side.field for side in sides)]):
        own = [side for side in sides if side.field == field]
        numbers = [pa.nulls(len(side.ids), pa.string()) if side.numbers is None else side.numbers for side in own]
        columns = {
            "report_id": pa.chunked_array([side.ids for side in own], pa.string()),
            "item": pa.chunked_array([side.items for side in own], _item_type(field)),
            "item_number": pa.chunked_array(numbers, pa.string()),
        }
        tables[f"side_{field}"] = pa.table(columns)
    return tables


def saved_side_tables(saved: SavedScreen) -> dict[str, pa.Table]:
    """By field."""
    fields = dict.fromkeys([*_ALWAYS, *(field for file in saved.manifest.inputs for field, _ in file.sides)])
    return {field: saved.table(f"side_{field}") for field in fields}


def side_of(rows: pa.Table, field: str, registry: str) -> SideRows:
    items = whole_column(rows, "item").cast(_item_type(field))
    return SideRows(field, whole_column(rows, "report_id"), items, registry, optional_column(rows, "item_number"))


def _item_type(field: str) -> pa.DataType:
    kind = FIELDS[field].kind.type
    return kind.value_type if pa.types.is_list(kind) else kind
