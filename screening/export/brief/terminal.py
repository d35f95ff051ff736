"""A case series in the terminal."""

from screening.case_series.hiding import pooled, with_hidden
from screening.case_series.series import Investigation
from screening.case_series.table_one import ALL, table_one
from screening.export.brief.count_grids import flow_grid, group_grid, table_grid
from screening.export.brief.prose import CAUTION
from screening.export.brief.rate_grids import expected_grid, rate_grid, share_grid, shown_rows
from screening.export.terminal import console, show_grid

MOST_GROUPS = 5  # columns that fit a terminal


def show_series(series: Investigation, least: int) -> None:
    out, request = console(), series.request
    show_grid(out, flow_grid(series, least))
    if len(series.line_list) >= least:
        groups = series.groups and pooled(series.groups, least)
        table = with_hidden(table_one(series.shown_characteristics(least), groups), least)
        if groups and len(groups.choices) > MOST_GROUPS:
            show_grid(out, group_grid(series, table, groups.label, least, f"The cases by {groups.label}"))
            table = table[table.group == ALL]
        show_grid(out, table_grid(table, least, series.definition.title))
    if series.rates:
        rows, has_expected = shown_rows(series.rates, least), request.background is not None
        show_grid(out, rate_grid(rows))
        if has_expected:
            show_grid(out, expected_grid(rows, f"Observed against expected, on {series.definition.window_in_words}"))
        if request.share_reported:
            show_grid(out, share_grid(rows, request.share_reported, has_expected))
    out.print(CAUTION, style="dim")
