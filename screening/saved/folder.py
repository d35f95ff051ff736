"""A saved screen on disk. It is checked as it is read, and written whole or not at all.

No system can replace a folder in one step. So the new tables are written beside it, and one rename puts them inside it
as NEXT: from that moment they are the saved screen. They then move up one by one, the manifest last. Readers look in
NEXT first, and the next writer finishes a move that was cut short.
"""

import json
import os
import shutil
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from screening.errors import InputError
from screening.export.output import clear_abandoned, draft_of, probe, unwritable
from screening.parallel.threads import threaded
from screening.saved.draft import Draft, announced, sync
from screening.saved.manifest import KIND, Manifest, known_content, parse_manifest
from screening.saved.screen import SavedScreen, opened_in_parts
from screening.saved.table_files import MANIFEST, TableFile, Whereabouts
from screening.settings import SAVED

NEXT, LOCK = ".next", ".lock"
ATTEMPTS = 5  # to read it while others are saving


def is_saved_screen(path: Path) -> bool:
    """By its name, or by its manifest if it has been renamed."""
    with suppress(OSError):
        return path.exists() if path.suffix.lower() == SAVED else KIND.encode() in _manifest_of(path)[:200]
    return False


def read_folder(path: Path, threads: int = 0) -> SavedScreen:
    """A small one is held in memory, so that a run is not disturbed when the folder is saved again."""
    where = _whereabouts(path)
    for _ in range(ATTEMPTS):
        try:
            where.manifest = where.read(MANIFEST)
        except FileNotFoundError:
            if not path.exists():
                raise InputError(f"{path}: no such saved screen.") from None
            raise InputError(f"{path}: not a saved screen, which is a folder with a {MANIFEST}.") from None
        manifest = parse_manifest(where.manifest, str(path))
        try:
            return _checked(where, manifest, threads)
        except InputError:
            if not where.was_saved_again():
                raise
    raise InputError(f"{path}: other runs keep saving it. Try again when they have finished.")


def _checked(where: Whereabouts, manifest: Manifest, threads: int) -> SavedScreen:
    """Every file is checked, so that damage shows before any output, and while there may still be a backup."""
    if manifest.parts:
        saved = opened_in_parts(where, manifest)
        list(threaded(TableFile.check, (file for _, file in saved.files_on_disk()), threads))
        return saved
    files = {Path(name).stem: TableFile(where, Path(name).name, sha256) for name, sha256 in manifest.files.items()}
    contents = threaded(TableFile.content, files.values(), threads)
    return SavedScreen(where.name, manifest, dict(zip(files, contents, strict=True)))


def _whereabouts(path: Path, *drafts: Path) -> Whereabouts:
    return Whereabouts(str(path), [*drafts, path / NEXT, path])


def _manifest_of(folder: Path) -> bytes:
    return _whereabouts(folder).read(MANIFEST)


class Destination:
    """Where a screen is to be saved. It is claimed before anything is read, so that no run's reports are lost."""

    def __init__(self, path: Path) -> None:
        self.path, self._folder, self._held = path, Path(os.path.realpath(path)), ExitStack()
        self._replacing = False

    def __enter__(self) -> "Destination":
        if self.path.suffix.lower() != SAVED:
            raise InputError(f"{self.path}: the name of a saved screen must end in {SAVED}.")
        try:
            probe(self.path)
            self._replacing = self._folder.exists()
            if self._replacing:
                self._check_replaceable()
                self._lock()
                _move_up(self._folder)
        except OSError as error:
            self._held.close()
            raise unwritable(self.path, error) from None
        return self

    def __exit__(self, *error: object) -> None:
        self._held.close()

    def earlier(self) -> Manifest | None:
        """Of the saved screen that is there now, if it can be read."""
        with suppress(OSError, InputError):
            return parse_manifest(_manifest_of(self._folder), str(self.path))
        return None

    @contextmanager
    def drafting(self) -> Iterator[Draft]:
        """The draft is put in place only if the block ends well."""
        folder = draft_of(self.path)
        try:
            with announced(self.path):
                clear_abandoned(folder.parent)
                folder.mkdir()
                if self._replacing:
                    shutil.copymode(self._folder, folder)
            yield Draft(self.path, folder, _whereabouts(self.path, folder))
            with announced(self.path):
                self._commit(folder)
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def _check_replaceable(self) -> None:
        """A damaged saved screen may be replaced. One of a later format, or anything else, may not."""
        if self._folder.is_dir():
            with suppress(FileNotFoundError, KeyError, TypeError, json.JSONDecodeError, UnicodeError):
                known_content(_manifest_of(self._folder), str(self.path))
                return
            names = {entry.name for entry in self._folder.iterdir()}
            if LOCK in names or not names:
                return
        raise InputError(f"{self.path}: this is not a saved screen, and was left as it is. Choose another name.")

    def _lock(self) -> None:
        """The system releases it however the run ends."""
        from filelock import FileLock, Timeout

        try:
            self._held.enter_context(FileLock(self._folder / LOCK, timeout=0))
        except Timeout:
            raise InputError(f"{self.path}: another run is saving it. Try again when that has finished.") from None

    def _commit(self, draft: Path) -> None:
        if self._replacing:
            draft.rename(self._folder / NEXT)
            sync(self._folder)
            with suppress(OSError):  # it is saved all the same
                _move_up(self._folder)
            return
        (draft / LOCK).touch()
        try:
            draft.rename(self._folder)  # fails if a folder with anything in it has appeared
        except OSError:
            if not self._folder.exists():
                raise
            raise InputError(f"{self.path}: another run has saved it meanwhile, and it was left as it is.") from None
        sync(self._folder.parent)


def _move_up(folder: Path) -> None:
    if not (folder / NEXT).exists():
        return
    _remove_unlisted(folder)
    for entry in sorted((folder / NEXT).iterdir(), key=lambda entry: entry.name == MANIFEST):
        earlier = folder / entry.name
        if earlier.exists():
            _keep_as_private(entry, earlier)
            if entry.is_dir() or earlier.is_dir():  # only a file can take a file's place in one step
                _remove(earlier)
        entry.replace(earlier)
    (folder / NEXT).rmdir()


def _remove_unlisted(folder: Path) -> None:
    """The earlier screen's tables of which the new one has none."""
    with suppress(OSError, InputError):
        old, new = (parse_manifest((each / MANIFEST).read_bytes(), "").files for each in (folder, folder / NEXT))
        unlisted = {file.partition("/")[0] for file in old} - {file.partition("/")[0] for file in new}
        for entry in folder.glob("*.parquet"):
            if entry.name in unlisted:
                _remove(entry)


def _keep_as_private(entry: Path, earlier: Path) -> None:
    mode = stat.S_IMODE(earlier.stat().st_mode)
    if entry.is_dir() and not earlier.is_dir():
        mode |= (mode & 0o444) >> 2  # whoever could read the file may enter the folder
    elif earlier.is_dir() and not entry.is_dir():
        mode &= 0o666
    entry.chmod(mode)


def _remove(entry: Path) -> None:
    if entry.is_dir():
        shutil.rmtree(entry)
    else:
        entry.unlink()
