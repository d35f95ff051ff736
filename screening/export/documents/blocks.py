"""What a document is made of. Every text is shown as it stands: none is markup."""

import struct
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

HARD_SPACE = "\N{NO-BREAK SPACE}"


@dataclass(frozen=True, slots=True)
class Heading:
    text: str


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    style: Literal["plain", "note", "caution"] = "plain"


@dataclass(frozen=True, slots=True)
class Bullets:
    items: Sequence[str]


@dataclass(frozen=True, slots=True)
class Grid:
    """A journal's table of ready-worded cells.

    `sections` are the rows, counted from 0, that are bold sub-headings, and `indented` those under one. The first
    `text_columns` are aligned left and the rest right. A row with too few cells is filled with empty ones.
    """

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    sections: Collection[int] = ()
    indented: Collection[int] = ()
    text_columns: int = 1

    def __post_init__(self) -> None:
        if not self.header or any(len(row) > len(self.header) for row in self.rows):
            raise ValueError("Every column of a grid needs a heading.")


@dataclass(frozen=True, slots=True)
class Picture:
    """It is drawn as wide as the text, unless that would make it taller than a page allows."""

    png: bytes
    caption: str
    alt: str

    @property
    def pixels(self) -> tuple[int, int]:
        """Width and height, which every PNG file has at this place."""
        return struct.unpack_from(">II", self.png, 16)


@dataclass(frozen=True, slots=True)
class Particulars:
    """Labelled facts, one on each line."""

    facts: Sequence[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Question:
    """A question on a form, with a box to tick for each of `choices`, and ruled `lines` to write on."""

    number: int
    text: str
    choices: Sequence[str] = ()
    lines: int = 1


@dataclass(frozen=True, slots=True)
class PageBreak:
    pass


Block = Heading | Paragraph | Bullets | Grid | Picture | Particulars | Question | PageBreak


@dataclass(frozen=True, slots=True)
class Document:
    """`footer` stands on every printed page, beside its number."""

    title: str
    subtitle: str
    blocks: Sequence[Block]
    footer: str = ""
