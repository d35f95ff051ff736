"""What the Word file and the page share: the paper, the cleaning of text, and the fitting of tables. All in points."""

from dataclasses import replace

from screening.encoding import NOT_XML
from screening.export.documents.blocks import Grid, Picture

PAPER = (595, 842)  # A4
MARGIN = 57
TEXT_WIDTH = PAPER[0] - 2 * MARGIN
TALLEST_PICTURE = 560
CHARACTER = 5.3  # a little more than a digit of a table's 9-point Arial
PADDING = 10
INDENT = 10
LONGEST_WORD = 24  # characters; a longer one is broken
LONGEST_LINE = 26  # characters; a column need not be wider, since its cells can wrap


def clean(text: str) -> str:
    """XML holds neither control characters nor half of a surrogate pair."""
    whole = text.encode("utf-8", "replace").decode()
    return NOT_XML.sub(" ", whole.replace("\r\n", "\n").replace("\r", "\n"))


def picture_width(picture: Picture) -> float:
    width, height = picture.pixels
    return min(TEXT_WIDTH, TALLEST_PICTURE * width / height)


def fitted(grid: Grid) -> list[Grid]:
    """The table, or its parts if it is too wide for the page. Each part repeats the text columns."""
    count = len(grid.header)
    grid = replace(
        grid,
        rows=[[*row, *[""] * (count - len(row))] for row in grid.rows],
        sections=frozenset(grid.sections),
        indented=frozenset(grid.indented),
    )
    needed = [_span(grid, column)[0] for column in range(count)]
    repeated = list(range(min(grid.text_columns, count)))
    parts = [repeated.copy()]
    for column in range(len(repeated), count):
        if parts[-1] != repeated and sum(needed[each] for each in (*parts[-1], column)) > TEXT_WIDTH:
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


def column_widths(grid: Grid) -> list[float]:
    """Each column gets what it needs, and what is left goes first to those whose cells would wrap."""
    spans = [_span(grid, column) for column in range(len(grid.header))]
    spare = max(0, TEXT_WIDTH - sum(needed for needed, _ in spans))
    lacking = sum(wanted - needed for needed, wanted in spans)
    share = spare / lacking if lacking > spare else 1
    widths = [needed + share * (wanted - needed) for needed, wanted in spans]
    return [width * TEXT_WIDTH / sum(widths) for width in widths]


def is_banner(grid: Grid, row: int) -> bool:
    """A sub-heading with no figures runs across the table."""
    return row in grid.sections and not any(grid.rows[row][1:])


def _span(grid: Grid, column: int) -> tuple[float, float]:
    """The width that a column needs, and that at which none of its cells wraps."""
    cells = [row[column] for number, row in enumerate(grid.rows) if not is_banner(grid, number)]
    longest = max(map(len, cells), default=0)
    heading = grid.header[column]
    bold_word = 1.15 * min(max(map(len, heading.split()), default=1), LONGEST_WORD)
    needed = max(bold_word, min(longest, LONGEST_LINE))
    if 0 < column < grid.text_columns:  # prose may wrap at any space, and a row's label or a figure should not
        word = max((len(word) for cell in cells for word in cell.split()), default=0)
        needed = max(bold_word, min(word, LONGEST_WORD))
    wanted = max(needed, min(longest, 4 * LONGEST_LINE), min(len(heading), LONGEST_LINE))
    around = PADDING + (INDENT if column == 0 and grid.indented else 0)
    return needed * CHARACTER + around, wanted * CHARACTER + around
