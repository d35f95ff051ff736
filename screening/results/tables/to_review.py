"""The rows on which an analyst decides, with the findings marked in their texts."""

from collections import defaultdict
from typing import Any

import numpy as np
import pandas as pd

from screening.decisions.entries import respaced_hash, text_hash
from screening.reports.report import TEXT_FIELDS
from screening.results.marks import Marked, passages, stretches
from screening.results.screened import ScreenedBatch
from screening.results.tables.listed import ENTRIES, beside
from screening.results.tables.listings import findings_table
from screening.results.tables.parts import by_definition, in_parts
from screening.results.tables.sheet_texts import BACKGROUND, Cut, are_cut, background, with_cuts

COLOURED = 20_000  # rows; coloured text is slow to write and to open
# In characters
REPEATED = 2_000  # of a text that each of a report's rows has whole. A row shows less than that
AROUND, PASSAGES = 60, 800  # of a cut text: on each side of a finding, and in all
_MARKING = ["field", "start", "end", "term", "status", "cue", "counted"]


def to_review(run: ScreenedBatch, rows: pd.DataFrame, facts: pd.DataFrame) -> pd.DataFrame:
    table = beside(_in_order(run, rows[rows.reviewed]), facts)
    table = table.assign(**{name: "" for name in ENTRIES if name not in table})
    places = table.index.unique().to_numpy()
    reports = pd.Series(list(run.batch.reports[places].having([*TEXT_FIELDS, "coded", *BACKGROUND])), places, object)
    table = table.assign(
        **{name: _numbers(table[name]) for name in ("level", "final_level", "corrected_level") if name in table},
        onset_days=table.onset_days.round(3),
        background=reports.map(background).astype(object),
        text_sha256=reports.map(text_hash),
    )
    table = with_cuts(run, table, REPEATED)
    if (is_cut := are_cut(table).any(axis=1)).any():  # `aefi decisions` works this hash out from a row that is whole
        hashes = reports[table.index[is_cut].unique()].map(respaced_hash)
        table["respaced_sha256"] = np.where(is_cut, hashes.reindex(table.index), "")
    return table.assign(**_marked(run, table, facts))


def _in_order(run: ScreenedBatch, rows: pd.DataFrame) -> pd.DataFrame:
    """Levels first. Triage points mean the same under every definition, so one order serves them all."""
    if run.learned:
        return rows.sort_values("rank")
    rows = rows.assign(points=rows.triage_points.round(12))
    return rows.sort_values(["has_level", "points", "triage_rank", "definition"], ascending=[False, False, True, True])


def _numbers(levels: "pd.Series[Any]") -> np.ndarray:
    return np.array([int(each) if str(each).isdecimal() else each for each in levels.tolist()], object)


def _marked(run: ScreenedBatch, table: pd.DataFrame, facts: pd.DataFrame) -> dict[str, np.ndarray]:
    """Each row's texts, with the findings of that row's definition."""
    texts = {field: table[field].to_numpy(object, copy=True) for field in TEXT_FIELDS}
    whole = {field: facts[field].to_numpy() for field in TEXT_FIELDS}
    for rating, rows in by_definition(run, table[["definition"]].assign(row=np.arange(len(table))).head(COLOURED)):
        row_of = rows.row.to_dict()
        for part in in_parts(run, rows.index.to_numpy()):
            for (report, field), own in _by_text(findings_table(run.found, run.findings_of(rating, part))).items():
                cells, row, marked = texts[field], row_of[report], stretches(whole[field][report], own)
                cells[row] = Cut(passages(marked, AROUND, PASSAGES)) if isinstance(cells[row], Cut) else Marked(marked)
    return texts


def _by_text(findings: pd.DataFrame) -> dict[tuple[Any, ...], list[Any]]:
    """By report and field."""
    found = defaultdict(list)
    for finding in findings.loc[findings.field.isin(TEXT_FIELDS), _MARKING].astype(object).itertuples():
        found[finding.Index, finding.field].append(finding)
    return found
