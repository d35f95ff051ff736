"""How much text a workbook holds. A text that would repeat, or overfill its sheet, stands once on a sheet of texts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from screening.reports.report import FIELDS, TEXT_FIELDS, Report
from screening.results.marks import Stretch
from screening.results.screened import ScreenedBatch

TEXTS = ["narrative", "laboratory", "coded_terms", "background"]
BACKGROUND = [name for name, field in FIELDS.items() if field.is_prose and name not in TEXT_FIELDS]  # no evidence
# In characters
SHORT = 100  # a link would spare nothing
SHEET_ROOM = 10_000_000  # for the longer texts of one sheet
TEXTS_ROOM = 100_000_000  # for the sheet of texts


@dataclass(frozen=True, slots=True)
class Cut:
    """Stands in a cell for its text."""

    passages: Sequence[Stretch] = ()  # around its findings


def with_cuts(run: ScreenedBatch, table: pd.DataFrame, repeated: int = SHORT) -> pd.DataFrame:
    """A report's first row has its texts while the sheet has room. Its other rows have those up to `repeated` long."""
    if run.settings.full_text:
        return table
    texts = table.filter(TEXTS)
    sizes = _sizes(texts)
    is_long = sizes > SHORT
    is_repeat = table.index.duplicated()[:, np.newaxis] & (sizes > repeated)
    used = np.where(is_long & ~is_repeat, sizes, 0).sum(axis=1).cumsum()
    is_past_room = is_long & (used > SHEET_ROOM)[:, np.newaxis]
    cells = np.where(is_repeat | is_past_room, np.array(Cut()), texts.to_numpy(object))
    return table.assign(**{name: pd.Series(cells[:, at], table.index, object) for at, name in enumerate(texts.columns)})


def are_cut(table: pd.DataFrame) -> pd.DataFrame:
    """For each cell of its texts."""
    cuts = {name: [isinstance(cell, Cut) for cell in table[name].tolist()] for name in TEXTS if name in table}
    return pd.DataFrame(cuts, table.index, dtype=bool)


def whole_texts(
    run: ScreenedBatch, facts: pd.DataFrame, review: pd.DataFrame, unranked: pd.DataFrame, ranking: pd.DataFrame
) -> pd.DataFrame:
    """A row for each report that has a cut cell, while there is room: first those to review, in their order."""
    tables = (review, unranked, ranking[ranking.in_full], ranking[~ranking.in_full])
    places = pd.unique(np.concatenate([table.index[are_cut(table).any(axis=1)] for table in tables])).astype(np.intp)
    table = facts.filter(TEXTS).take(places)
    table.insert(0, "report_id", run.ids.take(places))
    table["background"] = list(map(background, run.batch.reports[places].having(BACKGROUND)))
    return table[_sizes(table[TEXTS]).sum(axis=1).cumsum() <= TEXTS_ROOM]


def background(report: Report) -> str:
    return "\n".join(f"{FIELDS[name].label}: {text}" for name in BACKGROUND if (text := getattr(report, name).strip()))


def _sizes(texts: pd.DataFrame) -> np.ndarray:
    return np.column_stack([np.fromiter(map(len, column.tolist()), np.int64) for _, column in texts.items()])
