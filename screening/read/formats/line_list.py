"""Reports from a table with one report on each row."""

from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import plural
from screening.parallel.threads import threaded
from screening.read.columns import require_columns
from screening.read.context import ReadContext, Rows
from screening.read.files.table import Blocks, Table
from screening.read.formats.cells import Cells, KeptBlock
from screening.reports.columnar import Reports
from screening.reports.field import NUMBER
from screening.reports.report import FIELDS
from screening.reports.spool import Spool

_PROSE = {field.part: name for name, field in FIELDS.items() if field.is_prose}


def read_line_list(blocks: Blocks, context: ReadContext, usual_dates: str | None = None) -> Rows:
    places = require_columns(blocks.name, blocks.header, context.layout.columns)
    if "reaction_date" in places and "coded" in places:  # the dates are those of the coded terms
        places.setdefault("reaction", places["coded"])
    kept = _kept_blocks(blocks, places, context)
    headings = {part: blocks.header[place] for part, place in places.items()}
    cells = Cells(blocks.name, headings, kept, context, usual_dates)

    facts = {**cells.seriousness(), "id": cells.ids(), "age": cells.ages()}  # these take several columns
    facts |= {name: cells.column(field) for name, field in FIELDS.items() if name not in facts and cells.has(field)}
    spans = {name: np.concatenate([block.spans[name] for block in kept]) for name in kept[0].spans}
    return Rows(
        name=blocks.name,
        format="line list" if "text" in places else "line list with no text column",
        reports=Reports(facts, spans, context.spool),
        lines=cells.lines,
        versions=np.asarray(cells.parsed("version", NUMBER).fill_null(1)),
        nullified=np.zeros(len(cells.lines), np.bool_),
    )


def _kept_blocks(blocks: Blocks, places: dict[str, int], context: ReadContext) -> list[KeptBlock]:
    name, account, kept = blocks.name, context.account, []
    for block in threaded(partial(_kept, places, context.spool), blocks, context.threads):
        for line, cause in block.broken:
            account.reject(name, line, cause)
        kept.append(block)
    if short := [line for block in kept for line in block.short]:
        account.notices.append(f"{name}: {plural(len(short), 'row')} with missing cells, first on line {short[0]}.")
    return kept


def _kept(places: dict[str, int], spool: Spool, table: Table) -> KeptBlock:
    table = table.identified(places["id"], places.get("text", places.get("coded", 0)))
    cells = {part: table.columns[place] for part, place in places.items()}
    if "age_unit" in cells and "age" in cells:
        ages = zip(cells["age"].to_pylist(), cells["age_unit"].to_pylist(), strict=True)
        cells["age"] = pa.array([f"{age} {unit}" if age.strip() else "" for age, unit in ages], pa.large_string())
    spans = {name: spool.put_texts(cells.pop(part)) for part, name in _PROSE.items() if part in cells}
    ids = pc.utf8_trim(pc.utf8_trim_whitespace(cells.pop("id")), "\ufeff\u200b")
    short = sorted(table.short.keys() & set(table.lines.tolist())) if table.short else []
    facts = {part: column.dictionary_encode() for part, column in cells.items()}
    return KeptBlock(table.lines, ids, spans, facts, table.broken, short)
