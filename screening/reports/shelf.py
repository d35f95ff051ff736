"""Where the pieces of a large batch wait: the first ones in memory, and the rest on disk."""

import io
import pickle
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from screening.reports.spool import Spool

Piece = TypeVar("Piece")
IN_MEMORY = 1_000_000  # rows, of a few hundred bytes at most


class Shelf:
    """Only this process reads what it has pickled, and nothing of it outlives the run."""

    def __init__(self, spool: Spool) -> None:
        self._spool, self._rows = spool, 0

    def put(self, piece: Piece, rows: int) -> Callable[[], Piece]:
        """Gives the way to get it back. It must hold no slice of an Arrow column, which is pickled whole."""
        self._rows += rows
        if self._rows <= IN_MEMORY:
            return partial(_same, piece)
        data = io.BytesIO()
        _Pickler(data, self._spool).dump(piece)
        return partial(self._get, self._spool.put(data.getbuffer()), data.tell())

    def _get(self, start: int, size: int) -> Any:
        return _Unpickler(io.BytesIO(self._spool.get(start, size)), self._spool).load()


def _same(piece: Piece) -> Piece:
    """Unlike a lambda, this lets a result be pickled."""
    return piece


class _Pickler(pickle.Pickler):
    """Reports refer to the spool, which must not be copied into itself."""

    def __init__(self, file: io.BytesIO, spool: Spool) -> None:
        super().__init__(file, pickle.HIGHEST_PROTOCOL)
        self._spool = spool

    def persistent_id(self, value: object) -> str | None:
        return "spool" if value is self._spool else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, spool: Spool) -> None:
        super().__init__(file)
        self._spool = spool

    def persistent_load(self, name: str) -> Spool:
        return self._spool
