"""A batch rated again with the corrections in its store, of all reviewers."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import vstack

from screening.classify.grades import Grades, grade
from screening.decisions.entries import Entry, is_about, linked
from screening.decisions.verdicts import by_report, in_force
from screening.errors import plural, some
from screening.extract.evidence import Evidence
from screening.reports.columnar import Reports
from screening.reports.report import TEXT_FIELDS
from screening.results.amending import amended
from screening.results.findings import Details
from screening.results.rating import Corrected, Rating
from screening.results.screened import ScreenedBatch


def with_corrections(run: ScreenedBatch) -> ScreenedBatch:
    """Only the corrected reports are judged again, and the weights stay as they are."""
    by_definition = defaultdict(list)
    for entry in in_force(linked(run.history or [])):
        if entry.action == "correct":
            by_definition[entry.definition].append(entry)
    return replace(run, ratings=[_rated(run, each, by_definition[each.definition.name]) for each in run.ratings])


def for_a_model(run: ScreenedBatch) -> ScreenedBatch:
    """A model reads the batch's findings, which here are those of its one definition as corrected."""
    (rating,) = run.ratings
    if rating.corrected is None:
        return run
    details = Details(run.findings_of(rating, np.arange(len(run.ids))), run.found.times)
    return replace(run, found=replace(run.found, details=lambda: [details]))


def _rated(run: ScreenedBatch, rating: Rating, entries: Sequence[Entry]) -> Rating:
    name, notify = rating.definition.name, run.batch.account.notices.append
    made = _by_place(run.batch.reports, entries, name, notify) if entries else {}
    if not made:
        return rating
    places = np.array(list(made), np.intp)
    evidence, drafts, unused = amended(
        run.found.with_details_of(places), rating.definition, made, run.settings.evidence
    )
    if unused:
        notify(
            f"{plural(len(unused), 'correction')} for {name} not used, since the finding or term is not in this run: "
            f"{some(sorted({entry.report_id for entry in unused}))}."
        )
    changed = places[[any(draft.is_corrected for draft in own) for own in drafts]]
    if not len(changed):
        return rating
    notify(f"Reviewers' corrections for {name} are used in {plural(len(changed), 'report')}.")
    findings = evidence.findings.assign(report=places[evidence.findings.report.to_numpy()])
    corrected = Corrected(changed, findings[findings.report.isin(changed)])
    return replace(_with_rows(rating, places, evidence), uncorrected=rating, corrected=corrected)


def _by_place(
    reports: Reports, entries: Sequence[Entry], name: str, notify: Callable[[str], None]
) -> dict[int, list[Entry]]:
    """A correction holds only for the text that it was made on."""
    by_id = by_report(entries)
    places, made, seen = np.sort(reports.with_ids(by_id)), {}, set()
    for place, report in zip(places.tolist(), reports.only([*TEXT_FIELDS, "coded"])[places], strict=True):
        seen.add(report.id)
        if own := [entry for entry in by_id[report.id] if is_about(entry, report)]:
            made[place] = own
    held = {entry.id for own in made.values() for entry in own}
    if stale := [entry.report_id for entry in entries if entry.report_id in seen and entry.id not in held]:
        notify(
            f"{plural(len(stale), 'correction')} for {name} not used, since the text has changed: "
            f"{some(sorted(set(stale)))}."
        )
    return made


def _with_rows(rating: Rating, places: np.ndarray, evidence: Evidence) -> Rating:
    """With the grades and counts at these places taken from their evidence."""
    source = np.arange(len(rating.level))  # of each report's row, once the new rows stand below the old
    source[places] = len(source) + np.arange(len(places))
    grades = Grades.joined([rating.grades, grade(rating.definition, evidence)]).take(source)
    old, new = rating.all_counts[:, rating.columns].tocsr(), evidence.counts[:, rating.columns]
    counts = vstack([old, new], "csr")[source].tocsc()
    return replace(rating, grades=grades, all_counts=counts, columns=list(range(len(rating.columns))))
