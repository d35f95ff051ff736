"""What a model sees of each report: raw counts, with nothing fitted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
from scipy.sparse import csr_array, hstack
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from Stemmer import Stemmer

from screening.definitions.language import Status
from screening.definitions.meddra import normal_form
from screening.learn.index import index_texts
from screening.reports.report import TEXT_FIELDS
from screening.results.screened import ScreenedBatch
from screening.settings import Fields

STRUCTURED = ("finding:", "level:", "reason:", "score:")  # the extractor's features


@dataclass(frozen=True)
class Features:
    counts: csr_array  # reports x features
    names: np.ndarray

    def take(self, rows: np.ndarray) -> "Features":
        return Features(self.counts[rows], self.names)

    def aligned(self, names: np.ndarray) -> csr_array:
        """The counts of these features, in their order; 0 for one that no report here has."""
        places = pd.Index(self.names).get_indexer(pd.Index(names))
        known = np.flatnonzero(places >= 0)
        return self.counts @ csr_array((np.ones(len(known)), (places[known], known)), (len(self.names), len(names)))


@lru_cache(maxsize=2**18)
def stem(word: str) -> str:
    """Snowball's English stem; nothing for a stop word, a number or a mark."""
    is_word = word.isalpha() and (len(word) > 1 or not word.isascii())  # in Chinese, one character is a word
    return Stemmer("english").stemWord(word) if is_word and word not in ENGLISH_STOP_WORDS else ""


def features_of(run: ScreenedBatch, kinds: Sequence[str]) -> Features:
    blocks = [block for kind in dict.fromkeys(kinds) for block in _KINDS[kind](run)]
    return Features(
        csr_array(hstack([block.counts for block in blocks])), np.concatenate([block.names for block in blocks])
    )


def _block(
    size: int, report: np.ndarray, code: np.ndarray, names: Sequence[str], values: np.ndarray | None = None
) -> Features:
    counts = np.ones(len(report)) if values is None else values
    return Features(csr_array((counts, (report, code)), (size, len(names))), np.array(names, object))


def _stemmed(run: ScreenedBatch, field: str) -> tuple[np.ndarray, np.ndarray, list[str]]:
    """The report and the number of each stem of a field, in reading order, and the stems."""
    read = run.settings.evidence != Fields.CODED
    texts = run.batch.reports.values(field) if read else [""] * len(run.ids)
    index, numbers = index_texts(texts), {"": 0}
    code = np.array([numbers.setdefault(stem(word), len(numbers)) for word in index.entries])[index.code] - 1
    return index.report[code >= 0], code[code >= 0], list(numbers)[1:]


def _words(run: ScreenedBatch) -> list[Features]:
    stemmed = {field: _stemmed(run, field) for field in TEXT_FIELDS}
    return [
        _block(len(run.ids), report, code, [f"{field}:{word}" for word in words])
        for field, (report, code, words) in stemmed.items()
    ]


def _pairs(run: ScreenedBatch) -> list[Features]:
    report, code, words = _stemmed(run, "narrative")
    together = report[1:] == report[:-1]
    pair, pairs = pd.factorize((code[:-1] * len(words) + code[1:])[together])
    names = [
        f"narrative:{words[first]} {words[second]}"
        for first, second in zip(*np.divmod(pairs, len(words) or 1), strict=True)
    ]
    return [_block(len(run.ids), report[1:][together], pair, names)]


def _listed(size: int, prefix: str, lists: Sequence[Sequence[str]]) -> Features:
    code, names = pd.factorize(np.array([name for names in lists for name in names], object))
    return _block(size, np.repeat(np.arange(size), list(map(len, lists))), code, [f"{prefix}:{name}" for name in names])


def _coded(run: ScreenedBatch) -> list[Features]:
    coded = [()] * len(run.ids) if run.settings.evidence == Fields.NARRATIVE else run.batch.reports.values("coded")
    return [_listed(len(run.ids), "coded", [sorted(set(map(normal_form, names))) for names in coded])]


def _findings(run: ScreenedBatch) -> list[Features]:
    size, (rating,), findings = len(run.ids), run.ratings, run.found.findings
    names = [f"finding:{term.id} {status.name.lower()}" for term in run.found.terms for status in Status]
    levelled = np.flatnonzero(rating.level)
    blocks = [
        _block(size, findings.report.to_numpy(), (findings.term * len(Status) + findings.status).to_numpy(), names),
        _block(size, levelled, rating.level[levelled] - 1, [f"level:{level}" for level in range(1, 5)]),
        _listed(size, "reason", [reason.split("; ") if reason else [] for reason in rating.triage.reason]),
    ]
    # Batch weights would make a report's features depend on the other reports, test reports included.
    if rating.scores.frequencies.source != "batch":
        for name, values in (("cosine", rating.scores.cosine), ("triage", rating.triage.points)):
            scored = np.flatnonzero(values > 0)
            blocks.append(_block(size, scored, np.zeros_like(scored), [f"score:{name}"], values[scored]))
    return blocks


_KINDS: dict[str, Callable[[ScreenedBatch], list[Features]]] = {
    "words": _words,
    "pairs": _pairs,
    "coded": _coded,
    "findings": _findings,
}
