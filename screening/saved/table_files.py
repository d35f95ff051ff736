"""One table, or one part of it, as a Parquet file that is checked by its SHA-256."""

import hashlib
import io
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, cast

import pyarrow as pa
from pyarrow import parquet

from screening.errors import InputError
from screening.reports.spool import Spool
from screening.saved.manifest import damaged

MANIFEST = "manifest.json"


def parquet_of(table: pa.Table) -> memoryview:
    sink = pa.BufferOutputStream()
    # Dictionaries and statistics would double the time, and save little.
    parquet.write_table(table, sink, use_dictionary=False, write_statistics=False, row_group_size=2**17)
    return memoryview(sink.getvalue())


def write_new(path: Path, content: bytes | memoryview) -> str:
    """Gives its SHA-256, once it is on the disk."""
    with path.open("xb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    return hashlib.sha256(content).hexdigest()


def file_of_part(table: str, number: int) -> str:
    """A table in parts is a folder with the name that its one file would have. pandas and Arrow read both alike."""
    return f"{table}.parquet/{number:05}.parquet"


class Whereabouts:
    """The folders in which a saved screen's files are looked for, in order."""

    def __init__(self, name: str, folders: Sequence[Path]) -> None:
        self.name, self._folders = name, [folder.absolute() for folder in folders]
        self.manifest: bytes | None = None  # as it was when this run opened the screen

    def open(self, file: str) -> IO[bytes]:
        for folder in self._folders:
            with suppress(FileNotFoundError, NotADirectoryError, IsADirectoryError):
                return (folder / file).open("rb")
        raise FileNotFoundError(file)

    def read(self, file: str) -> bytes:
        with self.open(file) as stream:
            return stream.read()

    def was_saved_again(self) -> bool:
        with suppress(OSError):
            return self.manifest is not None and self.read(MANIFEST) != self.manifest
        return False

    def fault(self, cause: str) -> InputError:
        if self.was_saved_again():
            return InputError(f"{self.name}: another run has saved it while this one was reading it. Run this again.")
        return damaged(self.name, cause)


class TableFile:
    """Once checked, it is checked again only if it has been touched since."""

    def __init__(self, where: Whereabouts, file: str, sha256: str) -> None:
        self._where, self._file, self._sha256 = where, file, sha256
        self._checked: tuple[int, ...] = ()
        self._copy: tuple[Spool, int, int] | None = None

    @contextmanager
    def opened(self) -> Iterator[IO[bytes]]:
        if self._copy:
            spool, start, size = self._copy
            yield io.BytesIO(spool.get(start, size))
            return
        try:
            with self._where.open(self._file) as stream:
                self._check(stream)
                yield stream
        except FileNotFoundError:
            raise self._where.fault(f"{self._file} is missing") from None
        except OSError as error:
            raise InputError(f"{self._where.name}/{self._file}: cannot be read ({error.strerror or error}).") from None

    def _check(self, stream: IO[bytes]) -> None:
        status = os.fstat(stream.fileno())
        if (state := (status.st_ino, status.st_size, status.st_mtime_ns)) != self._checked:
            if hashlib.file_digest(cast(io.BufferedIOBase, stream), "sha256").hexdigest() != self._sha256:
                raise self._where.fault(f"{self._file} is not as it was written")
            self._checked = state
            stream.seek(0)

    def check(self) -> None:
        with self.opened():
            pass

    def content(self) -> bytes:
        with self.opened() as stream:
            return stream.read()

    def copy_to(self, spool: Spool) -> None:
        """From then on it is read from there, whatever becomes of the folder."""
        content = self.content()
        self._copy = spool, spool.put(content), len(content)
