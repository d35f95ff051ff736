"""Draw results in the terminal. Users' text is always passed as Text, so it is never read as markup."""

from collections.abc import Collection
from typing import Any

import pandas as pd
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from screening.export.documents.blocks import Grid
from screening.export.output import without_controls


def console() -> Console:
    """Output that goes to a file or a pipe has no width to fit."""
    shown = Console(highlight=False, markup=False, emoji=False)
    if not shown.is_terminal:
        shown.width = max(shown.width, 120)
    return shown


def safe(text: object, style: str = "") -> Text:
    return Text(without_controls(str(text)), style)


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
