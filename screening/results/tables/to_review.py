"""The rows on which an analyst decides, with the findings marked in their texts."""

from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd

from screening.decisions.store import text_hash
from screening.reports.report import FIELDS, TEXT_FIELDS, Report
from screening.results.marks import Marked, stretches
from screening.results.screened import ScreenedBatch
from screening.results.tables.listed import ENTRIES, beside, by_definition
from screening.results.tables.listings import findings_table

COLOURED = 20_000  # rows; coloured text is slow to write and to open
_BACKGROUND = [name for name, field in FIELDS.items() if field.is_prose and name not in TEXT_FIELDS]  # no evidence


def to_review(run: ScreenedBatch, rows: pd.DataFrame, facts: pd.DataFrame) -> pd.DataFrame:
    table = beside(_in_order(run, rows[rows.reviewed]), facts)
    table = table.assign(**{name: "" for name in ENTRIES if name not in table})
    reports = list(run.batch.reports[table.index.to_numpy()].having([*TEXT_FIELDS, "coded", *_BACKGROUND]))
    return table.assign(
        **{name: _numbers(table[name]) for name in ("level", "final_level", "corrected_level") if name in table},
        onset_days=table.onset_days.round(3),
        background=list(map(_background, reports)),
        text_sha256=list(map(text_hash, reports)),
        **_marked(run, table),
    )


def _in_order(run: ScreenedBatch, rows: pd.DataFrame) -> pd.DataFrame:
    """Levels first. Triage points mean the same under every definition, so one order serves them all."""
    if run.learned:
        return rows.sort_values("rank")
    rows = rows.assign(points=rows.triage_points.round(12))
    return rows.sort_values(["has_level", "points", "triage_rank", "definition"], ascending=[False, False, True, True])


def _background(report: Report) -> str:
    return "\n".join(f"{FIELDS[name].label}: {text}" for name in _BACKGROUND if (text := getattr(report, name).strip()))


def _numbers(levels: "pd.Series[Any]") -> np.ndarray:
    return np.array([int(each) if str(each).isdecimal() else each for each in levels.tolist()], object)


def _marked(run: ScreenedBatch, table: pd.DataFrame) -> dict[str, np.ndarray]:
    """Each row's texts, with the findings of that row's definition."""
    head = table.head(COLOURED)
    found: dict[tuple[Any, ...], list[Any]] = defaultdict(list)
    for rating, rows in by_definition(run, head):
        findings = findings_table(run.found, run.findings_of(rating, rows.index.to_numpy()))
        for finding in findings[findings.field.isin(TEXT_FIELDS)].itertuples():
            found[finding.Index, rating.definition.name, finding.field].append(finding)
    texts = {field: table[field].to_numpy(object, copy=True) for field in TEXT_FIELDS}
    for row, (report, definition) in enumerate(head.definition.items()):
        for field, cells in texts.items():
            if own := found[report, definition, field]:
                cells[row] = Marked(stretches(cells[row], own))
    return texts
