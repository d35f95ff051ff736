"""Find every phrase of a list in one pass over the tokens."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, repeat

import numpy as np
from ahocorasick_rs import AhoCorasick, MatchKind

from screening.definitions.language import Language
from screening.extract.text.foreign import foreign_spans
from screening.extract.text.spelling import Speller
from screening.extract.text.tokens import END, Ints, Tokens, spread, tokenize

_SURROGATES = 0xD800  # the 0x800 code points from here on are no characters
_PAIR_KEYS = 2**20  # a power of two. Pairs of words that share a key only cost a needless look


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
    """Each word is written as one character, so that an Aho-Corasick automaton matches whole words only.

    Phrases that have the same tokens share an entry. Entry 0 stands for any other word. Words that are `alike`
    share a character.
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
        self._may_be_pair = np.zeros(_PAIR_KEYS, np.bool_)
        self._may_be_pair[self._pair_keys(written)] = True
        spelt = _spell(written).split(_spell(np.array([self.words[END]])))[1:-1]
        entries = {"": 0}
        self.entries = [entries.setdefault(phrase, len(entries)) for phrase in spelt]
        self.size = len(entries)
        # Most matches are single words, which a table finds faster than the automaton can hand them over.
        codes = {character: code for code, character in enumerate(_spell(np.arange(len(self.words))))}
        self._single = np.zeros(len(self.words), np.intp)
        for phrase, entry in entries.items():
            if len(phrase) == 1:
                self._single[codes[phrase]] = entry
        longer = {phrase: entry for phrase, entry in entries.items() if len(phrase) > 1}
        self._longer = np.array(list(longer.values()), np.intp)
        self._automaton = AhoCorasick(list(longer), MatchKind.Standard if overlapping else MatchKind.LeftmostLongest)

    def codes(self, tokens: Tokens) -> Ints:
        """The code of each token's word, once its spelling is corrected."""
        codes = self._codes_as_written(tokens)
        read = map(self.read, map(tokens.words.__getitem__, tokens.doubtful))
        codes[tokens.doubtful] = list(map(self.words.get, read, repeat(0)))
        return codes[tokens.word]

    def codes_in_any_language(self, tokens: Tokens) -> Ints:
        """Also of the words that are not English. Those are taken as written: no dictionary guards them."""
        codes, blanks = self.codes(tokens), np.flatnonzero(tokens.word != tokens.word_in_any_language)
        if len(blanks):
            codes[blanks] = self._codes_as_written(tokens)[tokens.word_in_any_language[blanks]]
        return codes

    def corrects(self, word: str) -> bool:
        return self.read(word) != word

    def _codes_as_written(self, tokens: Tokens) -> Ints:
        """For each distinct word."""
        return np.fromiter(map(self.words.get, tokens.words, repeat(0)), np.intp)

    def find(self, codes: Ints) -> Matches:
        """All matches; or, unless `overlapping`, a cut of all tokens into the longest phrases and single words."""
        if self._overlapping:
            return self._find_all(codes)
        entry, (longer, first, stop) = self._single[codes], self._find_longer(codes)
        entry[first] = longer
        is_edge = np.ones(len(codes) + 1, np.bool_)
        is_edge[spread(first + 1, stop)] = False
        edges = np.flatnonzero(is_edge)
        return Matches(entry[edges[:-1]], edges[:-1], edges[1:] - 1)

    def _find_all(self, codes: Ints) -> Matches:
        """Few words are of such a list. So of each run of other words only the first is looked at."""
        is_known = codes > 0
        seen = np.flatnonzero(is_known | np.roll(is_known, 1))
        entry, (longer, first, stop) = self._single[codes[seen]], self._find_longer(codes[seen])
        at = np.flatnonzero(entry)
        return Matches(np.r_[longer, entry[at]], seen[np.r_[first, at]], seen[np.r_[stop - 1, at]])

    def _find_longer(self, codes: Ints) -> tuple[Ints, Ints, Ints]:
        """The entry, start and stop of each match of more than one word.

        The automaton sees only words that are neighbours in some phrase, and a blank for each run of others.
        """
        opens_pair = np.append(self._may_be_pair[self._pair_keys(codes)], False)
        is_paired = opens_pair | np.roll(opens_pair, 1)
        seen = np.flatnonzero(is_paired | np.roll(is_paired, 1))
        spelt = _spell(np.where(is_paired[seen], codes[seen], 0))
        found = self._automaton.find_matches_as_indexes(spelt, overlapping=self._overlapping)
        phrase, first, stop = np.fromiter(chain.from_iterable(found), np.intp, 3 * len(found)).reshape(-1, 3).T
        return self._longer[phrase], seen[first], seen[stop - 1] + 1

    def _pair_keys(self, codes: Ints) -> Ints:
        """For each word and the next."""
        return (codes[:-1] * len(self.words) + codes[1:]) & (_PAIR_KEYS - 1)


def _spell(codes: Ints) -> str:
    if codes.max(initial=0) >= _SURROGATES:
        codes = np.where(codes < _SURROGATES, codes, codes + 0x800)
    return str(codes.astype("<u4").data, "utf-32-le")
