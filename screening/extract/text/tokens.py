"""Cut many texts into tokens at once, in arrays, keeping their offsets."""

import string
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from screening.extract.text.letters import COMBINING, LONE_LETTER, fold, spelling
from screening.extract.text.spelling import is_doubtful

Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

END = "\0"  # the token that follows each text
_SPACE, _LETTER, _DIGIT, _MARK = range(4)
_MARKS = ".,;:!?()[]/&+-=<>@%#'^\1\2" + END


def _kind(byte: int) -> int:
    character = chr(byte)
    if byte == LONE_LETTER:
        return _MARK  # which is a token by itself
    if byte > 127 or character in string.ascii_letters:
        return _LETTER
    return _DIGIT if character in string.digits else _MARK if character in _MARKS else _SPACE


_KINDS = bytes(map(_kind, range(256)))


@dataclass(frozen=True)
class Tokens:
    folded: bytes  # all texts in lower case, with END between them
    origins: Ints  # where each text begins in `folded`
    words: list[str]  # the distinct tokens
    word: Ints  # for each token, its place in `words`
    word_in_any_language: Ints  # the same, but that `word` is a blank in a sentence that is not English
    start: Ints
    end: Ints
    opens_line: Bools  # has a capital, after a line break or a wide gap

    @cached_property
    def doubtful(self) -> list[int]:
        """The places in `words` of those that could be misspelt."""
        return [place for place, word in enumerate(self.words) if is_doubtful(word)]

    def blanked(self, spans: Ints) -> "Tokens":
        """With a blank for each word and number in these spans. Marks stay, so that sentences still end."""
        if not len(spans):
            return self
        word, folded = self.word.copy(), np.frombuffer(self.folded, np.uint8)
        at = np.concatenate([np.arange(first, stop) for first, stop in self.start.searchsorted(spans)])
        word[at[~np.isin(folded[self.end[at] - 1], list(_MARKS.encode()))]] = len(self.words)
        return replace(self, words=[*self.words, ""], word=word)

    def not_english(self) -> Bools:
        """For each text, whether any of it is blanked."""
        starts = self.start[self.word != self.word_in_any_language]
        return np.bincount(self.origins.searchsorted(starts, "right") - 1, minlength=len(self.origins)) > 0


def tokenize(texts: Sequence[str], skipped: Collection[str], abbreviations: Collection[str]) -> Tokens:
    """Words, numbers and marks, without the `skipped` words and the full stops of `abbreviations`."""
    joined = END.join(texts)
    if joined.count(END) >= len(texts):
        joined = END.join(text.replace(END, " ") for text in texts)
    padded = f"  {END}{joined}{END}    "  # so that every token has neighbours to look at
    cased = fold(padded)
    folded = cased.lower()
    raw, lower = np.frombuffer(cased, np.uint8), np.frombuffer(folded, np.uint8)
    kind = _character_kinds(lower, np.frombuffer(folded.translate(_KINDS), np.uint8).copy())

    is_edge = (kind[1:] != kind[:-1]) | (kind[1:] == _MARK)
    is_edge[_run_together(raw) - 1] = True
    not_ascii = np.zeros(0, np.intp) if cased.isascii() else np.flatnonzero(raw > 127)
    combining = not_ascii[raw[not_ascii] == COMBINING]
    is_edge[combining[raw[combining - 1] == LONE_LETTER] - 1] = False
    edges = np.flatnonzero(is_edge) + 1
    is_token = np.flatnonzero(kind[edges[:-1]] != _SPACE)
    start, end = edges[is_token], edges[is_token + 1]
    pieces = pa.Array.from_buffers(pa.large_binary(), len(edges) - 1, [None, pa.py_buffer(edges), pa.py_buffer(folded)])
    encoded = pieces.take(is_token).dictionary_encode()
    words = _words(np.asarray(encoded.dictionary).tolist())
    word = encoded.indices.to_numpy().astype(np.intp)
    if len(not_ascii):
        at = np.unique(start.searchsorted(not_ascii, "right") - 1)
        written = [padded[first:stop] for first, stop in zip(start[at].tolist(), end[at].tolist(), strict=True)]
        words, word = _respelt(words, word, at, written)

    first = raw[start]
    capital = (first >= ord("A")) & (first <= ord("Z"))
    keep = ~np.fromiter(map({"", *skipped}.__contains__, words), np.bool_)[word]
    stops = np.flatnonzero(first == ord("."))
    before = word[stops - 1]
    abbreviated = np.fromiter(map(abbreviations.__contains__, words), np.bool_)[before] & ~capital[stops + 1]
    among_letters = (kind[start[stops - 1]] == _LETTER) & (kind[start[stops + 1]] == _LETTER)
    initial = among_letters & (end[stops + 1] - start[stops - 1] == 3)  # as in "y.o."
    keep[stops[abbreviated | initial]] = False

    capitals = np.flatnonzero(capital)
    at = start[capitals]
    wide = (raw[at - 1] == ord(" ")) & (raw[at - 2] == ord(" ")) & (raw[at + 1] >= ord("a"))
    opens_line = np.zeros(len(start), np.bool_)
    opens_line[capitals[wide | (raw[at - 1] == ord("\n")) | (raw[at - 1] == ord("\r"))]] = True
    opens_line[1:] |= opens_line[:-1] & ~keep[:-1]
    origins = np.flatnonzero(lower == 0)[:-1] + 1
    kept = np.flatnonzero(keep)
    word = word[kept]
    return Tokens(folded, origins, words, word, word, start[kept], end[kept], opens_line[kept])


def _words(tokens: list[bytes]) -> list[str]:
    """Without apostrophes, so that "didn't" and "didnt" are one word."""
    words = b" ".join(tokens).translate(None, b"'^?").decode("latin-1").split(" ")
    if b"?" in tokens:
        words[tokens.index(b"?")] = "?"
    return words


def _respelt(words: list[str], word: Ints, at: Ints, written: list[str]) -> tuple[list[str], Ints]:
    """Folding made all letters outside ASCII alike, so the tokens `at` these places are spelt from the text."""
    places: dict[str, int] = {}
    word = np.array([places.setdefault(each if each.isascii() else "", len(places)) for each in words], np.intp)[word]
    word[at] = [places.setdefault(spelling(each), len(places)) for each in written]
    return list(places), word


def among(values: Ints, others: Ints) -> Bools:
    """As np.isin, which is several times slower on numbers that lie far apart."""
    return pd.Series(values).isin(others).to_numpy()


def spread(start: Ints, stop: Ints) -> Ints:
    """The numbers of all these ranges, in a row."""
    lengths = stop - start
    return np.arange(lengths.sum()) + np.repeat(stop - np.cumsum(lengths), lengths)


def _run_together(raw: NDArray[np.uint8]) -> Ints:
    """Where a second word begins with no space, as in "NauseaVomiting"."""
    small = raw >= ord("a")
    at = np.flatnonzero(small[:-1] & (raw[1:] - np.uint8(ord("A")) < 26)) + 1
    return at[small[at - 2] & small[at - 3] & small[at + 1] & small[at + 2]]


def _character_kinds(lower: NDArray[np.uint8], kind: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Let the marks inside a number or a word become part of it."""
    at = np.flatnonzero(kind == _MARK)
    mark, before, after = lower[at], kind[at - 1], kind[at + 1]

    def one_of(characters: bytes, values: NDArray[np.uint8] = mark) -> Bools:
        return np.any([values == character for character in characters], axis=0)

    thousands = one_of(b",") & (kind[at + 2] == _DIGIT) & (kind[at + 3] == _DIGIT) & (kind[at + 4] != _DIGIT)
    in_number = (after == _DIGIT) & np.where(
        before == _DIGIT, one_of(b"./:-") | thousands, one_of(b".") & (before == _SPACE)
    )
    # VAERS writes a curly apostrophe as a question mark: "didn?t".
    mangled = one_of(b"?") & one_of(b"st", lower[at + 1]) & (kind[at + 2] != _LETTER)
    in_word = (before == _LETTER) & (after == _LETTER) & (one_of(b"'^") | mangled)
    hyphen = one_of(b"-") & one_of(bytes((_LETTER, _DIGIT)), before) & one_of(bytes((_LETTER, _DIGIT)), after)
    kind[at[hyphen]] = _SPACE
    kind[at[in_number]] = _DIGIT
    kind[at[in_word]] = _LETTER
    # French and Italian join an article to its noun: "d'urticaire", "all'addome".
    joins = at[in_word & one_of(b"'")]
    is_elision = one_of(b"dl", lower[joins - 1]) & one_of(b"aeiouh", lower[joins + 1]) | (lower[joins + 1] > 127)
    kind[joins[is_elision & (kind[joins + 2] == _LETTER) & (kind[joins + 3] == _LETTER)]] = _SPACE
    return kind
