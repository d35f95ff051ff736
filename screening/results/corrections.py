"""What the review page asks about one report: make a correction, list what can be corrected, and judge it again.

`made` is always the corrections in force on the report's present text, oldest first.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from screening.classify.chunk import classified
from screening.decisions.entries import Entry
from screening.definitions.definition import Definition
from screening.errors import InputError
from screening.extract.fields import CODED, FIELDS
from screening.reports.columnar import Reports
from screening.reports.report import TEXT_FIELDS, Report
from screening.reports.spool import Spool
from screening.results.amending import STATUSES, amended
from screening.results.findings import BatchFindings
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.results.selections import NO_WORDS, NO_WORDS_FIELD, Selection, note_for
from screening.results.wordings import sayings

__all__ = ["STATUSES", "addable", "correctable", "judged_alone", "missed_term", "new_status"]

Json = dict[str, Any]
CONTEXT = 40  # characters on each side of a finding


def addable(definition: Definition) -> list[tuple[str, str]]:
    """The label and id of each term that a reviewer may add, in the order of the labels.

    Left out are the supporting terms that no words give, and a second term of the same label.
    """
    offered: dict[str, str] = {}
    for term, known in sayings(definition).items():
        if known or term in definition.scored:
            offered.setdefault(term.label, term.id)
    return sorted(offered.items(), key=lambda pair: pair[0].casefold())


def missed_term(
    report: Report, definition: Definition, term_id: str, status: str, field: str = "", start: int = 0, words: str = ""
) -> Json:
    """The fields of an Entry that adds a term at a selection, or with no words.

    `start` counts code points. In the field "coded", `words` is the whole coded term. Words that were typed, and so
    have no field, are taken where they first stand.
    """
    term = next((term for term in definition.terms if term.id == term_id), None)
    if term is None:
        raise InputError(f"{definition.name} has no term '{term_id}'.")
    if not words.strip():
        field, start, words = NO_WORDS_FIELD, 0, term.label + NO_WORDS
    elif not field:
        field, start, words = _first_place(report, words)
    elif field == FIELDS[CODED] and words in report.coded:
        start = 0
    elif field in TEXT_FIELDS and start >= 0 and getattr(report, field).startswith(words, start):
        start, words = start + len(words) - len(words.lstrip()), words.strip()
    else:
        raise InputError(f"The report does not have the words '{words}' at that place. Select them again.")
    return {"term": term_id, **_details(report, field, start, words, status)}


def new_status(
    run: ScreenedBatch,
    rating: Rating,
    place: int,
    made: Sequence[Entry],
    status: str,
    field: str,
    start: int,
    words: str,
) -> Json:
    """The fields of an Entry that gives another status to a row of `correctable`."""
    rows = correctable(run, rating, place, made)
    if (field, start, words) not in [(row["field"], row["start"], row["words"]) for row in rows]:
        raise InputError(f"The report has no finding at '{words}'. Reload the page.")
    return _details(run.batch.reports[place], field, start, words, status)


def correctable(run: ScreenedBatch, rating: Rating, place: int, made: Sequence[Entry]) -> list[Json]:
    """One row for each stretch of words that gave findings, in reading order. Misread ones stay, to be put back."""
    report, rows = run.batch.reports[place], dict[Selection, Json]()
    for draft in amended(run.found, rating.definition, {place: made}, run.settings.evidence).drafts[0]:
        if not draft.is_implied:
            at = draft.at
            where = {"field": FIELDS[at.field], "start": at.start, "end": at.end, "words": at.text}
            state = {"status": STATUSES[draft.status], "corrected": draft.is_corrected}
            row = rows.setdefault(at, {**where, **_context(report, at), **state, "terms": []})
            row["terms"].append(draft.term.label)
            if draft.is_corrected:
                row.update(state)
    return list(rows.values())


def judged_alone(run: ScreenedBatch, rating: Rating, place: int, made: Sequence[Entry]) -> ScreenedBatch:
    """A run of this one report, at place 0, with these corrections and no others, under the whole batch's weights."""
    evidence = amended(run.found, rating.definition, {place: made}, run.settings.evidence).evidence
    batch = replace(run.batch, reports=Reports.of([run.batch.reports[place]], Spool()))
    chunk = classified(evidence, [rating.definition], run.found.not_english[[place]])
    alone = BatchFindings.of(batch.reports, batch.language, evidence.terms, [chunk])
    columns = alone.columns(rating.definition.scored)
    own = Rating(rating.definition, rating.frequencies, alone.grades[0], alone.counts.tocsc(), columns)
    return ScreenedBatch(batch, run.settings, alone, [own])


def _details(report: Report, field: str, start: int, words: str, status: str) -> Json:
    if status not in STATUSES:
        raise InputError(f"A status is one of {', '.join(STATUSES)}, not '{status}'.")
    note = note_for(report, field, start, words)
    return {"field": field, "start": start, "words": words, "status": status, "note": note}


def _first_place(report: Report, words: str) -> tuple[str, int, str]:
    pattern = re.compile(r"\s+".join(map(re.escape, words.split())), re.IGNORECASE)
    for field in TEXT_FIELDS:
        if match := pattern.search(getattr(report, field)):
            return field, match.start(), match[0]
    if name := next(filter(pattern.fullmatch, report.coded), None):
        return FIELDS[CODED], 0, name
    raise InputError(f"The report does not have the words '{words}'. Copy them from it, or leave the box empty.")


def _context(report: Report, at: Selection) -> Json:
    """Whole words on each side. `before + words + after` reads as the text does."""
    text = getattr(report, FIELDS[at.field]) if at.is_in_text else ""
    before, after = text[max(at.start - CONTEXT, 0) : at.start], text[at.end : at.end + CONTEXT]
    if before and at.start > CONTEXT:
        before = re.sub(r"^\S*\s", "…", before)
    if at.end + CONTEXT < len(text):
        after = re.sub(r"\s\S*$", "…", after)
    return {"before": re.sub(r"\s+", " ", before), "after": re.sub(r"\s+", " ", after)}
