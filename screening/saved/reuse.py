"""Take from a saved screen what was found in the reports that have not changed. A stale finding is never used."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from screening.classify.chunk import ChunkFindings, Task, classified
from screening.classify.onset import onsets
from screening.definitions.definition import Definition
from screening.errors import Notify, some
from screening.extract.counting import counted
from screening.extract.evidence import Evidence
from screening.extract.fields import CODED
from screening.read.batch import Batch
from screening.reports.columnar import Reports
from screening.reports.on_disk import Holding, ReportsOnDisk, holdings, is_rising
from screening.reports.report import FOR_WORKERS, Report
from screening.reports.spool import Spool
from screening.results.findings import BatchFindings, Details, in_order, rows_of
from screening.saved.findings import saved_findings, saved_times
from screening.saved.manifest import SavedDefinition
from screening.saved.ratings import saved_counts, saved_grades
from screening.saved.reports import saved_cases
from screening.saved.screen import SavedScreen
from screening.settings import Fields


class Held(NamedTuple):
    """Reports that a saved screen has as they are now: their places in the batch, and in it."""

    saved: SavedScreen
    here: np.ndarray
    there: np.ndarray


def held_and_unread(
    batch: Batch, definitions: Sequence[Definition], earlier: Sequence[SavedScreen]
) -> tuple[list[Held], np.ndarray]:
    """What each saved screen can give, and the places of the reports whose text must be read."""
    held, unread = [], np.arange(len(batch.reports))
    for saved in usable(earlier, definitions, batch.account.notices.append):
        there = _unchanged(batch.reports, saved)[unread]
        if (known := there >= 0).any():
            held.append(Held(saved, unread[known], there[known]))
            unread = unread[~known]
    return held, unread


def usable(earlier: Sequence[SavedScreen], definitions: Sequence[Definition], notify: Notify) -> Iterator[SavedScreen]:
    """Those whose findings will do for these definitions."""
    for saved in earlier:
        held = set(saved.manifest.terms)
        if not saved.is_current:
            cause = "was made with another version of the vocabulary, rules or code"
        elif lacking := [each.name for each in definitions if any(term.key not in held for term in each.terms)]:
            cause = f"lacks terms of {some(dict.fromkeys(lacking))}"
        else:
            yield saved
            continue
        notify(f"{saved.name} {cause}, so its stored text was read again.")


def _unchanged(reports: Reports, saved: SavedScreen) -> np.ndarray:
    """Each report's place in the saved screen; -1 if it is new, or differs in anything that findings rest on."""
    if reports is saved.cases:
        return np.arange(len(reports))
    if isinstance(reports, ReportsOnDisk) and reports.are_among(saved.cases):
        return reports.chosen.rows
    earlier = saved_cases(saved, Spool(), FOR_WORKERS).only(FOR_WORKERS)
    places = places_among(reports, earlier)
    known = np.flatnonzero(places >= 0)
    now, then = reports.only(FOR_WORKERS)[known], earlier[places[known]]
    places[known[~np.all([now.same_as(then, name) for name in FOR_WORKERS], axis=0)]] = -1
    return places


def places_among(reports: Reports, others: Reports) -> np.ndarray:
    """The place of each report's id among the others, or -1."""
    codes = pa.concat_arrays([reports.ids, others.ids]).dictionary_encode().indices.to_numpy()
    (own, theirs), size = np.split(codes, [len(reports)]), codes.max() + 1
    place_of_code = np.full(size, -1)
    place_of_code[theirs] = np.arange(len(others))
    places = place_of_code[own]
    is_shared = (np.bincount(own, minlength=size) > 1) | (np.bincount(theirs, minlength=size) > 1)
    if is_shared.any():
        rows, candidates = np.flatnonzero(is_shared[own]), np.flatnonzero(is_shared[theirs])
        paired = _paired(*(list(each.having(FOR_WORKERS)) for each in (reports[rows], others[candidates])))
        places[rows] = [-1 if at is None else candidates[at] for at in paired]
    return places


def _paired(reports: list[Report], others: list[Report]) -> list[int | None]:
    """Different reports can share an id. Those that are the same on both sides pair off first, then the rest by id."""
    paired: list[int | None] = [None] * len(reports)
    keys: list[Callable[[Report], object]] = [lambda report: report, lambda report: report.id]
    for key in keys:
        taken, waiting = set(paired), defaultdict[object, deque[int]](deque)
        for at, other in enumerate(others):
            if at not in taken:
                waiting[key(other)].append(at)
        for row, report in enumerate(reports):
            if paired[row] is None and waiting[key(report)]:
                paired[row] = waiting[key(report)].popleft()
    return paired


def reused(reports: Reports, places: np.ndarray, saved: SavedScreen, task: Task) -> BatchFindings:
    """What the task would find in these reports, which have these places in the saved screen."""
    wanted = {term.key: number for number, term in enumerate(task.terms)}
    numbers = np.array([wanted.get(key, -1) for key in saved.manifest.terms])
    graded = [held for definition in task.graded if (held := _saved_definition(saved, definition))]
    facts = saved.table("onsets", ["days", "from_text", "has_text", "not_english"]).take(places).to_pandas()
    not_english = facts.not_english.to_numpy()
    if task.fields != Fields.BOTH or len(graded) < len(task.graded):
        chunks = (
            chunk
            for here, details in _details_by_part(saved, numbers, places)
            for chunk in _classified_again(reports, here, details, not_english, task)
        )
        return BatchFindings.of(reports, task.language, task.terms, chunks)

    return BatchFindings(
        reports=reports,
        language=task.language,
        terms=task.terms,
        counts=saved_counts(saved, numbers, len(task.terms), places),
        has_text=facts.has_text.to_numpy(),
        not_english=not_english,
        onsets=facts[["days", "from_text"]],
        grades=saved_grades(saved, graded, places, facts.days.to_numpy()),
        details=partial(_details, saved, numbers, places),
    )


def _saved_definition(saved: SavedScreen, definition: Definition) -> SavedDefinition | None:
    """The one whose levels hold for this one."""
    same = (definition.sha256, definition.risk_window)
    return next((each for each in saved.manifest.definitions if (each.sha256, each.risk_window) == same), None)


def _details(saved: SavedScreen, numbers: np.ndarray, places: np.ndarray) -> Iterator[Details]:
    return (details for _, details in _details_by_part(saved, numbers, places))


def _details_by_part(
    saved: SavedScreen, numbers: np.ndarray, places: np.ndarray
) -> Iterator[tuple[np.ndarray, Details]]:
    """The places in the batch of the next reports, and their details. Reports in another order come all at once."""
    pieces = saved.pieces
    by_part = ((own.here, _details_of(pieces[own.part], numbers, own)) for own in holdings(saved.starts, places))
    if is_rising(places):
        return by_part
    return iter([(np.arange(len(places)), in_order(details for _, details in by_part))])


def _details_of(part: SavedScreen, numbers: np.ndarray, own: Holding) -> Details:
    tables = rows_of(saved_findings(part, numbers), own.there), rows_of(saved_times(part), own.there)
    return Details(*tables).placed(own.here)


def _classified_again(
    reports: Reports, here: np.ndarray, details: Details, not_english: np.ndarray, task: Task
) -> Iterator[ChunkFindings]:
    """For other evidence, another risk window or other level logic. No text is read for findings."""
    findings, times = details
    if task.fields == Fields.NARRATIVE:
        findings = findings[findings.field != CODED]
    if task.fields == Fields.CODED:
        findings, times = findings[findings.field == CODED], times[:0]
        findings = findings.assign(counted=counted(findings, task.terms))
    own = reports.only(FOR_WORKERS)[here]
    for at in own.ranges():
        chunk, places = list(own[at]), here[at]
        own_findings, own_times = rows_of(findings, places), rows_of(times, places)
        evidence = Evidence(chunk, task.terms, own_findings, own_times, onsets(chunk, own_times), task.language)
        yield classified(evidence, task.graded, not_english[places])
