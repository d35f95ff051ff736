"""A pair's charts, as Excel's own."""

import math
from typing import Any

from xlsxwriter.utility import xl_range_abs

from screening.export.cells import NAVY
from screening.export.sheets import Book
from screening.export.signals.chart_tables import ChartSource

BAR, SIGNAL, INK, GREY = "#6F9CCB", "#A8440A", "#1B2430", "#566273"
_FONT = {"size": 8, "color": GREY}
_GRID = {"visible": True, "line": {"color": "#E8ECF1"}}
_AXIS = {"num_font": _FONT, "name_font": _FONT | {"bold": False}, "line": {"color": GREY}}
_SOLID, _DASHED = {"color": NAVY, "width": 2}, {"color": INK, "width": 1.25, "dash_type": "dash"}


def forest_chart(book: Book, source: ChartSource, pair: int) -> Any:
    chart, lines = book.add_chart(type="scatter"), source.table.loc[[pair]]
    bars = {"plus_values": source.cells(pair, "above"), "minus_values": source.cells(pair, "below")}
    labels = [{"value": label} for label in lines.measure]
    chart.add_series(
        {
            "name": "Estimate",
            "categories": source.cells(pair, "value"),
            "values": source.cells(pair, "line"),
            "marker": {"type": "square", "size": 6, "fill": {"color": NAVY}, "border": {"color": NAVY}},
            "x_error_bars": {"type": "custom", "end_style": 0, "line": _SOLID}
            | {side: _formula(cells) for side, cells in bars.items()},
            "data_labels": {"value": True, "custom": labels, "position": "above", "font": _FONT | {"color": INK}},
        }
    )
    least = 10.0 ** math.floor(math.log10(min(max(lines.low.min(), 1e-9), 0.9)))
    most = 10.0 ** math.ceil(math.log10(max(lines.high.max(), 1.1)))
    scale = {"log_base": 10, "min": least, "max": most, "crossing": 1, "num_format": "General"}
    chart.set_x_axis(_AXIS | scale | {"major_gridlines": _GRID})
    unmarked = {"label_position": "none", "major_tick_mark": "none", "major_gridlines": {"visible": False}}
    chart.set_y_axis(_AXIS | unmarked | {"min": 0.5, "max": len(lines) + 0.9, "crossing": "min"})
    return _finished(chart, "Forest plot", has_key=False)


def _formula(cells: list[Any]) -> str:
    title, *corners = cells
    return f"='{title}'!{xl_range_abs(*corners)}"


def received_chart(book: Book, source: ChartSource, pair: int, unit: str) -> Any:
    chart = book.add_chart(type="column")
    chart.add_series(_series(source, pair, "period", "reports", "Reports") | {"fill": {"color": BAR}, "gap": 25})
    return _finished(_with_axes(chart, source.table.reports[[pair]].max()), f"Reports by {unit} received", False)


def ic_chart(book: Book, source: ChartSource, pair: int) -> Any:
    chart, lines = book.add_chart(type="line"), source.table.loc[[pair]]
    limit = {"color": BAR, "width": 1.25, "dash_type": "dash"}
    for column, name, line in (("ic", "IC", _SOLID), ("ic025", "IC025", limit), ("ic975", "IC975", limit)):
        chart.add_series(_series(source, pair, "period", column, name) | {"line": line})
    if lines.ic_at_first_signal.notna().any():
        marker = {"type": "diamond", "size": 10, "fill": {"color": SIGNAL}, "border": {"color": SIGNAL}}
        first = _series(source, pair, "period", "ic_at_first_signal", "First signal")
        chart.add_series(first | {"line": {"none": True}, "marker": marker})
    return _finished(_with_axes(chart), "The IC and its 95% limits, as they stood")


def counts_chart(book: Book, source: ChartSource, pair: int) -> Any:
    chart = book.add_chart(type="line")
    for column, name, line in (("observed", "Reports so far", _SOLID), ("expected", "Expected", _DASHED)):
        chart.add_series(_series(source, pair, "period", column, name) | {"line": line})
    return _finished(_with_axes(chart), "Observed against expected")


def onset_chart(book: Book, source: ChartSource, pair: int) -> Any:
    chart, lines = book.add_chart(type="column"), source.table.loc[[pair]]
    chart.add_series(_series(source, pair, "day", "reports", "Reports") | {"fill": {"color": BAR}, "gap": 25})
    if lines.in_cluster.notna().any():  # drawn over the others
        cluster = _series(source, pair, "day", "in_cluster", "In the cluster")
        chart.add_series(cluster | {"fill": {"color": SIGNAL}, "overlap": 100})
    if lines.expected.notna().any():
        baseline = book.add_chart(type="line")
        baseline.add_series(_series(source, pair, "day", "expected", "Expected") | {"line": _DASHED})
        chart.combine(baseline)
    weekly = {"interval_unit": 7, "interval_tick": 7}
    return _finished(_with_axes(chart, lines.reports.max(), **weekly), "Days from vaccination to onset")


def _series(source: ChartSource, pair: int, along: str, column: str, name: str) -> dict[str, Any]:
    return {"name": name, "categories": source.cells(pair, along), "values": source.cells(pair, column)}


def _with_axes(chart: Any, highest_count: float = math.inf, **along: int) -> Any:
    whole = {"major_unit": 1} if highest_count < 8 else {}  # Excel would mark halves of a report
    chart.set_x_axis(_AXIS | {"label_position": "low"} | along)
    chart.set_y_axis(_AXIS | whole | {"num_format": "General", "major_gridlines": _GRID, "line": {"none": True}})
    return chart


def _finished(chart: Any, title: str, has_key: bool = True) -> Any:
    chart.set_title({"name": title, "name_font": {"size": 10, "color": NAVY}})
    chart.set_legend({"position": "bottom", "font": _FONT} if has_key else {"none": True})
    chart.set_chartarea({"border": {"color": "#D5DBE3"}})
    chart.show_hidden_data()  # a filter on the source must not empty the charts
    return chart
