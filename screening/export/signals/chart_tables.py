"""The sheets from which the workbook's charts take their figures. Each has a pair's rows together."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from screening.export.signals.wording import Measure
from screening.signal_detection.exhibits import Histogram, Timeline

TOP = 2  # rows above a table's first: the caution and the header


class ChartSource(NamedTuple):
    title: str
    table: pd.DataFrame  # its index is the pair

    def cells(self, pair: int, column: str) -> list[Any]:
        """As XlsxWriter takes a range."""
        rows, place = np.flatnonzero(self.table.index == pair) + TOP, list(self.table.columns).index(column)
        return [self.title, int(rows[0]), place, int(rows[-1]), place]


def _named(title: str, pairs: pd.DataFrame, lines: pd.DataFrame) -> ChartSource:
    names = pairs.loc[lines.pair, ["vaccine", "event"]]
    return ChartSource(title, pd.concat([names, lines.set_index("pair")], axis=1))


def estimates_source(pairs: pd.DataFrame, measures: Sequence[Measure]) -> ChartSource:
    """`line`, `below` and `above` place a measure and its bar in the forest plot."""
    rows = [
        (number, each.label, pair[each.value], pair[each.low], pair[each.high], each.limits, len(measures) - place)
        for number, pair in pairs.iterrows()
        for place, each in enumerate(measures)
    ]
    lines = pd.DataFrame(rows, columns=["pair", "measure", "value", "low", "high", "limits", "line"])
    return _named("Estimates", pairs, lines.assign(below=lines.value - lines.low, above=lines.high - lines.value))


def time_source(pairs: pd.DataFrame, timeline: Timeline) -> ChartSource:
    lines = timeline.lines.assign(period=[timeline.periods.labels[period] for period in timeline.lines.period])
    if "is_first_signal" in lines:
        lines["ic_at_first_signal"] = lines.ic.where(lines.pop("is_first_signal"))
        lines["signal"] = np.where(lines.signal, "yes", "no")
    return _named("Over time", pairs, lines)


def onset_source(pairs: pd.DataFrame, histograms: Mapping[int, Histogram]) -> ChartSource:
    rows = []
    for number, (cases, expected, _, _) in histograms.items():
        pair: Any = pairs.loc[number]
        cluster = range(pair.cluster_first_day, pair.cluster_last_day + 1) if pair.get("cluster") else range(0)
        for day, count in enumerate(cases.tolist()):
            inside = count if day in cluster else np.nan
            rows.append((number, day, count, inside, np.nan if expected is None else expected[day]))
    return _named("Onset", pairs, pd.DataFrame(rows, columns=["pair", "day", "reports", "in_cluster", "expected"]))
