"""What a workbook's cell can hold beside plain values, and how it is written within Excel's limits."""

from dataclasses import dataclass
from datetime import date
from typing import Any

import pandas as pd

from screening.encoding import NOT_XML
from screening.results.marks import Marked, Stretch

MOST_CHARACTERS = 32_767
MOST_LINE_FEEDS = 253
CUT = " [cut: longer than Excel allows]"
FONT_SIZE = 10
NAVY = "#1F3A5F"
RULE = {"bottom": 1, "bottom_color": "#C9CFD6"}
FIRST_DATE = date(1900, 3, 1)  # Excel has no earlier days, or miscounts them
# They differ by more than colour, for print and for colour-blind readers.
FONTS: dict[str, dict[str, Any]] = {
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


@dataclass(frozen=True, slots=True)
class LinkFormula(Formula):
    """In a table it looks like one, whatever its column."""


class Pen:
    """Writes a cell that is not in a table, and keeps one format for each look."""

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
        elif isinstance(cell, Marked):  # aefi's own words, in two stretches or more
            runs = (each for own in cell.stretches for each in (self.style(**FONTS[font_of(own)]), own.text))
            sheet.write_rich_string(row, column, *runs, style)
        elif type(cell) is date and cell < FIRST_DATE:
            sheet.write_string(row, column, cell.isoformat(), style)
        elif not pd.isna(cell):
            sheet.write(row, column, cell, style)


def font_of(stretch: Stretch) -> str:
    if stretch.counts:
        return "counted"
    if stretch.status == "negated":
        return "negated"
    return "other" if stretch.status else "plain"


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
