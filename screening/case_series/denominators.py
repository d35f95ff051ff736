"""Read a doses file and a background file. Every rate rests on them, so nothing in them is guessed or passed over."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, NoReturn

from screening.case_series.population import Population
from screening.definitions.dates import date_order, is_ambiguous
from screening.definitions.language import Language
from screening.errors import InputError, did_you_mean
from screening.ranges import first_beyond
from screening.read.columns import simple
from screening.read.files.choice import read_tables
from screening.read.files.sources import file_source
from screening.read.files.table import Table
from screening.reports.parsers import Parse, Parser

DOSES_COLUMNS = ("doses", "vaccine", "dose", "sex", "age_from", "age_to", "from", "to")
BACKGROUND_COLUMNS = ("definition", "per_100000_years", "sex", "age_from", "age_to")
# Columns that are carried along, and match nothing.
REMARKS = ("label", "note", "notes", "remarks", "comment", "comments", "source")
_ANY = ("", "all", "any", "both", "total")
# With one kind of mark between thousands. "1.893" is not among them: it may be a fraction.
_GROUPED = re.compile(r"\d{1,3}(?:(?:,\d{3})+|(?:\.\d{3}){2,}|(?:[ '’\xa0\u202f]\d{3})+)")
_NUMBER = re.compile(r"\d{1,15}(?:[.,]\d{1,20})?(?:[eE][+-]?0?\d)?|\.\d{1,20}")


@dataclass(frozen=True)
class FileRow:
    line: int
    cells: dict[str, str]  # as written, by column
    population: Population
    amount: float  # doses, or cases for each 100,000 person-years


def read_doses(path: Path, language: Language) -> list[FileRow]:
    rows = list(_rows(path, language, DOSES_COLUMNS, ["doses"], _doses))
    if not any(row.amount for row in rows):
        raise InputError(f"{path}: it counts no doses, so there can be no rate.")
    return rows


def read_background(path: Path, language: Language, definition: str) -> list[FileRow]:
    rows = list(_rows(path, language, BACKGROUND_COLUMNS, ["definition", "per_100000_years"], _rate))
    own = [row for row in rows if simple(row.cells["definition"]) == simple(definition)]
    if not own:
        names = sorted({row.cells["definition"] for row in rows})
        raise InputError(f"{path}: no row has the definition '{definition}'. It has: {', '.join(names) or 'no rows'}.")
    return own


def _rows(
    path: Path, language: Language, known: Sequence[str], needed: list[str], amount: Callable[["_Cells"], float]
) -> Iterator[FileRow]:
    if not path.is_file():
        raise InputError(f"{path}: there is no such file.")
    tables = read_tables(file_source(path), lambda cells: {*map(simple, needed)} <= {*map(simple, cells)})
    if len(tables) > 1:
        raise InputError(f"{path}: several sheets have the column '{needed[-1]}'. Keep one.")
    table = tables[0]
    columns = _columns(table, known, needed)
    if table.broken:
        raise InputError("{}, line {}: {}".format(table.name, *table.broken[0]))
    parser = Parser(language, date_order([*columns.get("from", []), *columns.get("to", [])]))
    for line, *texts in zip(table.lines.tolist(), *columns.values(), strict=True):
        if any(texts):
            cells = _Cells(dict(zip(columns, texts, strict=True)), f"{table.name}, line {line}", parser)
            yield FileRow(line, cells.texts, cells.population(), amount(cells))


def _columns(table: Table, known: Sequence[str], needed: list[str]) -> dict[str, list[str]]:
    """A misspelt column would widen its rows to everyone, so any that is not known is refused."""
    names, columns = {simple(name): name for name in (*known, *REMARKS)}, {}
    for heading, column in zip(table.header, table.columns, strict=True):
        cells = [cell.strip() for cell in column.to_pylist()]
        if not heading.strip() and not any(cells):
            continue
        if (name := names.get(simple(heading))) is None:
            raise InputError(
                f"{table.name}: the column '{heading}' is not known.{did_you_mean(heading, names.values())} "
                f"The columns are {', '.join(known)}, label, note and source."
            )
        if name in columns:
            raise InputError(f"{table.name}: the column '{name}' is there twice.")
        columns[name] = cells
    if absent := [name for name in needed if name not in columns]:
        raise InputError(f"{table.name}: there is no column '{absent[0]}'.")
    return columns


@dataclass(frozen=True)
class _Cells:
    texts: dict[str, str]
    place: str
    parser: Parser

    def fail(self, name: str, wanted: str) -> NoReturn:
        raise InputError(f"{self.place}: {name} must be {wanted}, not '{self.texts[name]}'.")

    def parsed(self, name: str, parse: Parse, wanted: str, blank: Any) -> Any:
        text = self.texts.get(name, "")
        if text.lower() in _ANY:
            return blank
        value = self.parser.or_else(parse, text)
        return self.fail(name, wanted) if value in (None, "") else value

    def day(self, name: str, blank: date) -> date:
        if self.parser.date_order is None and is_ambiguous(self.texts.get(name, "")):
            self.fail(name, "written as year-month-day, since day and month cannot be told apart")
        return self.parsed(name, Parser.day, "a date, such as 2021-03-14", blank)

    def population(self) -> Population:
        youngest = self.parsed("age_from", Parser.age, "an age in years", 0)
        oldest = self.parsed("age_to", Parser.age, "an age in years", math.inf)
        first_day, last_day = self.day("from", date.min), self.day("to", date.max)
        if oldest < youngest:
            self.fail("age_to", "no less than age_from")
        if last_day < first_day:
            self.fail("to", "no earlier than from")
        return Population(
            vaccine=self.parsed("vaccine", Parser.text, "a vaccine's type code, name or maker", ""),
            dose=self.parsed("dose", Parser.dose_number, "the number of a dose, such as 2", ""),
            sex=self.parsed("sex", Parser.sex, "F, M or empty", ""),
            youngest=youngest,
            age_limit=first_beyond(oldest),
            first_day=first_day,
            last_day=last_day,
        )


def _doses(cells: _Cells) -> float:
    text = cells.texts["doses"]
    if _GROUPED.fullmatch(text) and len(text) < 20:
        return float(re.sub(r"\D", "", text))
    is_plain = _NUMBER.fullmatch(text) and not re.fullmatch(r"\d{1,3}\.\d{3}", text)
    if not is_plain or (number := float(text.replace(",", "."))) % 1:
        cells.fail("doses", "a whole number, such as 1893360")
    return number


def _rate(cells: _Cells) -> float:
    text = cells.texts["per_100000_years"]
    if not _NUMBER.fullmatch(text) or re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):  # a thousand, or a fraction?
        cells.fail("per_100000_years", "a number, such as 1.5 or 1200")
    return float(text.replace(",", "."))
