"""Draw results in the terminal. Users' text is always passed as Text, so it is never read as markup."""

import re
from collections.abc import Collection
from typing import Any

import pandas as pd
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from screening.errors import plural
from screening.export.documents.blocks import Grid
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.ranking import is_crowded
from screening.results.tables.registry import Tables

_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")


def console() -> Console:
    """Output that goes to a file or a pipe has no width to fit."""
    shown = Console(highlight=False, markup=False, emoji=False)
    if not shown.is_terminal:
        shown.width = max(shown.width, 120)
    return shown


def safe(text: object, style: str = "") -> Text:
    """Control characters in a report must not steer the terminal."""
    return Text(_CONTROL.sub(" ", str(text)), style)


def draw(table: pd.DataFrame, wrapped: Collection[str] = ()) -> Table:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for name, column in table.items():
        numeric = pd.api.types.is_numeric_dtype(column)
        drawn.add_column(
            safe(name), justify="right" if numeric else "left", no_wrap=name not in wrapped, overflow="fold"
        )
    for row in table.itertuples(index=False):
        drawn.add_row(*map(_cell, row))
    return drawn


def _cell(value: Any) -> Text:
    if pd.isna(value):
        return safe("")
    return safe(f"{value:.3f}" if isinstance(value, float) else value)


def show(out: Console, table: Table) -> None:
    """Print a table without the spaces that pad its lines."""
    for line in out.render_lines(table, pad=False):
        text = Text.assemble(*((part.text, part.style or "") for part in line))
        text.rstrip()
        out.print(text, soft_wrap=True)


def show_grid(out: Console, grid: Grid) -> None:
    drawn = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for place, name in enumerate(grid.header):
        drawn.add_column(safe(name), justify="left" if place < grid.text_columns else "right", overflow="fold")
    for number, (first, *others) in enumerate(grid.rows):
        label = f"  {first}" if number in grid.indented else first
        drawn.add_row(safe(label, "bold" if number in grid.sections else ""), *map(safe, others))
    if grid.caption:
        out.print(safe(grid.caption, "bold"))
    show(out, drawn)
    out.print()


def show_ranking(run: ScreenedBatch) -> None:
    out, quiet = console(), []
    for rating, top in zip(run.one_by_one(), Tables.of(run).parts("head"), strict=True):
        definition = rating.definition
        if is_crowded(run) and top.empty:
            quiet.append(definition.name)
            continue
        scored = f"{(rating.scores.cosine > 0).sum():,} of {plural(len(run.ids), 'report')} scored above 0"
        levels = f"{(rating.level > 0).sum():,} with a proposed level (logic: {definition.checked})"
        out.print(safe(definition.title, "bold"), safe(f"\n{scored}; {levels}"), sep="")
        if len(top):
            show(out, draw(top, wrapped=["reason", "decision", "corrected"]))
        out.print()
    if quiet:
        out.print(safe(f"No proposed level for: {', '.join(quiet)}. Use -d or -o to see their rankings.\n"))
    if run.settings.rank == "cosine":
        out.print("This is the cosine's order. --rank triage puts the likeliest cases first.")
    out.print(CAUTION, style="dim")
