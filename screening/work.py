"""One run, from its inputs to its saved screen: what the command line and the Python interface share."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from screening import pipeline
from screening.definitions.choice import load_all
from screening.definitions.definition import Definition
from screening.definitions.language import load_language
from screening.errors import InputError
from screening.extras import require
from screening.learn.labels import labelled
from screening.parallel.threads import meanwhile, threads_for
from screening.partitions import plan
from screening.partitions.saving import save_in_parts
from screening.read.batch import Batch
from screening.reports.arrays import give_back_memory
from screening.reports.columnar import Reports
from screening.results.examination import Progress, quiet
from screening.results.findings import BatchFindings
from screening.results.notices import other_languages
from screening.results.screened import ScreenedBatch
from screening.saved import making
from screening.saved.folder import Destination
from screening.saved.intake import Input, Intake, take_in
from screening.settings import Settings

PathName = str | os.PathLike[str]


def definitions_for(names: Iterable[PathName], settings: Settings) -> list[Definition]:
    """With none named: the model's definition if there is a model, and else all built-in ones."""
    if not settings.model:
        return load_all(names, settings.meddra)
    require("learn")
    from screening.learn.model import read_model

    own = read_model(Path(settings.model)).about["definition"]["name"]
    definitions = load_all(list(names) or [own], settings.meddra)
    if [definition.name for definition in definitions] != [own]:
        raise InputError(
            f"{settings.model} ranks reports for {own} alone. Give that definition, and no other, with -d."
        )
    return definitions


@dataclass(frozen=True)
class Work:
    intake: Intake
    batch: Batch  # the cases that pass the filters
    definitions: list[Definition]
    settings: Settings
    advance: Progress
    destination: Destination | None  # where it is still to be saved

    def notify(self, notice: str) -> None:
        self.batch.account.notices.append(notice)

    def find(self) -> BatchFindings:
        """Findings alone, with no level or score."""
        saved = self.intake.saved
        found = pipeline.find(self.batch, self.definitions, self.settings, saved, self.advance, graded=False)
        self.batch.account.notices += other_languages(found)
        return found

    def screen(self, reports: Reports | None = None) -> ScreenedBatch:
        """The whole batch, or these of its reports."""
        batch = self.batch if reports is None else replace(self.batch, reports=reports)
        return pipeline.screen_batch(batch, self.definitions, self.settings, self.intake.saved, self.advance)

    def screen_to_count(self) -> ScreenedBatch:
        """With no notices on weights, which play no part in a count."""
        saved = self.intake.saved
        return pipeline.screen_batch(
            self.batch, self.definitions, self.settings, saved, self.advance, shows_scores=False
        )

    def screen_labelled(self, labels: str) -> tuple[ScreenedBatch, np.ndarray]:
        if len(self.definitions) != 1:
            raise InputError("Labels are for one definition. Name it with -d.")
        reports, answers = labelled(self.batch, self.definitions[0], labels, self.notify)
        return self.screen(reports), answers

    @contextmanager
    def screened(self) -> Iterator[ScreenedBatch]:
        """Where it is to be saved, that takes effect only once the block has written its outputs."""
        if self.destination is None:
            yield self.screen()
            return
        name, before = str(self.destination.path), self.destination.earlier()
        intake, threads = self.intake, threads_for(self.settings.jobs)
        whole = replace(intake.cases, account=self.batch.account)
        to_save = making.definitions_to_save(self.definitions, intake.saved)
        with self.destination.drafting() as draft:
            with meanwhile(partial(making.add_reports, draft, intake), threads):
                results = making.results_of(
                    pipeline.screen_to_save(whole, to_save, self.settings, intake.saved, self.advance), name
                )
            with meanwhile(partial(making.add_results, draft, results, threads), threads):
                run = pipeline.screen_batch(self.batch, self.definitions, self.settings, [results], self.advance)
            manifest = making.whole_manifest(results.manifest, intake)
            draft.finish(manifest)
            yield run
        self.batch.account.notices += making.notices_of_saving(name, manifest, before, intake)

    def outlive_folders(self) -> None:
        """For a result whose tables are built later, when a saved screen may have been saved again or removed."""
        for saved in self.intake.saved:
            saved.copy_to(self.batch.reports.spool)


@contextmanager
def started(
    inputs: Sequence[Input],
    definitions: list[Definition],
    settings: Settings,
    advance: Progress = quiet,
    save: PathName | None = None,
) -> Iterator[Work]:
    with nullcontext() if save is None else Destination(Path(save)) as destination:
        intake = take_in(inputs, settings, load_language(), to_save=save is not None)
        if destination is None or intake.rows <= plan.LARGE:
            yield Work(intake, pipeline.select(intake, settings), definitions, settings, advance, destination)
            return
        # So many are saved first, a part at a time, and the run then has the saved screen for its input.
        before, notices = destination.earlier(), list[str]()
        with destination.drafting() as draft:
            saved = save_in_parts(intake, definitions, settings, draft, advance, notices.append)
            intake.files.clear()
            give_back_memory()
            now = intake.as_now_saved(saved)
            work = Work(now, pipeline.select(now, settings), definitions, settings, advance, None)
            work.batch.account.notices += notices
            yield work
        work.batch.account.notices += making.notices_of_saving(saved.name, saved.manifest, before, intake)
