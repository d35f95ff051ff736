"""Find where a rule fits, in many narratives at once."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress
from typing import NamedTuple, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.definitions.language import Language
from screening.extract.text.foreign import foreign_spans
from screening.extract.text.matcher import all_tokens
from screening.facts.patterns import SPACE
from screening.facts.rules import FactRule, FactRules
from screening.facts.surroundings import with_surroundings

Item = TypeVar("Item")

REACH = 160  # characters on either side of a phrase, in which the words that set it aside are sought
QUOTED = 50  # characters on either side, in a quote with its surroundings
_MARK = "\x03"  # it is put around each phrase found, and so is taken out of the texts
_PLAIN = bytes(
    byte if 32 <= byte < 127 or byte == ord("\n") else ord("x" if byte > 127 else " ") for byte in range(256)
)
_SENTENCE_END = re.compile(r"[.;!?]\s+|\n")


class Phrase(NamedTuple):
    """Words of one narrative that fit a rule."""

    words: str  # in lower case, without accents
    start: int
    end: int
    narrative: str

    @property
    def quote(self) -> str:
        return self.narrative[self.start : self.end]

    @property
    def in_context(self) -> str:
        return with_surroundings(self.narrative, self.start, self.end, QUOTED, QUOTED, _SENTENCE_END).strip()


class Span(NamedTuple):
    number: int  # of the narrative
    start: int
    end: int


class Narratives:
    """Each in plain letters, a character for a character, with blanks for what is not English."""

    def __init__(self, texts: Sequence[str], language: Language, rules: FactRules) -> None:
        tokens = all_tokens(texts, language)
        plain = bytearray(tokens.folded.translate(_PLAIN))
        for start, end in foreign_spans(texts, tokens, language):
            plain[start:end] = b"\n" * (end - start)
        each = [plain[at : at + len(text)].decode() for at, text in zip(tokens.origins.tolist(), texts, strict=False)]
        # The full stop of "pt." ends no sentence.
        array = pc.replace_substring_regex(pa.array(each, pa.string()), rf"\b({rules.abbreviation})\.", r"\1 ")
        self._array = pc.replace_substring_regex(array, rf" ({rules.new_clause})", "\t\\1")
        self._plain: list[str] = self._array.to_pylist()
        self._texts = texts

    def phrases(self, rule: FactRule, among: Sequence[int]) -> dict[int, list[Phrase]]:
        """By the number of the narrative, in the order of its text."""
        spans = self._spans(rule.says, np.array(among, np.intp))
        for pattern, is_wanted in ((rule.only_before, True), (rule.not_before, False)):
            if pattern:
                after = [self._plain[number][end : end + REACH] for number, _, end in spans]
                spans = _where(spans, after, f"^{pattern}", is_wanted)
        for pattern, is_wanted in ((rule.only_after, True), (rule.not_after, False)):
            if pattern:
                spans = _where(spans, list(map(self._before, spans)), rf"(?:^|\b){pattern}{SPACE}$", is_wanted)
        found = defaultdict(list)
        for number, start, end in spans:
            found[number].append(Phrase(self._plain[number][start:end], start, end, self._texts[number]))
        if rule.not_with:
            whole = [self._plain[number] for number in found]
            return dict(_where(found.items(), whole, rf"\b{rule.not_with}", is_wanted=False))
        return found

    def _spans(self, pattern: str, among: np.ndarray) -> list[Span]:
        """Arrow gives only the first match of a text, but it can mark them all."""
        pattern = rf"\b{pattern}"
        numbers = among[np.asarray(pc.match_substring_regex(self._array.take(among), pattern))]
        marked = pc.replace_substring_regex(self._array.take(numbers), pattern, rf"{_MARK}\0{_MARK}")
        spans = []
        for number, text in zip(numbers.tolist(), marked.to_pylist(), strict=True):
            pieces, end = text.split(_MARK), 0
            for between, words in zip(pieces[::2], pieces[1::2], strict=False):
                end += len(between) + len(words)
                spans.append(Span(number, end - len(words.lstrip(" \t\n-")), end))
        return spans

    def _before(self, span: Span) -> str:
        text = self._plain[span.number][max(span.start - REACH, 0) : span.start]
        return text if span.start <= REACH else text[text.find(" ") :]  # with no word cut in two


def _where(items: Iterable[Item], texts: list[str], pattern: str, is_wanted: bool) -> list[Item]:
    """Those whose text has the pattern if it is wanted, or else lacks it."""
    has = np.asarray(pc.match_substring_regex(pa.array(texts, pa.string()), pattern)) if texts else np.zeros(0)
    return list(compress(items, (has == is_wanted).tolist()))
