"""Read each input by itself, as it stands. This is what a saved screen keeps, so that later files can be added."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import pandas as pd

from screening.read.account import Account, ColumnUse, SetAside
from screening.read.context import Part, ReadContext, Rows, SideRows
from screening.read.files.sources import Source, unpack
from screening.read.files.table import from_frames
from screening.read.formats.choice import read_source, read_table
from screening.read.piles import Pile, pile_of
from screening.reports.arrays import give_back_memory


class Origin(NamedTuple):
    name: str
    sha256: str  # empty for a DataFrame


@dataclass(frozen=True)
class InputFile:
    """All that one file, archive or DataFrame held."""

    origin: Origin
    read_with: dict[str, str]  # the user's mapping
    rows: list[Pile[Rows]]  # of each of its files or sheets
    sides: list[Pile[SideRows]]
    notices: list[str]
    set_aside: list[SetAside]
    columns: list[ColumnUse]


def read_file(source: Source, context: ReadContext) -> InputFile:
    own = replace(context, account=Account(context.account.strict))
    members = unpack(source, own.account.notices.append)
    parts = (part for member in members for part in read_source(member, own))
    return _input_file(Origin(source.name, source.sha256()), parts, own)


def read_frame(frame: pd.DataFrame, context: ReadContext) -> InputFile:
    own = replace(context, account=Account(context.account.strict))
    return _input_file(Origin("DataFrame", ""), read_table(from_frames("DataFrame", iter([frame])), own), own)


def _input_file(origin: Origin, parts: Iterable[Part], context: ReadContext) -> InputFile:
    rows, sides = list[Pile[Rows]](), list[Pile[SideRows]]()
    for part in parts:
        if isinstance(part, SideRows):
            sides.append(pile_of(part, context.shelf))
        elif part.continues:
            rows[-1].add(part, context.shelf)
            give_back_memory()
        else:
            rows.append(pile_of(part, context.shelf))
    account = context.account
    return InputFile(origin, context.layout.as_dict(), rows, sides, account.notices, account.set_aside, account.columns)
