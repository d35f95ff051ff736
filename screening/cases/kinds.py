"""What each choice of --cases counts."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.cases.reviewed import Reviewed
from screening.definitions.definition import Definition
from screening.definitions.meddra import normal_form
from screening.reports.arrays import any_item
from screening.reports.columnar import Reports
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.settings import Settings

LEVELS_OF = {"1-4": ("1", "2", "3", "4"), "1-3": ("1", "2", "3"), "1-2": ("1", "2"), "1": ("1",)}
_OTHERS = {
    "decided": "those that reviewers decided are cases",
    "coded": "those with the definition's diagnosis among their coded terms",
    "all": "every report",
}


def meets(run: ScreenedBatch, rating: Rating, review: Reviewed) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """Which reports of the batch are cases, and each of the others under one reason."""
    kind, is_confirmed = run.settings.cases, review.decisions == "case"
    if kind == "all":
        return np.ones(len(run.ids), np.bool_), {}
    if kind == "coded":
        is_case = has_coded_diagnosis(run.batch.reports, rating.definition)
        return is_case, {"No coded diagnosis": ~is_case}
    is_refused = review.decisions == "not a case"
    if kind == "decided":
        return is_confirmed, {"Not a case, by review": is_refused, "Not decided": ~is_confirmed & ~is_refused}
    is_case = np.isin(review.levels, LEVELS_OF[kind])
    if "3" in LEVELS_OF[kind]:  # a reviewer's case with no level meets the definition at some level
        is_case |= is_confirmed & (review.levels == "")
    has_none = (review.levels == "") & ~is_confirmed & ~is_refused
    why_not = {"No proposed level": has_none, "Not a case, by review": is_refused}
    return is_case, why_not | {"A less certain level than was asked for": ~is_case & ~has_none & ~is_refused}


def has_coded_diagnosis(reports: Reports, definition: Definition) -> np.ndarray:
    wanted = {normal_form(name) for term in definition.diagnosis for member in term.family() for name in member.coded}
    return np.concatenate([_have_any(piece.column("coded"), wanted) for piece in reports.pieces()])


def _have_any(coded: pa.ListArray, wanted: set[str]) -> np.ndarray:
    spellings = [name for name in coded.flatten().unique().to_pylist() if normal_form(name) in wanted]
    return any_item(coded, np.asarray(pc.is_in(coded.flatten(), pa.array(spellings, pa.string()))))


def cases_in_words(settings: Settings) -> str:
    """How cases are chosen, to end a sentence."""
    if settings.cases in _OTHERS:
        words = _OTHERS[settings.cases]
    else:
        words = "proposed level 1" if settings.cases == "1" else f"proposed levels 1 to {settings.cases[-1]}"
        if settings.store:
            words += ", or the reviewers' decision where there is one"
    if settings.in_window:
        words += "; only inside the risk window"
    return f"{words}; each group of likely duplicates once" if settings.duplicates else words
