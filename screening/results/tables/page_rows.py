"""The rows of the page: a view for each listed report and definition, with what the list needs beside it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from screening.decisions.verdicts import Verdict, verdicts
from screening.reports.report import TEXT_FIELDS, Dose
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.results.tables.page_room import opening, rows_kept, texts_cut
from screening.results.tables.parts import by_definition, in_parts
from screening.results.tables.view_facts import View
from screening.results.tables.views import case_views, plain_views
from screening.results.tables.worth import why_also_listed, worth_reading

_UNREVIEWED = Verdict(review_state="")  # with no store, or under no definition


def page_listed(run: ScreenedBatch, listed: pd.DataFrame) -> pd.DataFrame:
    """The listed rows and those that `top` must not cut, in reading order, and whether each is `kept` on the page."""
    parts = []
    for rating, rows in by_definition(run, listed):
        is_worth = _worth(run, rating, list(_verdicts(run, rating)))
        places = np.union1d(rows.index.to_numpy(np.intp), np.flatnonzero(is_worth))
        columns = {
            "definition": rating.definition.name,
            "level": np.where(rating.level[places] > 0, rating.level[places], np.nan),
            "worth": is_worth[places],
            "points": (run.learned.scores if run.learned else rating.triage.points)[places].round(12),
            "report_id": run.ids.array[places],
        }
        parts.append(pd.DataFrame(columns, places))
    order = ["level", "worth", "points", "report_id"]
    table = pd.concat(parts).sort_values(order, ascending=[True, False, False, True])
    return table.assign(kept=rows_kept(run, table))


def page_cut(run: ScreenedBatch, listed: pd.DataFrame) -> pd.DataFrame:
    """The reports whose text is cut. Room goes first to those that aefi could not read."""
    ranked = listed.index.to_numpy(np.intp)
    others = np.array(list(_reasons(run, np.unique(ranked))), np.intp)
    unread = np.flatnonzero(run.found.not_english)
    return pd.DataFrame(index=texts_cut(run, pd.Index(np.r_[unread, ranked, others]).unique().to_numpy()))


def page_rows(run: ScreenedBatch, listed: pd.DataFrame, cut: pd.DataFrame) -> Iterator[pd.DataFrame]:
    """The rows that are kept, and the reports for which 0 is no reassurance."""
    kept = [rows for _, rows in by_definition(run, listed[listed.kept].sort_index())]
    places, worth = [rows.index.to_numpy(np.intp) for rows in kept], [set(rows.index[rows.worth]) for rows in kept]
    ranked = np.unique(np.concatenate(places))
    reasons = _reasons(run, ranked)
    others = np.setdiff1d(np.array(list(reasons), np.intp), ranked)
    facts = _list_facts(run, np.r_[ranked, others])

    def row(place: int, view: View, verdict: Verdict, points: float | None, is_worth: bool) -> View:
        own = {
            "facts": view["facts"] | facts[place],
            "triage_points": points,
            "worth": is_worth or bool(run.found.not_english[place]),
            "listed_because": reasons.get(place, ""),
        }
        if place in cut.index:
            own |= {field: opening(view[field], view["report_id"]) for field in TEXT_FIELDS}
        return view | verdict._asdict() | own

    if len(places) == 1:  # with one definition, what such a report denies is worth marking
        places, others = [np.r_[places[0], others]], others[:0]
    undecided = _UNREVIEWED if run.history is None else Verdict()
    for rating, chosen, worthy in zip(run.ratings, places, worth, strict=True):
        points, own = rating.triage.points.round(6), _verdicts(run, rating)
        for part in in_parts(run, chosen):
            views = zip(part.tolist(), case_views(run, rating, part), strict=True)
            rows = [row(at, view, own.get(at, undecided), float(points[at]), at in worthy) for at, view in views]
            yield _table(part, rows)
    if len(others):
        views = zip(others.tolist(), plain_views(run, others), strict=True)
        yield _table(others, [row(at, view, _UNREVIEWED, None, False) for at, view in views])


def _verdicts(run: ScreenedBatch, rating: Rating) -> dict[int, Verdict]:
    return verdicts(run.history or [], rating.definition.name, run.batch.reports)


def _worth(run: ScreenedBatch, rating: Rating, decided: list[int]) -> np.ndarray:
    """`top` and `min_score` shorten the head of the order, but never cut a level or a decision."""
    is_kept = rating.level > 0
    is_kept[run.kept(rating)[0]] = True
    is_worth: np.ndarray = worth_reading(run, rating) & is_kept
    is_worth[decided] = True
    return is_worth


def _reasons(run: ScreenedBatch, ranked: np.ndarray) -> dict[int, str]:
    """Why each report is listed that no definition ranks, and each that is not in English."""
    reasons = why_also_listed(run, ranked)
    if run.settings.duplicates:  # so that every link to a duplicate leads somewhere
        groups = run.duplicate_groups
        is_linked = (groups > 0) & np.isin(groups, groups[[*ranked, *reasons]])
        is_linked[ranked] = False
        reasons = dict.fromkeys(np.flatnonzero(is_linked).tolist(), "likely duplicate") | reasons
    return reasons


def _list_facts(run: ScreenedBatch, places: np.ndarray) -> dict[int, View]:
    """What the list and its filters know of a report, beyond the facts of its view."""
    reports = run.batch.reports[places].having(["doses", "age_group"])
    by_id = np.empty(len(run.ids), np.intp)
    by_id[run.batch.reports.order()] = np.arange(len(run.ids))
    return {
        place: {
            "id_order": int(by_id[place]),
            "age_group": report.age_group,
            "vaccine_types": sorted({_type(dose) for dose in report.doses} - {""}),
            "duplicate_group": int(run.duplicate_groups[place]) if run.settings.duplicates else 0,
            "no_text": not run.found.has_text[place],
        }
        for place, report in zip(places.tolist(), reports, strict=True)
    }


def _type(dose: Dose) -> str:
    """Where no type is stated, a name such as "COVID19 (COVID19 (MODERNA))" begins with it."""
    return dose.vaccine_type or dose.vaccine.split("(")[0].strip()


def _table(places: np.ndarray, views: list[View]) -> pd.DataFrame:
    return pd.DataFrame({"view": pd.Series(views, places, object)})
