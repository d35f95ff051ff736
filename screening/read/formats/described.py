"""Tables that a mapping describes: those in casedefs/formats/, and the side tables of the user's own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

import numpy as np

from screening.encoding import decode
from screening.read.columns import ITEM, KEY, place_of
from screening.read.context import Part, ReadContext, Rows
from screening.read.files.sources import Source
from screening.read.files.table import Blocks
from screening.read.formats.deriving import with_named
from screening.read.formats.line_list import stretches_of_rows
from screening.read.formats.side_tables import doses_apart
from screening.read.layout import Layout
from screening.read.mapping import built_in_layouts
from screening.reports.columnar import Reports
from screening.reports.parsers import Parser
from screening.reports.report import Report

LAST_VERSION = 1e15  # after any that a sender gives
_ONE_ITEM = re.compile("(.+)")  # so that a comma in a coded term does not split it


def layout_of_side(header: Sequence[str], users: Layout) -> Layout | None:
    """A table whose id column the user has named is a line list, if it can stand as one."""
    named = [column.heading for column in users.main.columns if column.part == "id"]
    stands_alone = place_of(header, *named) is not None and "coded" in users.parts_in(header)
    layouts = [users] if stands_alone else [users, *built_in_layouts()]
    return next((layout for layout in layouts if layout.sides_in(header)), None)


def layout_of_main(header: Sequence[str]) -> Layout | None:
    return next((layout for layout in built_in_layouts() if layout.main.fits(header)), None)


def read_main(blocks: Blocks, layout: Layout, context: ReadContext) -> Iterator[Part]:
    """A table that someone has already joined has the columns of its side tables too."""
    joined = [
        replace(column, matching=column.matching or _ONE_ITEM) if column.part == "coded" else column
        for side in layout.sides
        for column in side.columns
        if column.part not in (KEY, ITEM, *layout.main.parts)
    ]
    columns, from_name = [*layout.main.columns, *joined], layout.named_in(blocks.name)
    blocks = with_named(blocks, columns, Parser(context.language), from_name=from_name)
    for rows in stretches_of_rows(blocks, context, layout):
        if context.layout.spread and not rows.registry:
            rows = replace(rows, registry=f"line list {rows.name}", spread=True)
        yield from doses_apart(rows) if rows.spread else [rows]


def withdrawals_in(source: Source, context: ReadContext) -> Rows | None:
    """A file that only lists ids has no heading, so it is known by its name."""
    name = PurePath(source.name).name
    layout = next((each for each in built_in_layouts() if each.withdrawn_in and each.withdrawn_in.search(name)), None)
    if layout is None:
        return None
    lines = {line: text.strip() for line, text in enumerate(decode(source.read()).splitlines(), 1) if text.strip()}
    for line in [line for line, text in lines.items() if not text.isdecimal()]:
        context.account.reject(source.name, line, "not the number of a case.", lines.pop(line)[:40])
    return Rows(
        name=source.name,
        format=f"{layout.name}, withdrawn cases",
        reports=Reports.of(map(Report, lines.values()), context.spool),
        lines=np.array(list(lines), np.intp),
        versions=np.full(len(lines), LAST_VERSION),
        nullified=np.ones(len(lines), np.bool_),
        registry=layout.registry,
    )


def is_passed_over(file: str) -> bool:
    return any(each.passed_over and each.passed_over.search(PurePath(file).name) for each in built_in_layouts())
