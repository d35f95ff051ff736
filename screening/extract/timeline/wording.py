"""Texts as the rules of time see them: one letter for each phrase of times.yaml, number, or run of other words."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, repeat

import numpy as np
from numpy.typing import NDArray

from screening.definitions.language import Language
from screening.definitions.time_words import Meaning
from screening.extract.text.matcher import Matcher
from screening.extract.text.tokens import END, Bools, Ints, Tokens
from screening.extract.timeline.figures import meaning_of_figures

Floats = NDArray[np.float64]
Letters = NDArray[np.uint8]


@dataclass(frozen=True)
class TimePieces:
    alphabet: dict[str, str]
    letters: Letters
    start: Ints  # in tokens.folded
    end: Ints
    meaning: Ints  # a row of `values`
    values: Floats  # the value, least and most of each Meaning

    @cached_property
    def shape(self) -> str:
        return self.letters.tobytes().decode("latin-1")

    def of(self, *classes: str, at: Ints | slice = slice(None)) -> Bools:
        """Whether each piece, or each of those `at`, has one of these classes."""
        return of_classes(self.letters[at], self.alphabet, classes)


def of_classes(letters: Letters, alphabet: dict[str, str], classes: tuple[str, ...]) -> Bools:
    is_of = np.zeros(len(letters), np.bool_)
    for name in classes:
        is_of |= letters == ord(alphabet[name])
    return is_of


class TimeLexicon:
    def __init__(self, language: Language) -> None:
        words = language.times.words
        self._alphabet, self._matcher = words.alphabet, Matcher(list(words.meanings), language)
        meanings = [Meaning("WORD")] * self._matcher.size
        for entry, meaning in zip(self._matcher.entries, words.meanings.values(), strict=True):
            meanings[entry] = meaning
        self._rows = np.array([self._row(meaning) for meaning in meanings])
        self._figures = lru_cache(maxsize=2**16)(lambda token: self._row(meaning_of_figures(token)))

    def _row(self, meaning: Meaning) -> tuple[float, ...]:
        return ord(self._alphabet[meaning.word_class]), *meaning[1:]

    def read(self, tokens: Tokens, signs: Ints) -> TimePieces:
        """`signs` are the tokens with which the vocabulary's phrases begin."""
        word_letter, sign, code = (ord(self._alphabet[name]) for name in ("WORD", "SIGN", "MONTH_CODE"))
        codes = np.fromiter(map(self._matcher.words.get, tokens.words, repeat(0)), np.intp)
        # The meanings of this chunk's figures, and of the end of a text, follow those of the phrases.
        figures = [number for number, word in enumerate(tokens.words) if word[-1:].isdigit()]
        added = [self._row(Meaning("STOP")), *map(self._figures, map(tokens.words.__getitem__, figures))]
        rows = np.r_[self._rows, np.fromiter(chain.from_iterable(added), np.float64).reshape(len(added), -1)]
        row_of_word = np.zeros(len(tokens.words), np.intp)
        row_of_word[[tokens.words.index(END), *figures]] = np.arange(len(self._rows), len(rows))

        is_sign = np.zeros(len(tokens.word), np.bool_)
        is_sign[signs] = True
        pieces = self._matcher.find(codes.take(tokens.word))
        meaning, first, last = pieces.entry, pieces.first, pieces.last
        alone = np.flatnonzero((row_of_word > 0).take(tokens.word).take(first) & (first == last))  # and in no phrase
        meaning[alone] = row_of_word[tokens.word[first[alone]]]
        letters = rows[:, 0].astype(np.uint8).take(meaning)

        at = np.flatnonzero(letters == code)  # "no" is November only in the middle of "16NO95"
        token = first[at]
        is_apart = (tokens.end[token - 1] < tokens.start[token]) | (tokens.end[token] < tokens.start[token + 1])
        letters[at[is_apart]] = word_letter
        letters[np.flatnonzero(is_sign.take(first) & (letters == word_letter))] = sign
        plain = (letters == word_letter) | (letters == sign)
        kept = np.flatnonzero(~np.r_[False, plain[1:] & (letters[1:] == letters[:-1])])
        start, end = tokens.start.take(first.take(kept)), tokens.end.take(last.take(kept))
        return TimePieces(self._alphabet, letters.take(kept), start, end, meaning.take(kept), rows[:, 1:].copy())


@lru_cache(maxsize=2)
def time_lexicon(language: Language) -> TimeLexicon:
    return TimeLexicon(language)
