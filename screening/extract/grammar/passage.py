"""Texts as the grammar sees them: a row of pieces, each a known phrase or one other word."""

from dataclasses import dataclass

import numpy as np

from screening.definitions.word_classes import WordClass
from screening.extract.grammar.lexicon import Lexicon
from screening.extract.grammar.shape import Shape
from screening.extract.text.tokens import END, Ints, Tokens


@dataclass(frozen=True)
class Passage:
    lexicon: Lexicon  # which cut the pieces, and knows their entries
    tokens: Tokens
    entry: Ints  # for each piece, as are the arrays below
    start: Ints  # in tokens.folded
    end: Ints
    text: Ints
    sentence: Ints
    clause: Ints
    clauses: Shape  # for status
    parts: Shape  # for signs and sites

    def pieces_at(self, offsets: Ints) -> Ints:
        """A filler is no piece, and takes the next one; or the one before, where the next opens another sentence."""
        pieces = np.searchsorted(self.end, offsets, "right")
        is_last_word = (offsets < self.start[pieces]) & (self.sentence[pieces] != self.sentence[pieces - 1])
        found: Ints = np.where(is_last_word, pieces - 1, pieces)
        return found


def read_passage(tokens: Tokens, known: Lexicon) -> Passage:
    pieces = known.matcher.find(known.matcher.codes(tokens))
    kept = np.flatnonzero((known.part_letters != ord(WordClass.FILLER))[pieces.entry])
    entry, first = pieces.entry[kept], pieces.first[kept]
    start, end = tokens.start[first], tokens.end[pieces.last[kept]]
    clauses, parts = known.clause_letters[entry], known.part_letters[entry]
    clauses[clauses == ord(WordClass.FILLER)] = ord(WordClass.WORD)

    initial = np.frombuffer(tokens.folded, np.uint8)[start]
    numbers = (parts == ord(WordClass.WORD)) & (initial <= ord("9")) & (initial >= ord("."))
    ends = initial == ord(END)
    for letters in (clauses, parts):
        letters[numbers], letters[ends] = ord(WordClass.NUMBER), ord(WordClass.STOP)

    graded = np.flatnonzero(known.is_grade[pieces.entry[kept - 1]] & (clauses == ord(WordClass.WORD)))
    clauses[graded[clauses[graded - 1] == ord(WordClass.COMMA)]] = ord(WordClass.GRADED)

    # "2 hr" is a time; "RR 20 HR 110" names a measure.
    counted = np.flatnonzero(numbers[:-2] & ~numbers[2:] & (end[:-2] - start[:-2] <= 3)) + 1
    units = counted[np.isin(entry[counted], known.unit_entries) & (clauses[counted + 1] != ord(WordClass.COLON))]
    entry[units], parts[units] = 0, ord(WordClass.WORD)

    # A new line ends a clause, as a semicolon does, unless the line before asks for more ("history of").
    lines = np.searchsorted(first, np.flatnonzero(tokens.opens_line))
    inside = tokens.end[np.flatnonzero(tokens.opens_line)] <= end[lines - 1]
    unbroken, rules = Shape(clauses.tobytes().decode()), known.language.grammar.questions["does the line end a clause"]
    lines = lines[~inside & unbroken.fit(rules, lines - 1).found]
    entry, ends = np.insert(entry, lines, 0), np.insert(ends, lines, False)
    start, end = np.insert(start, lines, end[lines - 1]), np.insert(end, lines, end[lines - 1])
    clauses, parts = (
        np.insert(clauses, lines, ord(WordClass.SEMICOLON)),
        np.insert(parts, lines, ord(WordClass.SEMICOLON)),
    )

    text, sentence = np.cumsum(ends) - 1, np.cumsum(clauses == ord(WordClass.STOP))
    clause = sentence + np.cumsum(clauses == ord(WordClass.SEMICOLON))
    shapes = (Shape(letters.tobytes().decode()) for letters in (clauses, parts))
    return Passage(known, tokens, entry, start, end, text, sentence, clause, *shapes)
