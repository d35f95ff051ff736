"""A search for signals as a workbook: the signals, a map, each pair's charts, and the reports behind them."""

from collections.abc import Mapping, Sequence
from typing import Any, BinaryIO

import numpy as np
import pandas as pd

from screening.definitions.definition import Definition
from screening.errors import plural
from screening.export.cells import Formula
from screening.export.sheets import LINK, Book, Column, link_to_row
from screening.export.signals import wording
from screening.export.signals.blocks import BLOCK, CHARTS, PairBlocks
from screening.export.signals.canvas import HEADING, NOTE, TEXT, Canvas, Cell, ruled
from screening.export.signals.chart_tables import TOP
from screening.signal_detection.excerpt import Excerpt, excerpt_of
from screening.signal_detection.exhibits import mapped_pairs, with_ic_as_ratio
from screening.signal_detection.search import CAUTION, Search

MOST_PAIRS, MOST_CHARTED, OTHERS = 30_000, 60, 10  # OTHERS are the pairs shown after the signals
MOST_LINES, MOST_TEXT = 25_000, 10_000_000  # a line is one report of one pair; text is in bytes
MAP_ROWS, MAP_COLUMNS = 60, 24
REPORTS, RUN = "Reports", "Method and run"
_RATIO = "#,##0.00"
_SHOWN = {  # on the first sheet: the heading, width and number format
    "event": ("Event", 24, ""),
    "observed": ("Reports", 9, "#,##0"),
    "expected": ("Expected", 10, _RATIO),
    "ic025": ("IC025", 8, "0.00"),
    "ebgm": ("EBGM", 8, _RATIO),
    "eb05": ("EB05", 8, _RATIO),
    "adjusted_ror": ("Adjusted ROR", 10, _RATIO),
    "adjusted_low": ("Its lower limit", 10, _RATIO),
    "first_signal": ("First signal", 13, ""),
    "why": ("Why", 52, ""),
    "cluster": ("Onset cluster", 36, ""),
}
_LOOKS = dict.fromkeys(("its_charts", "its_reports"), Column(15, link=True)) | {"in_cluster": Column(number="0")}
_REPORT_LOOKS = {"narrative": Column(90), "laboratory": Column(30), "coded_terms": Column(30), "lots": Column(14)}
_REPORT_LOOKS |= {"vaccines": Column(14), "serious": Column(16), "event": Column(18)}


def write_signal_workbook(search: Search, definitions: Sequence[Definition], stream: BinaryIO) -> None:
    table, pairs = search.table().head(MOST_PAIRS), search.pairs.head(MOST_PAIRS)
    leading = table.head(int(pairs.signal.sum()) + OTHERS)
    charted, excerpt = table.head(MOST_CHARTED), excerpt_of(search, pairs, MOST_LINES, MOST_TEXT)
    blocks, to_reports = PairBlocks(search, with_ic_as_ratio(charted)), _links_to_reports(excerpt, table)
    left_out = wording.left_out(search, excerpt, len(table), len(charted))
    if left_out:
        left_out.append("A page (-o FILE.html) has room for more.")
    run: list[tuple[str, str | int]] = [*wording.method(search)]
    run += [("notice", notice) for notice in (*wording.notices(search), *left_out)]
    run += wording.provenance(search, definitions)
    linked = table.assign(its_charts=table.index.map(_link_to_block), its_reports=table.index.map(to_reports.get))
    with Book(stream, CAUTION) as book:
        _add_signals(book, search, leading, to_reports, left_out)
        _add_map(book, search, table)
        blocks.add_to(book, to_reports)
        book.add_captioned(REPORTS, CAUTION, _report_lines(search, excerpt, table), _REPORT_LOOKS, wrap=True)
        book.add_captioned("Pairs", CAUTION, linked, _LOOKS)
        book.add_captioned(RUN, CAUTION, pd.DataFrame(run, columns=["item", "value"]), {}, wrap=True)
        for title, figures in blocks.sources:
            book.add_captioned(title, f"{CAUTION} The charts read these rows, so do not sort them.", figures, _LOOKS)


def _links_to_reports(excerpt: Excerpt, table: pd.DataFrame) -> dict[int, Formula]:
    links = {}
    for number, first, listed in zip(
        *np.unique(excerpt.lines.pair, return_index=True, return_counts=True), strict=True
    ):
        observed = table.observed[number]
        words = plural(observed, "report") if listed == observed else f"{listed:,} of {observed:,}"
        links[int(number)] = link_to_row(REPORTS, TOP + int(first), words)
    return links


def _report_lines(search: Search, excerpt: Excerpt, table: pd.DataFrame) -> pd.DataFrame:
    """A report of two pairs has its text under each, so that a pair's can be read straight down."""
    lines = excerpt.lines.join(table[["vaccine", "event"]], "pair").join(excerpt.reports, "report")
    first = ["report_id", "vaccine", "event", *([] if search.request.is_coded else ["level"]), "onset_days"]
    first += ["age", "sex", "narrative"]
    return lines[[*first, *excerpt.reports.columns.difference(first, sort=False)]]


def _add_signals(
    book: Book, search: Search, leading: pd.DataFrame, to_reports: Mapping[int, Formula], left_out: list[str]
) -> None:
    longest = max(map(len, leading.vaccine), default=0)
    shown = {"vaccine": (search.request.unit.capitalize(), min(max(longest + 3, 14), 45), "")}
    shown |= {name: look for name, look in _SHOWN.items() if name in leading}
    widths = [width for _, width, _ in shown.values()]
    canvas = Canvas(book, "Signals", [*widths[:2], 8, 14, *widths[2:]])
    canvas.title(wording.headline(search), 16)
    canvas.cells([(CAUTION, {"bold": True})])
    for words in filter(None, [wording.scope(search), f"{wording.CHANCE} {wording.HOLDS_TEXT}", " ".join(left_out)]):
        canvas.paragraph(words)
    canvas.cells([(link_to_row(RUN, 0, "The method, the notices and the inputs"), LINK)])
    canvas.sheet.set_zoom(90)
    header = [(name, HEADING | ({"align": "right"} if number else TEXT)) for name, _, number in shown.values()]
    header[2:2] = [(name, HEADING | {"align": "center"}) for name in ("See", "Read")]
    for title, answer in (("Signals", "yes"), ("The highest of the other pairs", "no")):
        if len(rows := leading[leading.signal == answer]):
            canvas.title(title)
            canvas.cells(header, 30)
        for row in rows.index:
            cells = [ruled(rows.at[row, name], number) for name, (_, _, number) in shown.items()]
            canvas.cells([*cells[:2], ruled(_link_to_block(row)), ruled(to_reports.get(row)), *cells[2:]])


def _link_to_block(number: Any) -> Formula | None:
    return link_to_row(CHARTS, BLOCK * number, "Charts") if number < MOST_CHARTED else None


def _add_map(book: Book, search: Search, table: pd.DataFrame) -> None:
    """The longer names lie flat."""
    is_upright = table.vaccine.str.len().sum() > table.event.str.len().sum()
    down, across = ("vaccine", "event") if is_upright else ("event", "vaccine")
    mapped = mapped_pairs(table, *((MAP_ROWS, MAP_COLUMNS) if is_upright else (MAP_COLUMNS, MAP_ROWS)))
    columns = list(mapped[across].unique())
    canvas = Canvas(book, "Map", [min(max([20, *mapped[down].str.len() + 4]), 60), *[6] * MAP_COLUMNS])
    canvas.cells([(CAUTION, {"bold": True})])
    held = f"It has {len(mapped):,} of {plural(len(search.pairs), 'pair')}, from the top of the sheet Pairs."
    canvas.paragraph(f"{wording.MAP_KEY} {held}", **NOTE)
    key = [(each.label, _painted(each) | {"font_size": 8, "text_wrap": True}) for each in wording.SHADES]
    canvas.cells([("IC", {"align": "right"}), *key], 26)
    upright = {"rotation": 90, "align": "center", "valign": "bottom", "text_wrap": True}
    canvas.cells([("", {}), *((name, upright) for name in columns)], min(6 * max([3, *map(len, columns)]) + 10, 130))
    canvas.sheet.freeze_panes(canvas.row, 1)
    canvas.sheet.repeat_rows(0, canvas.row - 1)
    for name, own in mapped.groupby(down, sort=False):
        cells = {getattr(pair, across): _map_cell(pair) for pair in own.itertuples()}
        label = (name, {"align": "right", "valign": "vcenter", "text_wrap": True})
        canvas.cells([label, *(cells.get(column, ("", {})) for column in columns)])


def _map_cell(pair: Any) -> Cell:
    look = _painted(next(each for each in wording.SHADES if each.below is None or pair.ic < each.below))
    if pair.signal == "yes":
        return pair.ic, look | {"num_format": '"●"0.0', "bold": True, "border": 2}
    return pair.ic, look | {"num_format": "0.0"}


def _painted(shade: wording.Shade) -> dict[str, Any]:
    return {"bg_color": shade.fill, "font_color": shade.ink, "align": "center", "valign": "vcenter"}
