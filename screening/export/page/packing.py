"""Many views in little room: a report's text and facts are stored once, and so is any value that views repeat.

static/data.js is the inverse.
"""

from collections.abc import Iterable
from typing import Any

from screening.reports.report import TEXT_FIELDS
from screening.results.tables.view_facts import View
from screening.results.tables.views import TABLES

_LISTED_FACTS = ("stated", "background")  # whose items repeat from report to report
_PACKED_APART = {"report_id", "facts", *TEXT_FIELDS, *TABLES}


class _Pool:
    """Each distinct value once, known by its number."""

    def __init__(self) -> None:
        self.values: list[Any] = []
        self.columns: dict[str, list[str]] = {}  # of each table
        self._numbers: dict[str, int] = {}

    def number(self, value: Any) -> int:
        number = self._numbers.setdefault(repr(value), len(self.values))
        if number == len(self.values):
            self.values.append(value)
        return number

    def numbers(self, values: Iterable[Any]) -> list[int]:
        return [self.number(value) for value in values]

    def table(self, name: str, records: list[View]) -> list[int]:
        """A table's records all have the same keys, so those are stored once."""
        if records and name not in self.columns:
            self.columns[name] = list(records[0])
        return self.numbers([record[key] for key in self.columns[name]] for record in records)


def pack(views: Iterable[tuple[int, View]]) -> dict[str, Any]:
    """`views` come with their places in the batch. Any further key is carried, and is null where a view lacks it."""
    pool, rows = _Pool(), []
    reports: dict[int, View] = {}
    keys: dict[str, None] = {}
    fact_keys: dict[str, None] = {}
    for place, view in views:
        if place not in reports:
            texts = {field: "".join(each["text"] for each in view[field]) for field in TEXT_FIELDS}
            facts = view["facts"] | {name: pool.table(name, view["facts"][name]) for name in _LISTED_FACTS}
            fact_keys |= dict.fromkeys(facts)
            reports[place] = {"report_id": view["report_id"], "facts": pool.numbers(map(facts.get, fact_keys)), **texts}
        keys |= {key: None for key in view if key not in _PACKED_APART}
        marks = (_marks(view[field], pool) for field in TEXT_FIELDS)
        tables = (pool.table(name, view[name]) for name in TABLES)
        rows.append([place, pool.numbers(map(view.get, keys)), *marks, *tables])
    layout = {"texts": TEXT_FIELDS, "tables": TABLES, "listed_facts": _LISTED_FACTS, "columns": pool.columns}
    return {"reports": reports, "rows": rows, "pool": pool.values, "keys": [*keys], "fact_keys": [*fact_keys], **layout}


def _marks(stretches: list[View], pool: _Pool) -> list[int]:
    """Each stretch's length, in the UTF-16 units that JavaScript counts, then its status and note."""
    numbers = []
    for each in stretches:
        numbers.append(len(each["text"].encode("utf-16-le", "surrogatepass")) // 2)
        numbers.append(pool.number([each["status"], each["note"]]))
    return numbers
