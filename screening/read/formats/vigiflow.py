"""VigiFlow and VigiLyze workbooks: sheets of cases, drugs and reactions, joined on the report's id."""

import re
from collections.abc import Iterable, Mapping, Sequence

from screening.read.columns import find_columns, place_of
from screening.read.context import ReadContext, Rows
from screening.read.files.table import Blocks, Table
from screening.read.formats.deriving import with_part
from screening.read.formats.line_list import read_line_list
from screening.read.layout import Layout
from screening.reports.report import FIELDS

_FORMAT = Layout(name="VigiFlow or VigiLyze", registry="VigiBase", spread=True, no_evidence=["Indication"])
_ALSO_TAKEN = re.compile("concomitant|interacting", re.IGNORECASE)
_NOT_SUSPECT = re.compile(f"{_ALSO_TAKEN.pattern}|not administered", re.IGNORECASE)


def fits(header: Sequence[str]) -> bool:
    return place_of(header, "Safety report id", "UMC report ID") is not None


def read(blocks: Blocks, context: ReadContext) -> Rows:
    """Each sheet's rows are read as parts of their cases, and merged later."""
    table, known = blocks.whole(), find_columns(blocks.header)
    doses = {part.part: known[part.part][0] for part in FIELDS["doses"].kind.parts.values() if part.part in known}
    # A start date is a dose's on the sheet of drugs, and a reaction's on that of reactions.
    if (start := place_of(table.header, "Start date", "Onset date / time")) is not None:
        if "vaccine" in known and "coded" not in known:
            doses["dose_date"] = start
        elif "coded" in known and "vaccine" not in known:
            table = with_part(table, "reaction_date", start, table.columns[start].to_pylist())
    if "vaccine" in known:
        table = _with_suspects(table, doses)
    for place in known.get("coded", []):  # one term on each line, commas and all
        table = with_part(table, "coded", place, [f"{cell}\n" for cell in table.columns[place].to_pylist()])
    if "coded" not in known:
        table = with_part(table, "coded", None, [""] * len(table.lines))
    return read_line_list(Blocks.of(table), context, _FORMAT)


def _with_suspects(table: Table, doses: Mapping[str, int]) -> Table:
    """A cell has a line for each drug. Those of drugs that are not suspected go to the other medicines."""

    def lines(place: int | None) -> list[list[str]]:
        cells = [""] * len(table.lines) if place is None else table.columns[place].to_pylist()
        return [cell.splitlines() for cell in cells]

    role = place_of(table.header, "Drug role", "Role")
    drugs, roles = lines(doses["vaccine"]), lines(role)
    others = [{at for at, word in enumerate(own) if _NOT_SUSPECT.search(word)} for own in roles]
    for part, place in doses.items():
        cells = []
        for own, names, other in zip(lines(place), drugs, others, strict=True):
            own += [""] * (len(names) - len(own))  # a spreadsheet drops empty last lines
            cells.append(_stacked(line for at, line in enumerate(own) if at not in other))
        table = with_part(table, part, place, cells)
    taken = (
        [name for name, word in zip(names, own, strict=False) if _ALSO_TAKEN.search(word)]
        for names, own in zip(drugs, roles, strict=True)
    )
    return with_part(table, "medicines", role, list(map(_stacked, taken)))


def _stacked(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
