"""The listing that `aefi reports` writes. It is a line list, which must be read back exactly as it was meant."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pyarrow.compute as pc

from screening.read.context import ReadContext, Rows
from screening.read.files.table import Blocks, Table
from screening.read.formats.line_list import read_line_list
from screening.read.layout import Layout
from screening.reports.wording import SUMMARIES

_FORMAT = Layout(name="aefi's listing", no_evidence=[f"{name} (summary)" for name in SUMMARIES])
_GUARDED = r"^'(\s*[=+@-]|[\t\r])"  # CSV puts an apostrophe before what a spreadsheet would run


def fits(header: Sequence[str]) -> bool:
    return {"report_id", "coded_terms", "serious_because"} <= set(header)


def read(blocks: Blocks, context: ReadContext) -> Rows:
    # These two only sum up the doses, where those are listed.
    has_doses = "dose_vaccine" in blocks.header
    header = [f"{name} (summary)" if has_doses and name in SUMMARIES else name for name in blocks.header]
    tables = map(partial(_as_meant, header), blocks)
    return read_line_list(Blocks(blocks.name, header, tables), context, _FORMAT)


def _as_meant(header: list[str], table: Table) -> Table:
    columns = [pc.replace_substring_regex(column, _GUARDED, r"\1") for column in table.columns]
    # Here a comma is always part of a coded term. A semicolon after a lone one says so.
    coded = header.index("coded_terms")
    columns[coded] = pc.replace_substring_regex(columns[coded], r"^([^\n;|]*,[^\n;|]*)$", r"\1;")
    return replace(table, header=header, columns=columns)
