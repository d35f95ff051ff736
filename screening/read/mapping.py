"""Read a mapping: which column is which, how dates are written, and how tables are joined. This is a stored format."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from screening.definitions.datafile import CASEDEFS, Value, read_yaml
from screening.definitions.dates import ORDERS
from screening.errors import InputError, did_you_mean
from screening.read.columns import ITEM, KEY, NAMES
from screening.read.layout import Layout, NamedColumn, RowTest, TableLayout

FORMAT = 1
_USERS_KEYS = ("format", "dates", "several rows", "no evidence", "tables", KEY, *NAMES)
_BUILT_IN_KEYS = ("name", "registry", "reports in", "recognised by", "numbered within", "withdrawn in", "passed over")
_SIDE_KEYS = ("recognised by", "where", "unless", KEY, ITEM, *(part for part in NAMES if part not in ("id", "version")))


def layout_of(columns: Mapping[str, str | Sequence[str]], dates: str | None, saved: str | None) -> Layout:
    """Flags come before the saved mapping."""
    for word, choices, kind in [
        *((part, NAMES, "part of a report") for part in columns),
        (dates, ORDERS, "date order"),
    ]:
        if word and word not in choices:
            raise InputError(f"'{word}' is no {kind}.{did_you_mean(word, choices) or ' One of: ' + ', '.join(choices)}")
    layout = Layout() if saved is None else _layout(read_yaml(Path(saved)), _USERS_KEYS)
    named = [column for column in layout.main.columns if column.part not in columns]
    for part, headings in columns.items():
        named += [NamedColumn(part, heading) for heading in ([headings] if isinstance(headings, str) else headings)]
    return replace(layout, main=TableLayout(named), dates=dates or layout.dates)


@cache
def built_in_layouts() -> list[Layout]:
    paths = sorted((CASEDEFS / "formats").glob("*.yaml"))
    return [_layout(read_yaml(path), [*_USERS_KEYS, *_BUILT_IN_KEYS]) for path in paths]


def _layout(file: Value, allowed: Sequence[str]) -> Layout:
    file.require_format(FORMAT)
    keys = file.entries(allowed)
    words = {key: keys[key].text() for key in ("name", "registry", "reports in") if key in keys}
    return Layout(
        main=_table(keys),
        sides=[_side(value) for value in keys["tables"].entries().values()] if "tables" in keys else [],
        dates=keys["dates"].choice(ORDERS, "date order") if "dates" in keys else None,
        spread="several rows" in keys and keys["several rows"].flag(),
        no_evidence=[item.text() for item in keys["no evidence"].items()] if "no evidence" in keys else [],
        name=words.get("name", ""),
        registry=words.get("registry", ""),
        main_name=words.get("reports in", ""),
        numbered_within=_pattern(keys.get("numbered within")),
        withdrawn_in=_pattern(keys.get("withdrawn in")),
        passed_over=_pattern(keys.get("passed over")),
    )


def _side(value: Value) -> TableLayout:
    """Unless it says otherwise, a side table is recognised by all the columns that it names."""
    table = _table(value.entries(_SIDE_KEYS, required=[KEY]))
    if table.recognised_by:
        return table
    if table.parts <= {KEY, ITEM}:
        value.fail("the table names no column but those that join it.")
    tested = [condition.heading for column in table.columns for condition in column.conditions]
    return replace(table, recognised_by=[[*(column.heading for column in table.columns), *tested]])


def _table(keys: Mapping[str, Value]) -> TableLayout:
    conditions = [
        RowTest(heading, frozenset(map(str.lower, values.names())), wanted=key == "where")
        for key in ("where", "unless")
        if key in keys
        for heading, values in keys[key].entries().items()
    ]
    columns = [
        column if part in (KEY, ITEM) else replace(column, conditions=conditions)
        for part in (KEY, ITEM, *NAMES)
        if part in keys
        for column in _columns(part, keys[part])
    ]
    recognised_by = [item.names() for item in keys["recognised by"].items()] if "recognised by" in keys else []
    return TableLayout(columns, recognised_by)


def _columns(part: str, value: Value) -> Iterator[NamedColumn]:
    """A heading can hold commas, so only dashes or square brackets make a list."""
    for item in value.items():
        if not item.is_mapping:
            yield NamedColumn(part, item.text())
            continue
        keys = item.entries(("column", "values", "matching", "plus"), required=["column"])
        codes = keys["values"].entries() if "values" in keys else {}
        values = {code.lower(): meaning.text() for code, meaning in codes.items()}
        matching, plus = _pattern(keys.get("matching")), int(keys["plus"].number()) if "plus" in keys else 0
        if matching and not matching.groups:
            keys["matching"].fail("put brackets around the part of the pattern that is to be kept.")
        yield from (NamedColumn(part, each.text(), values, matching, plus) for each in keys["column"].items())


def _pattern(value: Value | None) -> re.Pattern[str] | None:
    if value is None:
        return None
    try:
        return re.compile(value.text(), re.IGNORECASE)
    except re.error as error:
        value.fail(f"not a regular expression ({error}).")
