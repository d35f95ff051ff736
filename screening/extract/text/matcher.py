"""Find every phrase of a list in one pass over the tokens."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat

import numpy as np

from screening.definitions.language import Language
from screening.extract.text.foreign import foreign_spans
from screening.extract.text.phrase_tree import PhraseTree, leftmost_longest
from screening.extract.text.spelling import Speller
from screening.extract.text.tokens import END, Ints, Tokens, spread, tokenize


def read_tokens(texts: Sequence[str], language: Language) -> Tokens:
    """With blanks for what is not English, where a sign may be spelt as in English and its denial is not."""
    tokens = all_tokens(texts, language)
    return tokens.blanked(foreign_spans(texts, tokens, language))


def all_tokens(texts: Sequence[str], language: Language) -> Tokens:
    words = language.words
    return tokenize(texts, set(words["skipped"]), set(words["abbreviation"]))


@dataclass(frozen=True)
class Matches:
    entry: Ints
    first: Ints  # token
    last: Ints


class Matcher:
    """Each word of the phrases has a number, its code, so that only whole words match.

    Phrases that have the same tokens share an entry. Entry 0 stands for any other word. Words that are `alike`
    share a code.
    """

    def __init__(
        self,
        phrases: Sequence[str],
        language: Language,
        alike: Sequence[Sequence[str]] = (),
        real_words: Collection[str] = (),
        overlapping: bool = False,
    ) -> None:
        tokens = all_tokens(phrases, language)
        self.words = {word: code for code, word in enumerate(sorted({"", *tokens.words, *chain(*alike)}))}
        self.words |= {word: self.words[group[0]] for group in alike for word in group}
        self.read = lru_cache(maxsize=2**18)(Speller(self.words, real_words, language).read)
        self._overlapping = overlapping
        written = self._codes_as_written(tokens)[tokens.word]
        ends = np.flatnonzero(written == self.words[END])
        self._tree = PhraseTree(written, ends[:-1] + 1, ends[1:], len(self.words))
        self.entries: list[int] = self._tree.entries.tolist()
        self.size = self._tree.size

    def codes(self, tokens: Tokens) -> Ints:
        """The code of each token's word, once its spelling is corrected."""
        codes = self._codes_as_written(tokens)
        read = map(self.read, map(tokens.words.__getitem__, tokens.doubtful))
        codes[tokens.doubtful] = list(map(self.words.get, read, repeat(0)))
        return codes.take(tokens.word)

    def codes_in_any_language(self, tokens: Tokens) -> Ints:
        """Also of the words that are not English. Those are taken as written: no dictionary guards them."""
        codes = self.codes(tokens)
        codes[tokens.blanks] = [self.words.get(tokens.words[word], 0) for word in tokens.blanked_words.tolist()]
        return codes

    def corrects(self, word: str) -> bool:
        return self.read(word) != word

    def _codes_as_written(self, tokens: Tokens) -> Ints:
        """For each distinct word."""
        return np.fromiter(map(self.words.get, tokens.words, repeat(0)), np.intp)

    def find(self, codes: Ints) -> Matches:
        """All matches; or, unless `overlapping`, a cut of all tokens into the longest phrases and single words."""
        entry, (longer, first, stop) = self._tree.single(codes), self._tree.longer(codes)
        if self._overlapping:
            at = np.flatnonzero(entry > 0)
            return Matches(np.r_[longer, entry[at]], np.r_[first, at], np.r_[stop - 1, at])
        taken = leftmost_longest(first, stop)
        entry[first[taken]] = longer[taken]
        is_edge = np.ones(len(codes) + 1, np.bool_)
        is_edge[spread(first[taken] + 1, stop[taken])] = False
        edges = np.flatnonzero(is_edge)
        return Matches(entry.take(edges[:-1]), edges[:-1], edges[1:] - 1)
