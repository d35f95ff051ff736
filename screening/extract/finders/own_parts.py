"""Find the terms of a definition that has signs or sites of its own."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from screening.definitions.language import Language
from screening.definitions.vocabulary import OwnParts, Term, vocabulary
from screening.extract.finders.mention import Mentions
from screening.extract.finders.readings import ReadingFinder
from screening.extract.finders.signs import SignFinder
from screening.extract.grammar.lexicon import Lexicon
from screening.extract.grammar.passage import Passage, read_passage
from screening.extract.grammar.sites import Sites
from screening.extract.text.matcher import all_tokens


def made_of(own: OwnParts | None, families: Sequence[Sequence[Term]]) -> list[list[Term]]:
    """Of each family, the terms whose signs and sites are these; with None, only built-in ones."""
    return [[term for term in family if term.own_parts == own] for family in families]


@lru_cache(maxsize=8)
def own_lexicon(language: Language, own: OwnParts) -> Lexicon:
    # Without the built-in terms, whose longer phrases would hide the definition's words: "knee pain" hides "knee".
    return Lexicon(language, replace(vocabulary().with_parts(own), terms={}))


class OwnPartsFinder:
    """Reads the texts a second time, with the definition's signs and sites. So it changes no other term's findings."""

    def __init__(self, families: Sequence[Sequence[Term]], own: OwnParts, language: Language) -> None:
        self._lexicon, families = own_lexicon(language, own), made_of(own, families)
        self._signs, self._readings = SignFinder(families, self._lexicon), ReadingFinder(families, self._lexicon)
        self.matcher, self.terms = self._lexicon.matcher, np.flatnonzero(list(map(len, families)))

    def find(self, texts: Sequence[str], shared: Passage, age_of: Callable[[int], float | None]) -> Mentions:
        """The mentions, placed on the pieces of the `shared` passage, whose cues then give them their status."""
        tokens = all_tokens(texts, self._lexicon.language)  # a definition's own words may be of any language
        passage = replace(read_passage(tokens, self._lexicon), tokens=shared.tokens)
        sites = Sites(passage)
        found = np.concatenate([self._signs.find(passage, sites), self._readings.find(passage, sites, age_of)])
        for column in ("piece", "partner"):
            found[column] = shared.pieces_at(passage.start[found[column]])
        return found
