"""The way of a batch: read and filter, extract and classify, then score."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from screening.classify.chunk import Task
from screening.decisions.store import Store
from screening.definitions.definition import Definition
from screening.definitions.language import load_language
from screening.definitions.vocabulary import Term, vocabulary
from screening.facts.completion import with_facts_from_text
from screening.read.batch import Batch
from screening.read.filters import filtered
from screening.reports.columnar import Reports
from screening.reports.report import FOR_WORKERS
from screening.results.corrected import for_a_model, with_corrections
from screening.results.examination import Progress, examine, quiet
from screening.results.findings import BatchFindings
from screening.results.notices import notices_of_reading, notices_of_review, notices_of_scores
from screening.results.rating import ratings_of
from screening.results.screened import ScreenedBatch
from screening.saved import reuse
from screening.saved.intake import Input, Intake, take_in
from screening.saved.screen import SavedScreen
from screening.score.weights import Frequencies, stored_frequencies
from screening.settings import FILTERS_ON_TEXT, Fields, Settings


def read_batch(inputs: Sequence[Input], settings: Settings) -> Batch:
    """For callers that need only the cases."""
    return select(take_in(inputs, settings, load_language()), settings)


def select(intake: Intake, settings: Settings) -> Batch:
    """The cases that pass the filters, with the account of this run."""
    account = intake.cases.account.copy()
    account.notices[:0] = intake.notices
    batch = replace(intake.cases, account=account)
    reads_text = settings.facts_from_text and settings.chosen(FILTERS_ON_TEXT)
    return filtered(batch, settings, with_facts_from_text(batch.reports, batch.language) if reads_text else None)


def find(
    batch: Batch,
    definitions: Sequence[Definition],
    settings: Settings,
    earlier: Sequence[SavedScreen] = (),
    progress: Progress = quiet,
    graded: bool = True,
    more_terms: Iterable[Term] = (),
) -> BatchFindings:
    """Extract and classify. Text is read only for the reports that no saved screen has as they are now."""
    terms = {term.key: term for term in [*(term for each in definitions for term in each.terms), *more_terms]}
    task = Task(list(terms.values()), definitions if graded else [], Fields(settings.evidence), batch.language)
    held, unread = reuse.held_and_unread(batch, definitions, earlier)
    places = [own.here for own in held]
    parts = [reuse.reused(_reports_at(batch, own.here), own.there, own.saved, task) for own in held]
    if len(unread):
        places.append(unread)
        parts.append(examine(_reports_at(batch, unread), task, settings, progress))
        if settings.scheduler:
            batch.account.notices.append(notice_of_cluster(settings))
    return BatchFindings.combined(batch.reports, places, parts)


def notice_of_cluster(settings: Settings) -> str:
    return f"Report text was sent to the Dask cluster at {settings.scheduler}."


def _reports_at(batch: Batch, places: np.ndarray) -> Reports:
    return batch.reports if len(places) == len(batch.reports) else batch.reports.only(FOR_WORKERS)[places]


def screen_batch(
    batch: Batch,
    definitions: Sequence[Definition],
    settings: Settings,
    earlier: Sequence[SavedScreen] = (),
    progress: Progress = quiet,
    shows_scores: bool = True,
) -> ScreenedBatch:
    """Find, score, take in the corrections of a store, and rank by a model if one is named."""
    of_scores = batch.account.notices if shows_scores else []
    history = None if settings.store is None else Store(Path(settings.store)).history()
    definitions = [replace(each, risk_window=settings.risk_window or each.risk_window) for each in definitions]
    frequencies = list(stored_frequencies(definitions, settings.weights, of_scores.append))
    found = find(batch, definitions, settings, earlier, progress)
    run = ScreenedBatch(batch, settings, found, ratings_of(found, definitions, frequencies), history=history)
    run = with_corrections(run)
    if settings.model:
        from screening.learn.ranker import ranked_by

        run = replace(run, learned=ranked_by(Path(settings.model), for_a_model(run)).learned)
    batch.account.notices += notices_of_reading(run)
    if shows_scores:
        batch.account.notices += notices_of_scores(run)
    batch.account.notices += notices_of_review(run)
    return run


def screen_to_save(
    batch: Batch,
    definitions: Sequence[Definition],
    settings: Settings,
    earlier: Sequence[SavedScreen] = (),
    progress: Progress = quiet,
    frequencies: Sequence[Frequencies | None] = (),
) -> ScreenedBatch:
    """With all terms and evidence, whatever the run is to show. A part of a batch may be given the whole's weights."""
    plain = Settings(jobs=settings.jobs, scheduler=settings.scheduler)
    stored = frequencies or list(stored_frequencies(definitions, plain.weights, lambda notice: None))
    found = find(batch, definitions, plain, earlier, progress, more_terms=vocabulary().terms.values())
    return ScreenedBatch(batch, plain, found, ratings_of(found, definitions, stored))
