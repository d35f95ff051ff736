"""EudraVigilance line listings. They have no narrative, and pack a case's reactions into one cell."""

import re
from collections.abc import Sequence

from screening.errors import InputError
from screening.read.columns import place_of, simple
from screening.read.context import ReadContext, Rows
from screening.read.files.table import Blocks, Table
from screening.read.formats.deriving import with_named, with_part
from screening.read.formats.line_list import read_line_list
from screening.read.layout import Layout, NamedColumn, TableLayout
from screening.reports.parsers import Parser

_ITEMS = re.compile(r",?\s*(?:<br\s*/?>|\n)+\s*", re.IGNORECASE)
_OUTCOME = re.compile(r"^\(.*? - (.*?) -")  # (duration - outcome - criteria)
_INTERACTING = re.compile(r"\(I - ")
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
_FORMAT = Layout(
    TableLayout([NamedColumn("sex", "Patient Sex"), NamedColumn("received_date", "EV Gateway Receipt Date")]),
    name="EudraVigilance listing",
    registry="EudraVigilance",
    spread=True,
    no_evidence=["Literature Reference", "ICSR Form", "Patient Age Group (as per reporter)"],
)


def fits(header: Sequence[str]) -> bool:
    return place_of(header, "EU Local Number") is not None


def read(blocks: Blocks, context: ReadContext) -> Rows:
    table, is_blank = blocks.whole(), context.language.cells.is_blank
    starts = {"coded": "reactionlistpt", "vaccine": "suspect", "medicines": "concomitant"}
    places = {part: place for part, start in starts.items() if (place := _place(table, start)) is not None}
    if "coded" not in places:
        raise InputError(f"{table.name}: a EudraVigilance listing with no 'Reaction List PT' column.")
    lists = {
        part: [
            [_name_and_details(item) for item in _ITEMS.split(cell) if not is_blank(item)]
            for cell in table.columns[place].to_pylist()
        ]
        for part, place in places.items()
    }
    if "vaccine" in lists:  # its column has the interacting products too
        products = lists["vaccine"]
        lists["vaccine"] = [[item for item in cell if not _INTERACTING.match(item[1])] for cell in products]
        others = ["".join(f"{name}\n" for name, about in cell if _INTERACTING.match(about)) for cell in products]
        table = with_part(table, "medicines", places["vaccine"], others)
    # In a copy from Excel, a cell's further items spill onto rows with no id.
    ids, above, id_place = [], "", place_of(table.header, "EU Local Number") or 0
    for own, *cells in zip(table.columns[id_place].to_pylist(), *lists.values(), strict=True):
        above = own.strip() or above
        ids.append(above if own.strip() or any(cells) else "")
    table = with_part(table, "id", id_place, ids)
    for part, cells in lists.items():
        table = with_part(table, part, places[part], ["".join(f"{item}\n" for item, _ in cell) for cell in cells])
    for part, of, pattern in (("recovery", "coded", _OUTCOME), ("route", "vaccine", _ROUTE)):
        if of in lists:
            details = ["".join(f"{_detail(pattern, about)}\n" for _, about in cell) for cell in lists[of]]
            table = with_part(table, part, places[of], details)
    for part, words in _CRITERIA.items():
        table = with_part(table, part, places["coded"], [_meets(words, cell) for cell in lists["coded"]])
    return read_line_list(
        with_named(Blocks.of(table), _FORMAT.main.columns, Parser(context.language)), context, _FORMAT
    )


def _meets(words: str, reactions: Sequence[tuple[str, str]]) -> str:
    if not reactions:
        return ""
    return "yes" if any(re.search(words, details) for _, details in reactions) else "no"


def _detail(pattern: re.Pattern[str], details: str) -> str:
    found = pattern.search(details)
    return found[1] if found else ""


def _place(table: Table, start: str) -> int | None:
    """Of the column whose long heading starts so."""
    return next((place for place, name in enumerate(table.header) if simple(name).startswith(start)), None)


def _name_and_details(item: str) -> tuple[str, str]:
    """Split before the last pair of brackets, since a name can have brackets of its own."""
    item, depth = item.strip().rstrip(","), 0
    for at in range(len(item) - 1, 0, -1) if item.endswith(")") else ():
        depth += {")": 1, "(": -1}.get(item[at], 0)
        if depth == 0:
            return item[:at].strip(), re.sub(r"\s[-–—]\s", " - ", item[at:])  # as a word processor may have left it
    return item, ""
