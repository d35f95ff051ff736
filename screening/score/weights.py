"""Report frequencies: counted in a batch, or read from a weights file such as the shipped reference."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csr_array

from screening.definitions.datafile import CASEDEFS
from screening.definitions.definition import Definition
from screening.errors import InputError, Notify, did_you_mean, some
from screening.read.columns import simple
from screening.read.files.choice import read_tables
from screening.read.files.sources import file_source

REFERENCE = CASEDEFS / "reference.csv"
FORMAT = 1
COLUMNS = ("term", "report_frequency", "total_reports")


@dataclass(frozen=True)
class Frequencies:
    source: str
    total_reports: int
    report_frequency: NDArray[np.int64]  # for each scored term


def from_batch(counts: csr_array) -> Frequencies:
    return Frequencies("batch", counts.shape[0], np.asarray((counts > 0).sum(axis=0), np.int64))


def added_up(of_parts: Sequence[Frequencies]) -> Frequencies:
    """Those of a batch, from those of its parts. Stored ones are the same in all."""
    if of_parts[0].source != "batch":
        return of_parts[0]
    total = sum(part.total_reports for part in of_parts)
    return Frequencies("batch", total, np.sum([part.report_frequency for part in of_parts], axis=0))


@dataclass(frozen=True)
class WeightsFile:
    path: Path
    by_term: dict[str, int]
    total_reports: int

    def of(self, definition: Definition) -> Frequencies:
        names = [term.id for term in definition.scored]
        if missing := [name for name in names if name not in self.by_term]:
            hint = did_you_mean(missing[0], self.by_term.keys() - {*names}).replace("Did you mean", "Is it misspelt as")
            raise InputError(f"{self.path}: no row for these terms of {definition.name}: {some(missing)}.{hint}")
        counts = np.array([self.by_term[name] for name in names], np.int64)
        if self.path == REFERENCE:  # a term too rare to be in the reference is worth most, not nothing
            return Frequencies("reference", self.total_reports, np.maximum(counts, 1))
        return Frequencies(str(self.path), self.total_reports, counts)


def weights_table(definitions: Sequence[Definition], counts: Iterable[csr_array]) -> pd.DataFrame:
    rows = [
        (term.id, frequency, counted.total_reports, FORMAT)
        for definition, counted in zip(definitions, map(from_batch, counts), strict=True)
        for term, frequency in zip(definition.scored, counted.report_frequency, strict=True)
    ]
    table = pd.DataFrame(rows, columns=[*COLUMNS, "format"]).drop_duplicates()
    if clashes := list(table.term[table.term.duplicated()]):
        raise InputError(f"The definitions describe '{clashes[0]}' differently. Count their weights one at a time.")
    return table


def read_weights(path: Path) -> WeightsFile:
    if not path.is_file():
        hint = did_you_mean(str(path), ["reference", "batch"])
        raise InputError(f"{path}: weights are 'reference', 'batch' or a file, and there is no such file.{hint}")
    table = read_tables(file_source(path), lambda cells: {*map(simple, COLUMNS)} <= {*map(simple, cells)})[0]
    names = list(map(simple, table.header))
    if absent := [column for column in COLUMNS if simple(column) not in names]:
        raise InputError(f"{path}: no column '{absent[0]}'. A weights file has the columns {', '.join(COLUMNS)}.")
    by_term: dict[str, int] = {}
    totals = set()
    table = table.identified(names.index("term"))
    if table.broken:
        raise InputError("{}, line {}: {}".format(path, *table.broken[0]))
    for line, *cells in zip(table.lines, *(column.to_pylist() for column in table.columns), strict=True):
        row, place = dict(zip(names, map(str.strip, cells), strict=False)), f"{path}, line {line}"
        if row.get("format") and _count(row["format"], place) != FORMAT:
            raise InputError(f"{place}: format {row['format']} is not known to this aefi. Upgrade aefi.")
        frequency, total = (_count(row[simple(column)], place) for column in COLUMNS[1:])
        totals.add(total)
        if len(totals) > 1 or total == 0:
            raise InputError(f"{place}: total_reports must be above 0 and the same on every row.")
        if frequency > total:
            raise InputError(f"{place}: report_frequency {frequency} is more than total_reports {total}.")
        # A spreadsheet's formula guard is not part of the term.
        if by_term.setdefault(re.sub(r"^'(?=[=+@-])", "", row["term"]), frequency) != frequency:
            raise InputError(f"{place}: '{row['term']}' already has another report_frequency.")
    return WeightsFile(path, by_term, max(totals, default=0))


def _count(text: str, place: str) -> int:
    if not (found := re.fullmatch(r"(\d{1,15}|\d{1,3}(?:[, ]\d{3}){1,4})(?:\.0{1,2})?", text)):
        raise InputError(f"{place}: expected a whole number of reports, not '{text}'.")
    return int(re.sub("[, ]", "", found[1]))


def stored_frequencies(definitions: Sequence[Definition], choice: str, notify: Notify) -> Iterator[Frequencies | None]:
    """None stands for frequencies that are still to be counted in the batch."""
    weights = None if choice == "batch" else read_weights(REFERENCE if choice == "reference" else Path(choice))
    for definition in definitions:
        if choice == "reference" and not definition.built_in:
            notify(f"{definition.name} has no reference frequencies, so its weights come from this batch.")
            yield None
        else:
            yield weights.of(definition) if weights else None
