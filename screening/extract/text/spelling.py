"""Read a misspelt word as the vocabulary word that was meant."""

import gzip
import re
from collections import defaultdict
from collections.abc import Collection
from functools import cache, lru_cache
from importlib.resources import files

from rapidfuzz import process
from rapidfuzz.distance import OSA

from screening.definitions.language import Language

SHORTEST = 6  # letters; shorter words are one slip away from too many others
LONG = 9  # from this many letters, two slips are allowed
_VOWELS = str.maketrans("", "", "aeiou")
_DOUBLED = re.compile(r"(.)(?=\1)")  # the first of two like letters


@cache
def english_words() -> Collection[str]:
    """The word list of pyspellchecker: the keys of a JSON file. Its own loader takes several times as long."""
    text = gzip.decompress((files("spellchecker") / "resources/en.json.gz").read_bytes()).decode()
    return set(text.split('"')[1::2])


def is_doubtful(word: str) -> bool:
    """Whether it could be a misspelling, whatever the vocabulary."""
    return len(word) >= SHORTEST and word.isalpha() and word.isascii() and word not in english_words()


@lru_cache(maxsize=2**18)
def _sound(word: str, language: Language) -> str:
    for letters, sound in language.sounds.items():
        word = word.replace(letters, sound)
    return _DOUBLED.sub("", word)


class _SoundList:
    """Words, to be searched by how they sound."""

    def __init__(self, words: Collection[str], language: Language) -> None:
        self._by_initial: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for word in sorted(words):
            if len(word) >= SHORTEST and word.isalpha():
                sound = _sound(word, language)
                self._by_initial[sound[0]].append((sound, word))
        self._candidates = cache(self._about_as_long)

    def _about_as_long(self, initial: str, length: int, slips: int) -> tuple[list[str], list[str]]:
        near = [pair for pair in self._by_initial[initial] if abs(len(pair[0]) - length) <= slips]
        return [sound for sound, _ in near], [word for _, word in near]

    def nearest(self, sound: str, slips: int) -> tuple[str, int] | None:
        """The word, and by how many slips its sound differs."""
        sounds, words = self._candidates(sound[0], len(sound), slips)
        found = process.extractOne(sound, sounds, scorer=OSA.distance, score_cutoff=slips) if sounds else None
        return (words[found[2]], found[1]) if found else None


class Speller:
    """Corrects a word only when it is no real word, and nearer to a target than to any known look-alike."""

    def __init__(self, targets: Collection[str], real_words: Collection[str], language: Language) -> None:
        self._language = language
        self._real = {*real_words, *language.real_words} - set(targets)
        self._targets = targets
        self._target_sounds, self._real_sounds = _SoundList(targets, language), _SoundList(self._real, language)

    def read(self, word: str) -> str:
        return self._nearest(word) or word

    def _nearest(self, word: str) -> str | None:
        if word in self._targets or word in self._real or not is_doubtful(word):
            return None
        sound = _sound(word, self._language)
        if not (found := self._target_sounds.nearest(sound, 2 if len(sound) >= LONG else 1)):
            return None
        target, slips = found
        if self._real_sounds.nearest(sound, slips):  # a look-alike wins a tie
            return None
        consonants = (each.translate(_VOWELS) for each in (sound, _sound(target, self._language)))
        if slips > 1 and OSA.distance(*consonants) > 1:
            return None  # two wrong consonants make another word: intubated, indurated
        if len(word) < LONG - 1 and slips and OSA.distance(word, target) > 1:
            return None
        for stems in self._language.opposites:
            ours = set(filter(word.__contains__, stems))
            if ours and (theirs := set(filter(target.__contains__, stems))) and ours != theirs:
                return None
        return target
