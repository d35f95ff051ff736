"""EudraVigilance line listings. They have no narrative, and pack a case's reactions into one cell."""

import re
from collections.abc import Sequence
from dataclasses import replace

from screening.errors import InputError
from screening.read.columns import place_of, simple
from screening.read.context import ReadContext, Rows
from screening.read.files.table import Blocks, Table
from screening.read.formats.line_list import read_line_list

_ITEMS = re.compile(r",?\s*(?:<br\s*/?>|\n)+\s*", re.IGNORECASE)
_OUTCOME = re.compile(r"^\(.*? - (.*?) -")  # (duration - outcome - criteria)
_ROUTE = re.compile(
    r"\[[^][]*? - [^][]*? - ([^][]*?)(?: - More in ICSR)?\]"
)  # (role - ... - [duration - dose - route])
_CRITERIA = {
    "died": "Results in Death| - Fatal",
    "life_threatening": "Life Threatening",
    "hospitalised": "Hospitalisation",
    "disabled": "Disabling",
    "birth_defect": "Congenital Anomaly",
    "serious": "Other Medically Important",
}


def fits(header: Sequence[str]) -> bool:
    return place_of(header, "EU Local Number") is not None


def read(blocks: Blocks, context: ReadContext) -> Rows:
    table, is_blank = blocks.whole(), context.language.cells.is_blank

    def items(heading: str) -> list[list[tuple[str, str]]]:
        place = _place(table, heading)
        cells = table.columns[place].to_pylist() if place >= 0 else [""] * len(table.lines)
        return [[_name_and_details(item) for item in _ITEMS.split(cell) if not is_blank(item)] for cell in cells]

    if _place(table, "reactionlistpt") < 0:
        raise InputError(f"{table.name}: a EudraVigilance listing with no 'Reaction List PT' column.")
    reactions = items("reactionlistpt")
    lists = {"coded_terms": reactions, "vaccines": items("suspect"), "medicines": items("concomitant")}
    # In a copy from Excel, a cell's further items spill onto rows with no id.
    ids, above = [], ""
    for own, *cells in zip(
        table.columns[place_of(table.header, "EU Local Number") or 0].to_pylist(), *lists.values(), strict=True
    ):
        above = own.strip() or above
        ids.append(above if own.strip() or any(cells) else "")
    table = table.with_column("report_id", ids)
    for name, cells in lists.items():
        table = table.with_column(name, ["".join(f"{item}\n" for item, _ in cell) for cell in cells])
    for name, cells, pattern in (("recovery", reactions, _OUTCOME), ("route", lists["vaccines"], _ROUTE)):
        table = table.with_column(
            name, ["".join(f"{_detail(pattern, about)}\n" for _, about in cell) for cell in cells]
        )
    for name, words in _CRITERIA.items():
        met = (any(re.search(words, details) for _, details in cell) for cell in reactions)
        table = table.with_column(name, ["Y" if flag else "N" for flag in met])
    known = {"sex": "Patient Sex", "received_date": "EV Gateway Receipt Date"}
    columns = {part: name for part, name in known.items() if place_of(table.header, name) is not None}
    # Missing cells at the end of a row are announced. A row without its reactions is no case.
    cut = {line for line, cells in table.short.items() if cells <= _place(table, "reactionlistpt")}
    short = dict.fromkeys(table.short, len(table.header)) | dict.fromkeys(cut, 0)
    rows = read_line_list(Blocks.of(replace(table, short=short)), context.with_columns(columns))
    return replace(rows, format="EudraVigilance listing", registry="EudraVigilance", spread=True)


def _detail(pattern: re.Pattern[str], details: str) -> str:
    found = pattern.search(details)
    return found[1] if found else ""


def _place(table: Table, start: str) -> int:
    """Of the column whose long heading starts so, or -1."""
    return next((place for place, name in enumerate(table.header) if simple(name).startswith(start)), -1)


def _name_and_details(item: str) -> tuple[str, str]:
    """Split before the last pair of brackets, since a name can have brackets of its own."""
    item, depth = item.strip().rstrip(","), 0
    for at in range(len(item) - 1, 0, -1) if item.endswith(")") else ():
        depth += {")": 1, "(": -1}.get(item[at], 0)
        if depth == 0:
            return item[:at].strip(), item[at:]
    return item, ""
