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

Item = TypeVar("Item")

REACH = 160  # characters on either side of a phrase, in which the words that set it aside are sought
QUOTED = 50  # characters on either side, in a quote with its surroundings
_MARK = 3  # a byte that is put around each phrase found, and so is taken out of the texts
_PLAIN = bytes(byte if 32 <= byte < 127 or byte in b"\0\n" else ord("x" if byte > 127 else " ") for byte in range(256))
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
        """With the whole words around it in its sentence, since "died" alone cannot be checked."""
        before = _SENTENCE_END.split(self.narrative[max(self.start - QUOTED, 0) : self.start])[-1]
        after = _SENTENCE_END.split(self.narrative[self.end : self.end + QUOTED])[0]
        before = before.partition(" ")[2] if len(before) == QUOTED else before
        after = after.rpartition(" ")[0] if len(after) == QUOTED else after
        return f"{before}{self.quote}{after}".strip()


class Narratives:
    """One string of them all, a character for a character, with blanks for what is not English."""

    def __init__(self, texts: Sequence[str], language: Language, rules: FactRules) -> None:
        tokens = all_tokens(texts, language)
        plain = bytearray(tokens.folded.translate(_PLAIN))
        for start, end in foreign_spans(texts, tokens, language):
            plain[start:end] = b"\n" * (end - start)
        self._texts, self._origins = texts, tokens.origins
        # The full stop of "pt." ends no sentence.
        joined = pc.replace_substring_regex(pa.array([plain.decode()]), rf"\b({rules.abbreviation})\.", r"\1 ")
        self._joined = pc.replace_substring_regex(joined, rf" ({rules.new_clause})", "\t\\1")
        self._plain: str = self._joined[0].as_py()

    def phrases(self, rule: FactRule) -> dict[int, list[Phrase]]:
        """By the number of the narrative, in the order of its text."""
        spans = self._spans(rule.says)
        for pattern, is_wanted in ((rule.only_after, True), (rule.not_after, False)):
            if pattern:
                before = [self._before(start) for start, _ in spans]
                spans = _where(spans, before, rf"(?:^|\b){pattern}{SPACE}$", is_wanted)
        for pattern, is_wanted in ((rule.only_before, True), (rule.not_before, False)):
            if pattern:
                after = [self._plain[end : end + REACH].partition("\0")[0] for _, end in spans]
                spans = _where(spans, after, f"^{pattern}", is_wanted)
        numbers = self._origins.searchsorted([start for start, _ in spans], "right") - 1
        found = defaultdict(list)
        for (start, end), number, origin in zip(spans, numbers.tolist(), self._origins[numbers].tolist(), strict=True):
            found[number].append(Phrase(self._plain[start:end], start - origin, end - origin, self._texts[number]))
        if rule.not_with:
            whole = [self._whole(number) for number in found]
            return dict(_where(found.items(), whole, rf"\b{rule.not_with}", is_wanted=False))
        return found

    def _spans(self, pattern: str) -> list[tuple[int, int]]:
        """Arrow gives only the first match of a text, but it can mark them all."""
        marked = pc.replace_substring_regex(self._joined, rf"\b{pattern}", rf"{chr(_MARK)}\0{chr(_MARK)}")
        marks = np.flatnonzero(np.frombuffer(marked[0].as_buffer(), np.uint8) == _MARK)
        edges = (marks - np.arange(len(marks))).reshape(-1, 2).tolist()
        return [(end - len(self._plain[start:end].lstrip(" \t\n-")), end) for start, end in edges]

    def _before(self, start: int) -> str:
        text = self._plain[max(start - REACH, 0) : start]
        return text.rpartition("\0")[2] if "\0" in text else text[text.find(" ") :]  # with no word cut in two

    def _whole(self, number: int) -> str:
        start = self._origins[number]
        return self._plain[start : start + len(self._texts[number])]


def _where(items: Iterable[Item], texts: list[str], pattern: str, is_wanted: bool) -> list[Item]:
    """Those whose text has the pattern if it is wanted, or else lacks it."""
    has = np.asarray(pc.match_substring_regex(pa.array(texts, pa.string()), pattern)) if texts else np.zeros(0)
    return list(compress(items, (has == is_wanted).tolist()))
