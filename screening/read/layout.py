"""How some tables hold their reports, as a mapping says: the user's, or one of those in casedefs/formats/."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from screening.read.columns import find_columns, simple

FIRST_COLUMN, FILE_NAME = "(first column)", "(file name)"  # in place of a heading


@dataclass(frozen=True)
class RowTest:
    """On the rows that a table gives: that this column has one of these values, or else that it has none."""

    heading: str
    values: frozenset[str]
    wanted: bool


@dataclass(frozen=True)
class NamedColumn:
    part: str
    heading: str
    values: Mapping[str, str] = field(default_factory=dict)  # what its codes mean, by their lower case
    matching: re.Pattern[str] | None = None  # of a cell's items only those, and of each its first bracket
    plus: int = 0
    conditions: Sequence[RowTest] = ()


@dataclass(frozen=True)
class TableLayout:
    columns: Sequence[NamedColumn] = ()
    recognised_by: Sequence[Sequence[str]] = ()  # sets of headings, of which the table has one whole

    def fits(self, header: Sequence[str]) -> bool:
        present = set(map(simple, header))
        return any(present.issuperset(map(simple, headings)) for headings in self.recognised_by)

    @property
    def parts(self) -> set[str]:
        return {column.part for column in self.columns}

    @property
    def headings(self) -> set[str]:
        named = [column.heading for column in self.columns]
        return {simple(heading) for headings in (named, *self.recognised_by) for heading in headings}


@dataclass(frozen=True)
class Layout:
    main: TableLayout = field(default_factory=TableLayout)  # the table with a row for each report
    sides: Sequence[TableLayout] = ()  # those that are joined to it
    dates: str | None = None
    spread: bool = False  # a report has several rows of the main table
    no_evidence: Sequence[str] = ()  # headings of columns that only look like it
    # Only the built-in ones have these.
    name: str = ""
    registry: str = ""
    main_name: str = ""
    numbered_within: re.Pattern[str] | None = None  # what the names of files share, if they share their ids
    withdrawn_in: re.Pattern[str] | None = None  # the name of a file that lists withdrawn ids
    passed_over: re.Pattern[str] | None = None  # the names of files that come with the tables, and hold no reports

    def sides_in(self, header: Sequence[str]) -> list[TableLayout]:
        """None if it is the main table, to which someone may have joined the others already."""
        fitting = [side for side in self.sides if side.fits(header)]
        own = {heading for side in fitting for heading in side.headings}
        others = [heading for heading in header if simple(heading) not in own]
        of_main = self.main.headings - own
        is_main = self.main.fits(header) and not of_main.isdisjoint(map(simple, others))
        return [] if is_main or "text" in self.parts_in(others) else fitting

    def parts_in(self, header: Sequence[str]) -> set[str]:
        """Those that a main table with this header would give."""
        present = set(map(simple, header))
        return {*find_columns(header), *(each.part for each in self.main.columns if simple(each.heading) in present)}

    def joined_parts_in(self, header: Sequence[str]) -> set[str]:
        """Those that it would give from the columns of side tables, where someone has joined them already."""
        present = set(map(simple, header))
        return {each.part for side in self.sides for each in side.columns if simple(each.heading) in present}

    @property
    def has_evidence_elsewhere(self) -> bool:
        """Whether the main table can do without a narrative and coded terms."""
        return "text" not in self.main.parts and any(side.parts & {"text", "coded"} for side in self.sides)

    def named_in(self, file: str) -> str:
        """What the file's name says of whose cases it holds."""
        found = self.numbered_within and self.numbered_within.match(PurePath(file).name)
        return found[1] if found else ""

    def registry_of(self, file: str) -> str:
        """Files that were renamed belong together by their folder."""
        if self.numbered_within is None:
            return self.registry
        return f"{self.registry} {self.named_in(file) or PurePath(file).parent}"

    def as_dict(self) -> dict[str, str]:
        """In short, for the record."""
        tables = [self.main, *self.sides]
        named = {column.part: column.heading for table in reversed(tables) for column in table.columns}
        return {**named, "dates": self.dates} if self.dates else named
