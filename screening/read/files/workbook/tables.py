"""The tables on a sheet: below a title, side by side, or one under another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from screening.errors import Notify, plural, some
from screening.read.columns import simple
from screening.read.files.headings import HeaderSearch, id_place
from screening.read.files.table import TITLE_ROWS, IsHeader, Row, Table, find_header, from_rows
from screening.read.files.workbook.header import Header, header_at
from screening.read.files.workbook.merges import fill_down, joined_by_id
from screening.read.files.workbook.sheet import NOT_STORED, RawSheet, cell_name


def tables_of(name: str, sheet: RawSheet, is_header: IsHeader, notify: Notify) -> list[Table]:
    """With no header that fits, one table with the likeliest header and no rows."""
    fill_down(sheet)
    finder = _TableFinder(name, sheet, is_header, notify)
    if not (tables := [table for columns in finder.bands() for table in finder.stacked(columns)]):
        return [from_rows(name, find_header(iter(sorted(sheet.rows.items())), lambda cells: False)[1], [])]
    if sheet.hidden:
        notify(f"{name} is hidden, and was read too.")
    if sheet.comments:
        notify(
            f"{name}: comments are not screened, and there are some on {some(map(cell_name, sorted(sheet.comments)))}. "
            "Copy any that tell of the case into its narrative."
        )
    return tables


def faults_of(sheet: RawSheet) -> Iterator[str]:
    """A sentence for each kind of cell that has no value to read."""
    for fault in sorted(set(sheet.faults.values())):
        cells = [cell_name(spot) for spot, own in sorted(sheet.faults.items()) if own == fault]
        advice = " Open the workbook in a spreadsheet and save it." if fault == NOT_STORED else ""
        yield f"{fault} in {plural(len(cells), 'cell')}, taken as empty: {some(cells)}.{advice}"


class _TableFinder:
    def __init__(self, name: str, sheet: RawSheet, is_header: IsHeader, notify: Notify) -> None:
        self.name, self.sheet, self.is_header, self.notify = name, sheet, is_header, notify
        self.rows = sorted(sheet.rows)

    def bands(self) -> Iterator[range]:
        """The columns of tables that stand side by side: past an empty column, or where the headings begin again."""
        used = {column for cells in self.sheet.rows.values() for column, cell in enumerate(cells) if cell}
        start, stop = 0, max(used, default=-1) + 1
        if not (header := self._first_header(range(stop))):
            return
        names = list(map(simple, header.cells))
        first = next(filter(None, names), "")
        again = {column for column, name in enumerate(names) if name == first and column not in header.repeats}
        for cut in sorted(again | {column for column in used if column - 1 not in used}):
            if self._first_header(range(start, cut)) and self._first_header(range(cut, stop)):
                yield range(start, cut)
                start = cut
        yield range(start, stop)

    def stacked(self, columns: range) -> Iterator[Table]:
        header = self._first_header(columns)
        assert header
        rows = [(row + 1, self.sheet.rows[row][columns.start : columns.stop]) for row in self.rows]
        rows = [(line, cells) for line, cells in rows if any(cells) or self._is_faulty(line - 1, columns)]
        self._tell_of_rows_above(header, [row for row in rows if row[0] <= header.first])
        suspects = {rows[at][0] for at in HeaderSearch(header.cells, self.is_header).in_rows([row[1] for row in rows])}
        body: list[Row] = []
        for line, cells in rows:
            if line <= header.last + 1:
                continue
            if line in suspects and (another := header_at(self.sheet, line - 1, columns, self.is_header)):
                if another.cells != header.cells:
                    self.notify(f"{self.name}: another table begins on line {line}, and was read by its own headings.")
                    yield self._table(header, body, columns)
                    body = []
                header = another
            else:
                body.append((line, cells))
        yield self._table(header, body, columns)

    def _first_header(self, columns: range) -> Header | None:
        headers = (header_at(self.sheet, row, columns, self.is_header) for row in self.rows[:TITLE_ROWS])
        return next(filter(None, headers), None)

    def _is_faulty(self, row: int, columns: range) -> bool:
        return any((row, column) in self.sheet.faults for column in columns)

    def _tell_of_rows_above(self, header: Header, above: Sequence[Row]) -> None:
        width = min(sum(map(bool, header.cells)), 3)
        if len(full := [line for line, cells in above if sum(map(bool, cells)) >= width]) > 1:
            self.notify(f"{self.name}: lines {full[0]} to {full[-1]} lie above the headings, and were not read.")

    def _table(self, header: Header, body: list[Row], columns: range) -> Table:
        place = id_place(header.cells, self.is_header, [cells for _, cells in body[:100]])
        column, lines = columns.start + place, {line for line, _ in body}
        if rounded := [cell_name(spot) for spot in self.sheet.rounded if spot[1] == column and spot[0] + 1 in lines]:
            self.notify(
                f"{self.name}: a spreadsheet keeps 15 digits of a number, so ids may be wrong in {some(rounded)}."
            )
        merges = [merge for merge in self.sheet.merges if merge.left == column and merge.top + 1 in lines]
        body = joined_by_id(header.cells, body, [merge for merge in merges if merge.bottom > merge.top])

        across = {merge.top + 1 for merge in merges if merge.right > column}
        broken = {}
        for line, cells in body:
            if fault := self.sheet.faults.get((line - 1, column)):
                broken[line] = f"the id in {cell_name((line - 1, column))} is {fault}."
            elif line in across and sum(map(bool, cells)) == 1:
                broken[line] = "a title across the table."

        # A workbook stores no trailing empty cells, so no row is too short, and none is too long for want of a heading.
        width = max([len(header.cells), *(len(cells) for _, cells in body)])
        headings = [*header.cells, *[""] * (width - len(header.cells))]
        table = from_rows(self.name, headings, [row for row in body if row[0] not in broken])
        for repeat in header.repeats:  # a heading may be merged only to make its column look wide
            if table.equals(repeat, "").all():
                headings[repeat] = ""
        return replace(table, header=headings, broken=list(broken.items()), short={})
