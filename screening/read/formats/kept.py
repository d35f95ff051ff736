"""What is kept of each block of a table while the rest is read."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import plural
from screening.parallel.threads import threaded
from screening.read import limits
from screening.read.account import Account
from screening.read.columns import Derived, source_of
from screening.read.context import ReadContext
from screening.read.files.table import Blocks, Table
from screening.read.formats.table_look import like_tables
from screening.read.usage import Survey, account_for, like_headings, survey_of
from screening.reports.arrays import give_back_memory
from screening.reports.merge_rules import joined_text
from screening.reports.parsers import Parser
from screening.reports.report import COLUMNS, FIELDS
from screening.reports.shelf import Shelf
from screening.reports.spool import Spool

PROSE = {field.part: name for name, field in FIELDS.items() if field.is_prose}
OF_RECORDS = {part.part for field in FIELDS.values() for part in field.kind.parts.values()}
LISTS = {field.part: field.kind.parse for field in COLUMNS if pa.types.is_list(field.kind.type)}

Places = Mapping[str, Sequence[int]]  # of the columns of each part


@dataclass(frozen=True)
class KeptBlock:
    """Little, since the texts are in the spool and each distinct fact is held once."""

    lines: np.ndarray
    ids: pa.Array
    spans: dict[str, np.ndarray]
    facts: dict[str, pa.DictionaryArray]


Stretch = Callable[[], list[KeptBlock]]  # gives the blocks that are parsed together. There is at least one


@dataclass(frozen=True)
class _Seen:
    """In one block, for the account."""

    broken: list[tuple[int, str]]
    short: list[int]
    like_tables: list[int]  # the lines of narratives that look like tables
    like_headings: list[int]
    survey: Survey


def kept_stretches(blocks: Blocks, places: Places, context: ReadContext, no_evidence: Iterable[str]) -> list[Stretch]:
    """Broken rows are set aside, and the columns are accounted for."""
    shelf, stretches, seen = Shelf(Spool()), [], []
    waiting, rows = list[KeptBlock](), 0
    for block, its_seen in threaded(partial(_kept, places, context), blocks, context.threads):
        for line, cause in its_seen.broken:
            context.account.reject(blocks.name, line, cause)
        if rows >= limits.STRETCH:
            stretches.append(shelf.put(waiting, rows))
            waiting, rows = [], 0
            give_back_memory()
        waiting.append(block)
        rows += len(block.lines)
        seen.append(its_seen)
    _notify(blocks.name, seen, context.account)
    account_for(blocks, [block.survey for block in seen], context, no_evidence)
    return [*stretches, lambda: waiting]


def _notify(name: str, seen: Sequence[_Seen], account: Account) -> None:
    if short := [line for block in seen for line in block.short]:
        account.notices.append(f"{name}: {plural(len(short), 'row')} with missing cells, first on line {short[0]}.")
    if odd := [line for block in seen for line in block.like_tables]:
        account.notices.append(
            f"{name}: in {plural(len(odd), 'row')}, first on line {odd[0]}, the narrative looks like a table. "
            "Check that a quotation mark has not swallowed other reports."
        )
    for line in [line for block in seen for line in block.like_headings][:1]:
        account.notices.append(
            f"{name}: line {line} looks like the headings of another table. It and the rows below were read under "
            "the first table's headings. Give both tables the same headings, or each its own file."
        )


def _kept(places: Places, context: ReadContext, table: Table) -> tuple[KeptBlock, _Seen]:
    parser, header, first_id = Parser(context.language), table.header, places["id"][0]
    ids, used = _first_filled(table, places["id"])
    table = replace(table, columns=[ids if at == first_id else column for at, column in enumerate(table.columns)])
    evidence = places.get("text", places.get("coded", [0]))[0]
    table = table.identified(first_id, source_of(header, evidence) or 0)

    fed, cells = {(at, "id") for at in used}, {}
    for part in [part for part in places if part != "id"]:
        cells[part], used = _combined(table, part, places[part], parser)
        fed |= {(at, part) for at in used}
    if "age_unit" in cells and "age" in cells:
        ages = zip(cells["age"].to_pylist(), cells["age_unit"].to_pylist(), strict=True)
        cells["age"] = pa.array([f"{age} {unit}" if age.strip() else "" for age, unit in ages], pa.large_string())
    odd = table.lines[like_tables(cells["text"])].tolist() if "text" in cells else []
    block = KeptBlock(
        lines=table.lines,
        ids=pc.utf8_trim(pc.utf8_trim_whitespace(table.columns[first_id]), "\ufeff\u200b"),
        spans={name: context.spool.put_texts(cells.pop(part)) for part, name in PROSE.items() if part in cells},
        facts={part: column.dictionary_encode() for part, column in cells.items()},
    )
    return block, _Seen(
        broken=table.broken,
        short=sorted(table.short.keys() & set(table.lines.tolist())) if table.short else [],
        like_tables=odd,
        like_headings=like_headings(table, first_id),
        survey=survey_of(table, fed),
    )


def _combined(table: Table, part: str, places: Sequence[int], parser: Parser) -> tuple[pa.Array, Sequence[int]]:
    """One column from all those of a part, and the places of those that went into it."""
    first = table.header[places[0]]
    if len(places) == 1:
        return table.columns[places[0]], places
    if part in PROSE:
        return _joined(table, places, joined_text), places
    if part in LISTS:
        return _joined(table, places, partial(_all_items, part, parser)), places
    if part in OF_RECORDS and isinstance(first, Derived) and first.by_user:  # a column for each dose
        return _joined(table, places, lambda cells: "".join(f"{parser.text(cell)}\n" for cell in cells)), places
    return _first_filled(table, places)


def _joined(table: Table, places: Sequence[int], join: Callable[[Sequence[str]], str]) -> pa.Array:
    rows = zip(*(table.columns[place].to_pylist() for place in places), strict=True)
    return pa.array(map(join, rows), pa.large_string())


def _all_items(part: str, parser: Parser, cells: Sequence[str]) -> str:
    split = parser.coded_terms if LISTS[part] is Parser.coded_terms else parser.names
    return "".join(f"{item}\n" for item in dict.fromkeys(item for cell in cells for item in split(cell)))


def _first_filled(table: Table, places: Sequence[int]) -> tuple[pa.Array, Sequence[int]]:
    """A later column only fills the gaps, as where two tables with other headings were put together."""
    cells, used = table.columns[places[0]], [places[0]]
    for place in places[1:]:
        fills = pc.and_(_is_empty(cells), pc.invert(_is_empty(table.columns[place])))
        if pc.any(fills).as_py():
            cells, used = pc.if_else(fills, table.columns[place], cells), [*used, place]
    return cells, used


def _is_empty(cells: pa.Array) -> pa.Array:
    return pc.equal(pc.utf8_trim_whitespace(cells), "")
