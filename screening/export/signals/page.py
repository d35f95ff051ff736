"""A search for signals as one HTML file. The browser draws the charts of whichever pair is opened."""

import base64
import gzip
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd

from screening.definitions.definition import Definition
from screening.export.page.case_files import STATIC as SHARED
from screening.export.page.sealed import sealed_page
from screening.export.signals import wording
from screening.signal_detection.excerpt import excerpt_of
from screening.signal_detection.exhibits import Periods, histograms_of, timeline_of, with_ic_as_ratio
from screening.signal_detection.search import CAUTION, Search

MOST_PAIRS, MOST_CHARTED, MOST_POINTS = 30_000, 2_000, 200_000  # a point is one pair at one look
MOST_LINES, MOST_TEXT = 600_000, 30_000_000  # a line is one report of one pair; text is in bytes
DIGITS = 7  # significant
STATIC = Path(__file__).parent / "static"
STYLES = (SHARED / "report.css", STATIC / "signals.css")
_OWN_SCRIPTS = ("state.js", "pairs.js", "map.js", "plots.js", "reports.js", "pair.js", "signals.js")
SCRIPTS = (SHARED / "dom.js", SHARED / "navigation.js", *(STATIC / name for name in _OWN_SCRIPTS))
_LISTED = ("vaccine", "event", "signal", "why", "observed", "expected", "ic", "ic025", "ic975")
_CELLS = ("vaccine_only", "event_only", "neither")
_WHERE_ASKED = ("first_signal", "cluster", "cluster_first_day", "cluster_last_day")


def write_signal_page(search: Search, definitions: Sequence[Definition], stream: BinaryIO) -> None:
    table, measures = with_ic_as_ratio(search.table().head(MOST_PAIRS)), wording.measures(search)
    pairs = search.pairs.head(MOST_PAIRS)
    charted, excerpt = _to_chart(search, pairs), excerpt_of(search, pairs, MOST_LINES, MOST_TEXT)
    periods, charts = _charts(search, charted, table)
    figures = [name for each in measures for name in (each.value, each.low, each.high)]
    behind = {
        "notes": [wording.pair_notes(pair) for pair in table.itertuples()],
        "charts": charts,
        "lines": _columns(excerpt.lines),
        "reports": _columns(excerpt.reports),
    }
    data = {
        "pairs": _columns(table.filter([*_LISTED, *_CELLS, *figures, *_WHERE_ASKED])),
        "measures": [each._asdict() for each in measures],
        "shades": [each._asdict() for each in wording.SHADES],
        "periods": periods._asdict(),
        "exposure": search.request.unit,
        "comparator": wording.comparator(search),
        "narrower": wording.NARROWER,
    }
    page = sealed_page(
        STATIC.parent / "signals.html",
        STYLES,
        SCRIPTS,
        data,
        behind=_squeezed(behind),
        caution=CAUTION,
        search=search,
        wording=wording,
        left_out=wording.left_out(search, excerpt, len(pairs), len(charted)),
        provenance=wording.provenance(search, definitions),
    )
    stream.write(page)


def _to_chart(search: Search, pairs: pd.DataFrame) -> pd.DataFrame:
    """The signals, and then the pairs with the most reports to draw."""
    looks = 0 if search.course is None else search.course.period_end.nunique()
    others = pairs[~pairs.signal].sort_values("observed", ascending=False, kind="stable")
    return pd.concat([pairs[pairs.signal], others]).head(min(MOST_CHARTED, MOST_POINTS // max(looks, 1)))


def _charts(search: Search, charted: pd.DataFrame, table: pd.DataFrame) -> tuple[Periods, dict[int, Any]]:
    timeline, histograms = timeline_of(search, charted), histograms_of(search, charted)
    columns, rows_of = _columns(timeline.lines.drop(columns="pair")), timeline.lines.groupby("pair").indices
    charts = {}
    for number, pair in zip(charted.index, table.loc[charted.index].itertuples(), strict=True):
        histogram, rows = histograms[number], rows_of.get(number, ())
        charts[number] = {
            "time": {name: [values[row] for row in rows] for name, values in columns.items()},
            "time_note": wording.time_note(search, timeline.periods, pair, int(timeline.dated.get(number, 0))),
            "cases": histogram.cases.tolist(),
            "expected": None if histogram.expected is None else histogram.expected.round(2).tolist(),
            "onset_note": wording.onset_note(search, pair, histogram),
        }
    return timeline.periods, charts


def _columns(table: pd.DataFrame) -> dict[str, list[Any]]:
    """With null for what is not known."""
    columns = {}
    for name, column in table.items():
        if column.dtype == np.float64:
            column = column.map(lambda value: float(f"{value:.{DIGITS}g}"))
        columns[str(name)] = column.astype(object).where(column.notna(), None).tolist()
    return columns


def _squeezed(data: Any) -> str:
    """static/state.js unpacks it when the first pair is opened, so the list need not wait for it."""
    text = json.dumps(data, separators=(",", ":"), allow_nan=False)
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=4, mtime=0)).decode()
