"""Facts from the text of a cell. A parser raises ValueError for text that it cannot read."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from screening.definitions.language import Language

SERIOUS = ("died", "life-threatening", "hospitalised", "longer stay", "disabled", "birth defect", "serious")
DEATH_AND_STAY = ("died", "hospitalised")  # the reasons that a narrative may give too
RECOVERY = ("recovered", "recovering", "with sequelae", "not recovered", "fatal")  # from best to worst
PER_YEAR = {"years": 1, "months": 12, "weeks": 52.18, "days": 365.25}  # the units of an age
OLDEST = 125

_AGE = re.compile(r"(\d{0,5}[.,]?\d{1,20}(?:e[+-]?0?\d)?)\s*(decade|[ymwdha]|)[a-z/.() -]*")
_PER_YEAR = {unit[0]: count for unit, count in PER_YEAR.items()} | {"": 1, "a": 1, "h": 8766, "decade": 0.1}
_BETWEEN = re.compile(r"(?P<first>\d[\d.,]{0,5}(?: ?[a-z]{1,7})??) ?(?:[-–]|to) ?(?P<last>\d.{0,20})")
_UNDER = re.compile(r"(?:<|under|less than) ?(\d.{0,20})")
_OVER = re.compile(r"(?:>=?|≥|over|more than) ?(\d.{0,20})|(\d{1,3}) ?(?:\+|and over|or older)[a-z ]{0,10}")
_BULLETS = "[•●○◦▪■‣·\uf0b7]|â€¢"  # with Word's own, and one that was decoded wrongly
_BULLET = re.compile(rf"^\s*(?:{_BULLETS}|[-–*](?=\s))\s*")
_NEXT_ITEM = re.compile(r"<br ?/?>|(?<=[^\s;|]) ?(?=•|â€¢)", re.IGNORECASE)
_MAY_BE_LIST = re.compile(r"[\n;|<\x80-\uffff]|^\s*[-*]")
_NUMBERED = re.compile(r"(?:^|[,;]?\s)\s*\d{1,2}[.)] +")
_QUOTED = r"""'[^']*'|"[^"]*\""""
_WRITTEN_LIST = re.compile(rf"(?:c\(|[\[{{(])(?:(?:{_QUOTED})[\s,]*)*[\]}})]")  # as Python, R or JSON print one
_AROUND_TERM = re.compile(r"^\d{1,2}[.)] +| ?[(\[]1\d{7}[)\]]$|(?<=[a-z]{4})[.,;]$")
_DOSE = re.compile(r"(?:dose ?)?#?(?:0*(?P<digits>\d{1,4}\+?)(?:\.0|st|nd|rd|th)?|(?P<word>[a-z]+))(?: doses?)?")


class Parse(Protocol):
    """One of the methods of Parser."""

    def __call__(self, parser: "Parser", cell: str, /) -> Any: ...


@dataclass(frozen=True)
class Parser:
    language: Language
    date_order: str | None = None  # of the table that the cells come from

    def or_else(self, parse: Parse, cell: str, unknown: Any = None) -> Any:
        """For formats in which a value that cannot be read is simply not known."""
        with suppress(ValueError):
            return unknown if self.is_blank(cell) else parse(self, cell)
        return unknown

    def is_blank(self, cell: str) -> bool:
        return self.language.cells.is_blank(cell)

    def text(self, cell: str) -> str:
        return " ".join(cell.strip().splitlines())

    def number(self, cell: str) -> float:
        if not re.fullmatch(r"\s*[+-]?\d{0,9}[.,]?\d{1,20}(?:[eE][+-]?0?\d)?\s*", cell):
            raise ValueError(cell)
        return float(cell.replace(",", "."))

    def age(self, cell: str) -> float:
        """In years. A band, such as "18-64 Years", is no age."""
        found = _AGE.fullmatch(cell.strip().lower().lstrip("+"))
        if not found or (years := float(found[1].replace(",", ".")) / _PER_YEAR[found[2]]) > OLDEST:
            raise ValueError(cell)
        return years

    def age_group(self, cell: str) -> str:
        """In completed years, with both ends included: "18-64", or "65+" with no upper end."""
        text = " ".join(cell.lower().split())
        text = self.language.cells.age_groups.get(text, text)
        if found := _BETWEEN.fullmatch(text):
            last = self.age(found["last"])
            has_unit = re.search("[a-z]", found["first"])
            first = self.age(found["first"] + ("" if has_unit else re.sub(r"[\d.,]", "", found["last"])))
            if first <= last:
                return f"{int(first)}-{int(last)}"
        elif found := _UNDER.fullmatch(text):
            return f"0-{max(math.ceil(self.age(found[1])) - 1, 0)}"
        elif found := _OVER.fullmatch(text):
            return f"{int(self.age(found[1] or found[2]))}+"
        raise ValueError(cell)

    def day(self, cell: str) -> date | None:
        return self.language.dates.parse(cell, self.date_order)

    def sex(self, cell: str) -> str:
        return _looked_up(cell, self.language.cells.sexes)

    def answer(self, cell: str) -> bool | None:
        return {"yes": True, "no": False}.get(_looked_up(cell, self.language.cells.answers))

    def recovery(self, cell: str) -> str:
        """The worst, where a cell has the outcomes of several reactions."""
        stated = {_looked_up(name, self.language.cells.recovery) for name in self.names(cell)} - {""}
        return max(stated, key=RECOVERY.index, default="")

    def dose_number(self, cell: str) -> str:
        """As text, since VAERS's highest is "7+"."""
        if not (found := _DOSE.fullmatch(cell.strip().lower())):
            raise ValueError(cell)
        return found["digits"] or _looked_up(found["word"], self.language.cells.doses)

    def items(self, cell: str) -> list[str]:
        """Items stacked on lines, or else joined by semicolons or bars. A blank one keeps its place, as ""."""
        if not _MAY_BE_LIST.search(cell):  # most cells, and several times quicker
            return ["" if self.is_blank(cell) else cell.strip()]
        cell = _NEXT_ITEM.sub("\n", cell)
        parts = [_BULLET.sub("", part) for part in (cell.splitlines() if "\n" in cell else re.split("[;|]", cell))]
        return ["" if self.is_blank(part) else part.strip() for part in parts]

    def names(self, cell: str) -> tuple[str, ...]:
        return tuple(filter(None, self.items(cell)))

    def coded_terms(self, cell: str) -> tuple[str, ...]:
        """Commas, and slashes between spaces, also join them, where nothing else does."""
        if _WRITTEN_LIST.fullmatch(cell.strip()):
            return self.terms("".join(f"{quoted[1:-1]}\n" for quoted in re.findall(_QUOTED, cell)))
        if _NUMBERED.match(cell):
            return self.terms(_NUMBERED.sub("\n", cell))
        is_joined = re.search("[\n;|]", cell) or _NEXT_ITEM.search(cell) or _BULLET.match(cell)
        return self.terms(cell if is_joined else re.sub(",| / ", ";", cell))

    def terms(self, cell: str) -> tuple[str, ...]:
        """Coded terms without what lists add to them: a number before, and a code or a full stop after."""
        return tuple(_AROUND_TERM.sub("", name) or name for name in self.names(cell))

    def reasons(self, cell: str) -> tuple[str, ...]:
        """Why a report is serious."""
        stated = self.coded_terms(cell.lower())
        if not set(stated) <= set(SERIOUS):
            raise ValueError(cell)
        return tuple(reason for reason in SERIOUS if reason in stated)


def lot_key(lot: str) -> str:
    """What is the same for every spelling of a lot: its letters and digits."""
    return re.sub(r"[\W_]+", "", lot.upper())


def _looked_up(cell: str, values: Mapping[str, str]) -> str:
    if (spelling := cell.strip().lower()) not in values:
        raise ValueError(cell)
    return values[spelling]
