"""What lies behind a ranking: weights and products, criteria, and a model's effects."""

import gc
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd

from screening.classify.criteria import criteria_table
from screening.errors import InputError
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

COUNTED = ["count", "report_weight", "product"]  # the columns of the breakdown that a correction changes
EXPLAINED_AT_ONCE = 20_000  # reports; their texts are read back for it


def breakdown(run: ScreenedBatch) -> Iterator[pd.DataFrame]:
    build = breakdown_of if run.history is None else _before_and_after
    return (build(run, rating, run.kept(rating)[0]) for rating in run.one_by_one())


def _before_and_after(run: ScreenedBatch, rating: Rating, places: np.ndarray) -> pd.DataFrame:
    """aefi's own figures, then the corrected ones. A term that only one of them has is 0 in the other."""
    after = rating.scores.products(places)
    before = rating.uncorrected.scores.products(places) if rating.uncorrected else after
    after = after.rename(columns={name: f"corrected_{name}" for name in COUNTED})
    table = before.merge(after, how="outer").fillna(0).astype({"count": np.int64, "corrected_count": np.int64})
    scored = pd.Index([term.id for term in rating.definition.scored])
    order = np.lexsort((scored.get_indexer(pd.Index(table.term)), pd.Index(places).get_indexer(pd.Index(table.report))))
    return _titled(run, rating, table.take(order))


def criteria(run: ScreenedBatch) -> Iterator[pd.DataFrame]:
    """For the ranked reports that have a scored term or a level."""
    for rating in run.one_by_one():
        places = run.kept(rating)[0]
        places = places[rating.matched[places]]
        for part in np.array_split(places, 1 + len(places) // EXPLAINED_AT_ONCE):
            yield criteria_of(run, rating, part)


def effects(run: ScreenedBatch) -> Iterator[pd.DataFrame]:
    yield effects_of(run, run.kept(run.ratings[0])[0])


def query_vector(run: ScreenedBatch) -> Iterator[pd.DataFrame]:
    return (rating.scores.query_table() for rating in run.ratings)


def breakdown_of(run: ScreenedBatch, rating: Rating, places: np.ndarray) -> pd.DataFrame:
    """The figures of this rating, and so the corrected ones where it has corrections."""
    return _titled(run, rating, rating.scores.products(places))


def criteria_of(run: ScreenedBatch, rating: Rating, places: np.ndarray) -> pd.DataFrame:
    evidence = run.evidence_of(rating, places)
    if any(fact.kind in ("age under", "age from") for fact in rating.definition.facts):
        evidence = replace(evidence, known_ages=run.found.ages(places))
    table = criteria_table(rating.definition, evidence)
    gc.collect(0)  # explaining leaves cycles behind, and the command line does not look for them
    table = _titled(run, rating, table.assign(report=places[table.report.to_numpy(np.intp)]))
    table.insert(2, "level", [str(level or "") for level in rating.level[table.index.to_numpy(np.intp)]])
    return table.assign(level_logic=rating.definition.checked).astype(str)


def effects_of(run: ScreenedBatch, places: np.ndarray) -> pd.DataFrame:
    if run.learned is None:
        raise InputError("Only a learned score has a table of effects. Give --rank MODEL.")
    return _titled(run, run.ratings[0], run.learned.effects(places))


def _titled(run: ScreenedBatch, rating: Rating, table: pd.DataFrame) -> pd.DataFrame:
    table = table.set_index("report")
    table.insert(0, "report_id", pd.Index(run.ids.array[table.index.to_numpy(np.intp)]))
    table.insert(1, "definition", rating.definition.name)
    return table
