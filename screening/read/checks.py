"""Checks on a run's input as a whole, for faults that no one row shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from screening.errors import did_you_mean, some
from screening.read.codes import CODE, Naming
from screening.read.columns import no_such_column, simple
from screening.read.context import Rows
from screening.read.inputs import InputFile
from screening.read.layout import FILE_NAME, FIRST_COLUMN, Layout


def check_named_columns(layout: Layout, inputs: Sequence[InputFile]) -> Iterator[str]:
    """A column that the user named must be in some table. Gives a notice for each table that does without it."""
    files, headers = [pile.head for each in inputs for pile in each.rows], defaultdict(list)
    messages = {rows.name for rows in files if rows.registry == "E2B"}
    for use in (use for each in inputs for use in each.columns if use.file not in messages):
        headers[use.file].append(use.column)
    named = [each for each in layout.main.columns if each.heading not in (FILE_NAME, FIRST_COLUMN)]
    if named and not headers:
        yield "The input has no table, so the columns that were named played no part."
        return
    everywhere = list(dict.fromkeys(heading for header in headers.values() for heading in header))
    for column in named:
        if simple(column.heading) not in map(simple, everywhere):
            raise no_such_column(some(headers, 3), everywhere, column.part, column.heading)
    for part in dict.fromkeys(column.part for column in named):
        wanted = [column.heading for column in named if column.part == part]
        tables = [rows.name for rows in files if rows.name in headers and not rows.spread]
        if lacking := [name for name in tables if set(map(simple, wanted)).isdisjoint(map(simple, headers[name]))]:
            yield f"No column '{wanted[0]}' in {some(lacking)}: there, {part} was read by its usual headings, if any."
    for side in layout.sides:
        if not any(map(side.fits, headers.values())):
            described = some(map(repr, side.recognised_by[0]))
            hints = "".join(did_you_mean(each, everywhere) for each in side.recognised_by[0] if each not in everywhere)
            yield f"The mapping describes a side table with the columns {described}, but there is none.{hints}"


def unknown_coding(files: Sequence[Rows], coded: Sequence[set[str]], naming: Naming) -> Iterator[str]:
    """Terms in a form that aefi does not read would give scores of 0 that look right. `coded` are each file's."""
    groups = defaultdict(list)
    for rows, own in zip(files, coded, strict=True):
        group_name = rows.format if rows.registry == "E2B" else rows.name  # a message may hold one case
        groups[group_name].append((rows.name, own))
    unknown: dict[str, list[str]] = {}
    for group in groups.values():
        terms = {term for _, own in group for term in own}
        names = sorted(term for term in terms if not CODE.fullmatch(term))
        if names and not any(naming.knows(naming.names(term)[-1]) for term in terms):
            unknown |= {file: names for file, _ in group}
    if unknown:
        examples = some((repr(name[:60]) for name in next(iter(unknown.values()))), 3)
        yield (
            f"{some(unknown)}: no coded term is known to the built-in definitions, such as {examples}. "
            "Check that they are English MedDRA terms, with nothing added."
        )
