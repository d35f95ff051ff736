"""Where each word or name of one field occurs."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.extract.text.tokens import END, tokenize

CHUNK = 20_000


def words_of(text: str) -> list[str]:
    tokens = tokenize([text], (), ())
    return [tokens.words[word] for word in tokens.word if tokens.words[word] != END]


class Index:
    """Every entry of every report, in reading order."""

    def __init__(self, size: int, report: np.ndarray, code: np.ndarray, entries: Sequence[str]) -> None:
        self._size, self.report, self.code = size, report, code
        self.entries = entries  # each distinct one, in the order of their codes

    def having(self, phrase: Sequence[str], prefix: bool = False) -> np.ndarray:
        """Which reports have these entries in a row. With `prefix`, the last need only begin an entry."""
        starts = np.ones(max(len(self.code) - len(phrase) + 1, 0), bool)
        for offset, wanted in enumerate(phrase):
            fits = str.startswith if prefix and offset == len(phrase) - 1 else str.__eq__
            fitting = np.array([fits(entry, wanted) for entry in self.entries], bool)
            starts &= fitting[self.code[offset : offset + len(starts)]]
        return np.bincount(self.report[: len(starts)][starts], minlength=self._size) > 0


def index_texts(texts: Sequence[str]) -> Index:
    """Marks and the end of each text are entries too, so that no phrase runs across them."""
    numbers: dict[str, int] = {}
    reports, codes = [np.empty(0, np.int32)], [np.empty(0, np.int32)]
    for first in range(0, len(texts), CHUNK):
        tokens = tokenize(texts[first : first + CHUNK], (), ())
        code = np.array([numbers.setdefault(word, len(numbers)) for word in tokens.words], np.int32)
        report = (np.searchsorted(tokens.origins, tokens.start, "right") - 1).clip(0)
        reports.append((report + first).astype(np.int32))
        codes.append(code[tokens.word])
    return Index(len(texts), np.concatenate(reports), np.concatenate(codes), list(numbers))


def index_names(size: int, report: np.ndarray, names: Sequence[str]) -> Index:
    code, distinct = pd.factorize(np.array(names, object))
    return Index(size, report, code, list(distinct))
