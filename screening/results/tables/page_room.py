"""How much a page holds. Every listed report is on it, but long texts and rows with terms alone have a limit."""

import shlex

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from screening.reports.report import TEXT_FIELDS
from screening.results.screened import ScreenedBatch
from screening.results.tables.view_facts import View
from screening.results.tables.worth import why_listed

# In characters
ROWS_ROOM = 30_000_000  # of the texts behind the rows that may be left out, since each row marks its text anew
TEXTS_ROOM = 20_000_000  # for long texts
LONG, OPENING = 2_000, 1_000  # a longer text may be cut, and then to this


def rows_kept(run: ScreenedBatch, rows: pd.DataFrame) -> np.ndarray:
    """`rows` are in reading order. A report keeps its first row, and all if a low score is no reassurance for it."""
    places = rows.index.to_numpy(np.intp)
    is_safe = np.isin(places, list(why_listed(run, np.unique(places))))
    is_needed = rows.worth.to_numpy() | is_safe | ~rows.index.duplicated()
    used = np.where(is_needed, 0, _sizes(run).sum(axis=1)[places]).cumsum()
    return is_needed | (used <= ROWS_ROOM) | run.settings.full_text


def texts_cut(run: ScreenedBatch, places: np.ndarray) -> np.ndarray:
    """Those of these reports, which are in reading order, whose long texts find no room."""
    sizes = _sizes(run)[places]
    long = np.where(sizes > LONG, sizes, 0).sum(axis=1)
    return places[(long > 0) & (long.cumsum() > TEXTS_ROOM) & (not run.settings.full_text)]


def opening(stretches: list[View], report_id: str) -> list[View]:
    """Of a long text, with a note of how much is cut. A page is one file, so it can only say where the rest is."""
    size = sum(len(each["text"]) for each in stretches)
    if size <= LONG:
        return stretches
    kept, room = [], OPENING
    for each in stretches:
        if room > 0:
            kept.append(each | {"text": each["text"][:room]})
        room -= len(each["text"])
    command = f"aefi explain INPUT --id {shlex.quote(report_id)}"
    note = f" … [cut: {size - OPENING:,} more characters, whose findings count too. To read them: {command}]"
    return [*kept, {"text": note, "status": "", "note": ""}]


def _sizes(run: ScreenedBatch) -> np.ndarray:
    """Reports x text fields."""
    return np.column_stack([pc.utf8_length(run.batch.reports.column(name)).to_numpy() for name in TEXT_FIELDS])
