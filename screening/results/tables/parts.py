"""Work on a long table of reports a part at a time. Its index is their places."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

AT_ONCE = 10_000_000  # bytes of text


def by_definition(run: ScreenedBatch, rows: pd.DataFrame) -> Iterator[tuple[Rating, pd.DataFrame]]:
    own = rows.groupby("definition", observed=True).indices
    return ((rating, rows.iloc[own.get(rating.definition.name, [])]) for rating in run.ratings)


def in_parts(run: ScreenedBatch, places: np.ndarray) -> list[np.ndarray]:
    """So that memory holds the texts and findings of only so many long reports. There is always one part."""
    part = run.batch.reports.text_bytes[places].cumsum() // AT_ONCE
    return np.split(places, np.flatnonzero(np.diff(part)) + 1)
