"""The brief's charts. Each bar carries its count, and a hidden count has a mark and no bar."""

import io
import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from screening.case_series.characteristic import UNKNOWN
from screening.export.brief.figures import count_or_hidden
from screening.export.cells import NAVY
from screening.export.documents.blocks import Picture

GREY = "#A9B1BB"
COLOURS = (NAVY, "#E69F00", GREY)  # they differ in lightness too, for print and for colour-blind readers
ACROSS = 90  # characters that fit under the bars; labels that need more are turned


def bars(series: dict[str, pd.DataFrame], caption: str) -> Picture:
    """Each of the series has the same rows of Table 1. Several stand side by side, under their names."""
    first = next(iter(series.values()))
    labels, places, width = list(first.value), np.arange(len(first)), 0.8 / len(series)
    figure = Figure(figsize=(7, 2.6), dpi=200, layout="constrained")
    axes, is_crowded = figure.subplots(), _is_crowded(series)
    for number, (name, rows) in enumerate(series.items()):
        colours = COLOURS[number] if len(series) > 1 else [GREY if each == UNKNOWN else NAVY for each in labels]
        middles = places - 0.4 + width * (number + 0.5)
        drawn = axes.bar(middles, rows.cases.where(~rows.hidden, 0), width * 0.94, color=colours, label=name)
        axes.bar_label(drawn, _counts(rows, zero=""), fontsize=8, padding=1, rotation=90 if is_crowded else 0)
    if is_crowded:
        axes.margins(y=0.2)
    _dress(axes, labels, first.characteristic.iloc[0])
    if len(series) > 1:
        axes.legend(frameon=False, fontsize=8, loc="upper left", bbox_to_anchor=(1, 1))
    figure.savefig(png := io.BytesIO(), format="png", metadata={"Software": None})
    told = (
        f"{name}: " + ", ".join(map("{} {}".format, labels, _counts(rows, zero="0"))) for name, rows in series.items()
    )
    return Picture(png.getvalue(), caption, f"Bar chart. {'. '.join(told)}.")


def _is_crowded(series: dict[str, pd.DataFrame]) -> bool:
    """Whether the counts would run into each other, unless they are turned."""
    counts = [count for rows in series.values() for count in _counts(rows, zero="")]
    room = ACROSS / len(counts) * (1 if len(series) == 1 else 0.7)  # gaps and the legend take the rest
    return max(map(len, counts)) > max(room, 1)


def _counts(rows: pd.DataFrame, zero: str) -> list[str]:
    pairs = zip(rows.cases, rows.hidden, strict=True)
    return [count_or_hidden(count, hidden) if count or hidden else zero for count, hidden in pairs]


def _dress(axes: Any, labels: Sequence[str], name: str) -> None:
    room = ACROSS // len(labels)
    if max(len(word) for label in labels for word in label.split()) > room:
        axes.set_xticks(range(len(labels)), labels, rotation=45, ha="right", rotation_mode="anchor")
    else:
        axes.set_xticks(range(len(labels)), [textwrap.fill(each, room, break_long_words=False) for each in labels])
    axes.set_xlabel(name, fontsize=9)
    axes.set_ylabel("Cases", fontsize=9)
    axes.set_ylim(0, max(axes.get_ylim()[1] * 1.06, 1))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.tick_params(labelsize=8)
    axes.tick_params(axis="x", length=0)
    axes.spines[["top", "right"]].set_visible(False)
