"""A program that takes a workbook on standard input, and gives its sheets or the reason why it cannot."""

import gc
import io
import os
import pickle
import re
import sys
import zipfile
from contextlib import suppress
from datetime import date
from decimal import Decimal

from python_calamine import CalamineSheet, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from screening.read import limits
from screening.read.files.workbook import ods, xls, xlsb, xlsx
from screening.read.files.workbook.sheet import ERRORS, PASSWORD, TOO_WIDE, Merge, RawSheet, Refusal

_ERROR_TEXTS = {*ERRORS.values(), "#SPILL!", "#CALC!"}
_RETURN = re.compile(r"(?:\r|_x000D_)+\n?")  # some programs escape a carriage return twice
_ROUNDED = 10**15  # a spreadsheet keeps 15 digits


def read_sheets(data: bytes) -> list[RawSheet]:
    details, sheets = _details(data), []
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for place, about in enumerate(book.sheets_metadata):
        if about.typ == SheetTypeEnum.WorkSheet:
            sheet = details[place]
            sheet.name, sheet.hidden = about.name, about.visible != SheetVisibleEnum.Visible
            _fill(sheet, book.get_sheet_by_index(place))
            sheets.append(sheet)
    if len({sheet.name for sheet in sheets}) < len(sheets):  # calamine would give one of them twice
        raise ValueError("two sheets have one name")
    return sheets


def _details(data: bytes) -> list[RawSheet]:
    """Each sheet, with only what calamine does not tell. To calamine an error is an empty cell."""
    if not data.startswith(b"PK"):
        return xls.details(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    if damaged := archive.testzip():
        raise ValueError(f"{damaged} fails its checksum")
    if xlsx.BOOK in archive.namelist():
        return xlsx.details(archive)
    return xlsb.details(archive) if xlsb.BOOK in archive.namelist() else ods.details(archive)


def _fill(sheet: RawSheet, values: CalamineSheet) -> None:
    sheet.merges += [Merge(*first, *last) for first, last in values.merged_cell_ranges or []]
    top, left = values.start or (0, 0)
    for row, cells in enumerate(values.to_python(), top):
        if cells.count("") == len(cells):
            continue
        texts = [""] * left + list(map(_text, cells))
        while texts and not texts[-1].strip():
            texts.pop()
        if texts:
            sheet.rows[row] = texts
        for column, cell in enumerate(cells, left):
            if cell in _ERROR_TEXTS:  # pasted as a value
                sheet.faults[row, column] = str(cell)
            elif isinstance(cell, int | float) and cell >= _ROUNDED:
                sheet.rounded.append((row, column))
    for spot, digits in sheet.digits.items():
        if sheet.get(*spot).isdecimal():
            sheet.put(*spot, sheet.get(*spot).zfill(digits))
    sheet.digits.clear()


def _text(cell: object) -> str:
    if isinstance(cell, str):
        return _RETURN.sub("\n", cell) if "\r" in cell or "_x000D_" in cell else cell
    if isinstance(cell, float) and cell.is_integer():
        return str(int(Decimal(repr(cell))))  # int(cell) would invent digits for a long one
    return cell.isoformat()[:10] if isinstance(cell, date) else str(cell)


def _answer(data: bytes) -> list[RawSheet] | str:
    try:
        return read_sheets(data)
    except Refusal as refusal:
        return str(refusal)
    except PasswordError:
        return PASSWORD
    except MemoryError:
        return TOO_WIDE
    except BaseException as error:  # a panic in calamine is no Exception
        if "Cell limit" in str(error):
            return TOO_WIDE
        return f"the workbook is damaged or incomplete ({str(error)[:200] or type(error).__name__})."


def main() -> None:
    gc.disable()
    data = sys.stdin.buffer.read()
    with suppress(ImportError, ValueError, OSError):  # not every system has such a limit
        import resource

        most = limits.WORKBOOK_MEMORY + limits.EXPANSION * len(data)
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    with os.fdopen(sys.stdout.fileno(), "wb") as stream:  # buffered, whatever PYTHONUNBUFFERED says
        pickle.dump(_answer(data), stream)


if __name__ == "__main__":
    main()
