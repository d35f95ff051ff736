"""Reports from a table with one report on each row."""

from collections.abc import Iterator, Sequence

import numpy as np
import pyarrow.compute as pc

from screening.errors import InputError
from screening.read.columns import KEY, NAMES, find_columns, no_such_column, simple, source_of
from screening.read.context import ReadContext, Rows
from screening.read.files.table import Blocks
from screening.read.formats.cells import Cells, cells_of
from screening.read.formats.deriving import with_named
from screening.read.formats.kept import Places, kept_stretches
from screening.read.layout import Layout
from screening.reports.columnar import Reports
from screening.reports.field import NUMBER, WORDS
from screening.reports.parsers import Parser
from screening.reports.report import FIELDS

PLAIN = Layout()


def read_line_list(blocks: Blocks, context: ReadContext, format: Layout = PLAIN) -> Rows:
    first, *others = stretches_of_rows(blocks, context, format)
    return first.followed_by(others) if others else first


def stretches_of_rows(blocks: Blocks, context: ReadContext, format: Layout) -> Iterator[Rows]:
    """`format` is what is known of this kind of table. The user's mapping comes before it."""
    users = context.layout
    blocks = with_named(blocks, users.main.columns, Parser(context.language), by_user=True)
    places = find_columns(blocks.header)
    _require(blocks, places, users, format)
    if "reaction_date" in places and "coded" in places:  # the dates are those of the coded terms
        places.setdefault("reaction", places["coded"][:1])
    kept = kept_stretches(blocks, places, context, format.no_evidence)
    for number, cells in enumerate(cells_of(blocks, places, kept, context, format.dates)):
        yield _rows(blocks.name, places, cells, context, format, continues=number > 0)


def _rows(name: str, places: Places, cells: Cells, context: ReadContext, format: Layout, continues: bool) -> Rows:
    facts = {**cells.seriousness(), "id": cells.ids(), "age": cells.ages()}  # these take several columns
    facts |= {fact: cells.column(field) for fact, field in FIELDS.items() if fact not in facts and cells.has(field)}
    return Rows(
        name=name,
        format=format.name or ("line list" if "text" in places else "line list with no text column"),
        reports=Reports(facts, cells.spans, context.spool),
        lines=cells.lines,
        versions=np.asarray(cells.parsed("version", NUMBER).fill_null(1)),
        nullified=np.zeros(len(cells.lines), np.bool_),
        registry=format.registry_of(name),
        spread=format.spread,
        keys=pc.replace_substring_regex(cells.parsed(KEY, WORDS), r"\.0$", "") if KEY in places else None,
        continues=continues,
    )


def _require(blocks: Blocks, places: Places, users: Layout, format: Layout) -> None:
    needs_text = "coded" not in places and not (users.has_evidence_elsewhere or format.has_evidence_elsewhere)
    for part in ["id", "text"] if needs_text else ["id"]:
        if part not in places:
            wanted = next((column.heading for column in users.main.columns if column.part == part), NAMES[part][0])
            raise no_such_column(blocks.name, blocks.header, part, wanted)
    if twice := _repeated(blocks.header, places["id"]):
        raise InputError(f"{blocks.name}: two columns are called '{twice}'. Rename one.")


def _repeated(header: Sequence[str], places: Sequence[int]) -> str:
    """The first column's heading, if another of these columns has it too."""
    sources = {source_of(header, place) for place in places if simple(header[place]) == simple(header[places[0]])}
    return header[places[0]] if len(sources) > 1 else ""
