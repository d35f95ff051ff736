"""The client's share of a saved screen in parts: make each part's cases, hand it out, and write the manifest."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from screening import pipeline
from screening.definitions.definition import Definition
from screening.errors import Notify
from screening.parallel.engines import WORTH_A_PROCESS, run_all
from screening.partitions.job import Job, PartInHand, PartResults, results_of_part, worker_for, written
from screening.partitions.plan import Plan, divided, plan_of
from screening.read.account import Account
from screening.read.batch import Batch, CaseMaker
from screening.read.inputs import InputFile
from screening.reports.arrays import give_back_memory
from screening.reports.columnar import Reports
from screening.reports.report import FOR_WORKERS
from screening.reports.spool import Spool
from screening.results.examination import Progress
from screening.saved import making, reuse
from screening.saved.draft import Draft
from screening.saved.intake import Intake
from screening.saved.manifest import Manifest, SavedPart
from screening.saved.reports import saved_cases
from screening.saved.screen import SavedScreen, opened_in_parts, whole_column
from screening.saved.table_files import TableFile, file_of_part
from screening.score.weights import Frequencies, added_up
from screening.settings import Settings


def save_in_parts(
    intake: Intake, asked: Sequence[Definition], settings: Settings, draft: Draft, advance: Progress, notify: Notify
) -> SavedScreen:
    """Gives the finished draft, opened."""
    definitions = making.definitions_to_save(asked, intake.saved)
    give_back_memory()
    plan = plan_of(intake.files, intake.context.language)
    give_back_memory()
    earlier = _earlier_parts(reuse.usable(intake.saved, definitions, notify), plan)
    parts, count = divided(intake.files, plan, intake.context.shelf), plan.size
    del plan
    give_back_memory()

    saving = _Saving(intake, definitions, settings, draft, advance)
    saving.screen(parts, count, earlier)
    saving.weigh_by_the_whole()
    manifest = saving.manifest()
    draft.finish(manifest)
    if settings.scheduler and saving.has_sent_text:
        notify(pipeline.notice_of_cluster(settings))
    return opened_in_parts(draft.where, manifest)


def _earlier_parts(screens: Iterable[SavedScreen], plan: Plan) -> dict[int, list[SavedScreen]]:
    """For each new part, those that may have findings for it."""
    earlier = defaultdict(list)
    for piece in (piece for saved in screens for piece in saved.pieces):
        rows = piece.table("rows", ["joined_by", "report_id"])
        keys = [whole_column(rows, name) for name in ("joined_by", "report_id") if name in rows.column_names]
        for number in np.unique(plan.parts_of(pc.coalesce(*keys))).tolist():
            earlier[number].append(piece)
    return earlier


class _Saving:
    def __init__(
        self, intake: Intake, definitions: Sequence[Definition], settings: Settings, draft: Draft, advance: Progress
    ) -> None:
        self._intake, self._definitions, self._settings = intake, definitions, settings
        self._draft, self._advance = draft, advance
        self._parts: list[SavedPart] = []
        self._results: dict[int, PartResults] = {}  # by the number of the part. One with no case has none
        self.has_sent_text = False

    def screen(self, parts: Iterable[list[InputFile]], count: int, earlier: dict[int, list[SavedScreen]]) -> None:
        """New parts go to the workers. One that has earlier findings is finished here, where they can be reached."""
        context, waiting = self._intake.context, list[tuple[PartInHand, Callable[[], Reports]]]()
        maker = CaseMaker(self._intake.files, self._intake.naming, context)

        def jobs() -> Iterator[Job]:
            for files in parts:
                cases = maker.cases_of(files)
                part = self._begin(cases, files)
                if cases and part.place.number in earlier:
                    waiting.append((part, context.shelf.put(cases.only(FOR_WORKERS), len(cases))))
                elif cases:
                    self.has_sent_text = True
                    yield part, cases.load(FOR_WORKERS)

        worker, work = worker_for(self._definitions, context.language), (count - len(earlier)) * WORTH_A_PROCESS
        with closing(run_all(worker, jobs(), work, self._settings)) as all_results:
            for results in all_results:
                self._finish(results)
        maker.close()
        for part, cases in waiting:
            self._finish_here(part, cases(), earlier[part.place.number])

    def _begin(self, cases: Reports, files: Sequence[InputFile]) -> PartInHand:
        place = self._draft.part(len(self._parts), sum(part.cases for part in self._parts))
        self._draft.files |= place.write(making.report_tables(cases, files))
        rows = [pile.size for file in files for pile in file.rows]
        sides = [pile.size for file in files for pile in file.sides]
        self._parts.append(SavedPart(len(cases), rows, sides, [0] * len(self._definitions)))
        name = file_of_part("reports", place.number)
        return PartInHand(place, (name, self._draft.files[name]))

    def _finish_here(
        self, part: PartInHand, cases: Reports, earlier: Sequence[SavedScreen], frequencies: Sequence[Frequencies] = ()
    ) -> None:
        batch = Batch(cases, [], Account(), self._intake.context.language)
        run = pipeline.screen_to_save(batch, self._definitions, self._settings, earlier, frequencies=frequencies)
        self.has_sent_text |= pipeline.notice_of_cluster(self._settings) in batch.account.notices
        self._finish(results_of_part(part, run))

    def _finish(self, results: PartResults) -> None:
        if results.tables:
            results = written(results)
        for file, sha256 in results.files.items():  # a worker may have written to another disk of the same name
            TableFile(self._draft.where, file, sha256).check()
        number = results.part.place.number
        self._draft.files |= results.files
        self._results[number] = results
        self._parts[number] = replace(self._parts[number], levels=[each.rows for each in results.manifest.definitions])
        done = sum(sum(self._parts[number].rows) for number in self._results)
        self._advance(done, self._intake.rows)

    def weigh_by_the_whole(self) -> None:
        """A definition of the user's own takes its weights from the batch, which no one part knows.

        So each part's results are written again with the whole's weights, from the findings that it has just saved.
        """
        by_definition = zip(*(results.frequencies for results in self._results.values()), strict=True)
        frequencies = list(map(added_up, by_definition))
        if all(each.source != "batch" for each in frequencies):
            return
        saved = opened_in_parts(self._draft.where, self.manifest())
        for number, results in list(self._results.items()):
            cases = saved_cases(saved.parts[number], Spool(), FOR_WORKERS)
            self._finish_here(results.part, cases, [replace(saved.parts[number], cases=cases)], frequencies)

    def manifest(self) -> Manifest:
        of_first = self._results[min(self._results)].manifest
        rows = np.sum([part.levels for part in self._parts], axis=0).tolist()
        definitions = [replace(each, rows=size) for each, size in zip(of_first.definitions, rows, strict=True)]
        return replace(
            making.whole_manifest(of_first, self._intake),
            definitions=definitions,
            files=dict(self._draft.files),
            parts=list(self._parts),
        )
