"""A report as one definition sees it, in the form that the pages' case.js draws."""

import math
from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd

from screening.classify.onset import within
from screening.classify.outline import outline
from screening.errors import some
from screening.reports.report import TEXT_FIELDS, Report
from screening.results.marks import stretches
from screening.results.rating import Rating
from screening.results.screened import CAUTION, ScreenedBatch
from screening.results.tables.explanations import breakdown_of, criteria_of, effects_of
from screening.results.tables.listings import findings_table
from screening.results.tables.view_corrections import corrections, uncorrected
from screening.results.tables.view_facts import View, onset, with_facts
from screening.results.tables.view_history import history_marks
from screening.results.tables.view_timeline import TIMED, timeline
from screening.version import __version__

PRODUCTS = ["term", "report_frequency", "query_weight", "count", "report_weight", "product"]
CRITERIA = ["answer", "criterion", "detail"]
TABLES = ("coded", "products", "criteria", "timeline", "history_marks", "effects", "corrections")  # keys with lists


def case_views(run: ScreenedBatch, rating: Rating, reports: np.ndarray) -> list[View]:
    """One JSON-ready view for each of these places in the batch, in their order, whether ranked or not.

    Only the findings of this definition's terms are marked. What is not known is None, "" or [].
    """
    definition, terms, reports = rating.definition, rating.definition.terms, np.asarray(reports, np.intp)
    numbered = run.findings_of(rating, reports)
    findings = _by_report(findings_table(run.found, numbered))
    before = _by_report(findings_table(run.found, run.found.among(reports[rating.is_corrected(reports)], terms)))
    counted = _by_report(numbered[numbered.counted].set_index("report")[TIMED])
    products = _by_report(breakdown_of(run, rating, reports)[PRODUCTS].rename(columns={"count": "times"}))
    criteria = _by_report(criteria_of(run, rating, reports)[CRITERIA])
    effects = _by_report(effects_of(run, reports) if run.learned else pd.DataFrame())
    labels = {term.id: term.label for term in definition.scored}
    rules = {level: outline(rule) for level, rule in definition.levels.items()}
    onsets = run.onsets(rating, reports)
    days, from_text = onsets.days.to_numpy(), onsets.from_text.to_numpy()
    inside = within(days, definition.risk_window).tolist() if definition.risk_window else None
    reasons, mimics = list(rating.triage.reason[reports]), list(rating.triage.mimics[reports])
    shown = list(with_facts(run, reports))
    history = history_marks(terms, run.found.language, [facts for _, _, facts in shown])
    views, source = [], _source(run)
    for row, (place, report, facts) in enumerate(shown):
        known, level = not math.isnan(days[row]), int(rating.level[place])
        views.append(
            {
                "report_id": report.id,
                "facts": facts,
                "source": source,
                "definition": definition.name,
                "title": definition.title,
                "level_logic": definition.checked,
                "level": str(level or ""),
                "level_name": definition.level_names.get(level, ""),
                "rule": rules.get(level),
                **onset(float(days[row]), from_text[row]),
                "score": round(float(rating.scores.cosine[place]), 6),
                "model_score": round(float(run.learned.scores[place]), 6) if run.learned else None,
                "uncorrected": uncorrected(rating, place),
                "reason": reasons[row],
                "mimics": mimics[row],
                "risk_window": definition.window_in_words,
                "in_risk_window": ("yes" if inside[row] else "no") if inside and known else "",
                **_texts(report, findings[place]),
                "products": [_product(each, labels) for each in products[place]],
                "criteria": [dict(zip(CRITERIA, each[1:], strict=True)) for each in criteria[place]],
                "timeline": timeline(counted[place], definition.risk_window),
                "history_marks": history[row],
                "effects": [{"feature": each.feature, "effect": round(each.effect, 3)} for each in effects[place]],
                "corrections": corrections(findings[place], before[place]),
            }
        )
    return views


def plain_views(run: ScreenedBatch, places: np.ndarray) -> list[View]:
    """Reports under no definition: their facts and unmarked text."""
    words = ("definition", "title", "level_logic", "level", "level_name")
    words_of_triage = ("reason", "mimics", "risk_window", "in_risk_window")
    source = _source(run)
    return [
        {
            "report_id": report.id,
            "facts": facts,
            "source": source,
            **dict.fromkeys([*words, *words_of_triage], ""),
            **dict.fromkeys(["rule", "score", "model_score", "uncorrected"]),
            "onset": facts["onset"],
            "onset_days": facts["onset_days"],
            **{name: [] for name in TABLES},
            **_texts(report, []),
        }
        for _, report, facts in with_facts(run, places)
    ]


def _source(run: ScreenedBatch) -> View:
    return {"files": some([file.name for file in run.batch.sources], 10), "version": __version__, "caution": CAUTION}


def _by_report(table: pd.DataFrame) -> dict[int, list[Any]]:
    rows = defaultdict(list)
    for row in table.astype(object).itertuples():
        rows[row[0]].append(row)
    return rows


def _texts(report: Report, findings: list[Any]) -> View:
    texts = {
        field: [cut._asdict() for cut in stretches(getattr(report, field), (f for f in findings if f.field == field))]
        for field in TEXT_FIELDS
    }
    return texts | {"coded": _coded(report, findings)}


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
