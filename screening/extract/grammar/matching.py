"""Try a pattern of classes at many places in a row of letters. The next two letters rule most places out."""

import re
from functools import lru_cache
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from screening.extract.text.tokens import Bools, Ints, one_by_one

FEW_PLACES = 500  # at fewer, trying them all is quicker than preparing to rule some out

_LOOK = re.compile(r"\(\?(?:<=|<!|!)")  # all but "followed by", which a few letters can already rule out
_CLASS = re.compile(r"\[[^\]]+\]")


def opening_of(pattern: re.Pattern[str]) -> re.Pattern[str]:
    """Matches all that `pattern` can begin with: the text may end at any class, and most looks are left out."""
    without_looks = _LOOK.sub("(?:|(?!)", pattern.pattern)  # a look becomes: nothing, or a branch that always fails
    return re.compile(_CLASS.sub(r"(?:\g<0>|$)", without_looks))


class _Sieve:
    """Knows with which pairs of letters a pattern can begin. Each pair is tried when it is first met."""

    def __init__(self, pattern: re.Pattern[str]) -> None:
        self._opening = opening_of(pattern)
        self._is_tried, self._may_begin = np.zeros((2, 2**16), np.bool_)

    def passes(self, pairs: Ints) -> Bools:
        new = list(set(pairs[~self._is_tried.take(pairs)].tolist()))
        self._may_begin[new] = [bool(self._opening.match(pair.to_bytes(2).decode("latin-1"))) for pair in new]
        self._is_tried[new] = True
        return self._may_begin.take(pairs)


_sieve = lru_cache(maxsize=1024)(_Sieve)


class LetterRow:
    def __init__(self, codes: NDArray[np.uint8]) -> None:
        letters = codes.tobytes()
        self._text, self._codes = letters.decode("latin-1"), np.frombuffer(letters + b"\0\0", np.uint8)

    def matches(self, pattern: re.Pattern[str], starts: Ints, most: int, capture: str = "") -> tuple[Ints, Ints]:
        """Which of the starts the pattern matches at, seeing `most` letters. Also the span of each one's capture."""
        rows = np.arange(len(starts))
        if len(starts) >= FEW_PLACES:
            pairs = self._codes.take(starts).astype(np.intp) * 256 + self._codes.take(starts + 1)
            rows = np.flatnonzero(_sieve(pattern).passes(pairs))
            starts = starts[rows]
        found = list(map(pattern.match, repeat(self._text), one_by_one(starts), one_by_one(starts + most)))
        group = pattern.groupindex.get(capture)
        spans = map(re.Match.span, filter(None, found), repeat(group)) if group else ()
        rows = rows[np.fromiter(map(bool, found), np.bool_, len(found))]
        return rows, np.fromiter(chain.from_iterable(spans), np.intp).reshape(-1, 2)
