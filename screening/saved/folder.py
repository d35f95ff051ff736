"""A saved screen on disk. It is read whole and checked, and written whole or not at all.

No system can replace a folder in one step. So the new tables are written beside it, and one rename puts them inside it
as NEXT: from that moment they are the saved screen. They then move up one by one, the manifest last. Readers look in
NEXT first, and the next writer finishes a move that was cut short.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import IO

import pyarrow as pa
from pyarrow import parquet

from screening.errors import InputError
from screening.export.output import clear_abandoned, draft_of, probe, unwritable
from screening.parallel.threads import threaded
from screening.saved.manifest import KIND, Manifest, damaged, known_content, parse_manifest
from screening.saved.screen import SavedScreen
from screening.settings import SAVED

MANIFEST, NEXT, LOCK = "manifest.json", ".next", ".lock"
ATTEMPTS = 5  # to read it while others are saving


def is_saved_screen(path: Path) -> bool:
    """By its name, or by its manifest if it has been renamed."""
    with suppress(OSError):
        return path.exists() if path.suffix.lower() == SAVED else KIND.encode() in _manifest_of(path)[:200]
    return False


def read_folder(path: Path, threads: int = 0) -> SavedScreen:
    for _ in range(ATTEMPTS):
        try:
            data = _manifest_of(path)
        except (FileNotFoundError, NotADirectoryError):
            if not path.exists():
                raise InputError(f"{path}: no such saved screen.") from None
            raise InputError(f"{path}: not a saved screen, which is a folder with a {MANIFEST}.") from None
        manifest = parse_manifest(data, str(path))
        try:
            contents = threaded(lambda file: _checked_content(path, *file), manifest.files.items(), threads)
            tables = dict(zip((Path(name).stem for name in manifest.files), contents, strict=True))
            return SavedScreen(str(path), manifest, tables)
        except InputError:
            if _manifest_of(path) == data:  # else another run has just saved it
                raise
    raise InputError(f"{path}: other runs keep saving it. Try again when they have finished.")


def _opened(folder: Path, name: str) -> IO[bytes]:
    try:
        return (folder / NEXT / name).open("rb")
    except FileNotFoundError:
        return (folder / name).open("rb")


def _manifest_of(folder: Path) -> bytes:
    with _opened(folder, MANIFEST) as stream:
        return stream.read()


def _checked_content(folder: Path, name: str, sha256: str) -> bytes:
    """It is held in memory, so that a run is not disturbed when the folder is saved again."""
    try:
        with _opened(folder, Path(name).name) as stream:
            content = stream.read()
    except FileNotFoundError:
        raise damaged(str(folder), f"{name} is missing") from None
    except OSError as error:
        raise InputError(f"{folder / name}: cannot be read ({error.strerror or error}).") from None
    if hashlib.sha256(content).hexdigest() != sha256:
        raise damaged(str(folder), f"{name} is not as it was written")
    return content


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
    def drafting(self) -> Iterator["Draft"]:
        """The draft is put in place only if the block ends well."""
        folder = draft_of(self.path)
        try:
            with _announced(self.path):
                clear_abandoned(folder.parent)
                folder.mkdir()
                if self._replacing:
                    shutil.copymode(self._folder, folder)
            yield Draft(self.path, folder)
            with _announced(self.path):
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
            _sync(self._folder)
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
        _sync(self._folder.parent)


class Draft:
    """A saved screen that is being written: first its tables, from any thread, and then its manifest."""

    def __init__(self, path: Path, folder: Path) -> None:
        self._path, self._folder = path, folder
        self._files: dict[str, str] = {}

    def add(self, name: str, table: pa.Table) -> None:
        sink = pa.BufferOutputStream()
        # Dictionaries and statistics would double the time, and save little.
        parquet.write_table(table, sink, use_dictionary=False, write_statistics=False, row_group_size=2**17)
        content = memoryview(sink.getvalue())
        self._write(f"{name}.parquet", content)
        self._files[f"{name}.parquet"] = hashlib.sha256(content).hexdigest()

    def finish(self, manifest: Manifest) -> None:
        self._write(MANIFEST, replace(manifest, files=dict(sorted(self._files.items()))).as_json())
        _sync(self._folder)

    def _write(self, name: str, content: bytes | memoryview) -> None:
        with _announced(self._path), (self._folder / name).open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())


@contextmanager
def _announced(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error) from None


def _move_up(folder: Path) -> None:
    if (folder / NEXT).exists():
        for file in sorted((folder / NEXT).iterdir(), key=lambda file: file.name == MANIFEST):
            with suppress(FileNotFoundError):
                shutil.copymode(folder / file.name, file)
            file.replace(folder / file.name)
        (folder / NEXT).rmdir()


def _sync(folder: Path) -> None:
    """So that a rename outlives a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
