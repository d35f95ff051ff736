"""Find the matches of many patterns, as one pattern of them all would, but several times faster.

Few places in a text can begin a time, and those only for a few rules. The next three letters tell which.
"""

import re
from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.extract.text.tokens import Ints

_LOOK = re.compile(r"\(\?(?:<=|<!|!)")  # all but "followed by", which a few letters can already rule out
_CLASS = re.compile(r"\[[^\]]+\]")


def _opening(pattern: re.Pattern[str]) -> re.Pattern[str]:
    """Matches all that `pattern` can begin with: the text may end at any class, and most looks are left out."""
    return re.compile(_CLASS.sub(r"(?:\g<0>|$)", _LOOK.sub("(?:|(?!)", pattern.pattern)))


class Scanner:
    def __init__(self, patterns: Sequence[re.Pattern[str]]) -> None:
        self._patterns, self._openings = patterns, [_opening(pattern) for pattern in patterns]
        self._possible = {"": list(range(len(patterns)))}

    def _rules_for(self, letters: str) -> list[int]:
        if letters not in self._possible:
            wider = self._rules_for(letters[:-1])
            self._possible[letters] = [rule for rule in wider if self._openings[rule].match(letters)]
        return self._possible[letters]

    def find(self, shape: str) -> Ints:
        """Three rows: each match's pattern, start and end. At each place the first pattern that fits is taken."""
        letters = np.frombuffer(shape.encode("latin-1") + b"\0\0", np.uint8)
        begins = bytes(bool(self._rules_for(chr(letter))) for letter in range(256))
        places = np.flatnonzero(np.frombuffer(letters[:-2].tobytes().translate(begins), np.bool_))
        opening = letters[places].astype(np.int32)
        for length in (2, 3):
            opening = opening << 8 | letters[places + length - 1]
            number, distinct = pd.factorize(opening)
            rules = [self._rules_for(each.to_bytes(length).decode("latin-1")) for each in distinct.tolist()]
            may_begin = np.fromiter(map(bool, rules), np.bool_)[number]
            places, opening, number = places[may_begin], opening[may_begin], number[may_begin]
        matchers = [pattern.match for pattern in self._patterns]
        found: list[int] = []
        end = 0
        for place, own in zip(places.tolist(), number.tolist(), strict=True):
            if place >= end:
                for rule in rules[own]:
                    if match := matchers[rule](shape, place):
                        end = match.end()
                        found += rule, place, end
                        break
        return np.array(found, np.intp).reshape(-1, 3).T
