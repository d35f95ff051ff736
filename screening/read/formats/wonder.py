"""CDC WONDER exports: one row for each report, symptom and vaccine, with subtotals among them and a footer."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from screening.errors import InputError
from screening.read.columns import place_of, simple
from screening.read.context import ReadContext, Rows
from screening.read.files.table import Blocks
from screening.read.formats import vaers
from screening.read.formats.deriving import with_named, with_part
from screening.read.formats.line_list import read_line_list
from screening.read.layout import Layout, NamedColumn, TableLayout
from screening.reports.parsers import Parser

_COLUMNS = {"text": "Adverse Event Description", "vaccine_type": "Vaccine Type Code", "age_group": "Age"}
_FORMAT = Layout(
    TableLayout([NamedColumn(part, heading) for part, heading in _COLUMNS.items()]),
    name="CDC WONDER",
    registry=vaers.REGISTRY,
    spread=True,
    no_evidence=["Notes", "Symptoms Code", "Vaccine Type", "Event Category", "Event Category Code", "Events Reported"],
)


def fits(header: Sequence[str]) -> bool:
    names = list(map(simple, header))
    envelope = names[:1] == ["notes"] and any(f"{name}code" in names for name in names if name)
    return envelope or "vaersidcode" in names or {"vaersid", "adverseeventdescription"} <= {*names}


def read(blocks: Blocks, context: ReadContext) -> Rows:
    table, header, note = blocks.whole(), blocks.header, ""
    if len(ends := np.flatnonzero(table.equals(0, "---"))):
        footer = table.columns[0][int(ends[0]) :].to_pylist()
        note = " ".join(line for line in footer if line.startswith(("Dataset:", "Query Date:", "Group By:")))
        table = replace(table, broken=[fault for fault in table.broken if fault[0] < table.lines[ends[0]]])
        table = table.where(np.arange(len(table.lines)) < ends[0])
    else:
        context.account.notices.append(f"{table.name}: a WONDER export without its footer. Check that it is whole.")
    table = table.where(~table.equals(0, "Total"))
    if (ids := place_of(header, "VAERS ID", "VAERS ID Code")) is None:
        raise InputError(
            f"{table.name}: a CDC WONDER table of counts with no VAERS ID column, so not a list of cases. "
            "In WONDER's VAERS request, group the results by VAERS ID."
        )

    # 0916600-2 is the second report on case 0916600.
    parts = [re.fullmatch(r"(?s)\s*(.*?)(?:-(\d{1,3}))?\s*", cell) for cell in table.columns[ids].to_pylist()]
    table = with_part(table, "id", ids, [part[1] if part else "" for part in parts])
    table = with_part(table, "version", ids, [(part[2] or "1") if part and part[1] else "" for part in parts])
    if (symptoms := place_of(header, "Symptoms", "Symptoms Code")) is not None:
        table = with_part(table, "coded", symptoms, [f"{cell}\n" for cell in table.columns[symptoms].to_pylist()])
    named = with_named(Blocks.of(table), _FORMAT.main.columns, Parser(context.language))
    return replace(read_line_list(named, context, _FORMAT), note=note)
