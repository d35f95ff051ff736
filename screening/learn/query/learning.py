"""Learn queries on some of the labelled reports, and measure them on the rest."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from screening.errors import Notify
from screening.learn.features import features_of
from screening.learn.folds import group_folds, groups_of
from screening.learn.query.search import QuerySearch
from screening.learn.query.tree import Leaf, learn_query
from screening.learn.query.wording import any_text, query_text
from screening.results.screened import ScreenedBatch

PARTS = 3  # one is held out
ODDS_RATIO, LOWEST_THRESHOLD = 5, 0.1


def default_threshold(base_rate: float) -> float:
    """Well above the base rate, but below 1 however common the cases are."""
    return max(LOWEST_THRESHOLD, ODDS_RATIO * base_rate / (1 - base_rate + ODDS_RATIO * base_rate))


def learn_queries(
    run: ScreenedBatch,
    y: np.ndarray,
    kinds: Sequence[str],
    select: str,
    threshold: float | None,
    seed: int,
    notify: Notify,
) -> pd.DataFrame:
    """A row for each leaf that passes the threshold, and one for all of them together."""
    reports, features = run.batch.reports, features_of(run, kinds)
    groups = groups_of(reports)
    held = group_folds(groups, y, PARTS, seed) == 0
    learned = learn_query(features.take(np.flatnonzero(~held)), y[~held], seed, groups[~held], select)
    threshold = default_threshold(y[~held].mean()) if threshold is None else threshold
    notify(
        f"Learned from {(~held).sum():,} reports (cases: {y[~held].sum():,}) and measured on {held.sum():,} held out "
        f"(cases: {y[held].sum():,}). Threshold: {threshold:.3f}."
    )
    leaves = [leaf for leaf in learned.leaves if leaf.conditions and leaf.probability >= threshold]
    # A leaf of three reports may be pure, but it is not the one to read first.
    leaves.sort(key=lambda leaf: -leaf.cases)
    if not learned.leaves[0].conditions:
        notify("No query told the cases from the other reports. Try more labels, or other --features.")
    elif not leaves:
        notify(f"No query reached the threshold. The best has a probability of {learned.leaves[0].probability:.3f}.")
    search, unseen = QuerySearch(reports, lambda: run), features.take(np.flatnonzero(held))
    texts = [query_text(leaf.conditions, search) for leaf in leaves]

    def row(name: str, text: str, parts: Sequence[Leaf]) -> tuple[object, ...]:
        matched = y[held][np.any([leaf.matches(unseen) for leaf in parts], axis=0)]
        taught, cases, found = sum(leaf.reports for leaf in parts), sum(leaf.cases for leaf in parts), matched.sum()
        precision = found / len(matched) if len(matched) else np.nan
        return name, text, cases / taught, precision, found / y[held].sum(), taught, cases, len(matched), found

    rows = [row(str(place + 1), texts[place], [leaf]) for place, leaf in enumerate(leaves)]
    if len(leaves) > 1:
        rows.append(row("any", any_text(leaves, search), leaves))
    counts = [f"{part}_{what}" for part in ("training", "held_out") for what in ("reports", "cases")]
    return pd.DataFrame(rows, columns=["leaf", "query", "probability", "precision", "recall", *counts])
