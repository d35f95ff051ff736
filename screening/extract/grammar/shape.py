"""A passage with one letter for each piece, and the fitting of rules to many pieces at once."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from screening.definitions.grammar import REACHED, Basis, GrammarRule
from screening.definitions.word_classes import WordClass
from screening.extract.grammar.matching import LetterRow
from screening.extract.text.tokens import Bools, Ints

# A rule sees no more pieces than these, so time grows in proportion to the text.
FARTHEST_BACK, FARTHEST_AHEAD = 30, 120


class Fits(NamedTuple):
    """For each piece that was asked about: the number of the rule that fits it, and the pieces that this reaches."""

    rule: Ints
    start: Ints
    stop: Ints

    @property
    def found(self) -> Bools:
        return np.asarray(self.rule != Basis.NO_RULE_APPLIES)

    def reached(self) -> tuple[Ints, Ints]:
        """For each piece that is reached: the row that reaches it, and the piece."""
        lengths = self.stop - self.start
        row = np.repeat(np.arange(len(lengths)), lengths)
        return row, np.arange(len(row)) - np.repeat(np.cumsum(lengths) - self.stop, lengths)


class Shape:
    def __init__(self, codes: NDArray[np.uint8]) -> None:
        self._codes, self._forward, self._backward = codes, LetterRow(codes), LetterRow(codes[::-1].copy())

    def has(self, word_class: WordClass) -> Bools:
        return np.asarray(self._codes == ord(word_class))

    def fit(self, rules: Sequence[GrammarRule], pieces: Ints) -> Fits:
        """The first of the rules that fits each piece."""
        fits = Fits(*np.zeros((3, len(pieces)), np.intp))
        for rule in rules:
            rows = np.flatnonzero(~fits.found)
            if not len(rows):
                break
            rows, spans = self._fit(rule, pieces, rows)
            fits.rule[rows], (fits.start[rows], fits.stop[rows]) = rule.number, spans.T
        return fits

    def _fit(self, rule: GrammarRule, pieces: Ints, rows: Ints) -> tuple[Ints, Ints]:
        """Those of the rows that the rule fits, and the start and stop of what it reaches from each."""
        size, reached = len(self._codes), np.zeros((len(pieces), 2), np.intp)
        if rule.here:
            rows = rows[_letters_that_fit(rule.here)[self._codes[pieces[rows]]]]
            if rule.here.groups:
                reached[rows] = pieces[rows, np.newaxis] + (0, 1)
        if rule.after:
            fits, spans = self._forward.matches(rule.after, pieces[rows] + 1, FARTHEST_AHEAD, REACHED)
            rows = rows[fits]
            if rule.after.groups:
                reached[rows] = spans
        if rule.before:
            fits, spans = self._backward.matches(rule.before, size - pieces[rows], FARTHEST_BACK, REACHED)
            rows = rows[fits]
            if rule.before.groups:
                reached[rows] = size - spans[:, ::-1]
        return rows, reached[rows]


@cache
def _letters_that_fit(pattern: re.Pattern[str]) -> Bools:
    return np.array([bool(pattern.match(chr(code))) for code in range(128)])
