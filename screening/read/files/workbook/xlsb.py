"""The merged cells, errors, leading zeros and comments of an .xlsb file. The records are those of [MS-XLSB]."""

from collections.abc import Iterator
from struct import unpack_from
from zipfile import ZipFile

from screening.read.files.workbook.sheet import ERRORS, Merge, RawSheet, digits_of
from screening.read.files.workbook.xlsx import links

BOOK, _STYLES = "xl/workbook.bin", "xl/styles.bin"
_ROW, _FORMAT, _STYLE, _SHEET, _MERGE, _CELL_STYLES, _COMMENT = 0, 44, 47, 156, 176, 617, 635
_NUMBER_CELLS, _ERROR_CELLS = (2, 5, 9), (3, 11)


def details(archive: ZipFile) -> list[RawSheet]:
    parts, digits = links(archive, BOOK), _digits(archive) if _STYLES in archive.namelist() else {}
    paths = [parts[_string(body, 8)].path for kind, body in _records(archive.read(BOOK)) if kind == _SHEET]
    return [_sheet(archive, path, digits) for path in paths]


def _sheet(archive: ZipFile, path: str, digits: dict[int, int]) -> RawSheet:
    sheet, row = RawSheet(), 0
    for kind, body in _records(archive.read(path)):
        if kind == _ROW:
            (row,) = unpack_from("<I", body)
        elif kind in _ERROR_CELLS:
            column, error = unpack_from("<I4xB", body)
            sheet.faults[row, column] = ERRORS.get(error, "an error")
        elif kind in _NUMBER_CELLS:
            column, style = unpack_from("<IH", body)
            if digits.get(style):
                sheet.digits[row, column] = digits[style]
        elif kind == _MERGE:
            top, bottom, left, right = unpack_from("<4I", body)
            sheet.merges.append(Merge(top, left, bottom, right))
    for link in links(archive, path).values():
        if link.kind == "comments":
            records = _records(archive.read(link.path))
            sheet.comments += [unpack_from("<4xI4xI", body) for kind, body in records if kind == _COMMENT]
    return sheet


def _digits(archive: ZipFile) -> dict[int, int]:
    """By the number of a style."""
    formats, styles = {}, list[int]()
    for kind, body in _records(archive.read(_STYLES)):
        if kind == _FORMAT:
            formats[unpack_from("<H", body)[0]] = _string(body, 2)
        elif kind == _CELL_STYLES:  # those before it were named styles
            styles.clear()
        elif kind == _STYLE:
            styles += unpack_from("<2xH", body)
    return {style: digits_of(formats.get(number, "")) for style, number in enumerate(styles)}


def _records(data: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(data):
        kind, at = _number(data, at)
        size, at = _number(data, at)
        yield kind, data[at : at + size]
        at += size


def _number(data: bytes, at: int) -> tuple[int, int]:
    """Seven bits to a byte, whose eighth says that another follows. Gives the number, and the place after it."""
    number = 0
    for step in range(4):
        number += (data[at + step] & 0x7F) << (7 * step)
        if data[at + step] < 0x80:
            break
    return number, at + step + 1


def _string(body: bytes, at: int) -> str:
    (length,) = unpack_from("<I", body, at)
    return body[at + 4 :][: 2 * length].decode("utf-16-le", "replace")
