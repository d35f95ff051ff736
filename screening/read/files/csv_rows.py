"""Delimited text, row by row, whatever is wrong with its quotation marks."""

import csv
import io
import re
from typing import Literal, NamedTuple

from screening.read import limits
from screening.read.files.table import Row

UNQUOTED = "$"  # the separator of FDA's quarterly files, in which a quotation mark is plain text
_QUOTED = re.compile(r'\s*"((?:[^"]|"")*)"\s*')  # a whole cell, with stray spaces outside its quotation marks


class Parsed(NamedTuple):
    rows: list[Row]
    broken: list[tuple[int, str]]
    lines: int  # how many were used
    rest: str


def parse_rows(text: str, separator: str, spaced: bool, before: int = 0, more: bool = False) -> Parsed:
    """A row with faulty quoting is broken, and reading goes on from its second line.

    `before` counts the lines above the text. If `more` text follows, a row that may go on there is left in `rest`.
    """
    csv.field_size_limit(2 * limits.NARRATIVE)
    lines, done = io.StringIO(text, newline="").readlines(), 0
    rows: list[Row] = []
    broken = []
    whole = len(lines) - more  # the last line may be cut
    quoting: Literal[0, 3] = csv.QUOTE_NONE if separator == UNQUOTED else csv.QUOTE_MINIMAL
    while done < whole:
        start, rest = done, map(lines.__getitem__, range(done, whole))
        reader = csv.reader(rest, delimiter=separator, strict=True, skipinitialspace=spaced, quoting=quoting)
        try:
            for cells in reader:
                rows.append((before + done + 1, cells))
                done = start + reader.line_num
        except csv.Error:
            if more and start + reader.line_num == whole:
                break
            line, done = lines[done], done + 1
            if len(line) > limits.NARRATIVE:
                broken.append((before + done, f"the row is longer than the limit of {limits.NARRATIVE:,} characters."))
            elif line.count('"') % 2:
                broken.append((before + done, "a quotation mark is not closed."))
            else:  # quotes that belong to the text, as in: "Stuffy" nose
                rows.append((before + done, _split(line.rstrip("\r\n"), separator)))
    return Parsed(rows, broken, done, "".join(lines[done:]))


def _split(line: str, separator: str) -> list[str]:
    """Cells at the separators that lie outside pairs of quotes."""
    cells = [""]
    for number, piece in enumerate(line.split('"')):
        first, *others = [f'"{piece}"'] if number % 2 else piece.split(separator)
        cells[-1] += first
        cells += others
    return [whole[1].replace('""', '"') if (whole := _QUOTED.fullmatch(cell)) else cell for cell in cells]
