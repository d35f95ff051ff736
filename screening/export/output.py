"""Output files appear whole or not at all, and never replace an input."""

import errno
import io
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from screening.errors import InputError, did_you_mean

if TYPE_CHECKING:
    from typing_extensions import Buffer

Writer = Callable[[BinaryIO], None]
ABANDONED = 24 * 3600  # seconds; a draft untouched for so long was left by a run that was killed outright
_CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f]")
_LOCKS = ("~${}", ".~lock.{}#")  # what Excel and LibreOffice put beside a workbook while they have it open
_HELD = 2**23  # bytes of a draft that may wait in memory


class _Draft(io.BufferedWriter):
    """Goes to the disk as it is written. Left to itself, the system would first find memory for the whole file."""

    _held = 0

    def write(self, data: "Buffer", /) -> int:
        size = super().write(data)
        self._held += size
        if self._held >= _HELD and hasattr(os, "posix_fadvise"):  # macOS and Windows have none
            self._held = 0
            with suppress(OSError):  # it is only advice
                os.posix_fadvise(self.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
        return size


def check_outputs(outputs: Sequence[Path], suffixes: Collection[str], inputs: Iterable[Path]) -> None:
    """Refuse, before any work is done, what could not be written afterwards."""
    read = [file for path in inputs for file in (path, *(path.rglob("*") if path.is_dir() else ())) if file.is_file()]
    for number, path in enumerate(outputs):
        if suffixes and path.suffix.lower() not in suffixes:
            hint = did_you_mean(path.suffix, suffixes)
            raise InputError(f"{path}: the name must end in one of {', '.join(suffixes)}.{hint}")
        try:
            if _target(path) in map(_target, outputs[:number]):
                raise InputError(f"{path}: two outputs cannot go to one file.")
            if path.exists() and any(path.samefile(file) for file in read):
                raise InputError(f"{path}: this is an input of the run, and would be replaced. Choose another name.")
            _check_replaceable(path)
            probe(path)
        except OSError as error:
            raise unwritable(path, error) from None


def probe(path: Path) -> None:
    """Raises OSError if nothing can be written beside it."""
    draft = draft_of(path)
    try:
        draft.write_bytes(b"?")  # a full disk still takes an empty file
    finally:
        draft.unlink(missing_ok=True)


def write_outputs(writers: Mapping[Path, Writer]) -> None:
    """Write each file under another name, and move them into place once all are whole."""
    drafts = {path: draft_of(path) for path in writers}
    try:
        for path, write in writers.items():
            clear_abandoned(drafts[path].parent)
            with _Draft(io.FileIO(drafts[path], "xb")) as stream:
                write(stream)
                stream.flush()
                os.fsync(stream.fileno())
        for path in drafts:  # again, so that a file opened meanwhile does not leave the outputs from two runs
            _check_replaceable(path)
        for path, draft in drafts.items():
            if path.exists():
                draft.chmod(path.stat().st_mode)
            draft.replace(_target(path))
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_standard_output(write: Writer) -> None:
    """A pipe or a file gets the data as it is. On a terminal, control codes in a report would be obeyed."""
    if sys.stdout.isatty():
        write(shown := io.BytesIO())
        sys.stdout.write(without_controls(shown.getvalue().decode()))
    else:
        write(sys.stdout.buffer)
    sys.stdout.flush()


def _check_replaceable(path: Path) -> None:
    if not path.exists():
        return
    if not path.is_file():
        raise InputError(f"{path}: this is a {'folder' if path.is_dir() else 'device'}. Give the name of a file.")
    path.open("r+b").close()  # fails if it is read-only, or on Windows if Excel has it open
    for lock in (_target(path).with_name(name.format(_target(path).name)) for name in _LOCKS):
        if path.suffix.lower() == ".xlsx" and os.path.lexists(lock):
            raise InputError(
                f"{path}: it is open in Excel or LibreOffice, and was left as it is. Close it, or choose another name. "
                f"If it is not open, delete {lock.name} beside it."
            )


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path))


def draft_of(path: Path) -> Path:
    return _target(path).with_name(f".aefi-{secrets.token_hex(6)}.part")


def clear_abandoned(folder: Path) -> None:
    for draft in folder.glob(f".aefi-{'[0-9a-f]' * 12}.part"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - ABANDONED:
                shutil.rmtree(draft) if draft.is_dir() else draft.unlink()


def unwritable(path: Path, error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError(f"{path}: the folder {path.parent} does not exist.")
    hint = " If it is open in Excel, close it." if isinstance(error, PermissionError) else ""
    if error.errno == errno.ENOSPC and path.suffix.lower() == ".xlsx":
        hint = " A workbook needs room in the temporary folder too."
    return InputError(f"{path}: cannot be written ({error.strerror or error}).{hint}")


def without_controls(text: str) -> str:
    """Control characters in a report must not steer the terminal."""
    return _CONTROL.sub(" ", text)
