"""The errors, formulas with no value, leading zeros and comments of an .xlsx or .xlsm file."""

import io
import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple
from zipfile import ZipFile

from lxml import etree

from screening.read.files.workbook.sheet import NOT_STORED, RawSheet, Spot, digits_of

BOOK = "xl/workbook.xml"
_ERROR_OR_FORMULA = (b'"e"', b"'e'", b"<f>", b"<f ", b"<f/", b":f>", b":f ", b":f/")


class Link(NamedTuple):
    kind: str
    path: str


def details(archive: ZipFile) -> list[RawSheet]:
    book, parts = _parsed(archive, BOOK), links(archive, BOOK)
    padded = {
        style: digits for link in parts.values() if link.kind == "styles" for style, digits in _padded(archive, link)
    }
    # A program that cannot calculate stores 0 for each formula, and asks Excel to do it on opening.
    uncalculated = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iter("{*}calcPr"))
    sheets = []
    for entry in book.iterfind("{*}sheets/{*}sheet"):
        path = parts[next(str(value) for key, value in entry.items() if str(key).endswith("}id"))].path
        sheet, xml = RawSheet(comments=list(_comments(archive, path))), archive.read(path)
        if padded or any(mark in xml for mark in _ERROR_OR_FORMULA):  # most sheets are spared this second reading
            for spot, cell in _cells(xml):
                if digits := padded.get(cell.get("s", "0")):
                    sheet.digits[spot] = digits
                if fault := _fault(cell, uncalculated):
                    sheet.faults[spot] = fault
        sheets.append(sheet)
    return sheets


def links(archive: ZipFile, part: str) -> dict[str, Link]:
    """The parts of the archive that this one refers to, by id."""
    folder, name = posixpath.split(part)
    stored = {path.lower(): path for path in archive.namelist()}
    if not (listing := stored.get(f"{folder}/_rels/{name}.rels".lower())):
        return {}
    found = {}
    for link in _parsed(archive, listing).iter("{*}Relationship"):
        path = posixpath.normpath(posixpath.join(folder, link.get("Target", "").replace("\\", "/"))).lstrip("/")
        found[link.get("Id", "")] = Link(posixpath.basename(link.get("Type", "")), stored.get(path.lower(), path))
    return found


def _parsed(archive: ZipFile, path: str) -> etree._Element:
    return etree.fromstring(archive.read(path), etree.XMLParser(resolve_entities=False))


def _padded(archive: ZipFile, link: Link) -> Iterator[tuple[str, int]]:
    """The number and the digits of each style that shows leading zeros."""
    if link.path not in archive.namelist():
        return
    styles = _parsed(archive, link.path)
    formats = {each.get("numFmtId"): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/{*}numFmt")}
    for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf")):
        if digits := digits_of(formats.get(style.get("numFmtId"), "")):
            yield str(number), digits


def _comments(archive: ZipFile, path: str) -> Iterator[Spot]:
    for link in links(archive, path).values():
        if link.kind == "comments" and link.path in archive.namelist():
            yield from (_spot(comment.get("ref", "")) for comment in _parsed(archive, link.path).iter("{*}comment"))


def _cells(xml: bytes) -> Iterator[tuple[Spot, etree._Element]]:
    """A row or cell that does not state its place follows the one before."""
    row = -1
    for _, element in etree.iterparse(io.BytesIO(xml), tag="{*}row", resolve_entities=False, huge_tree=True):
        row, column = int(element.get("r", row + 2)) - 1, -1
        for cell in element.iterchildren("{*}c"):
            row, column = _spot(name) if (name := cell.get("r")) else (row, column + 1)
            yield (row, column), cell
        element.clear()


def _fault(cell: etree._Element, uncalculated: bool) -> str:
    if cell.get("t") == "e":
        return cell.findtext("{*}v") or NOT_STORED
    if not len(cell) or not str(cell[0].tag).endswith("}f") or cell.get("t") == "inlineStr":
        return ""
    value = cell.findtext("{*}v")
    is_empty_text = value == "" and cell.get("t") == "str" and not uncalculated
    return NOT_STORED if (not value and not is_empty_text) or (value == "0" and uncalculated) else ""


def _spot(name: str) -> Spot:
    if not (parts := re.match(r"([A-Z]{1,3})(\d+)", name.upper())):
        raise ValueError(f"no cell is called '{name}'")
    column = 0
    for letter in parts[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(parts[2]) - 1, column - 1
