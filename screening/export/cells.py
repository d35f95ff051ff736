"""What a workbook's cell can hold beside plain values, and how it is written within Excel's limits."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

import pandas as pd

from screening.encoding import NOT_XML
from screening.results.marks import Marked, Stretch

MOST_CHARACTERS = 32_767
MOST_LINE_FEEDS = 253
# Just inside what Excel would take for an escaped character, such as _x000D_.
_IN_ESCAPE = re.compile(r"(?<=_)(?=x[0-9A-Fa-f]{4}_)")
CUT = " [cut: longer than Excel allows]"
NAVY = "#1F3A5F"
RULE = {"bottom": 1, "bottom_color": "#C9CFD6"}
_FIRST_DATE = date(1900, 3, 1)  # Excel has no earlier days, or miscounts them
# They differ by more than colour, for print and for colour-blind readers.
_FONTS: dict[str, dict[str, Any]] = {
    "counted": {"bold": True, "font_color": "#B3261E"},
    "negated": {"italic": True, "font_color": "#0B5CAD"},
    "other": {"underline": 1, "font_color": "#6B4E9B"},
    "plain": {},
}


@dataclass(frozen=True, slots=True)
class Formula:
    """Never made from a user's text. `value` is for readers that do not calculate, such as pandas."""

    text: str
    value: float | str


class Pen:
    """Writes any cell, and keeps one format for each look."""

    def __init__(self, workbook: Any) -> None:
        self._workbook = workbook
        self._styles: dict[tuple[Any, ...], Any] = {}

    def style(self, **look: Any) -> Any:
        if (key := tuple(look.items())) not in self._styles:
            self._styles[key] = self._workbook.add_format({"valign": "top", **look})
        return self._styles[key]

    def write(self, sheet: Any, row: int, column: int, cell: Any, style: Any) -> None:
        if isinstance(cell, str):
            if cell:
                sheet.write_string(row, column, fit(cell), style)
        elif isinstance(cell, int | float) and not isinstance(cell, bool):
            if cell == cell:  # not NaN
                sheet.write_number(row, column, cell, style)
        elif isinstance(cell, Formula):
            sheet.write_formula(row, column, cell.text, style, cell.value)
        elif isinstance(cell, Marked):
            self._write_marked(sheet, row, column, cell, style)
        elif type(cell) is date and cell < _FIRST_DATE:
            sheet.write_string(row, column, cell.isoformat(), style)
        elif not pd.isna(cell):
            sheet.write(row, column, cell, style)

    def _write_marked(self, sheet: Any, row: int, column: int, cell: Marked, style: Any) -> None:
        # XlsxWriter escapes a rich string twice. So it gets no carriage return, and no whole escape in one run.
        text, done = fit(str(cell)).replace("\r", " "), 0
        whole = text.removesuffix(CUT)
        runs = []
        for stretch in cell.stretches:
            if piece := whole[done : done + len(stretch.text)]:
                runs += [each for part in _IN_ESCAPE.split(piece) for each in (self.style(**_font(stretch)), part)]
            done += len(stretch.text)
        if rest := text[min(done, len(whole)) :]:
            runs += [each for part in _IN_ESCAPE.split(rest) for each in (self.style(), part)]
        if len(runs) > 2:
            sheet.write_rich_string(row, column, *runs, style)
        elif runs:  # a rich string needs two pieces
            look = {"num_format": "@", "align": "left", "indent": 1, "text_wrap": True, **RULE}
            sheet.write_string(row, column, text, self.style(**look, **_font(cell.stretches[0])))


def _font(stretch: Stretch) -> dict[str, Any]:
    return _FONTS["counted"] if stretch.counts else _FONTS.get(stretch.status or "plain", _FONTS["other"])


def fit(text: str) -> str:
    """Excel counts UTF-16 units, and XML cannot hold control characters."""
    text = NOT_XML.sub(" ", text)
    if text.count("\n") > MOST_LINE_FEEDS:  # the last lines run on
        *lines, rest = text.split("\n", MOST_LINE_FEEDS)
        text = "\n".join([*lines, rest.replace("\n", " ")])
    if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter would take this for its own rich-text markup
        text = f"{text} "
    if len(text) * 2 > MOST_CHARACTERS and len(units := text.encode("utf-16-le")) > 2 * MOST_CHARACTERS:
        return units[: 2 * (MOST_CHARACTERS - len(CUT))].decode("utf-16-le", "ignore") + CUT
    return text
