"""What the Word file and the page share: the paper, the cleaning of text, and the fitting of tables. All in points."""

import re
from dataclasses import replace
from string import ascii_uppercase

from screening.encoding import NOT_XML
from screening.export.documents.blocks import Grid, Picture

PAPER = (595, 842)  # A4
MARGIN = 57
TEXT_WIDTH = PAPER[0] - 2 * MARGIN
TURNED_WIDTH = PAPER[1] - 2 * MARGIN
TALLEST_PICTURE = 560
CHARACTER = 5.1  # a little more than a digit of a table's 9-point Arial
OTHER_WIDTHS = dict.fromkeys(ascii_uppercase, 6.5) | dict.fromkeys("%mwMW", 8) | dict.fromkeys(" .,:;()-ilIjtfr", 3)
BOLD = 1.1
PADDING = 10
INDENT = 10
LONGEST_WORD = 120  # a longer one is broken
LONGEST_LABEL = 125  # the first column need not be wider, since its cells can wrap
LONGEST_FIGURE = 50  # a longer one may wrap before its brackets


def clean(text: str) -> str:
    """XML holds neither control characters nor half of a surrogate pair."""
    whole = text.encode("utf-8", "replace").decode()
    return NOT_XML.sub(" ", whole.replace("\r\n", "\n").replace("\r", "\n"))


def picture_width(picture: Picture) -> float:
    width, height = picture.pixels
    return min(TEXT_WIDTH, TALLEST_PICTURE * width / height)


def needs_turning(grid: Grid) -> bool:
    """Whether the table is too wide for upright paper."""
    grid = _filled(grid)
    return sum(_span(grid, column)[0] for column in range(len(grid.header))) > TEXT_WIDTH


def _filled(grid: Grid) -> Grid:
    rows = [[*row, *[""] * (len(grid.header) - len(row))] for row in grid.rows]
    return replace(grid, rows=rows, sections=frozenset(grid.sections), indented=frozenset(grid.indented))


def fitted(grid: Grid) -> list[Grid]:
    """The table, or its parts if it is too wide even for turned paper. Each part repeats the text columns."""
    grid, count = _filled(grid), len(grid.header)
    needed = [_span(grid, column)[0] for column in range(count)]
    repeated = list(range(min(grid.text_columns, count)))
    parts = [repeated.copy()]
    for column in range(len(repeated), count):
        if parts[-1] != repeated and sum(needed[each] for each in (*parts[-1], column)) > TURNED_WIDTH:
            parts.append(repeated.copy())
        parts[-1].append(column)
    return [
        replace(
            grid,
            header=[grid.header[column] for column in columns],
            rows=[[row[column] for column in columns] for row in grid.rows],
            caption=f"{grid.caption} (part {number} of {len(parts)})".strip() if len(parts) > 1 else grid.caption,
        )
        for number, columns in enumerate(parts, 1)
    ]


def column_widths(grid: Grid, room: float) -> list[float]:
    """Each column gets what it needs, and what is left goes first to those whose cells would wrap."""
    spans = [_span(grid, column) for column in range(len(grid.header))]
    spare = max(0, room - sum(needed for needed, _ in spans))
    lacking = sum(wanted - needed for needed, wanted in spans)
    share = spare / lacking if lacking > spare else 1
    widths = [needed + share * (wanted - needed) for needed, wanted in spans]
    return [width * room / sum(widths) for width in widths]


def is_banner(grid: Grid, row: int) -> bool:
    """A sub-heading with no figures runs across the table."""
    return row in grid.sections and not any(grid.rows[row][1:])


def _span(grid: Grid, column: int) -> tuple[float, float]:
    """The width that a column needs, and that at which none of its cells wraps."""
    cells = [row[column] for number, row in enumerate(grid.rows) if not is_banner(grid, number)]
    heading = grid.header[column]
    words = [BOLD * _width(word) for word in re.split("[ \n]", heading)]
    words += [_width(word) for cell in cells for word in cell.split(" ")]
    longest = max(map(_width, cells), default=0)
    unbroken = LONGEST_LABEL if column == 0 else LONGEST_FIGURE
    needed = max(min(max(words), LONGEST_WORD), min(longest, unbroken))
    wanted = max(needed, min(longest, TEXT_WIDTH), min(BOLD * _width(heading), LONGEST_LABEL))
    around = PADDING + (INDENT if column == 0 and grid.indented else 0)
    return needed + around, wanted + around


def _width(text: str) -> float:
    return max(sum(OTHER_WIDTHS.get(each, CHARACTER) for each in line) for line in text.split("\n"))
