"""Take in the inputs of a run, which may be files, DataFrames and saved screens in any mix."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import pandas as pd

from screening.definitions.language import Language
from screening.definitions.meddra import load_meddra
from screening.errors import Notify, some
from screening.parallel.threads import threads_for
from screening.read.account import Account
from screening.read.batch import Batch, batch_of
from screening.read.checks import check_named_columns
from screening.read.codes import Naming
from screening.read.context import ReadContext
from screening.read.files.sources import sources_of
from screening.read.inputs import InputFile, Origin, read_file, read_frame
from screening.read.mapping import layout_of
from screening.reports.arrays import give_back_memory
from screening.reports.shelf import Shelf
from screening.reports.spool import Spool
from screening.saved.folder import is_saved_screen, read_folder
from screening.saved.inputs import saved_account, saved_inputs
from screening.saved.reports import saved_cases
from screening.saved.screen import SavedScreen
from screening.settings import OF_FILES, Settings, flag_of

Input = pd.DataFrame | str | os.PathLike[str]


@dataclass(frozen=True)
class Intake:
    files: list[InputFile]  # none where one saved screen is all the input, and its cases stand as they are
    saved: list[SavedScreen]
    naming: Naming
    context: ReadContext
    notices: list[str]  # about this run, and not to be saved with the reports
    keeps_files: bool = False  # to save them. Otherwise they are let go once the cases are made

    @property
    def rows(self) -> int:
        return sum(pile.size for file in self.files for pile in file.rows)

    @cached_property
    def cases(self) -> Batch:
        """All of them, before any filter."""
        if not self.files and self.saved:
            return _as_saved(self.saved[0], self.context)
        cases = batch_of(self.files, self.naming, self.context)
        if not self.keeps_files:
            self.files.clear()
            give_back_memory()
        return cases

    def as_now_saved(self, saved: SavedScreen) -> "Intake":
        """With the saved screen that has been made of it in the place of its inputs."""
        return replace(self, files=[], saved=[replace(saved, cases=saved_cases(saved, self.context.spool))])


def take_in(inputs: Sequence[Input], settings: Settings, language: Language, to_save: bool = False) -> Intake:
    layout = layout_of(settings.all_columns, settings.dates, settings.mapping)
    spool = Spool()
    context = ReadContext(layout, Account(settings.strict), spool, threads_for(settings.jobs), language, Shelf(spool))
    frames = [item for item in inputs if isinstance(item, pd.DataFrame)]
    paths = list(dict.fromkeys(Path(item) for item in inputs if not isinstance(item, pd.DataFrame)))
    opened = {path: read_folder(path, context.threads) for path in paths if is_saved_screen(path)}
    saved = {path: replace(each, cases=saved_cases(each, context.spool)) for path, each in opened.items()}
    screens, notices = list(saved.values()), list[str]()
    remembered = {term: names for each in screens for term, names in each.manifest.meddra_names.items()}
    naming = Naming(load_meddra(settings.meddra) if settings.meddra else None, remembered)

    only_saved = bool(saved) and len(saved) == len(paths) and not frames
    if only_saved and (unused := settings.chosen(OF_FILES)):
        notices.append(
            f"A saved screen holds its reports as they were read, so {some(map(flag_of, unused))} did nothing."
        )
    if only_saved and len(screens) == 1 and screens[0].is_current and not (to_save or settings.meddra):
        return Intake([], screens, naming, context, notices)

    files = [read_frame(frame, context) for frame in frames] + _files(paths, saved, context, notices.append)
    if not only_saved:
        notices += check_named_columns(layout, files)
    return Intake(files, screens, naming, context, notices, keeps_files=to_save)


def _as_saved(saved: SavedScreen, context: ReadContext) -> Batch:
    """With nothing to add, its cases need not be merged again."""
    origins = [Origin(each.name, each.sha256) for each in saved.manifest.inputs if each.sha256]
    return Batch(saved_cases(saved, context.spool), origins, saved_account(saved), context.language)


def _files(
    paths: Sequence[Path], saved: dict[Path, SavedScreen], context: ReadContext, notify: Notify
) -> list[InputFile]:
    """In the order given."""
    found: list[tuple[InputFile, bool]] = []  # and whether it is from a saved screen
    names = set()
    for path in paths:
        if path in saved:
            found += [(file, True) for file in saved_inputs(saved[path], context)]
            continue
        for source in sources_of(path, notify):
            if source.name not in names:
                names.add(source.name)
                found.append((read_file(source, context), False))

    return _each_once(found, notify)


def _each_once(found: Sequence[tuple[InputFile, bool]], notify: Notify) -> list[InputFile]:
    """A file that a saved screen holds is taken as it is read now, unless that would lose the mapping it was read with.

    Copies under other names stay, as they would among files, and their rows are merged.
    """
    held = {file.origin.sha256: file for file, is_saved in found if is_saved}
    again = {file.origin.sha256: file for file, is_saved in found if not is_saved and file.origin.sha256 in held}
    mapped = {sha256: held[sha256] for sha256, file in again.items() if held[sha256].read_with and not file.read_with}
    if names := [file.origin.name for sha256, file in again.items() if sha256 not in mapped]:
        notify(f"The saved screen already held {some(names)}: read again, in place of the earlier reading.")
    if names := [again[sha256].origin.name for sha256 in mapped]:
        notify(f"The saved screen already held {some(names)}, read with a mapping or --dates: that reading is kept.")
    chosen, files = again | mapped, dict[object, InputFile]()
    for number, (file, _) in enumerate(found):
        sha256 = file.origin.sha256
        if sha256 in chosen:
            files.setdefault(sha256, chosen[sha256])
        else:
            files.setdefault(file.origin if sha256 else number, file)
    return list(files.values())
