"""The tables of counts, as a journal prints them."""

from typing import Any

import numpy as np
import pandas as pd

from screening.case_series.characteristic import UNKNOWN
from screening.case_series.hiding import hidden_in_line
from screening.case_series.series import ADMITTED, DIED, Investigation
from screening.case_series.table_one import ALL, MEDIAN, STATED
from screening.errors import short_figure
from screening.export.brief.figures import HIDDEN, NONE, count_or_hidden, percent
from screening.export.documents.blocks import HARD_SPACE, Grid

_ALWAYS_SHOWN = ("Yes", UNKNOWN)


def flow_grid(series: Investigation, least: int) -> Grid:
    steps = series.flow
    counts = steps.reports.to_numpy()
    hidden = np.r_[hidden_in_line(counts[:-1], least), False]
    if 0 < counts[-1] < least:
        hidden = hidden_in_line(counts, least)
    first, *left_out, last = zip(steps.step, map(count_or_hidden, counts, hidden), strict=True)
    rows = [first, *((f"Less: {label[0].lower()}{label[1:]}", count) for label, count in left_out), last]
    return Grid(["Step", "Number"], rows, sections=[0, len(rows) - 1], indented=range(1, len(rows) - 1))


def table_grid(table: pd.DataFrame, least: int, caption: str = "") -> Grid:
    """From Table 1 in long form, with its column `hidden`. Most values that no case has are left out."""
    sizes = table.drop_duplicates("group")
    header = [
        "Characteristic",
        *(
            f"{group}\n(n{HARD_SPACE}={HARD_SPACE}{size:,})"
            for group, size in zip(sizes.group, sizes["of"], strict=True)
        ),
    ]
    rows: list[list[str]] = []
    sections = []
    for label, block in table.groupby("characteristic", sort=False):
        sections.append(len(rows))
        rows.append([str(label)])
        for value, own in block.groupby("value", sort=False):
            cells = list(own.itertuples())
            if value == MEDIAN:
                rows.append([f"Median ({_spread(least)})", *(_median(cell, least) for cell in cells)])
            elif value != STATED and (value in _ALWAYS_SHOWN or own.cases.any() or own.hidden.any()):
                rows.append([str(value), *map(_count, cells)])
    return Grid(header, rows, caption, sections, set(range(len(rows))) - set(sections))


def group_grid(series: Investigation, table: pd.DataFrame, label: str, least: int, caption: str) -> Grid:
    """A row for each group, with the main lines of Table 1: for groups too many to have a column each."""
    cells: dict[tuple[Any, ...], Any] = {(row.group, row.characteristic, row.value): row for row in table.itertuples()}
    sizes, spread = table.drop_duplicates("group").set_index("group")["of"], _spread(least)
    lines = {f"Median age ({spread})": (series.age.label, MEDIAN), "Female": (series.sex.label, "Female")}
    if onset := next(iter(timed(table)), None):
        lines[f"Median {onset.lower()} ({spread})"] = (onset, MEDIAN)
    lines |= {ADMITTED: (ADMITTED, "Yes"), DIED: (DIED, "Yes")}
    lines = {title: line for title, line in lines.items() if (ALL, *line) in cells}

    def figure(group: Any, characteristic: str, value: str) -> str:
        cell = cells[group, characteristic, value]
        return _median(cell, least) if value == MEDIAN else _count(cell)

    rows = [
        [str(group), f"{sizes[group]:,}", *(figure(group, *line) for line in lines.values())]
        for group in [*sizes.index.drop(ALL), ALL]
    ]
    return Grid([label[0].upper() + label[1:], "Cases", *lines], rows, caption, sections=[len(rows) - 1])


def timed(table: pd.DataFrame) -> list[str]:
    """The characteristics that give a median time to onset."""
    return [label for label in table.characteristic[table.value == MEDIAN].unique() if label.endswith("to onset")]


def _spread(least: int) -> str:
    """The ends of a range are each one person's value, so quartiles take their place where small counts are hidden."""
    return "quartiles" if least > 1 else "range"


def _count(cell: Any) -> str:
    if cell.hidden:
        return HIDDEN
    return f"{cell.cases:,} ({percent(cell.share)})" if cell.cases else "0"


def _median(cell: Any, least: int) -> str:
    if cell.hidden or not cell.cases:
        return HIDDEN if cell.hidden else NONE
    low, high = (cell.lower_quartile, cell.upper_quartile) if least > 1 else (cell.minimum, cell.maximum)
    if cell.cases == 1:
        return short_figure(cell.median)
    return f"{short_figure(cell.median)} ({short_figure(low)}–{short_figure(high)})"
