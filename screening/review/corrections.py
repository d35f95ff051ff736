"""A reviewer's corrections to one report's findings, and the report judged again with them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from screening.classify.chunk import classified
from screening.decisions.store import Entry
from screening.definitions.definition import Definition
from screening.definitions.language import Status
from screening.errors import InputError
from screening.extract.counting import counted
from screening.extract.fields import FIELDS
from screening.reports.columnar import Reports
from screening.reports.report import TEXT_FIELDS, Report
from screening.reports.spool import Spool
from screening.results.findings import BatchFindings
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch

MISREAD = "misread"  # the words do not mean the term at all
STATUSES = (*(status.name.lower() for status in Status), MISREAD)  # in the order of Status, so places are its values
CUE = "corrected"


def corrected_findings(
    run: ScreenedBatch, definition: Definition, place: int, corrections: Sequence[Entry]
) -> pd.DataFrame:
    """Words often stand for several terms, one including another. A correction goes for them all."""
    found = run.found.among([place], definition.terms)
    rows: list[dict[Any, Any]] = found.to_dict("records")
    for entry in corrections:
        words = {"field": FIELDS.index(entry.field), "start": entry.start, "text": entry.words}
        change = {"status": STATUSES.index(entry.status), "cue": CUE}
        here = [row for row in rows if words.items() <= row.items()]
        if entry.term:
            wider = run.found.columns(
                [term for term in definition.terms if entry.term in {t.id for t in term.family()}]
            )
            here = [row for row in here if row["term"] in wider]
            end = entry.start + len(entry.words) * _quotes(run.batch.reports[place], entry)
            missed = [number for number in wider if all(row["term"] != number for row in here)]
            rows += [
                {**words, **change, "term": term, "end": end, "read_as": "", "sentence": 0, "counted": False}
                for term in missed
            ]
        for row in here:
            row.update(change)
    table = pd.DataFrame(rows, columns=found.columns).assign(report=0).astype(found.dtypes)
    return table.sort_values(["field", "start"], kind="stable", ignore_index=True)


def _quotes(report: Report, entry: Entry) -> bool:
    return getattr(report, entry.field).startswith(entry.words, entry.start)


def where_added(report: Report, definition: Definition, term_id: str, words: str) -> tuple[str, int, str]:
    """The field, offset and words of a missed term."""
    term = next((term for term in definition.terms if term.id == term_id), None)
    if term is None:
        raise InputError(f"{definition.name} has no term '{term_id}'.")
    if not words:
        return "laboratory", 0, f"{term.label} (added)"  # not the narrative, where an offset would tie it to a day
    pattern = re.compile(r"\s+".join(map(re.escape, words.split())), re.IGNORECASE)
    for field in TEXT_FIELDS:
        if match := pattern.search(getattr(report, field)):
            return field, match.start(), match[0]
    raise InputError(f"The report does not have the words '{words}'. Copy them from it, or leave the box empty.")


def judged_alone(run: ScreenedBatch, rating: Rating, place: int, findings: pd.DataFrame) -> ScreenedBatch:
    """A run of this one report with these findings, under the weights of the whole batch."""
    findings = findings[findings.status != STATUSES.index(MISREAD)].reset_index(drop=True)
    findings = findings.assign(counted=counted(findings, run.found.terms))
    evidence = replace(run.found.evidence_of(np.array([place])), findings=findings)
    batch = replace(run.batch, reports=Reports.of([run.batch.reports[place]], Spool()))
    chunk = classified(evidence, [rating.definition], run.found.not_english[[place]])
    alone = BatchFindings.of(batch.reports, batch.language, evidence.terms, [chunk])
    return ScreenedBatch(
        batch, run.settings, alone, [replace(rating, grades=alone.grades[0], all_counts=alone.counts.tocsc())]
    )


def listed(run: ScreenedBatch, findings: pd.DataFrame) -> list[dict[str, Any]]:
    """One row for each stretch of words that can be corrected."""
    rows: dict[tuple[int, int, str], dict[str, Any]] = {}
    columns = ["field", "start", "text", "term", "status", "cue"]
    for field, start, words, term, status, cue in findings[columns].to_numpy().tolist():
        first = {"field": FIELDS[field], "start": start, "words": words, "status": STATUSES[status], "terms": []}
        row = rows.setdefault((field, start, words), {**first, "corrected": cue == CUE})
        row["terms"].append(run.found.terms[term].label)
    return list(rows.values())
