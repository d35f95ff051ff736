"""The Charts sheet: a block for each pair, which prints as one page."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from screening.export.cells import RULE, Formula
from screening.export.sheets import LINK, Book, link_to_row
from screening.export.signals import chart_tables, charts, wording
from screening.export.signals.canvas import HEADING, NOTE, TEXT, Canvas, Cell, ruled
from screening.signal_detection.exhibits import histograms_of, timeline_of
from screening.signal_detection.search import CAUTION, Search

CHARTS = "Charts"
BLOCK = 20  # rows, whatever the pair, so that the first sheet can link to blocks that are not yet written
_WIDTHS = (25, 17, 11, 11, 3, 18, 12, 12, 12, 10)
_SECOND = 5  # the column in which the right half begins
_CHART_WIDTH, _CHART_HEIGHT = 472, 290  # pixels
_TABLE_ROWS = 7


class PairBlocks:
    def __init__(self, search: Search, table: pd.DataFrame) -> None:
        """`table` has the first rows of the search's."""
        self._search, self._table, self._measures = search, table, wording.measures(search)
        pairs = search.pairs.loc[table.index]
        self._timeline, self._histograms = timeline_of(search, pairs), histograms_of(search, pairs)
        self.sources = (
            chart_tables.estimates_source(table, self._measures),
            chart_tables.time_source(table, self._timeline),
            chart_tables.onset_source(table, self._histograms),
        )

    def add_to(self, book: Book, to_reports: Mapping[int, Formula]) -> None:
        canvas = Canvas(book, CHARTS, _WIDTHS)
        canvas.sheet.set_portrait()
        if self._table.empty:
            canvas.paragraph(f"No pair has a report, so there is nothing to chart. {CAUTION}", bold=True)
        for pair in self._table.itertuples():
            self._add_block(book, canvas, pair, to_reports)
        canvas.sheet.set_h_pagebreaks([BLOCK * number for number in range(1, len(self._table))])

    def _add_block(self, book: Book, canvas: Canvas, pair: Any, to_reports: Mapping[int, Formula]) -> None:
        search, number, is_signal = self._search, pair.Index, pair.signal == "yes"
        canvas.title(f"{pair.vaccine} and {pair.event}", 13)
        canvas.paragraph(f"{'● ' if is_signal else ''}{pair.why}", bg_color="#FDF1E2" if is_signal else "#F3F5F8")
        links = [link_to_row("Signals", 0, "Back to the signals"), to_reports.get(number, ""), "", "", ""]
        canvas.cells([*((each, LINK) for each in links), (CAUTION, {"bold": True})])
        left, right = _cell_rows(search, pair), self._measure_rows(pair)
        for row in range(_TABLE_ROWS):
            own = left[row] if row < len(left) else []
            canvas.cells([*own, *[("", {})] * (_SECOND - len(own)), *(right[row] if row < len(right) else [])])
        canvas.paragraph(" ".join([wording.cells_note(search), *wording.pair_notes(pair), wording.FOREST_KEY]), **NOTE)
        dated = int(self._timeline.dated.get(number, 0))
        upper, lower = self._charts(book, number, dated)
        _add_charts(canvas, upper)
        canvas.paragraph(wording.onset_note(search, pair, self._histograms[number]), **NOTE)
        _add_charts(canvas, lower)
        canvas.paragraph(wording.time_note(search, self._timeline.periods, pair, dated), **NOTE)
        while canvas.row < BLOCK * (number + 1):
            canvas.cells([("", {})], 3)

    def _measure_rows(self, pair: Any) -> list[list[Cell]]:
        rows = [_header("Measure", "Estimate", "Lower", "Upper", "Limits")]
        for each in self._measures:
            figures = [ruled(getattr(pair, name), "#,##0.00") for name in (each.value, each.low, each.high)]
            rows.append([ruled(each.label), *figures, (each.limits, RULE | {"align": "right"})])
        return rows

    def _charts(self, book: Book, number: int, dated: int) -> tuple[list[Any], list[Any]]:
        estimates, time, onset = self.sources
        upper = [charts.forest_chart(book, estimates, number)]
        if self._histograms[number].cases.any():
            upper.append(charts.onset_chart(book, onset, number))
        if not dated:
            return upper, []
        if self._search.request.over:
            return upper, [charts.ic_chart(book, time, number), charts.counts_chart(book, time, number)]
        return upper, [charts.received_chart(book, time, number, self._timeline.periods.unit)]


def _header(first: str, *others: str) -> list[Cell]:
    return [(first, HEADING | TEXT), *((name, HEADING | {"align": "right"}) for name in others)]


def _cell_rows(search: Search, pair: Any) -> list[list[Cell]]:
    a, b, c, d = pair.observed, pair.vaccine_only, pair.event_only, pair.neither
    counts = [
        (f"This {search.request.unit} (a, b)", a, b, a + b),
        (f"{wording.comparator(search)} (c, d)", c, d, c + d),
        ("All", a + c, b + d, a + b + c + d),
    ]
    return [
        _header("The 2×2 table", "With the event", "Without", "All"),
        *([ruled(name), *(ruled(count, "#,##0") for count in row)] for name, *row in counts),
        [],
        [ruled("Expected in a"), ruled(pair.expected, "#,##0.00")],
        [ruled("IC, IC025 and IC975"), *(ruled(value, "0.00") for value in (pair.ic, pair.ic025, pair.ic975))],
    ]


def _add_charts(canvas: Canvas, row: list[Any]) -> None:
    """Side by side, in one tall row."""
    canvas.cells([("", {})], 0.75 * (_CHART_HEIGHT + 6) if row else 3)
    for place, chart in zip((0, _SECOND), row, strict=False):
        chart.set_size({"width": _CHART_WIDTH, "height": _CHART_HEIGHT})
        canvas.sheet.insert_chart(canvas.row - 1, place, chart, {"y_offset": 3, "description": chart.title.name})
