"""Find the terms that are stated in so many words."""

from collections.abc import Sequence

import numpy as np

from screening.definitions.vocabulary import Term
from screening.extract.finders.mention import Mentions, mentions, with_own_denials
from screening.extract.grammar.lexicon import Lexicon, Links
from screening.extract.grammar.passage import Passage
from screening.extract.text.matcher import Matcher
from screening.extract.text.tokens import Ints


class PhraseFinder:
    """The phrases of built-in terms, which the passage is already cut into, or those of one definition's own terms.

    Own phrases lie over the passage and do not cut it. So they may overlap, and change no other term's findings.
    """

    def __init__(self, terms: Sequence[Sequence[Term]], origin: str, known: Lexicon) -> None:
        rules = [
            (phrase, number, denied)
            for number, family in enumerate(terms)
            for term in family
            if term.origin == origin
            for denied, wording in enumerate((term.stated, term.denied))
            for phrase in wording.phrases
        ]
        phrases = [rule[0] for rule in rules]
        self._term, self._denied = np.array([rule[1:] for rule in rules], np.intp).reshape(-1, 2).T
        self.matcher: Matcher | None = None
        if origin and rules:
            self.matcher = Matcher(phrases, known.language, real_words=known.matcher.words, overlapping=True)
        entries = np.array(self.matcher.entries if self.matcher else known.entries(phrases), np.intp)
        self._rules = Links(entries[entries > 0], np.flatnonzero(entries), (self.matcher or known.matcher).size)

    @property
    def terms(self) -> Ints:
        """The numbers of those that it can find."""
        return np.unique(self._term)

    def find(self, passage: Passage) -> Mentions:
        if self.matcher is None:
            piece, rule = self._rules.follow(passage.entry)
            return self._mentions(rule, piece, passage.start[piece], passage.end[piece])
        matches = self.matcher.find(self.matcher.codes_in_any_language(passage.tokens))
        match, rule = self._rules.follow(matches.entry)
        start, end = passage.tokens.start[matches.first[match]], passage.tokens.end[matches.last[match]]
        return self._mentions(rule, passage.pieces_at(start), start, end)

    def _mentions(self, rule: Ints, piece: Ints, start: Ints, end: Ints) -> Mentions:
        denied = self._denied[rule]
        found = mentions(term=self._term[rule], piece=piece, partner=piece, start=start, end=end)
        return with_own_denials(found, denied > 0, start, end)
