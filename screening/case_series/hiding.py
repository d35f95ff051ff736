"""Hide small counts, and those from which a small count could be worked out by subtraction."""

from collections import Counter

import numpy as np
import pandas as pd

from screening.case_series.characteristic import Characteristic
from screening.case_series.table_one import MEDIAN

SMALL_GROUPS = "Smaller groups"


def is_small(counts: np.ndarray, least: int) -> np.ndarray:
    """A count of 0 is about nobody, and is shown."""
    return (counts > 0) & (counts < least)


def hidden_in_line(counts: np.ndarray, least: int, hidden: np.ndarray | None = None) -> np.ndarray:
    """Of counts whose sum is shown. The hidden ones must be two or more, and together no small count."""
    hidden = is_small(counts, least) if hidden is None else hidden.copy()
    while hidden.any() and (hidden.sum() == 1 or counts[hidden].sum() < least):
        if not _hide_next(counts, hidden):
            break
    return hidden


def _hide_next(counts: np.ndarray, hidden: np.ndarray) -> bool:
    """The smallest shown count above 0; or a 0, where only that keeps one hidden count from standing alone."""
    shown = np.flatnonzero(~hidden & (counts > 0))
    if not len(shown) and hidden.sum() == 1:
        shown = np.flatnonzero(~hidden)
    if len(shown):
        hidden[shown[counts[shown].argmin()]] = True
    return bool(len(shown))


def hidden_in_block(counts: np.ndarray, least: int) -> np.ndarray:
    """Of values by groups, whose first column is all the cases.

    That column is settled alone, so that it is the same in every table and figure that shows it.
    """
    hidden = is_small(counts, least)
    hidden[:, 0] = hidden_in_line(counts[:, 0], least)
    before = np.zeros_like(hidden)
    while counts.shape[1] > 1 and (hidden != before).any():
        before = hidden.copy()
        for row in range(len(counts)):
            if not hidden[row, 0]:
                hidden[row, 1:] = hidden_in_line(counts[row, 1:], least, hidden[row, 1:])
            elif not hidden[row, 1:].any():
                _hide_next(counts[row, 1:], hidden[row, 1:])
        for column in range(1, counts.shape[1]):
            hidden[:, column] = hidden_in_line(counts[:, column], least, hidden[:, column])
    return hidden


def with_hidden(table: pd.DataFrame, least: int) -> pd.DataFrame:
    """Table 1 with a column `hidden`."""
    hidden = np.array((table.value == MEDIAN) & is_small(table.cases.to_numpy(), least))
    for _, block in table[table.value != MEDIAN].groupby("characteristic"):
        counts = block.cases.to_numpy().reshape(block.group.nunique(), -1).T
        hidden[block.index] = hidden_in_block(counts, least).T.ravel()
    return table.assign(hidden=hidden)


def pooled(groups: Characteristic, least: int) -> Characteristic | None:
    """Small groups become one, with the next smallest until it is not small. None where that leaves one group."""
    sizes = Counter(value for own in groups.values for value in own)
    names = [name for name in groups.choices if sizes[name]]
    small: set[str] = {name for name in names if sizes[name] < least}
    if not small:
        return groups
    for name in sorted(set(names) - small, key=lambda name: (sizes[name], name)):
        if sum(not small.isdisjoint(own) for own in groups.values) < least:
            small.add(name)
    if len(small) == len(names):
        return None
    values = [tuple(dict.fromkeys(SMALL_GROUPS if each in small else each for each in own)) for own in groups.values]
    return Characteristic(groups.label, values, [*(name for name in names if name not in small), SMALL_GROUPS])
