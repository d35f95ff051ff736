"""The ranking: a row for each report and definition."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd

from screening.classify.onset import within
from screening.decisions.verdicts import answer_in_words, review_columns
from screening.reports.arrays import categorical, give_back_memory
from screening.reports.columnar import Reports
from screening.reports.wording import facts_table
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

FACTS = ("age", "sex", "vaccines", "vaccination_date", "onset_date", "received_date")
LAST = ("level_name", "barred_by", "not_english")
CORRECTED = ("corrected_score", "corrected_level", "corrected")  # with a store; `score` and `level` stay aefi's own
SHOWN = 10  # rows for each definition in the terminal


def ranking(run: ScreenedBatch) -> Iterator[pd.DataFrame]:
    """One definition at a time. Users' programs rely on the order of the columns, so new ones come last."""
    facts: pd.DataFrame | None = None
    for rating in run.one_by_one():
        places, columns = _columns(run, rating)
        if len(places) * len(run.ratings) < len(run.ids):  # so few rows that it does not pay to word all reports
            own = _facts(run.batch.reports.only([*FACTS, "doses"])[places])
        else:
            facts = _facts(run.batch.reports) if facts is None else facts
            own = facts.take(places)
        last = {name: columns.pop(name) for name in (*LAST, *CORRECTED) if name in columns}
        yield pd.DataFrame(columns | {name: own[name].array for name in FACTS} | last, index=places, copy=False)


def ranking_of(run: ScreenedBatch, rating: Rating) -> pd.DataFrame:
    """Without the facts."""
    places, columns = _columns(run, rating)
    return pd.DataFrame(columns, index=places, copy=False)


def _columns(run: ScreenedBatch, rating: Rating) -> tuple[np.ndarray, dict[str, Any]]:
    """The places of the ranked reports, and their columns."""
    order, rank = run.kept(rating)
    definition, days, own = rating.definition, run.onset_days(rating)[order], rating.uncorrected or rating
    triage_rank = np.empty(len(run.ids), np.int64)
    triage_rank[run.order(rating.triage.points)] = np.arange(1, len(run.ids) + 1)
    unknown = np.zeros(len(order), np.bool_)
    inside = within(days, definition.risk_window) if definition.risk_window else unknown
    columns = {
        "report_id": run.ids.array[order],
        "definition": _words([definition.name], np.zeros_like(order)),
        "rank": rank,
        "score": own.scores.cosine[order],
        "level": _levels(own, order),
        "triage_rank": triage_rank[order],
        "triage_points": rating.triage.points[order],
        "reason": rating.triage.reason[order],
        "mimics": rating.triage.mimics[order],
        "onset_days": days.round(4),
        "in_risk_window": _answers(inside, ~np.isnan(days) & bool(definition.risk_window)),
        "level_logic": _words([definition.checked], np.zeros_like(order)),
    }
    if run.learned:
        columns["model_score"] = run.learned.scores[order]
    if any(each.definition.match for each in run.ratings):
        columns["smq_match"] = _answers(rating.grades.smq_match[order], bool(definition.match))
    if run.settings.duplicates:
        groups = run.duplicate_groups[order]
        columns["duplicate_group"] = pd.arrays.IntegerArray(groups.astype(np.int64), groups == 0)
    if run.history is not None:
        columns |= review_columns(run.history, definition.name, run.batch.reports, order)
    columns |= {"level_name": _level_names(own, order), "barred_by": rating.triage.barred_by[order]}
    columns["not_english"] = _not_english(run, order)
    if run.history is not None:
        corrected = (rating.scores.cosine[order], _levels(rating, order), _corrected(rating, order))
        columns |= dict(zip(CORRECTED, corrected, strict=True))
    return order, columns


def head_of(run: ScreenedBatch, rating: Rating) -> pd.DataFrame:
    """For the terminal. With several definitions, only reports that have a level, so that one screen holds them.

    Scores and levels are the corrected ones.
    """
    (order, rank), shown = run.kept(rating), rating.level > 0
    if not is_crowded(run):
        shown = shown | (rating.scores.cosine > 0)
    rows = np.flatnonzero(shown[order] | bool(run.learned))[: run.settings.top or SHOWN]
    table = pd.DataFrame({"rank": rank[rows], "report_id": run.ids.array[order[rows]]})
    if run.learned:
        table["model_score"] = run.learned.scores[order[rows]]
    return table.assign(
        score=rating.scores.cosine[order[rows]],
        level=_levels(rating, order[rows]),
        **{"level_name": _level_names(rating, order[rows])} if rating.definition.level_names else {},
        reason=rating.reasons(order[rows]),
        **{"not_english": _not_english(run, order[rows])} if run.found.not_english[order[rows]].any() else {},
        **_review(run, rating, order[rows]) if run.history is not None else {},
    )


def _review(run: ScreenedBatch, rating: Rating, places: np.ndarray) -> dict[str, Any]:
    verdicts, own = run.verdicts_of(rating, places), rating.uncorrected or rating
    columns = {
        "decision": list(map(answer_in_words, verdicts)),
        "review_state": [each.review_state for each in verdicts],
    }
    if (is_corrected := rating.is_corrected(places)).any():
        before = (f"was {own.scores.cosine[place]:.3f}, level {own.level[place] or 'none'}" for place in places)
        columns["corrected"] = [was if yes else "" for was, yes in zip(before, is_corrected, strict=True)]
    return columns


def is_crowded(run: ScreenedBatch) -> bool:
    return len(run.ratings) > 3 and not run.settings.top


def _facts(reports: Reports) -> pd.DataFrame:
    facts = facts_table(reports, FACTS).astype({name: "category" for name in FACTS if name != "age"})
    give_back_memory()
    return facts


def _levels(rating: Rating, places: np.ndarray) -> pd.api.extensions.ExtensionArray:
    return _words(["", "1", "2", "3", "4"], rating.level[places])


def _level_names(rating: Rating, places: np.ndarray) -> pd.api.extensions.ExtensionArray:
    names = [rating.definition.level_names.get(level, "") for level in range(5)]
    return categorical(names, rating.level[places])


def _not_english(run: ScreenedBatch, places: np.ndarray) -> pd.api.extensions.ExtensionArray:
    return _words(["", "yes"], run.found.not_english[places])


def _corrected(rating: Rating, places: np.ndarray) -> pd.api.extensions.ExtensionArray:
    return _words(["", "yes"], rating.is_corrected(places))


def _answers(yes: np.ndarray, known: Any) -> pd.api.extensions.ExtensionArray:
    return _words(["", "no", "yes"], np.where(known, yes + np.int8(1), np.int8(0)))


def _words(words: Sequence[str], codes: np.ndarray) -> pd.api.extensions.ExtensionArray:
    """A column with few distinct values, which is then written without being spelt out for each row."""
    return pd.Categorical.from_codes(codes.astype(np.int8), dtype=_choice(*words), validate=False)


@lru_cache(maxsize=64)
def _choice(*words: str) -> pd.CategoricalDtype:
    return pd.CategoricalDtype(pd.Index(words))
