"""Choose a reader for a file by its content. Most table formats are data, in casedefs/formats/."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from screening.encoding import decode
from screening.errors import InputError
from screening.read import limits
from screening.read.account import Account
from screening.read.context import Part, ReadContext
from screening.read.files.choice import open_tables
from screening.read.files.json_records import COMMENTS, json_records
from screening.read.files.sources import Source
from screening.read.files.table import Blocks, Table, as_text, from_rows
from screening.read.formats import described, eudravigilance, listing, vigiflow, wonder
from screening.read.formats.line_list import PLAIN
from screening.read.formats.narrative import is_narrative, read_narrative
from screening.read.formats.side_tables import read_side
from screening.read.layout import Layout

TABLE_FORMATS = (listing, wonder, eudravigilance, vigiflow)  # those that a mapping cannot describe
_XML = re.compile(r"\s*<(?:[?!]|[\w:.-]+(?:>\s*<|\s+[\w:]+=))")
_JSON = re.compile(COMMENTS + r'\s*(?:\[\s*)?\{\s*["}]|\s*\[\s*\]')


def read_source(source: Source, context: ReadContext) -> Iterator[Part]:
    """The file's reports; or, of a side table, what is to be joined to them."""
    head = decode(source.read(4096))
    if _XML.match(head):
        from screening.read.formats.xml_records import read_xml

        yield read_xml(source, context)
    elif _JSON.match(head):
        yield from _read_json(source, context)
    elif withdrawn := described.withdrawals_in(source, context):
        yield withdrawn
    else:
        yield from _read_tables(source, context)


def _read_tables(source: Source, context: ReadContext) -> Iterator[Part]:
    is_header, notify = partial(_is_header, context.layout), context.account.notices.append
    for blocks in open_tables(source, is_header, notify, context.threads):
        if is_header(blocks.header):
            yield from read_table(blocks, context)
        elif described.is_passed_over(source.name):
            notify(f"{source.name} was passed over: it has no id and text columns, and its name is that of a summary.")
        elif is_narrative(source, blocks, context.layout):
            yield read_narrative(source, context)
        else:
            list(read_table(blocks, context))  # which says what it lacks, if it can
            raise InputError(f"{blocks.name}: no row of headings was found with an id column and a text column.")


def read_table(blocks: Blocks, context: ReadContext) -> Iterable[Part]:
    if layout := described.layout_of_side(blocks.header, context.layout):
        return read_side(blocks, layout, context)
    if reader := next((format.read for format in TABLE_FORMATS if format.fits(blocks.header)), None):
        return [reader(blocks, context)]
    return described.read_main(blocks, described.layout_of_main(blocks.header) or PLAIN, context)


def _is_header(layout: Layout, cells: Sequence[str]) -> bool:
    if sum(map(bool, cells)) < 2:
        return False
    if described.layout_of_side(cells, layout) or any(format.fits(cells) for format in TABLE_FORMATS):
        return True
    format = described.layout_of_main(cells) or PLAIN
    parts = layout.parts_in(cells) | format.parts_in(cells) | format.joined_parts_in(cells)
    has_evidence = bool({"text", "coded"} & parts) or layout.has_evidence_elsewhere or format.has_evidence_elsewhere
    return has_evidence and ("id" in parts or format is not PLAIN)


def _read_json(source: Source, context: ReadContext) -> Iterable[Part]:
    """The file is read twice, since any record may add a column."""
    keys: dict[str, None] = {}
    empty, openfda = True, False
    for _, record in json_records(source, context.account):
        keys |= dict.fromkeys(record)
        empty, openfda = False, openfda or ("safetyreportid" in record and "patient" in record)
    records, header = json_records(source, Account()), list(map(as_text, keys))
    if empty or openfda:
        from screening.read.formats.e2b.r2 import from_record
        from screening.read.formats.e2b.rows import rows_of

        return [rows_of(source.name, "openFDA JSON", ((line, from_record(each)) for line, each in records), context)]

    def tables() -> Iterator[Table]:
        while some := list(islice(records, limits.BLOCK_ROWS)):
            rows = ((line, [as_text(record.get(key)) for key in keys]) for line, record in some)
            # A table passes over an empty row, but an object with nothing that we can use is a loss.
            blank = [(line, "the record is empty.") for line, record in some if not as_text(record).strip()]
            yield replace(from_rows(source.name, header, rows), broken=blank)

    return read_table(Blocks(source.name, header, tables()), context)
