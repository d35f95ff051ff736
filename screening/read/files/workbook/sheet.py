"""One sheet of a workbook, in whatever format. Rows and columns count from 0."""

from dataclasses import dataclass, field
from typing import NamedTuple

Spot = tuple[int, int]  # row, column
NOT_STORED = "a formula with no stored value"
# By their numbers in the binary formats.
ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}


class Refusal(Exception):
    """Why a workbook cannot be read, in words that follow its name."""


PASSWORD = "the workbook has a password. Save a copy without one."
TOO_WIDE = (
    "a sheet spans too many cells. If a stray cell lies far from the table, Ctrl+End finds it. "
    "Delete it, or save the table as CSV."
)


class Merge(NamedTuple):
    top: int
    left: int
    bottom: int
    right: int


@dataclass
class RawSheet:
    name: str = ""
    hidden: bool = False
    rows: dict[int, list[str]] = field(default_factory=dict)  # those that hold anything, up to their last such cell
    merges: list[Merge] = field(default_factory=list)
    faults: dict[Spot, str] = field(default_factory=dict)  # an error such as #REF!, or NOT_STORED
    digits: dict[Spot, int] = field(default_factory=dict)  # how many a number is shown with, by leading zeros
    comments: list[Spot] = field(default_factory=list)
    rounded: list[Spot] = field(default_factory=list)  # numbers with more digits than a spreadsheet keeps

    def get(self, row: int, column: int) -> str:
        cells = self.rows.get(row, [])
        return cells[column] if column < len(cells) else ""

    def put(self, row: int, column: int, text: str) -> None:
        cells = self.rows.setdefault(row, [])
        cells += [""] * (column + 1 - len(cells))
        cells[column] = text


def digits_of(number_format: str) -> int:
    """5 for "00000"; 0 for a format that adds no leading zeros."""
    return len(number_format) if len(number_format) > 1 and set(number_format) == {"0"} else 0


def cell_name(spot: Spot) -> str:
    from xlsxwriter.utility import xl_rowcol_to_cell

    return xl_rowcol_to_cell(*spot)
