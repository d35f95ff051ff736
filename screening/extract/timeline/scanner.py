"""Find the matches of many patterns, as one pattern of them all would, but several times faster.

Few places in a text can begin a time, and those only for a few rules. The next three letters tell which.
"""

import re
from collections.abc import Sequence
from functools import cache

import numpy as np
import pandas as pd

from screening.extract.grammar.matching import opening_of
from screening.extract.text.tokens import Ints, one_by_one


class Scanner:
    def __init__(self, patterns: Sequence[re.Pattern[str]]) -> None:
        self._patterns, self._openings = patterns, [opening_of(pattern) for pattern in patterns]
        self._rules_for = cache(self._possible_rules)

    def _possible_rules(self, opening: int) -> Sequence[int]:
        """`opening` is up to three letters, as the bytes of a number."""
        wider = self._rules_for(opening >> 8) if opening >> 8 else range(len(self._patterns))
        letters = opening.to_bytes(3).lstrip(b"\0").decode("latin-1")
        return [rule for rule in wider if self._openings[rule].match(letters)]

    def find(self, shape: str) -> Ints:
        """Three rows: each match's pattern, start and end. At each place the first pattern that fits is taken."""
        letters = np.frombuffer(shape.encode("latin-1") + b"\0\0", np.uint8)
        begins = bytes(map(bool, map(self._rules_for, range(256))))
        places = np.flatnonzero(np.frombuffer(letters[:-2].tobytes().translate(begins), np.bool_))
        opening = letters.take(places).astype(np.int32)
        for ahead in (1, 2):
            opening = opening << 8 | letters[ahead:].take(places)
            number, distinct = pd.factorize(opening)
            rules = list(map(self._rules_for, distinct.tolist()))
            may_begin = np.flatnonzero(np.fromiter(map(bool, rules), np.bool_).take(number))
            places, opening, number = places.take(may_begin), opening.take(may_begin), number.take(may_begin)
        matchers = [pattern.match for pattern in self._patterns]
        found: list[int] = []
        end = 0
        for place, own in zip(one_by_one(places), one_by_one(number), strict=True):
            if place >= end:
                for rule in rules[own]:
                    if match := matchers[rule](shape, place):
                        end = match.end()
                        found += rule, place, end
                        break
        return np.fromiter(found, np.intp, len(found)).reshape(-1, 3).T
