"""The rows of the page, each with the view that opens from it."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from screening.decisions.verdicts import Verdict
from screening.results.screened import ScreenedBatch
from screening.results.tables.listed import by_definition, why_listed
from screening.results.tables.ranking import ranking_of
from screening.results.tables.views import View, case_views, plain_views

_NO_ROW = {"triage_points": None, "listed_because": ""} | dict.fromkeys(Verdict._fields, "")


def page_rows(run: ScreenedBatch, listed: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """The listed rows, those with a level that were cut from the ranking, and those for which 0 is no reassurance."""
    places = [
        np.r_[rows.index, np.setdiff1d(np.flatnonzero(rating.level), rows.index)]
        for rating, rows in by_definition(run, listed)
    ]
    rest = np.setdiff1d(np.arange(len(run.ids)), np.concatenate(places))
    reasons = why_listed(run, rest[run.ids.iloc[rest].argsort(kind="stable")])
    others = np.array(list(reasons), np.intp)
    reasons |= why_listed(run, np.flatnonzero(run.found.not_english))  # even where a coded term has ranked it
    if len(places) == 1:  # with one definition, what such a report denies is worth marking
        places = [np.r_[places[0], others]]
    for rating, chosen in zip(run.ratings, places, strict=True):
        verdicts = {} if run.history is None else _verdicts(ranking_of(run, rating), chosen)
        views = []
        for place, view in zip(chosen.tolist(), case_views(run, rating, chosen), strict=True):
            points = round(float(rating.triage.points[place]), 6)
            own = {"triage_points": points, "listed_because": reasons.get(place, "")}
            views.append(view | _NO_ROW | own | verdicts.get(place, {}))
        yield _table(chosen, views)
    if len(places) > 1:
        plain = zip(plain_views(run, others), others.tolist(), strict=True)
        yield _table(others, [view | _NO_ROW | {"listed_because": reasons[place]} for view, place in plain])


def _verdicts(ranking: pd.DataFrame, places: np.ndarray) -> dict[Any, Any]:
    rows = ranking[ranking.index.isin(places)].reindex(columns=list(Verdict._fields))
    return rows.astype(object).fillna("").astype(str).to_dict("index")


def _table(places: np.ndarray, views: list[View]) -> pd.DataFrame:
    return pd.DataFrame({"view": pd.Series(views, places, object)})
