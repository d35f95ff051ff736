"""Counts of a screened batch. They count reports, not rates, and `top` and `min_score` do not shorten them."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np
import pandas as pd

from screening.classify.levels import REPORTED
from screening.reports.parsers import lot_key
from screening.reports.wording import dose_names, summary
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.results.tables.parts import by_definition

ANY = "(any)"  # in place of a definition: each report once, at its best level
NOT_STATED = "(not stated)"
LEVELS = [f"proposed_level_{level}" for level in range(1, REPORTED + 1)]
COUNTS = ["cases", *LEVELS, "serious_cases"]
LEADING = 10  # vaccines or lots


def _is_case(rating: Rating) -> np.ndarray:
    return (rating.level > 0) & (rating.level < REPORTED)


def by_level(run: ScreenedBatch, review: pd.DataFrame) -> pd.DataFrame:
    """A row for each definition, most cases first. `cases` are the reports with a proposed level of 1 to 3."""
    rows, serious = [], run.batch.reports.has_items("serious")
    for rating in run.ratings:
        definition, is_case = rating.definition, _is_case(rating)
        own = review[review.definition == definition.name]
        rows.append(
            {
                "definition": definition.name,
                "cases": int(is_case.sum()),
                **dict(zip(LEVELS, np.bincount(rating.level, minlength=REPORTED + 1)[1:], strict=True)),
                "serious_cases": int((is_case & serious).sum()),
                "terms_only": int((rating.matched & (rating.level == 0)).sum()),
                "to_review": len(own),
                "decided_cases": int(own.decision.isin(["case"]).sum()),
                "level_logic": definition.checked,
            }
        )
    return pd.DataFrame(rows).sort_values("cases", ascending=False, kind="stable")


def headline(run: ScreenedBatch, review: pd.DataFrame) -> pd.DataFrame:
    """One row, in which a report counts once whatever its definitions. A case is decided once all of those are."""
    is_case = np.any([_is_case(each) for each in run.ratings], axis=0)
    is_named = np.any([each.level == REPORTED for each in run.ratings], axis=0)
    counts = {
        "cases": is_case.sum(),
        "serious": (is_case & run.batch.reports.has_items("serious")).sum(),
        "only_named": (is_named & ~is_case).sum(),
    }
    if run.history is not None:
        is_open = np.zeros(len(is_case), np.bool_)
        for rating, rows in by_definition(run, review):
            is_undecided = _is_case(rating)
            is_undecided[rows.index[rows.review_state == "decided"]] = False
            is_open |= is_undecided
        counts["undecided"] = is_open.sum()
    return pd.DataFrame([counts])


def review_states(review: pd.DataFrame) -> pd.DataFrame:
    states = review.review_state if "review_state" in review else pd.Series()
    return states.astype(str).value_counts().reset_index()


def by_vaccine(run: ScreenedBatch) -> pd.DataFrame:
    return _by(run, "vaccine", str.upper)


def by_lot(run: ScreenedBatch) -> pd.DataFrame:
    """With the vaccines that each lot was given as."""
    doses = run.batch.reports.column("doses").flatten()
    given = pd.DataFrame({"lot": doses.field("lot").to_pandas(), "vaccine": dose_names(doses).to_pandas()})
    names: dict[str, dict[str, None]] = defaultdict(dict)
    for lot, vaccine in given[(given != "").all(axis=1)].value_counts().index.tolist():  # the commonest first
        names[lot_key(lot)][vaccine] = None
    table = _by(run, "lot", lot_key)
    return table.assign(vaccines=["; ".join(names[lot_key(lot)]) for lot in table.lot])


def leading(table: pd.DataFrame) -> pd.DataFrame:
    """Of a table by vaccine or by lot, those with most cases, and their definitions in words."""
    name, table = table.columns[0], table[table.cases > 0]
    first = table[table.definition == ANY].head(LEADING)
    words = []
    for value in first[name]:
        own = table[(table.definition != ANY) & (table[name] == value)]
        words.append(", ".join(f"{each} {cases:,}" for each, cases in zip(own.definition, own.cases, strict=True)))
    if "vaccines" in first:  # a lot is shown with its commonest vaccine
        named = (each.partition("; ")[0] for each in first.vaccines)
        words = [": ".join(filter(None, pair)) for pair in zip(named, words, strict=True)]
    return first[[name, *COUNTS, "reports"]].assign(definitions=words)


def set_aside_causes(set_aside: pd.DataFrame) -> pd.DataFrame:
    return set_aside.groupby("cause").size().sort_values(ascending=False, kind="stable").reset_index(name="rows")


def _by(run: ScreenedBatch, name: str, key: Callable[[str], str]) -> pd.DataFrame:
    """A row for each value and definition that has a level, most cases first. A report counts under each of its values.

    Values with the same key are one, under the commonest spelling.
    """
    values = pd.Series(summary(run.batch.reports, f"{name}s").to_pylist(), dtype=object).explode().fillna(NOT_STATED)
    keyed = values.map({value: key(value) for value in set(values)})
    pairs = pd.DataFrame({"report": values.index, "value": values.array, "key": keyed.array})
    spelling = pairs.groupby(["key", "value"]).size().sort_values(ascending=False, kind="stable").reset_index()
    pairs = pairs.drop_duplicates(["report", "key"])
    group, keys = pd.factorize(pairs.key)
    names, report = spelling.drop_duplicates("key").set_index("key").value[keys].array, pairs.report.to_numpy()

    levels = [(rating.definition.name, rating.level) for rating in run.ratings]
    tables, is_serious = [], run.batch.reports.has_items("serious")[report]
    for definition, level in [(ANY, _best_levels(run)), *levels]:
        counts = _by_value_and_level(group, level[report], len(keys))
        serious = _by_value_and_level(group[is_serious], level[report[is_serious]], len(keys))
        columns = {
            name: names,
            "definition": definition,
            "cases": counts[:, 1:REPORTED].sum(axis=1),
            **dict(zip(LEVELS, counts[:, 1:].T, strict=True)),
            "serious_cases": serious[:, 1:REPORTED].sum(axis=1),
            "reports": counts.sum(axis=1),
        }
        tables.append(pd.DataFrame(columns)[counts[:, 1:].any(axis=1)])
    return pd.concat(tables).sort_values(
        ["cases", name, "definition"], ascending=[False, True, True], ignore_index=True
    )


def _best_levels(run: ScreenedBatch) -> np.ndarray:
    """Each report's most certain level under any definition, or 0."""
    best = np.zeros_like(run.ratings[0].level)
    for level in range(REPORTED, 0, -1):
        for rating in run.ratings:
            best[rating.level == level] = level
    return best


def _by_value_and_level(values: np.ndarray, levels: np.ndarray, size: int) -> np.ndarray:
    """How often each of `size` values has each level, from 0."""
    counts = np.zeros((size, REPORTED + 1), np.int64)
    np.add.at(counts, (values, levels), 1)
    return counts
