"""The groups of like reports within which vaccines are compared."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from screening.errors import Notify
from screening.reports.ages import ages_of_group
from screening.reports.columnar import Reports
from screening.signal_detection.defaults import signal_defaults

UNKNOWN = -1


def strata_of(reports: Reports, facts: Sequence[str], notify: Notify) -> np.ndarray:
    """A number for each report. Those that lack a fact are alike in that."""
    makers = {"age": _age_bands, "sex": _sexes, "year": _years}
    table = pd.DataFrame({"all": np.zeros(len(reports)), **{fact: makers[fact](reports) for fact in facts}})
    for fact in facts:
        if (table[fact] == UNKNOWN).all():
            notify(f"No report gives its {'dates' if fact == 'year' else fact}, so the figures are not by {fact}.")
    return table.groupby(list(table.columns)).ngroup().to_numpy()


def _age_bands(reports: Reports) -> np.ndarray:
    """An age group that spans several bands is a band of its own."""
    firsts, ages = signal_defaults().ages, np.asarray(reports.column("age"))
    codes, groups = pd.factorize(reports.column("age_group").to_pandas(), sort=True)
    of_groups = []
    for number, group in enumerate(groups):
        bands = set(np.searchsorted(firsts, ages_of_group(group) or [], "right").tolist())
        of_groups.append(len(firsts) + 1 + number if len(bands) > 1 else min(bands, default=UNKNOWN))
    return np.where(np.isnan(ages), np.array(of_groups)[codes], np.searchsorted(firsts, ages, "right"))


def _sexes(reports: Reports) -> np.ndarray:
    return np.asarray(pc.index_in(reports.column("sex"), pa.array(["F", "M"])).fill_null(UNKNOWN))


def _years(reports: Reports) -> np.ndarray:
    """Of receipt, or else of vaccination."""
    days = pc.coalesce(reports.column("received_date"), reports.column("vaccination_date"))
    return np.asarray(pc.year(days).fill_null(UNKNOWN))
