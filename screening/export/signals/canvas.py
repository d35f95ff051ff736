"""A sheet that is laid out by hand, from the top down."""

from collections.abc import Sequence
from typing import Any

from screening.export.cells import NAVY, RULE, Formula
from screening.export.sheets import HEADER, LINE, LINK, MOST_LINES, Book, lines

HEADING = HEADER | {"text_wrap": True}
TEXT = {"num_format": "@", "text_wrap": True, "align": "left", "indent": 1}
NOTE = {"font_color": "#566273", "font_size": 9}
Cell = tuple[Any, dict[str, Any]]  # with its look


def ruled(cell: Any, number: str = "") -> Cell:
    if isinstance(cell, Formula):
        return cell, RULE | LINK | {"align": "center"}
    return cell, RULE | ({"num_format": number} if number else TEXT)


class Canvas:
    def __init__(self, book: Book, title: str, widths: Sequence[float]) -> None:
        self.sheet, self.row, self._pen, self._widths = book.add_sheet(title), 0, book.pen, widths
        self.sheet.hide_gridlines(2)
        for place, width in enumerate(widths):
            self.sheet.set_column(place, place, width)

    def title(self, words: str, size: int = 12) -> None:
        self.cells([(words, {"bold": True, "font_size": size, "font_color": NAVY, "valign": "bottom"})], 26)

    def paragraph(self, words: str, **look: Any) -> None:
        """Wrapped across all the columns."""
        self.sheet.merge_range(self.row, 0, self.row, len(self._widths) - 1, "", self._pen.style(**look))
        self.cells([(words, look | {"text_wrap": True})], _height(lines(words, sum(self._widths))))

    def cells(self, cells: Sequence[Cell], height: float | None = None) -> None:
        """With no height, the row fits its wrapped text."""
        widths = zip(cells, self._widths, strict=False)
        wrapped = [lines(str(cell), width) for (cell, look), width in widths if look.get("text_wrap")]
        self.sheet.set_row(self.row, height or _height(max(wrapped, default=1)))
        for place, (cell, look) in enumerate(cells):
            self.sheet.write_blank(self.row, place, None, self._pen.style(**look))
            self._pen.write(self.sheet, self.row, place, cell, self._pen.style(**look))
        self.row += 1


def _height(count: int) -> float:
    return LINE * min(count, MOST_LINES) + 4
