"""The tables of counts, as a journal prints them."""

from typing import Any

import numpy as np
import pandas as pd

from screening.case_series.characteristic import UNKNOWN
from screening.case_series.hiding import hidden_in_line
from screening.case_series.series import Investigation
from screening.case_series.table_one import ALL, MEDIAN, STATED
from screening.export.brief.figures import HIDDEN, NONE, count_or_hidden, measure, percent
from screening.export.documents.blocks import Grid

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
        *(f"{group} (n = {size:,})" for group, size in zip(sizes.group, sizes["of"], strict=True)),
    ]
    rows: list[list[str]] = []
    sections = []
    for label, block in table.groupby("characteristic", sort=False):
        sections.append(len(rows))
        rows.append([str(label)])
        for value, own in block.groupby("value", sort=False):
            cells = list(own.itertuples())
            if value == MEDIAN:
                spread = "quartiles" if least > 1 else "range"
                rows.append([f"Median ({spread})", *(_median(cell, least) for cell in cells)])
            elif value != STATED and (value in _ALWAYS_SHOWN or own.cases.any() or own.hidden.any()):
                rows.append([str(value), *map(_count, cells)])
    return Grid(header, rows, caption, sections, set(range(len(rows))) - set(sections))


def group_grid(table: pd.DataFrame, label: str, caption: str) -> Grid:
    """The size of each group, for a reader who cannot take them in along a wide table."""
    sizes = table.drop_duplicates("group").set_index("group")["of"]
    rows = [[str(name), f"{size:,}", percent(size / sizes[ALL])] for name, size in sizes.drop(ALL).items()]
    return Grid([label[0].upper() + label[1:], "Cases", "Share"], rows, caption)


def _count(cell: Any) -> str:
    if cell.hidden:
        return HIDDEN
    return f"{cell.cases:,} ({percent(cell.share)})" if cell.cases else "0"


def _median(cell: Any, least: int) -> str:
    """The ends of a range are each one person's value, so quartiles take their place where small counts are hidden."""
    if cell.hidden or not cell.cases:
        return HIDDEN if cell.hidden else NONE
    low, high = (cell.lower_quartile, cell.upper_quartile) if least > 1 else (cell.minimum, cell.maximum)
    return f"{measure(cell.median)} ({measure(low)}–{measure(high)})"
