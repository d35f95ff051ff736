"""A saved screen that is being written: first its tables, from any thread or worker, and then its manifest."""

import os
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa

from screening.export.output import unwritable
from screening.saved.manifest import Manifest
from screening.saved.screen import renumbered
from screening.saved.table_files import MANIFEST, Whereabouts, file_of_part, parquet_of, write_new

_UNFINISHED = ".unfinished"  # a folder for the files that are being written


@dataclass(frozen=True)
class PartOfDraft:
    """Where one part goes. A worker that sees the folder can write there too."""

    path: Path  # as the user named the saved screen
    folder: Path
    number: int
    first: int  # the number of its first case

    def write(self, tables: Mapping[str, pa.Table]) -> dict[str, str]:
        """Gives the SHA-256 of each file. A file appears whole, since two workers may be given the same part."""
        files = {}
        with announced(self.path):
            for name, table in tables.items():
                file, unfinished = file_of_part(name, self.number), self.folder / _UNFINISHED / secrets.token_hex(8)
                files[file] = write_new(unfinished, parquet_of(renumbered(table, self.first)))
                (self.folder / file).parent.mkdir(exist_ok=True)
                unfinished.replace(self.folder / file)
        return files


class Draft:
    def __init__(self, path: Path, folder: Path, where: Whereabouts) -> None:
        """`where` finds its files, now and once it has been put in place."""
        self._path, self._folder, self.where = path, folder, where
        self.files: dict[str, str] = {}

    def add(self, name: str, table: pa.Table) -> None:
        with announced(self._path):
            self.files[f"{name}.parquet"] = write_new(self._folder / f"{name}.parquet", parquet_of(table))

    def part(self, number: int, first: int) -> PartOfDraft:
        """What is written there must be added to `files`."""
        with announced(self._path):
            (self._folder / _UNFINISHED).mkdir(exist_ok=True)
        return PartOfDraft(self._path, self._folder, number, first)

    def finish(self, manifest: Manifest) -> None:
        shutil.rmtree(self._folder / _UNFINISHED, ignore_errors=True)
        with announced(self._path):
            write_new(self._folder / MANIFEST, replace(manifest, files=dict(sorted(self.files.items()))).as_json())
        for folder in {(self._folder / file).parent for file in (*self.files, MANIFEST)}:
            sync(folder)


@contextmanager
def announced(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise unwritable(path, error) from None


def sync(folder: Path) -> None:
    """So that a rename outlives a power cut. Windows cannot open a folder, and does not need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
