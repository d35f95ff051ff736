"""The rows of one table, in pieces that may wait on disk."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

import numpy as np

from screening.read.context import Rows, SideRows
from screening.reports.shelf import Shelf

Piled = TypeVar("Piled", Rows, SideRows)


@dataclass
class Pile(Generic[Piled]):
    head: Piled  # it has no rows, and tells of the table: its name, format or field, and registry
    size: int = 0
    _pieces: list[Callable[[], Piled]] = field(default_factory=list)

    def add(self, piece: Piled, shelf: Shelf) -> None:
        if piece.size:
            self._pieces.append(shelf.put(piece, piece.size))
            self.size += piece.size

    def __iter__(self) -> Iterator[Piled]:
        return (get() for get in self._pieces)

    def whole(self) -> Piled:
        pieces: list[Piled] = [get() for get in self._pieces] or [self.head]
        return pieces[0].followed_by(pieces[1:]) if len(pieces) > 1 else pieces[0]


def pile_of(piece: Piled, shelf: Shelf) -> Pile[Piled]:
    pile = Pile(piece.take(np.arange(0)))
    pile.add(piece, shelf)
    return pile
