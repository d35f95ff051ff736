"""Signals that rest on the same reports, as those of two versions of one definition do."""

import numpy as np
import pandas as pd

from screening.signal_detection.study import Study

MOSTLY = 0.8


def with_overlaps(pairs: pd.DataFrame, study: Study) -> pd.DataFrame:
    """`why` says where most of a signal's reports are in an earlier signal of its vaccine. `pairs` count from 0."""
    why, given = pairs.why.tolist(), study.tested.matrix.T.tocsr()
    for _, own in pairs[pairs.signal].groupby("column"):
        rows = given[own.column.to_numpy()[:1]].indices
        events = study.events.matrix[rows][:, own.event.to_numpy()]
        with_earlier = np.tril((events.T @ events).toarray(), -1)
        for place, observed, shared in zip(own.index, own.observed, with_earlier, strict=True):
            if shared.max() >= MOSTLY * observed:
                other = study.events.names[own.event.iloc[shared.argmax()]]
                why[place] += f" Of these reports, {shared.max():,} are also in the signal for {other}."
    return pairs.assign(why=pd.array(why, dtype=str))
