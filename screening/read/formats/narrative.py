"""A .txt file that is one report's narrative."""

from pathlib import PurePath

import numpy as np
import pyarrow as pa

from screening.encoding import decode
from screening.errors import InputError, some
from screening.read.context import ReadContext, Rows
from screening.read.files.sources import Source
from screening.read.files.table import Blocks
from screening.read.formats.table_look import like_tables, separator_of_table
from screening.read.layout import Layout
from screening.reports.columnar import Reports
from screening.reports.report import Report

FORMAT = "narrative"


def is_narrative(source: Source, table: Blocks, layout: Layout) -> bool:
    """Of a file with no header that fits: unless it has a table's look, and lacks only some column."""
    if not source.name.lower().endswith(".txt"):
        return False
    return len(table.header) < 2 or layout.parts_in(table.header).isdisjoint({"id", "text"})


def read_narrative(source: Source, context: ReadContext) -> Rows:
    if separator := separator_of_table(head := decode(source.read(65_536))):
        headings = some((repr(cell[:30]) for cell in head.strip().splitlines()[0].split(separator)), limit=8)
        raise InputError(
            f"{source.name}: a table, and no narrative, but with no id column and text column among {headings}. "
            "Name them with --id-column and --text-column, or describe it in a --mapping."
        )
    text = decode(source.read()).strip()
    if len(like_tables(pa.array([text], pa.large_string()))):
        context.account.notices.append(f"{source.name} was read as one narrative, but looks like a table.")
    reports = Reports.of([Report(PurePath(source.name).stem, text)], context.spool)
    return Rows(source.name, FORMAT, reports, np.ones(1, np.intp), np.ones(1), np.zeros(1, np.bool_))
