"""Numbers as a brief writes them."""

import math
from typing import Any

import pandas as pd

HIDDEN, NONE = "*", "–"


def count_or_hidden(count: int, is_hidden: bool) -> str:
    return HIDDEN if is_hidden else f"{count:,}"


def percent(share: float) -> str:
    """Never 0 or 100 for a share that is not."""
    whole = math.floor(share * 100 + 0.5)
    if whole == 0 and share > 0:
        return "<1%"
    return ">99%" if whole == 100 and share < 1 else f"{whole}%"


def estimate(value: Any) -> str:
    """A rate or a ratio: one decimal, or two significant figures below 1."""
    if pd.isna(value):
        return NONE
    if value >= 1000 or value == 0:
        return f"{value:,.0f}"
    return f"{value:.{max(1, 1 - math.floor(math.log10(value)))}f}"


def with_interval(value: Any, low: Any, high: Any) -> str:
    return NONE if pd.isna(value) else f"{estimate(value)} ({estimate(low)}–{estimate(high)})"
