"""Cut many texts into tokens at once, in arrays, keeping their offsets."""

import string
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from screening.extract.text.letters import COMBINING, LONE_LETTER, fold, spelling
from screening.extract.text.spelling import is_doubtful

Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]

END = "\0"  # the token that follows each text
_WIDEST_TABLE = 2**24  # bytes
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
# What may lie between two tokens. A hyphen or an apostrophe can, and ends no token but itself.
_GAP = "".join(chr(byte) for byte in range(128) if _KINDS[byte] == _SPACE) + "-'"


@dataclass(frozen=True)
class Tokens:
    written: str  # all texts, with a space between them
    folded: bytes  # the same in lower case, with END between them
    origins: Ints  # where each text begins in `folded`
    words: list[str]  # the distinct tokens
    word: Ints  # for each token, its place in `words`
    start: Ints
    end: Ints
    opens_line: Bools  # has a capital, after a line break or a wide gap
    blanks: Ints  # the tokens of sentences that are not English, whose `word` is a blank
    blanked_words: Ints  # what it was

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
        at = at[~np.isin(folded[self.end[at] - 1], list(_MARKS.encode()))]
        word[at] = len(self.words)
        return replace(self, words=[*self.words, ""], word=word, blanks=at, blanked_words=self.word[at])

    def not_english(self) -> Bools:
        """For each text, whether any of it is blanked."""
        starts = self.start[self.blanks]
        return np.bincount(self.origins.searchsorted(starts, "right") - 1, minlength=len(self.origins)) > 0


def tokenize(texts: Sequence[str], skipped: Collection[str], abbreviations: Collection[str]) -> Tokens:
    """Words, numbers and marks, without the `skipped` words and the full stops of `abbreviations`."""
    texts = texts or [""]
    padded = " ".join(["  ", *texts, "    "])  # so that every token has neighbours to look at
    edges_of_texts = np.cumsum(np.r_[len("   "), np.fromiter(map(len, texts), np.intp) + len(END)])
    cased = bytearray(fold(padded).replace(END.encode(), b" "))
    raw = np.frombuffer(cased, np.uint8)
    raw[edges_of_texts - 1] = ord(END)
    folded = bytes(cased).lower()
    lower = np.frombuffer(folded, np.uint8)
    kind = _character_kinds(lower, np.frombuffer(cased.translate(_KINDS), np.uint8))

    is_edge = (kind[1:] != kind[:-1]) | (kind[1:] == _MARK)
    is_edge[_run_together(raw) - 1] = True
    not_ascii = np.zeros(0, np.intp) if cased.isascii() else np.flatnonzero(raw > 127)
    combining = not_ascii[raw[not_ascii] == COMBINING]
    is_edge[combining[raw[combining - 1] == LONE_LETTER] - 1] = False
    start = np.flatnonzero(np.r_[False, is_edge & (kind[1:] != _SPACE)])
    words, word, end = _tokens_at(start, folded)
    if len(not_ascii):
        at = np.unique(start.searchsorted(not_ascii, "right") - 1)
        written = [padded[first:stop] for first, stop in zip(start[at].tolist(), end[at].tolist(), strict=True)]
        words, word = _respelt(words, word, at, written)

    first = raw.take(start)
    capital = (first >= ord("A")) & (first <= ord("Z"))
    keep = ~np.fromiter(map({"", *skipped}.__contains__, words), np.bool_).take(word)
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
    kept, none = np.flatnonzero(keep), np.zeros(0, np.intp)
    word, start, end = (each.take(kept) for each in (word, start, end))
    return Tokens(padded, folded, edges_of_texts[:-1], words, word, start, end, opens_line.take(kept), none, none)


def _tokens_at(start: Ints, folded: bytes) -> tuple[list[str], Ints, Ints]:
    """The distinct words, each token's place among them, and its end.

    Tokens are first told apart with the gaps after them, which takes no copy of the text.
    """
    buffers = [None, pa.py_buffer(np.append(start, len(folded))), pa.py_buffer(folded)]
    with_gaps = pa.Array.from_buffers(pa.large_binary(), len(start), buffers).dictionary_encode()
    bare = pc.ascii_rtrim(with_gaps.dictionary.view(pa.large_string()), _GAP).view(pa.large_binary())
    bare = pc.if_else(pc.equal(pc.binary_length(bare), 0), pc.binary_slice(with_gaps.dictionary, 0, 1), bare)
    distinct, number = bare.dictionary_encode(), with_gaps.indices.to_numpy().astype(np.intp)
    end = pc.binary_length(bare).to_numpy().take(number)
    end += start
    word = distinct.indices.to_numpy().astype(np.intp).take(number)
    return _words(np.asarray(distinct.dictionary).tolist()), word, end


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
    """As np.isin, which by itself chooses a way that is many times slower on numbers that lie far apart."""
    if len(others) and np.ptp(others) < _WIDEST_TABLE:
        return np.isin(values, others, kind="table")
    return pd.Series(values).isin(others).to_numpy()


def one_by_one(values: NDArray[Any]) -> Iterator[Any]:
    """As `tolist`, but each number is made only when it is used, which is quicker."""
    return iter(np.ascontiguousarray(values).data)


def spread(start: Ints, stop: Ints) -> Ints:
    """The numbers of all these ranges, in a row."""
    lengths = stop - start
    return np.arange(lengths.sum()) + np.repeat(stop - np.cumsum(lengths), lengths)


def running_count(chosen: Bools) -> Ints:
    """As np.cumsum, which would make a second array of numbers on the way."""
    counts = chosen.astype(np.intp)
    return np.cumsum(counts, out=counts)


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
