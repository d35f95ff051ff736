"""A table's rows as a sheet's XML, built a column at a time.

XlsxWriter takes several microseconds for a cell, and a ranking has millions. So it writes all of a workbook but these.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from numbers import Real
from typing import Any, BinaryIO
from xml.sax.saxutils import escape
from zipfile import ZIP64_LIMIT, ZIP_DEFLATED, ZipFile

import numpy as np
import pandas as pd
from xlsxwriter.utility import xl_rowcol_to_cell

from screening.export.cells import CUT, FIRST_DATE, FONT_SIZE, FONTS, Formula, LinkFormula, fit, font_of
from screening.parallel.threads import threaded
from screening.results.marks import Marked

AT_ONCE = 2**23  # bytes, or so
COMPRESSION = 2  # zlib's usual level takes three times as long, for a file that is a fifth smaller
_SLOW_TO_COMPARE = (Marked, Formula)
_DAY_0 = datetime(1899, 12, 30)
# Just inside what Excel would take for an escaped character, such as _x000D_.
_IN_ESCAPE = re.compile(r"(?<=_)(?=x[0-9A-Fa-f]{4}_)")


@dataclass(frozen=True)
class SheetRows:
    """They follow the last row that XlsxWriter wrote on their sheet."""

    table: pd.DataFrame
    first: int  # counted from 0
    styles: Sequence[int]  # of each column, by their numbers in the workbook
    link_styles: Sequence[int]  # for the links in each column
    heights: Sequence[float] | None  # in points. Rows that have them are ruled, so their empty cells keep the style


Spelt = tuple[np.ndarray, np.ndarray]  # the XML of its distinct cells, and each row's pick among them


def write_with_rows(frame: BinaryIO, rows: Mapping[int, SheetRows], stream: BinaryIO, threads: int) -> None:
    """Copy the workbook `frame`, and add the rows to the sheets with these numbers, which count from 0.

    With threads, later sheets are spelt while an earlier one is compressed.
    """
    filled = {f"xl/worksheets/sheet{number + 1}.xml": own for number, own in rows.items() if len(own.table)}
    with ZipFile(frame) as source, ZipFile(stream, "w", ZIP_DEFLATED, compresslevel=COMPRESSION) as target:
        in_order = [filled[name] for name in source.namelist() if name in filled]
        spelt = threaded(lambda own: list(_columns(own)), in_order, threads)
        for name in source.namelist():
            if name in filled:
                _write_sheet(target, name, source.read(name), filled[name], next(spelt))
            else:
                with target.open(name, "w") as part:
                    part.write(source.read(name))


def _write_sheet(target: ZipFile, name: str, xml: bytes, rows: SheetRows, columns: list[Spelt]) -> None:
    last = xl_rowcol_to_cell(rows.first + len(rows.table) - 1, len(rows.styles) - 1)
    xml = re.sub(rb"<dimension [^>]*>", f'<dimension ref="A1:{last}"/>'.encode(), xml, count=1)
    head, end, tail = xml.partition(b"</sheetData>")
    size = len(xml) + sum(int(np.fromiter(map(len, stock), np.int64)[picks].sum()) for stock, picks in columns)
    step = max(AT_ONCE * len(rows.table) // size, 1)
    with target.open(name, "w", force_zip64=size > ZIP64_LIMIT) as part:  # some programs cannot read that form
        part.write(head)
        for start in range(0, len(rows.table), step):
            cells = np.column_stack([stock[picks[start : start + step]] for stock, picks in columns])
            part.write(b"".join(cells.ravel().tolist()))
        part.write(end + tail)


def _columns(rows: SheetRows) -> Iterator[Spelt]:
    """Each distinct cell is spelt once, and each row picks from that stock. The row's own tags are columns too."""
    numbers = range(rows.first + 1, rows.first + len(rows.table) + 1)
    if rows.heights is None:
        tags = [b'<row r="%d">' % number for number in numbers]
    else:
        tags = [b'<row r="%d" ht="%g" customHeight="1">' % each for each in zip(numbers, rows.heights, strict=True)]
    yield np.array(tags, object), np.arange(len(tags))
    for (_, column), style, link_style in zip(rows.table.items(), rows.styles, rows.link_styles, strict=True):
        values, picks = distinct(column)
        empty = "<c/>" if rows.heights is None else f'<c s="{style}"/>'
        cells = (_cell(value, link_style if isinstance(value, LinkFormula) else style) or empty for value in values)
        yield np.array([cell.encode(errors="replace") for cell in cells], object), picks
    yield np.array([b"</row>"], object), np.zeros(len(tags), np.int8)


def distinct(column: "pd.Series[Any]") -> tuple[list[Any], np.ndarray]:
    """Its values, and each row's place among them. The last value is None, for the rows that have none."""
    if column.dtype == object:  # pandas would take True for 1, and end a text at a null character
        cells = column.to_numpy()
        picks, objects = pd.factorize(np.fromiter(map(id, cells), np.uintp))
        stock = np.empty(len(objects), object)
        stock[picks] = cells
        numbers: dict[tuple[type, Any], int] = {}
        keys = [(type(cell), id(cell) if isinstance(cell, _SLOW_TO_COMPARE) else cell) for cell in stock]
        own = np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)
        values = np.empty(len(numbers) + 1, object)
        values[own] = stock
        return values.tolist(), own[picks]
    picks, found = column.factorize()
    return [*found.tolist(), None], picks


def _cell(value: Any, style: int) -> str:
    """Empty if there is nothing to show. A cell does not name its place, which makes the file far smaller."""
    if isinstance(value, str):
        return value and f'<c s="{style}" t="inlineStr"><is>{_text(_unlike_escapes(fit(value)))}</is></c>'
    if isinstance(value, Formula):
        kind = ' t="str"' if isinstance(value.value, str) else ""
        return f'<c s="{style}"{kind}><f>{escape(value.text[1:])}</f><v>{escape(str(value.value))}</v></c>'
    if isinstance(value, bool | np.bool_):
        return f'<c s="{style}" t="b"><v>{int(value)}</v></c>'
    if isinstance(value, float | int | Real):
        return f'<c s="{style}"><v>{value:.16G}</v></c>' if math.isfinite(value) else ""
    if isinstance(value, Marked):
        return f'<c s="{style}" t="inlineStr"><is>{"".join(_runs(value))}</is></c>'
    if pd.isna(value):
        return ""
    if isinstance(value, datetime):
        return _cell((value - _DAY_0) / timedelta(days=1), style)
    if isinstance(value, date) and value >= FIRST_DATE:
        return _cell(value.toordinal() - _DAY_0.toordinal(), style)
    return _cell(str(value), style)


def _unlike_escapes(text: str) -> str:
    if "_x" in text:
        text = _IN_ESCAPE.sub("x005F_", text)
    return text.replace("\r", "_x000D_")


def _text(text: str) -> str:
    if text[0].isspace() or text[-1].isspace():
        return f'<t xml:space="preserve">{escape(text)}</t>'
    return f"<t>{escape(text)}</t>"


def _runs(cell: Marked) -> Iterator[str]:
    """Some readers do not undo escapes in runs. So these have no carriage return, and no whole escape in one."""
    text, done = fit(str(cell)).replace("\r", " "), 0
    whole = text.removesuffix(CUT)
    pieces = []
    for stretch in cell.stretches:
        pieces.append((whole[done : done + len(stretch.text)], font_of(stretch)))
        done += len(stretch.text)
    pieces.append((text[min(done, len(whole)) :], "plain"))
    for piece, font in pieces:
        for part in _IN_ESCAPE.split(piece) if "_x" in piece else [piece]:
            if part:
                yield f"<r>{_RUN_FONTS[font]}{_text(part)}</r>"


def _run_font(look: Mapping[str, Any]) -> str:
    marks = "".join(tag for key, tag in (("bold", "<b/>"), ("italic", "<i/>"), ("underline", "<u/>")) if key in look)
    colour = f'rgb="FF{look["font_color"][1:]}"' if "font_color" in look else 'theme="1"'
    return f'<rPr>{marks}<sz val="{FONT_SIZE}"/><color {colour}/><rFont val="Calibri"/><family val="2"/></rPr>'


_RUN_FONTS = {name: _run_font(look) for name, look in FONTS.items()}
