"""What every reader is given, and what it gives back."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from screening.definitions.language import Language
from screening.read.account import Account
from screening.read.layout import Layout
from screening.reports.columnar import Reports
from screening.reports.spool import Spool


@dataclass(frozen=True)
class ReadContext:
    layout: Layout
    account: Account
    spool: Spool
    threads: int
    language: Language


@dataclass(frozen=True)
class Rows:
    """The reports of one file or sheet, before follow-ups and copies are merged."""

    name: str
    format: str
    reports: Reports
    lines: np.ndarray
    versions: np.ndarray
    nullified: np.ndarray  # which rows withdraw their case
    registry: str = ""  # who gave out the ids; within one registry, an id is one case
    spread: bool = False  # the format spreads a case over several rows
    note: str = ""  # what the file says of its own origin
    keys: pa.Array | None = None  # what its side tables are joined by, where that is not the id


@dataclass(frozen=True)
class SideRows:
    """Rows of a side table. Each adds one item, such as a dose, to a field of the report that has its id."""

    field: str
    ids: pa.Array
    items: pa.Array
    registry: str
    numbers: pa.Array | None = None  # of the items in their report, where another table refers to them


Part = Rows | SideRows
