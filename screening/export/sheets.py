"""Put tables on the sheets of a workbook, so that text stays text and nothing breaks Excel's limits."""

import io
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import TracebackType
from typing import Any, BinaryIO, Self

import numpy as np
import pandas as pd
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_col_to_name

from screening.export.cells import FONT_SIZE, NAVY, RULE, Formula, LinkFormula, Pen
from screening.export.documents.blocks import Grid
from screening.export.sheet_xml import SheetRows, distinct, write_with_rows

MOST_ROWS = 1_048_575  # below the header
LINE = 13  # points
MOST_LINES = 24  # a taller row would not fit a laptop's screen
_WIDEST, _WIDEST_PROSE = 45, 110  # characters
_PROSE = {"narrative", "value", "detail"}
LINK = {"font_color": "#0B5CAD", "underline": 1}
HEADER: dict[str, Any] = {"bold": True, "font_color": "white", "bg_color": NAVY}


@dataclass(frozen=True)
class Column:
    """How a column looks, where its values do not say."""

    width: float | None = None
    number: str = ""  # Excel's number format
    bar: bool = False  # from 0 to 1
    link: bool = False
    entry: bool = False  # for the reader to fill in
    choices: Sequence[str] = ()
    last_printed: bool = False


def locate(title: str, row: int) -> tuple[str, int]:
    """The sheet and Excel's row number for a table's row, counted from 0."""
    part, row = divmod(row, MOST_ROWS)
    return f"{title} {part + 1}" if part else title, row + 2


def link(title: str, row: int, words: str) -> Formula:
    """To a table's row."""
    sheet, number = locate(title, row)
    return link_to_row(sheet, number - 1, words)


def link_to_row(sheet: str, row: int, words: str) -> Formula:
    """A sheet's own row, counted from 0. A formula, because a sheet holds only 65,530 real links."""
    return LinkFormula(f'=HYPERLINK("#\'{sheet}\'!A{row + 1}","{words}")', words)


def ranges(title: str, column: int, start: int, stop: int) -> list[str]:
    """References to these rows of a table's column: one for each sheet that they lie on."""
    letter, found = xl_col_to_name(column), []
    while start < stop:
        sheet, first = locate(title, start)
        size = min(stop - start, MOST_ROWS - start % MOST_ROWS)
        found.append(f"'{sheet}'!${letter}${first}:${letter}${first + size - 1}")
        start += size
    return found


def lines(text: str, width: float) -> int:
    """About how many lines wrapped text takes. Excel does not fit a row to its text until the cell is edited."""
    return sum(1 + int(len(paragraph) / max(width * 1.1 - 3, 1)) for paragraph in text.split("\n"))


class Book:
    def __init__(self, stream: BinaryIO, footer: str = "", threads: int = 0) -> None:
        # XlsxWriter's parts wait in files. They can hold report text, so the folder goes whatever happens.
        self._folder = tempfile.TemporaryDirectory(prefix="aefi-", ignore_cleanup_errors=True)
        options = {"constant_memory": True, "tmpdir": self._folder.name, "use_zip64": True}
        self._stream, self._frame, self._rows = stream, io.BytesIO(), dict[int, SheetRows]()
        options["default_format_properties"] = {"font_size": FONT_SIZE}
        self._workbook = xlsxwriter.Workbook(self._frame, options)
        self.pen, self._footer, self._threads = Pen(self._workbook), footer, threads

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        with self._folder:
            try:
                if error is None:
                    self._workbook.close()
                    write_with_rows(self._frame, self._rows, self._stream, self._threads)
            except FileCreateError as failure:
                raise failure.args[0] from None

    def add_sheet(self, title: str) -> Any:
        """Its rows must be written from the top down."""
        sheet = self._workbook.add_worksheet(title)
        sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
        sheet.set_footer(f"&L&8{self._footer}&R&8&A, page &P")
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        return sheet

    def add_chart(self, **kind: str) -> Any:
        return self._workbook.add_chart(kind)

    def add_table(
        self, title: str, table: pd.DataFrame, wrap: bool = False, columns: Mapping[str, Column] | None = None
    ) -> None:
        """Past Excel's last row, the table continues on another sheet."""
        looks = [(columns or {}).get(name, Column()) for name in table.columns]
        for start in range(0, max(len(table), 1), MOST_ROWS):
            self._fill(self.add_sheet(locate(title, start)[0]), table.iloc[start : start + MOST_ROWS], wrap, looks)

    def add_captioned(
        self, title: str, caption: str, table: pd.DataFrame, columns: Mapping[str, Column], wrap: bool = False
    ) -> None:
        """A table that fits one sheet, a row lower than `add_table` puts it."""
        sheet = self.add_sheet(title)
        self.pen.write(sheet, 0, 0, caption, self.pen.style(bold=True))
        self._fill(sheet, table, wrap, [columns.get(name, Column()) for name in table.columns], top=1)

    def add_grid(self, title: str, grid: Grid) -> None:
        """A journal's table, under its caption."""
        sheet, style = self.add_sheet(title), self.pen.style
        top = 1 if grid.caption else 0
        self.pen.write(sheet, 0, 0, grid.caption, style(bold=True))
        sheet.set_column(0, 0, _WIDEST + 10)
        sheet.set_column(1, max(len(grid.header) - 1, 1), 20)
        sheet.set_row(top, 3 * LINE + 5)
        sheet.freeze_panes(top + 1, 1)
        sheet.repeat_rows(top)
        for row, cells in enumerate([grid.header, *grid.rows], -1):
            for place, cell in enumerate(cells):
                look: dict[str, Any] = {"num_format": "@", "align": "left" if place < grid.text_columns else "right"}
                if row < 0:
                    look |= HEADER | {"text_wrap": True}
                elif row in grid.sections:
                    look |= {"bold": True}
                elif row in grid.indented and place == 0:
                    look |= {"indent": 1}
                self.pen.write(sheet, top + 1 + row, place, cell, style(**look))

    def _fill(self, sheet: Any, table: pd.DataFrame, wrap: bool, looks: Sequence[Column], top: int = 0) -> None:
        styles, link_styles, widths = [], [], []
        sheet.set_row(top, 30)  # the filter buttons sit below the names
        for place, ((name, column), look) in enumerate(zip(table.items(), looks, strict=True)):
            widths.append(look.width or _width(column))
            style = _style(column, look, wrap)
            styles.append(self._number_of(style))
            link_styles.append(self._number_of(style | LINK | {"num_format": "General"}))
            sheet.set_column(place, place, widths[-1])
            colour = {"bg_color": "#8A5A00"} if look.entry else {}
            align = {"align": "right"} if pd.api.types.is_numeric_dtype(column) else {"align": "left", "indent": 1}
            heading = self.pen.style(**HEADER | colour | align)
            sheet.write_string(top, place, name, heading)
            cells = (top + 1, place, top + max(len(table), 1), place)
            if look.choices:
                sheet.data_validation(*cells, {"validate": "list", "source": list(look.choices)})
            if look.bar:  # in the older style, because pandas warns of the solid one
                scale = {"min_type": "num", "min_value": 0, "max_type": "num", "max_value": 1}
                sheet.conditional_format(*cells, {"type": "data_bar", "bar_color": "#7FB2E0"} | scale)
            if look.last_printed:
                sheet.print_area(0, 0, top + len(table), place)
        if any(look.entry for look in looks):
            sheet.set_zoom(85)  # a row and its entries fit a laptop's screen
        sheet.freeze_panes(top + 1, 1)
        sheet.autofilter(top, 0, top + len(table), len(table.columns) - 1)
        sheet.repeat_rows(top)
        heights = _heights(table, widths, looks) if wrap else None
        self._rows[sheet.index] = SheetRows(table, top + 1, styles, link_styles, heights)

    def _number_of(self, style: Mapping[str, Any]) -> int:
        return self.pen.style(**style)._get_xf_index()  # XlsxWriter has no public way to tell it


def _heights(table: pd.DataFrame, widths: Sequence[float], looks: Sequence[Column]) -> list[float]:
    most = np.ones(len(table), np.int64)
    for (_, column), width, look in zip(table.items(), widths, looks, strict=True):
        if not (look.number or look.link):
            values, picks = distinct(column)
            needed = [1 if isinstance(value, float) else lines(_shown(value), width) for value in values]
            most = np.maximum(most, np.array(needed)[picks])
    return (LINE * np.minimum(most, MOST_LINES) + 5).tolist()


def _shown(cell: Any) -> str:
    return str(cell.value if isinstance(cell, Formula) else cell)


def _width(column: "pd.Series[Any]") -> float:
    longest = 0 if pd.api.types.is_numeric_dtype(column) else max(map(len, map(_shown, column.head(2_000))), default=0)
    return min(max(longest + 3, len(str(column.name)) + 3, 8), _WIDEST_PROSE if column.name in _PROSE else _WIDEST)


def _style(column: "pd.Series[Any]", look: Column, wrap: bool) -> dict[str, Any]:
    style: dict[str, Any] = dict(RULE) if wrap else {}
    if look.entry:
        style |= {"bg_color": "#FFF8E1"}
    if look.link:
        return style | LINK | {"align": "center"}
    if look.number:
        return style | {"num_format": look.number}
    if pd.api.types.is_float_dtype(column) and column.name not in ("age", "onset_days"):
        return style | {"num_format": "0.000"}
    if pd.api.types.is_numeric_dtype(column):
        return style
    return style | {"num_format": "@", "align": "left", "indent": 1, "text_wrap": wrap}
