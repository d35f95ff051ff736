"""The line list: a row for each case, and beside each value that came from text, its words."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

import pandas as pd

from screening.case_series.case import SeriesCase
from screening.case_series.onset_quotes import onset_quotes
from screening.cases.choice import Cases
from screening.classify.onset import days_in_words
from screening.details.columns import DetailColumn
from screening.reports.ages import cut_age
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

_NUMBERS = ("age", "onset_days")
_COLUMNS = (
    *("report_id", "definition", "level", "age", "sex", "vaccine", "vaccine_type", "manufacturer", "lot", "dose"),
    *("vaccination_date", "onset_days", "received_date", "died", "hospitalised", "from_text", "conflicts"),
    *("proposed_level", "decision", "onset", "in_window", "state"),
)
_QUOTED = ("age", "sex", "vaccine", "manufacturer", "dose", "died", "hospitalised")


def line_list(
    run: ScreenedBatch, rating: Rating, chosen: Cases, cases: Sequence[SeriesCase], details: Sequence[DetailColumn]
) -> pd.DataFrame:
    proposed = rating.level[chosen.places].tolist()
    rows = [
        _facts(case) | _judged(case, rating, level, decision)
        for case, level, decision in zip(cases, proposed, chosen.decisions, strict=True)
    ]
    columns = {name: _column([row[name] for row in rows], name in _NUMBERS) for name in _COLUMNS}
    for detail in details:
        values = ["; ".join(each) for each in detail.values] if detail.kind == "several" else detail.values
        columns[detail.name] = _column(values, detail.kind == "number")
    if exact := [columns[detail.name] for detail in details if detail.is_exact_onset]:
        is_guess = pd.concat(exact, axis=1).isna().all(axis=1) & columns["onset_days"].between(0, 1, "neither")
        columns["onset"] = columns["onset"].mask(is_guess, "about " + columns["onset"])
    quotes = {name: [case.facts.quotes.get(name, "") for case in cases] for name in _QUOTED}
    quotes["onset"] = onset_quotes(run, rating, chosen.places)
    quotes |= {detail.name: detail.quotes for detail in details}
    return pd.DataFrame(columns | {f"{name}_quote": _column(words) for name, words in quotes.items()})


def _facts(case: SeriesCase) -> dict[str, Any]:
    report, facts = case.report, case.facts
    conflicts = dict(facts.conflicts)
    if case.has_later_onset and report.onset_days is not None:
        conflicts["onset"] = (
            f"the form's first symptom: {days_in_words(report.onset_days)}; used: {days_in_words(case.onset_days)}"
        )
    return {
        "report_id": report.id,
        "age": None if report.age is None else cut_age(report.age),
        "sex": report.sex,
        "vaccine": _joined(dose.name for dose in report.doses),
        "vaccine_type": _joined(dose.vaccine_type for dose in report.doses),
        "manufacturer": _joined(dose.manufacturer for dose in report.doses),
        "lot": _joined(dose.lot for dose in report.doses),
        "dose": _joined(dose.number for dose in report.doses),
        "vaccination_date": str(report.vaccination_date or ""),
        "received_date": str(report.received_date or ""),
        "died": yes_or_no(facts.died),
        "hospitalised": yes_or_no(facts.hospitalised),
        "from_text": "; ".join(facts.quotes),
        "conflicts": " | ".join(f"{name}: {words}" for name, words in conflicts.items()),
        "state": report.state,
    }


def _judged(case: SeriesCase, rating: Rating, proposed: int, decision: str) -> dict[str, Any]:
    is_known = not math.isnan(case.onset_days)
    return {
        "definition": rating.definition.name,
        "level": case.level,
        "proposed_level": str(proposed or ""),
        "decision": decision,
        "onset_days": round(case.onset_days, 6),
        "onset": days_in_words(case.onset_days) if is_known else "",
        "in_window": yes_or_no(case.is_within(rating.definition.risk_window)),
    }


def yes_or_no(answer: bool | None) -> str:
    return {True: "yes", False: "no", None: ""}[answer]


def _joined(items: Iterable[str]) -> str:
    """A blank item keeps its place, so that the columns of a report's doses stay in step."""
    listed = list(items)
    return "; ".join(listed) if any(listed) else ""


def _column(values: Sequence[Any], is_number: bool = False) -> "pd.Series[Any]":
    return pd.Series(values, dtype=float if is_number else str)
