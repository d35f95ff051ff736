"""Compile the built-in vocabulary and language into one matcher, with tables that say what each entry means.

The whole vocabulary is always compiled, so a definition's findings do not depend on what else is screened.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from screening.definitions.language import Language, Status
from screening.definitions.vocabulary import NOWHERE, Vocabulary, vocabulary
from screening.definitions.word_classes import LISTED, MARKS, WordClass
from screening.extract.text.matcher import Matcher
from screening.extract.text.tokens import Bools, Ints, spread

BODILY = ("body", "local")  # the kinds of site that are no test


class Links:
    """A many-to-many table from numbers below `size` to other numbers, looked up for whole arrays."""

    def __init__(self, keys: Ints, values: Ints, size: int) -> None:
        table = csr_array((np.ones(len(keys), np.bool_), (keys, values)), (size, values.max(initial=0) + 1))
        self._edges, self._values = table.indptr.astype(np.intp), table.indices.astype(np.intp)
        self._any = self._edges[1:] > self._edges[:-1]

    def follow(self, keys: Ints) -> tuple[Ints, Ints]:
        """For each link from one of `keys`: the key's place in the array, and the value."""
        places = np.flatnonzero(self._any.take(keys))
        linked = keys[places]
        first, stop = self._edges[linked], self._edges[linked + 1]
        return np.repeat(places, stop - first), self._values[spread(first, stop)]


class Lexicon:
    def __init__(self, language: Language, known: Vocabulary) -> None:
        self.language, self.local_reactions = language, known.local_reactions
        words, cues = language.words, language.cues
        self.signs, self.sites = list(known.signs.values()), list(known.sites.values())
        self.sign_number = {name: number for number, name in enumerate(known.signs)}
        self.site_number = {name: number for number, name in enumerate(known.sites)}
        self.only_bodily = _only_bodily(known)
        term_phrases = [term.stated.phrases + term.denied.phrases for term in known.terms.values()]
        groups = [
            list(MARKS),
            known.lookalikes,
            words["grade"],
            *(words[name] for name in LISTED),
            *(cue.phrases + cue.only_with for cue in cues),
            *(sign.nouns + sign.adjectives for sign in self.signs),
            *(site.phrases for site in self.sites),
            *term_phrases,
        ]
        phrases = list(dict.fromkeys(phrase for group in groups for phrase in group))
        self.matcher = Matcher(phrases, language, language.alike)
        self._entry = dict(zip(phrases, self.matcher.entries, strict=True))

        self.cue_links = self.links([cue.phrases for cue in cues])
        self.condition_links = self.links([cue.only_with for cue in cues])
        self.sign_links = self.links([sign.nouns + sign.adjectives for sign in self.signs])
        self.sign_entries = {name: set(self.entries(sign.nouns)) for name, sign in known.signs.items()}
        self.unit_entries = self.entries(words["unit"])
        self.is_grade = np.isin(np.arange(self.matcher.size), self.entries(words["grade"]))
        self.site_links = self.links([site.phrases for site in self.sites])

        # Later lines win. Status is blind to the vocabulary, so that it works alike for a user's own terms.
        letters = [([mark], letter) for mark, letter in MARKS.items()]
        letters += [(words[name], letter) for name, letter in LISTED.items()]
        negations = [(cue.phrases, WordClass.NEGATION) for cue in cues if cue.status is Status.NEGATED]
        other_cues = [(cue.phrases, WordClass.CUE) for cue in cues if cue.status is not Status.NEGATED]
        self.clause_letters = self._letters(other_cues + letters + negations)
        self.part_letters = self._letters(
            other_cues
            + letters
            + negations
            + [(words["origin"], WordClass.PLACE)]
            + [(phrases, WordClass.TERM) for phrases in [known.lookalikes, *term_phrases]]
            + [(site.phrases, WordClass.SITE) for site in self.sites if site.kind != "local hint"]
            + [(sign.nouns, WordClass.SIGN) for sign in self.signs]
            + [(sign.adjectives, WordClass.ADJECTIVE) for sign in self.signs]
        )

    def entries(self, phrases: Iterable[str]) -> list[int]:
        return [self._entry[phrase] for phrase in phrases]

    def links(self, groups: Sequence[Iterable[str]]) -> Links:
        """From each entry to the numbers of the groups that have it."""
        pairs = [(entry, number) for number, group in enumerate(groups) for entry in self.entries(group) if entry]
        entries, numbers = np.array(pairs, np.intp).reshape(-1, 2).T
        return Links(entries, numbers, self.matcher.size)

    def _letters(self, groups: list[tuple[list[str], WordClass]]) -> NDArray[np.uint8]:
        table = np.full(self.matcher.size, ord(WordClass.WORD), np.uint8)
        for phrases, letter in groups:
            table[self.entries(phrases)] = ord(letter)
        table[0] = ord(WordClass.WORD)
        return table


def _only_bodily(known: Vocabulary) -> Bools:
    """For each sign: whether it counts without a site and is never said of a test, as in "flushed, increased pulse"."""
    parts = {part for term in known.terms.values() for part in term.stated.parts + term.denied.parts}
    of_tests = {sign for sign, site in parts if site != NOWHERE and known.sites[site].kind not in BODILY}
    return np.array([(sign, NOWHERE) in parts and sign not in of_tests for sign in known.signs])


@lru_cache(maxsize=2)
def compiled(language: Language) -> Lexicon:
    return Lexicon(language, vocabulary())
