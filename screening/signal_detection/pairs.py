"""Count the pairs of a vaccine and an event, and work out what their 2×2 tables give."""

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from screening.signal_detection import measures
from screening.signal_detection.incidence import summed, together
from screening.signal_detection.measures import TwoByTwo

MOST_CELLS = 100_000  # of pairs × strata at a time, which then stay in the processor's cache


def counted_pairs(given: csr_array, events: csr_array, stratum: np.ndarray) -> pd.DataFrame:
    """A line for each pair with a report, by event. `column` is one of `given`, and `event` one of `events`."""
    stratum, strata = pd.factorize(stratum, sort=True)
    rows, columns, row_events = together(given, events)
    pair, keys = pd.factorize(row_events.astype(np.int64) * given.shape[1] + columns, sort=True)
    event, column = np.divmod(keys, given.shape[1])
    both = csr_array((np.ones(len(rows)), (pair, stratum[rows])), shape=(len(keys), len(strata)))
    with_vaccine, with_event = summed(given, stratum, len(strata)), summed(events, stratum, len(strata))
    reports, parts = np.bincount(stratum), []
    for some in np.array_split(np.arange(len(keys)), 1 + len(keys) * len(strata) // MOST_CELLS):
        a = both[some].toarray()
        b, c = with_vaccine[column[some]] - a, with_event[event[some]] - a
        parts.append(_figures(TwoByTwo(a, b, c, reports - a - b - c)))
    figures = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    return pd.DataFrame({"column": column, "event": event, **figures})


def _figures(cells: TwoByTwo) -> dict[str, np.ndarray]:
    totals = TwoByTwo(*(cell.sum(axis=1, keepdims=True) for cell in cells))
    corrected, is_corrected = measures.with_no_empty_cell(cells)
    counts = zip(("observed", "vaccine_only", "event_only", "neither"), totals, strict=True)
    figures = {name: total[:, 0].astype(np.int64) for name, total in counts}
    figures |= {"expected": measures.expected(cells), "chi_square": measures.chi_square(cells)}
    estimates = {
        "prr": measures.prr(corrected),
        "ror": measures.ror(corrected),
        "crude_ror": measures.ror(measures.with_no_empty_cell(totals)[0]),
    }
    for name, estimate in estimates.items():
        figures |= {name: estimate.value, f"{name}_low": estimate.low, f"{name}_high": estimate.high}
    has_comparator = ((cells.a > 0) & (cells.c + cells.d > 0)).any(axis=1)
    return figures | {"corrected": is_corrected, "has_comparator": has_comparator}
