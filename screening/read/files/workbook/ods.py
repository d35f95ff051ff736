"""The merged cells, errors, formulas with no value, leading zeros and comments of an .ods file."""

import itertools
from collections.abc import Iterator
from zipfile import ZipFile

from lxml import etree

from screening.read import limits
from screening.read.files.workbook.sheet import NOT_STORED, PASSWORD, TOO_WIDE, Merge, RawSheet, Refusal, Spot

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


def details(archive: ZipFile) -> list[RawSheet]:
    if b"encryption-data" in archive.read("META-INF/manifest.xml"):
        raise Refusal(PASSWORD)
    sheets, sheet, row, width, copies = [], RawSheet(), 0, 0, 0
    tags = (f"{_TABLE}table", f"{_TABLE}table-row")
    for _, element in etree.iterparse(archive.open("content.xml"), tag=tags, resolve_entities=False, huge_tree=True):
        if element.tag == tags[0]:
            sheets.append(sheet)
            sheet, row, width = RawSheet(), 0, 0
            continue
        rows = range(row, row + _count(element, "rows-repeated"))
        for columns, cell in _cells(element):
            width, copies = max(width, columns.stop), copies + len(rows) * len(columns) - 1
            if rows.stop * width > limits.SHEET_CELLS or copies > limits.REPEATED_CELLS:
                raise Refusal(TOO_WIDE)
            for spot in itertools.product(rows, columns):
                _note(sheet, spot, cell)
        row = rows.stop
        element.clear()
    return sheets


def _cells(row: etree._Element) -> Iterator[tuple[range, etree._Element]]:
    """Those that are not plainly empty, with the columns that each stands for."""
    column = 0
    for cell in row.iterchildren(f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
        columns = range(column, column + _count(cell, "columns-repeated"))
        if len(cell) or cell.get(f"{_OFFICE}value-type") or cell.get(f"{_TABLE}formula"):
            yield columns, cell
        column = columns.stop


def _note(sheet: RawSheet, spot: Spot, cell: etree._Element) -> None:
    row, column = spot
    height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
    if height > 1 or width > 1:
        sheet.merges.append(Merge(row, column, row + height - 1, column + width - 1))
    if cell.find(f"{_OFFICE}annotation") is not None:
        sheet.comments.append(spot)
    kind, shown = cell.get(f"{_OFFICE}value-type"), cell.findtext("{*}p")
    if cell.get(f"{_CALC}value-type") == "error":
        sheet.faults[spot] = shown or "an error"
    elif cell.get(f"{_TABLE}formula") and kind is None and shown is None:
        sheet.faults[spot] = NOT_STORED
    elif kind == "float" and shown and shown.isdecimal() and shown.startswith("0"):
        sheet.digits[spot] = len(shown)


def _count(element: etree._Element, name: str) -> int:
    return int(element.get(f"{_TABLE}number-{name}", 1))
