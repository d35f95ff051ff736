"""A report as one definition sees it, in the form that the pages' case.js draws."""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from screening.classify.onset import with_source, within
from screening.errors import some
from screening.reports.report import TEXT_FIELDS, Report
from screening.reports.wording import facts_table
from screening.results.marks import stretches
from screening.results.rating import Rating
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.explanations import breakdown_of, criteria_of
from screening.results.tables.listings import findings_table
from screening.version import __version__

View = dict[str, Any]
PRODUCTS = ["term", "report_frequency", "query_weight", "count", "report_weight", "product"]
CRITERIA = ["answer", "criterion", "detail"]


def case_views(run: ScreenedBatch, rating: Rating, reports: np.ndarray) -> list[View]:
    """One JSON-ready view for each of these places in the batch, in their order, whether ranked or not.

    Only the findings of this definition's terms are marked. What is not known is None, "" or [].
    """
    found, definition = run.found, rating.definition
    reports = np.asarray(reports, np.intp)
    findings = _by_report(findings_table(found, run.findings_of(rating, reports)))
    products = _by_report(breakdown_of(run, rating, reports)[PRODUCTS].rename(columns={"count": "times"}))
    criteria = _by_report(criteria_of(run, rating, reports)[CRITERIA])
    labels = {term.id: term.label for term in definition.scored}
    onsets = run.onsets(rating, reports)
    days, from_text = onsets.days.to_numpy(), onsets.from_text.to_numpy()
    inside = within(days, definition.risk_window).tolist() if definition.risk_window else None
    reasons, mimics = list(rating.triage.reason[reports]), list(rating.triage.mimics[reports])
    views, source = [], _source(run)
    for row, (place, report, facts) in enumerate(_with_facts(run, reports)):
        known = not math.isnan(days[row])
        views.append(
            {
                "report_id": report.id,
                "facts": facts,
                "source": source,
                "definition": definition.name,
                "title": definition.title,
                "level_logic": definition.checked,
                "level": str(rating.level[place] or ""),
                "level_name": definition.level_names.get(int(rating.level[place]), ""),
                **_onset(float(days[row]), from_text[row]),
                "score": round(float(rating.scores.cosine[place]), 6),
                "model_score": round(float(run.learned.scores[place]), 6) if run.learned else None,
                "reason": reasons[row],
                "mimics": mimics[row],
                "risk_window": definition.window_in_words,
                "in_risk_window": ("yes" if inside[row] else "no") if inside and known else "",
                **{field: _text(report, field, findings[place]) for field in TEXT_FIELDS},
                "coded": _coded(report, findings[place]),
                "products": [_product(each, labels) for each in products[place]],
                "criteria": [dict(zip(CRITERIA, each[1:], strict=True)) for each in criteria[place]],
            }
        )
    return views


def _plain_view(report: Report, facts: View) -> View:
    """A report under no definition: its facts and unmarked text."""
    words = (
        "definition",
        "title",
        "level_logic",
        "level",
        "level_name",
        "reason",
        "mimics",
        "risk_window",
        "in_risk_window",
    )
    return {
        "report_id": report.id,
        "facts": facts,
        **dict.fromkeys(words, ""),
        "onset": facts["onset"],
        "onset_days": facts["onset_days"],
        "score": None,
        "model_score": None,
        **{field: _text(report, field, []) for field in TEXT_FIELDS},
        "coded": _coded(report, []),
        "products": [],
        "criteria": [],
    }


def plain_views(run: ScreenedBatch, places: np.ndarray) -> list[View]:
    return [_plain_view(report, facts) | {"source": _source(run)} for _, report, facts in _with_facts(run, places)]


def _source(run: ScreenedBatch) -> View:
    return {"files": some([file.name for file in run.batch.sources], 10), "version": __version__, "caution": CAUTION}


def _by_report(table: pd.DataFrame) -> dict[int, list[Any]]:
    rows = defaultdict(list)
    for row in table.astype(object).itertuples():
        rows[row[0]].append(row)
    return rows


def _with_facts(run: ScreenedBatch, places: np.ndarray) -> Iterator[tuple[int, Report, View]]:
    reports, onsets = run.batch.reports[places], run.found.onsets.iloc[places]
    worded = facts_table(reports, ["age", "vaccination_date", "received_date"]).to_numpy().tolist()
    shown = reports.having([*TEXT_FIELDS, "coded", "sex", "doses", "serious"])
    for place, report, (age, vaccinated, received), (days, from_text) in zip(
        places.tolist(), shown, worded, onsets.to_numpy().tolist(), strict=True
    ):
        facts = {
            "age": None if math.isnan(age) else age,
            "sex": report.sex,
            "vaccines": list(report.vaccines),
            "lots": list(report.lots),
            "serious": list(report.serious),
            **_onset(days, from_text),
            "vaccinated": vaccinated,
            "received": received,
            "not_english": bool(run.found.not_english[place]),
        }
        yield place, report, facts


def _onset(days: float, from_text: bool) -> View:
    if math.isnan(days):
        return {"onset": "", "onset_days": None}
    return {"onset": with_source(days, from_text), "onset_days": round(days, 6)}


def _text(report: Report, field: str, findings: list[Any]) -> list[View]:
    return [cut._asdict() for cut in stretches(getattr(report, field), (f for f in findings if f.field == field))]


def _coded(report: Report, findings: list[Any]) -> list[View]:
    """One stretch for each coded term. One that gave way to the text is not marked as counted."""
    coded = [each for each in findings if each.field == "coded" and (each.counted or each.status != "present")]
    cuts = (stretches(name, (finding for finding in coded if finding.text == name)) for name in report.coded)
    return [stretch._asdict() for cut in cuts for stretch in cut]


def _product(row: Any, labels: dict[str, str]) -> View:
    return {
        "term": row.term,
        "label": labels[row.term],
        "report_frequency": int(row.report_frequency),
        "count": int(row.times),
        **{name: round(getattr(row, name), 6) for name in ("query_weight", "report_weight", "product")},
    }
