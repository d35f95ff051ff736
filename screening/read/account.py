"""The account of a run's input: rows read = cases + merged + set aside; and what became of each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from screening.errors import InputError, plural

SHOWN = 20  # set-aside rows that the notices name
_REST_OF_A_FILE_NAME = r"[\w()-]*(?: [\w()-]+){0,2}\.[A-Za-z]{3,7}\b"  # as in "2021 cases final.csv"


class SetAside(NamedTuple):
    file: str
    line: int
    report_id: str
    cause: str


class ColumnUse(NamedTuple):
    """A column of a table, or an element of a message."""

    file: str
    column: str
    field: str  # the part of a report that it fed, as a mapping names it; empty if it was not used
    filled: int  # how many of its cells hold something


@dataclass
class Account:
    strict: bool = False
    notices: list[str] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)
    contents: list[tuple[str, str]] = field(default_factory=list)  # each file or sheet, and what it held
    columns: list[ColumnUse] = field(default_factory=list)
    cases: int = 0
    merged: int = 0
    filtered: int = 0
    unknown_terms: Sequence[str] = ()  # coded terms that the user's MedDRA does not have

    def reject(self, file: str, line: int, cause: str, report_id: str = "") -> None:
        """Set a broken row aside."""
        if self.strict:
            raise InputError(f"{file}, line {line}: {cause}")
        self.set_aside.append(SetAside(file, int(line), report_id, cause))

    def copy(self) -> "Account":
        return replace(
            self,
            notices=[*self.notices],
            set_aside=[*self.set_aside],
            contents=[*self.contents],
            columns=[*self.columns],
        )

    @property
    def summary(self) -> str:
        read = plural(self.cases + self.merged + len(self.set_aside) + self.filtered, "row")
        parts = [plural(self.cases, "case"), f"{self.merged:,} merged", f"{len(self.set_aside):,} set aside"]
        if self.filtered:
            parts.append(f"{self.filtered:,} filtered out")
        return f"{read} read = {' + '.join(parts)}."

    def close(self, cases: int) -> None:
        self.cases = cases
        self.notices += [f"Set aside {row.file}, line {row.line}: {row.cause}" for row in self.set_aside[:SHOWN]]
        if len(self.set_aside) > SHOWN:
            self.notices.append("A workbook, a page or --set-aside FILE lists all the rows that were set aside.")


def in_reports(sentence: str) -> str:
    """The account or a notice, for a sheet or page on which a "case" is a report of level 1 to 3."""
    return re.sub(rf"(?<=\d )case(?=s?\b)(?!{_REST_OF_A_FILE_NAME})|(?<=^No )case\b", "report", sentence)
