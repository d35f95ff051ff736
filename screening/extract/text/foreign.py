"""Find the sentences that are not in English, by the votes of their words. The words are in other_languages.yaml."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from screening.definitions.language import Language, OtherLanguages
from screening.extract.text.letters import is_of, is_unspaced, spelling
from screening.extract.text.spelling import english_words
from screening.extract.text.tokens import Ints, Tokens

FOREIGN, HINT, ENGLISH = 1.0, 0.5, -1.0  # the vote of a word
UNKNOWN = 0.25  # of a long word in no list. Shorthand is full of them, so they only tip the balance
FEWEST_HINTS = 3  # that make a text foreign, with no word that is surely so
MANY_VOTES = 2  # with so many, one hint fewer will do
FEW_WORDS = 4
SHORTEST_WITH_ENDING = 6  # letters

_WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])+")  # with accents, and Indic vowel signs
_ASCII_WORD = re.compile("[A-Za-z]+")  # the same in ASCII, and several times quicker
_NOT_ASCII_LETTER = re.compile(r"[^\W\x00-\x7f]")
_ABBREVIATION = re.compile("[A-Za-z]{1,3}")  # standing alone, "NI" is "not indicated"
_PARAGRAPH_END = re.compile(r"\n\s*\n")
_SENTENCE_END = re.compile(r"[.!?]\s|[\n。！？।]")
_SHORT_QUOTE = re.compile(r'["“«][^"“”«»]{1,60}["”»]')


class Votes(NamedTuple):
    foreign: float
    english: float
    hints: int  # a word that is surely foreign counts as FEWEST_HINTS
    words: int

    @property
    def is_foreign(self) -> bool:
        fewest = FEWEST_HINTS - 1 if self.foreign >= MANY_VOTES else FEWEST_HINTS
        return self.hints >= fewest and self.foreign > self.english

    @property
    def is_plainly_english(self) -> bool:
        """More than a borrowed word or two would give."""
        return self.english >= 2 and self.english > 2 * self.foreign


class Judge:
    def __init__(self, words: OtherLanguages) -> None:
        self._words, self._english = words, english_words()
        self.vote = lru_cache(maxsize=2**18)(self._vote)

    def _vote(self, written: str) -> float:
        word, words = written.lower() if written.isascii() else spelling(written), self._words
        if word in words.foreign:
            return FOREIGN
        if word in words.hints:
            return HINT
        if len(word) < 2 or word[-1].isdigit():  # as in "β blocker"
            return 0
        if written.isascii():
            return self._vote_of_unlisted(word)
        others = [letter for letter in word if not is_of(letter, "LATIN") and not letter.isascii()]
        if len(others) < 2:
            return HINT
        return FOREIGN * len(others) / 2 if is_unspaced(others[0]) else FOREIGN  # such a word has about two letters

    def _vote_of_unlisted(self, word: str) -> float:
        words, is_long = self._words, len(word) >= SHORTEST_WITH_ENDING
        if word in words.shared or (is_long and word.endswith(words.shared_endings)):
            return 0
        if word in self._english or (is_long and word.endswith(words.english_endings)):
            return ENGLISH
        if not is_long:
            return 0
        return HINT if word.endswith(words.foreign_endings) else UNKNOWN

    def foreign_sentences(self, text: str) -> Iterator[tuple[int, int]]:
        """Their offsets. A sentence goes with its paragraph, unless its own words say otherwise."""
        paragraphs = [
            {span: self._sentence(text[slice(*span)]) for span in _cut(text, _SENTENCE_END, *paragraph)}
            for paragraph in _cut(text, _PARAGRAPH_END, 0, len(text))
        ]
        whole = _total(votes for sentences in paragraphs for votes in sentences.values())
        for sentences in paragraphs:
            paragraph = _total(sentences.values())
            is_foreign = paragraph.is_foreign or (whole.is_foreign and paragraph.foreign > paragraph.english)
            for span, votes in sentences.items():
                # A few words show too little to take a sentence with them that has no foreign one.
                is_untouched = whole.words <= FEW_WORDS and not votes.foreign and votes.words > 1
                if votes.is_foreign or (is_foreign and not votes.is_plainly_english and not is_untouched):
                    yield span

    def _sentence(self, sentence: str) -> Votes:
        """English that quotes a few words of a patient is still English."""
        unquoted = _SHORT_QUOTE.sub(" ", sentence)
        votes = self._votes(unquoted)
        return votes if unquoted == sentence or votes.english > votes.foreign else self._votes(sentence)

    def _votes(self, text: str) -> Votes:
        words = (_ASCII_WORD if text.isascii() else _WORD).findall(text)
        if len(words) == 1 and _ABBREVIATION.fullmatch(words[0]):
            return Votes(0, 0, 0, 0)
        votes = list(map(self.vote, words))
        foreign = [vote for vote in votes if vote > 0]
        hints = foreign.count(HINT) + FEWEST_HINTS * sum(vote >= FOREIGN for vote in foreign)
        return Votes(sum(foreign), votes.count(ENGLISH), hints, len(words))


def _cut(text: str, ending: re.Pattern[str], start: int, stop: int) -> Iterator[tuple[int, int]]:
    for found in ending.finditer(text, start, stop):
        yield start, found.end()
        start = found.end()
    if start < stop:
        yield start, stop


def _total(parts: Iterable[Votes]) -> Votes:
    return Votes._make(map(sum, zip(Votes(0, 0, 0, 0), *parts, strict=True)))


@lru_cache(maxsize=2)
def _judge(language: Language) -> Judge:
    return Judge(language.other_languages)


def foreign_spans(texts: Sequence[str], tokens: Tokens, language: Language) -> Ints:
    """A row for each sentence that is not English: its start and end in `tokens.folded`."""
    judge = _judge(language)
    spans = [
        (tokens.origins[number] + start, tokens.origins[number] + end)
        for number in _suspects(texts, tokens, judge)
        for start, end in judge.foreign_sentences(texts[number])
    ]
    return np.array(spans, np.intp).reshape(-1, 2)


def _suspects(texts: Sequence[str], tokens: Tokens, judge: Judge) -> list[int]:
    """The few texts that are worth judging sentence by sentence. Tokens have lost their accents, so those count too."""
    votes = np.fromiter(map(judge.vote, tokens.words), np.float64)
    at = np.flatnonzero((votes >= HINT).take(tokens.word))
    text = tokens.origins.searchsorted(tokens.start[at], "right") - 1
    foreign = np.bincount(text, votes[tokens.word[at]], len(texts))
    not_ascii = np.flatnonzero(~np.fromiter(map(str.isascii, texts), np.bool_)).tolist()
    accented = (number for number in not_ascii if _NOT_ASCII_LETTER.search(texts[number]))
    return sorted({*np.flatnonzero(foreign >= FOREIGN).tolist(), *accented})
