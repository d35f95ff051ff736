"""Explain proposed levels: the branch that was met, what barred a higher level, and what to ask next."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial

import numpy as np
import pandas as pd

from screening.classify.levels import WITHDRAWN, Levels, evaluate, propose
from screening.classify.lines import Explainer, Gap, Remark
from screening.classify.missing import Way, fewest_missing
from screening.classify.quotes import Quotes
from screening.definitions.definition import Definition
from screening.definitions.logic import Leaf, Node, Rule, walk
from screening.extract.evidence import Evidence

COLUMNS = ["report", "answer", "criterion", "detail"]


def criteria_table(definition: Definition, evidence: Evidence) -> pd.DataFrame:
    """Rows for the reports that mention any of the definition's terms. docs/results.md explains each `answer`."""
    if not (definition.levels or definition.diagnosis):
        return pd.DataFrame(columns=COLUMNS)
    levels = propose(definition, evidence)
    quotes, rows = Quotes(levels.best, evidence), []
    for episode, (report, remarks) in enumerate(
        zip(levels.rows.tolist(), _remarks(levels, evidence, quotes), strict=True)
    ):
        if levels.withdrawn[episode]:
            rows.append((report, "barred", WITHDRAWN, quotes.denials(episode, definition.diagnosis)))
        for answer, criterion, parts, in_context in remarks:
            words = (_words(part, quotes, episode, in_context) for part in parts)
            rows.append((report, answer, criterion, "".join(words)))
    return pd.DataFrame(rows, columns=COLUMNS)


def _words(part: str | Gap | Sequence[Leaf], quotes: Quotes, episode: int, in_context: bool) -> str:
    if isinstance(part, Gap):
        return quotes.gap(episode, part.signs)
    return part if isinstance(part, str) else quotes.of(episode, part, in_context)


def _remarks(levels: Levels, evidence: Evidence, quotes: Quotes) -> Iterator[list[Remark]]:
    """For each report. Many have the same answers, and then differ only in their quotes."""
    definition, evaluation = levels.best.definition, evaluate(levels.best, evidence, levels.spread)
    nodes = list(
        walk(*definition.levels.values(), *definition.diagnosis, *definition.diagnosis_unless, *definition.terms)
    )
    final = [evaluation[node] for node in nodes]
    stated = [evaluation.stated(node) for node in nodes if isinstance(node, Rule)]
    keys = np.array([levels.level, levels.unbarred, *levels.barred_by.values(), *final, *stated], np.int8).T
    known: dict[bytes, list[Remark]] = {}
    missing: dict[bytes, Callable[[Node], Way | None]] = {}
    for episode, (level, key) in enumerate(zip(levels.level.tolist(), map(bytes, keys), strict=True)):
        # Which terms are one finding, and their times, are not in the key. They matter only to a branch that is met.
        if key not in known or level in definition.levels:
            bars = [node for node, barred in levels.barred_by.items() if barred[episode]]
            are_within, quoted = partial(quotes.are_within, episode), partial(quotes.of, episode)
            brancher = evaluation.brancher(episode)
            if key not in missing:
                missing[key] = cache(partial(fewest_missing, answer=brancher.answer))
            explainer = Explainer(definition, brancher, level, bars, are_within, quoted, missing[key])
            known[key] = list(explainer.remarks())
        yield known[key]
