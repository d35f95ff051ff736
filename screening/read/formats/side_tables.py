"""Side tables, which have any number of rows to a report: a row for each coded term, dose, outcome or note."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.read.columns import ITEM, KEY, Derived
from screening.read.context import Part, ReadContext, Rows, SideRows
from screening.read.files.table import Blocks
from screening.read.formats.cells import Cells, cells_of
from screening.read.formats.deriving import with_named
from screening.read.formats.kept import LISTS, OF_RECORDS, KeptBlock, Stretch, kept_stretches
from screening.read.layout import Layout
from screening.reports.arrays import blanks, equal, owners, sizes
from screening.reports.completion import with_dose_dates
from screening.reports.field import NAMES, WORDS, Kind
from screening.reports.parsers import Parser
from screening.reports.report import FIELDS

_TERMS = replace(NAMES, parse=Parser.terms)  # a row has one, so a comma is part of it


def read_side(blocks: Blocks, layout: Layout, context: ReadContext) -> Iterator[SideRows]:
    """One file can be described twice, as where its suspect products are doses and the others are medicines."""
    columns = [column for side in layout.sides_in(blocks.header) for column in side.columns]
    blocks = with_named(blocks, columns, Parser(context.language))
    layers = _layers(blocks.header)
    places = {_key(part, number): own for number, layer in enumerate(layers) for part, own in layer.items()}
    kept = kept_stretches(blocks, places, context, layout.no_evidence)

    registry = layout.registry_of(blocks.name)
    for number, layer in enumerate(layers):
        own = [partial(_of_layer, stretch, list(layer), number) for stretch in kept]
        for cells in cells_of(blocks, layer, own, context, layout.dates):
            ids = cells.ids()
            if pc.ends_with(ids, ".0").true_count:  # looking is many times quicker than replacing
                ids = pc.replace_substring_regex(ids, r"\.0$", "")
            numbers = cells.parsed(ITEM, WORDS) if ITEM in layer else None
            for field, rows, items in _items(cells, context):
                own_numbers = numbers.take(rows) if numbers is not None and FIELDS[field].kind.parts else None
                yield SideRows(field, ids.take(rows), items, registry, own_numbers)


def _layers(header: Sequence[str]) -> list[dict[str, list[int]]]:
    """The places of each part. Where a row has several terms or doses, the second of each is in the second layer."""
    places = defaultdict(list)
    for place, heading in enumerate(header):
        if isinstance(heading, Derived):
            places["id" if heading.part == KEY else heading.part].append(place)
    if "reaction_date" in places and "coded" in places:  # the dates are those of the coded terms
        places.setdefault("reaction", places["coded"])
    layered = {part: own for part, own in places.items() if part in LISTS or part in OF_RECORDS}
    layers = [{part: own for part, own in places.items() if part not in layered}]
    for part, own in layered.items():
        for number, place in enumerate(own):
            if number == len(layers):
                layers.append({ITEM: places[ITEM]} if ITEM in places else {})
            layers[number][part] = [place]
    return layers


def _key(part: str, layer: int) -> str:
    return f"{part} {layer}" if layer else part


def _of_layer(stretch: Stretch, parts: Sequence[str], layer: int) -> list[KeptBlock]:
    blocks = []
    for block in stretch():
        facts = {part: block.facts[_key(part, layer)] for part in parts if _key(part, layer) in block.facts}
        blocks.append(replace(block, facts=facts, spans={} if layer else block.spans))
    return blocks


def _items(cells: Cells, context: ReadContext) -> Iterator[tuple[str, np.ndarray, pa.Array]]:
    """For each field that the table gives: its items, and the row that each is from."""
    for name, field in FIELDS.items():
        if name == "serious" and cells.has_seriousness:
            column = cells.seriousness()["serious"]
        elif name in cells.spans:
            column = context.spool.texts(cells.spans[name])
        elif name == "is_serious" or not cells.has(field):
            continue
        elif parts := field.kind.parts:
            column = pa.StructArray.from_arrays([cells.column(part) for part in parts.values()], list(parts))
        else:
            column = cells.parsed(field.part, _TERMS if name == "coded" else field.kind)
        if pa.types.is_list(column.type):
            yield name, owners(column), column.flatten()
        else:
            stated = np.flatnonzero(~equal(column, _nothing(field.kind, len(column))))
            yield name, stated, column.take(stated)


def _nothing(kind: Kind, size: int) -> pa.Array:
    if kind.record:
        return pa.array([kind.record()], kind.type.value_type).take(np.zeros(size, np.int8))
    return blanks(kind, size)


def doses_apart(rows: Rows) -> list[Part]:
    """Where a report has several rows, a dose on one does not correct that on another. Each has its own row's date."""
    reports, vaccinated = rows.reports, rows.reports.column("vaccination_date")
    doses = with_dose_dates(reports.column("doses"), vaccinated)
    side = SideRows("doses", reports.ids.take(owners(doses)), doses.flatten(), rows.registry)
    others = reports.with_columns(
        doses=blanks(FIELDS["doses"].kind, len(reports)),
        vaccination_date=pc.if_else(sizes(doses) > 0, None, vaccinated),
    )
    return [replace(rows, reports=others), side]
