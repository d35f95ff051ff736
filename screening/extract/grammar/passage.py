"""Texts as the grammar sees them: a row of pieces, each a known phrase or one other word."""

from dataclasses import dataclass

import numpy as np

from screening.definitions.word_classes import WordClass
from screening.extract.grammar.lexicon import Lexicon
from screening.extract.grammar.shape import Shape
from screening.extract.text.tokens import END, Ints, Tokens, running_count

_OF_THE_VOCABULARY = (WordClass.SIGN, WordClass.ADJECTIVE, WordClass.TERM)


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
    signs: Ints  # the tokens with which a sign or another phrase of the vocabulary begins

    def pieces_at(self, offsets: Ints) -> Ints:
        """A filler is no piece, and takes the next one; or the one before, where the next opens another sentence."""
        pieces = np.searchsorted(self.end, offsets, "right")
        is_last_word = (offsets < self.start[pieces]) & (self.sentence[pieces] != self.sentence[pieces - 1])
        found: Ints = np.where(is_last_word, pieces - 1, pieces)
        return found


def read_passage(tokens: Tokens, known: Lexicon) -> Passage:
    pieces = known.matcher.find(known.matcher.codes(tokens))
    kept = np.flatnonzero((known.part_letters != ord(WordClass.FILLER)).take(pieces.entry))
    entry, first = pieces.entry.take(kept), pieces.first.take(kept)
    start, end = tokens.start.take(first), tokens.end.take(pieces.last.take(kept))
    clauses, parts = known.clause_letters.take(entry), known.part_letters.take(entry)
    clauses[clauses == ord(WordClass.FILLER)] = ord(WordClass.WORD)

    initial = np.frombuffer(tokens.folded, np.uint8).take(start)
    numbers = (parts == ord(WordClass.WORD)) & (initial <= ord("9")) & (initial >= ord("."))
    ends = initial == ord(END)
    at_numbers, at_ends = np.flatnonzero(numbers), np.flatnonzero(ends)
    for letters in (clauses, parts):
        letters[at_numbers], letters[at_ends] = ord(WordClass.NUMBER), ord(WordClass.STOP)

    listed = np.flatnonzero((clauses[:-1] == ord(WordClass.COMMA)) & (clauses[1:] == ord(WordClass.WORD))) + 1
    clauses[listed[known.is_grade[pieces.entry[kept[listed] - 1]]]] = ord(WordClass.GRADED)

    # "2 hr" is a time; "RR 20 HR 110" names a measure.
    counts = np.flatnonzero(numbers[:-2] & ~numbers[2:])
    counted = counts[end[counts] - start[counts] <= 3] + 1
    units = counted[np.isin(entry[counted], known.unit_entries) & (clauses[counted + 1] != ord(WordClass.COLON))]
    entry[units], parts[units] = 0, ord(WordClass.WORD)

    signs = first[np.flatnonzero(np.any([parts == ord(letter) for letter in _OF_THE_VOCABULARY], axis=0))]

    # A new line ends a clause, as a semicolon does, unless the line before asks for more ("history of").
    openers = np.flatnonzero(tokens.opens_line)
    lines = np.searchsorted(first, openers)
    inside = tokens.end[openers] <= end[lines - 1]
    unbroken, rules = Shape(clauses), known.language.grammar.questions["does the line end a clause"]
    lines = lines[~inside & unbroken.fit(rules, lines - 1).found]
    entry, ends = np.insert(entry, lines, 0), np.insert(ends, lines, False)
    start, end = np.insert(start, lines, end[lines - 1]), np.insert(end, lines, end[lines - 1])
    clauses, parts = (
        np.insert(clauses, lines, ord(WordClass.SEMICOLON)),
        np.insert(parts, lines, ord(WordClass.SEMICOLON)),
    )

    is_stop = clauses == ord(WordClass.STOP)
    text, sentence, clause = map(running_count, (ends, is_stop, is_stop | (clauses == ord(WordClass.SEMICOLON))))
    text -= 1
    return Passage(known, tokens, entry, start, end, text, sentence, clause, Shape(clauses), Shape(parts), signs)
