"""The files behind the inputs that a user names, with folders, zip archives and gzip opened."""

import gzip
import hashlib
import io
import lzma
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO, cast

from screening.encoding import decode, decode_blocks
from screening.errors import InputError, Notify, did_you_mean, some
from screening.read import limits
from screening.reports.spool import Spool
from screening.settings import SAVED

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
# What is taken from a folder or an archive. The reader is then chosen by content.
SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOKS, ".xml", ".sgm", ".json", ".jsonl", ".ndjson", ".parquet", ".zip", ".gz")
ZIP, GZIP = (b"PK\3\4", b"PK\5\6"), b"\x1f\x8b"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"  # .xls, and any Excel workbook with a password
_MARKUP = re.compile(r"(?is)\s*(?:MIME-Version:|(?=<).*(?:<html|<table|office:spreadsheet))")
_DAMAGE = (
    zipfile.BadZipFile,
    gzip.BadGzipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    NotImplementedError,
    RuntimeError,
)


@dataclass(frozen=True)
class Source:
    name: str
    _open: Callable[[], AbstractContextManager[IO[bytes]]]

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with self._open() as stream:
                yield stream
        except _DAMAGE as error:
            raise InputError(f"{self.name}: the archive is damaged or incomplete ({error}).") from None
        except OSError as error:
            raise InputError(f"{self.name}: cannot be read ({error.strerror or error}).") from None

    def read(self, size: int = -1) -> bytes:
        with self.open() as stream:
            return stream.read(size)

    def texts(self) -> Iterator[str]:
        """Its text, a block at a time."""
        with self.open() as stream:
            yield from decode_blocks(iter(partial(stream.read, limits.BLOCK), b""), self.read(200))

    def sha256(self) -> str:
        with self.open() as stream:
            return hashlib.file_digest(cast(io.BufferedIOBase, stream), "sha256").hexdigest()


def file_source(path: Path) -> Source:
    name = os.fsencode(path).decode(errors="backslashreplace")  # a name need not be valid Unicode
    return Source(name, lambda: path.open("rb"))


def sources_of(path: Path, notify: Notify) -> list[Source]:
    """Standard input for "-", the data files of a folder, or else the file."""
    if str(path) == "-":
        return [_kept(Source("standard input", lambda: nullcontext(sys.stdin.buffer)))]
    if not path.exists():
        if matches := sorted(path.parent.glob(path.name)) if "*" in path.name and "**" not in path.name else []:
            return [source for match in matches for source in sources_of(match, notify)]  # Windows expands no *
        siblings = [other.name for other in path.parent.glob("*")]
        raise InputError(f"{path}: no such file or folder.{did_you_mean(path.name, siblings)}")
    if path.is_dir():
        names = [str(file.relative_to(path)) for file in sorted(path.rglob("*")) if file.is_file()]
        return [file_source(path / name) for name in _data_files(str(path), names, notify)]
    return [file_source(path) if path.is_file() else _kept(file_source(path))]


def _kept(pipe: Source) -> Source:
    """A pipe can be read only once."""
    spool = Spool()
    with pipe.open() as stream:
        while block := stream.read(limits.BLOCK):
            spool.put(block)
    return Source(pipe.name, spool.open)


def unpack(source: Source, notify: Notify, depth: int = 0) -> Iterator[Source]:
    """The files inside an archive, each readable until the next is drawn. Any other file is its own only member."""
    head = source.read(4)
    if not (head.startswith(GZIP) or head in ZIP or source.name.lower().endswith(".zip")):
        refuse_markup_as_workbook(source)
        yield source
        return
    with source.open() as stream:
        members = [_gunzipped(source, stream)] if head.startswith(GZIP) else _unzipped(source, stream, notify)
        if members != [source] and depth == limits.NESTING:
            raise InputError(f"{source.name}: archives are nested more than {limits.NESTING} deep.")
        for member in members:
            yield from [source] if member is source else unpack(member, notify, depth + 1)


def refuse_markup_as_workbook(source: Source) -> None:
    """Many systems "export to Excel" by giving a web page the name of a workbook."""
    if source.name.lower().endswith(WORKBOOKS) and _MARKUP.match(decode(source.read(4096))):
        raise InputError(
            f"{source.name}: a web page or XML under a workbook's name. Open it in a spreadsheet, and save it as .xlsx."
        )


def _check_size(name: str, unpacked: int, packed: int) -> None:
    if unpacked > limits.UNPACKED:
        raise InputError(f"{name}: unpacks to more than the limit of {limits.UNPACKED // 2**30} GiB. Split it.")
    if unpacked > max(limits.SMALL, limits.EXPANSION * packed):
        raise InputError(f"{name}: unpacks to more than {limits.EXPANSION} times its size, which no real reports do.")


def _gunzipped(source: Source, packed: IO[bytes]) -> Source:
    """Gzip does not state its size reliably, so it is measured without being kept."""

    @contextmanager
    def opened() -> Iterator[IO[bytes]]:
        with source.open() as outer, gzip.open(outer) as inner:
            yield cast(IO[bytes], inner)

    member, size = Source(source.name.removesuffix(".gz"), opened), packed.seek(0, io.SEEK_END)
    with member.open() as stream:
        while stream.read(limits.BLOCK):
            _check_size(source.name, stream.tell(), size)
    return member


def _unzipped(source: Source, stream: IO[bytes], notify: Notify) -> list[Source]:
    try:
        archive = zipfile.ZipFile(stream)
    except (*_DAMAGE, UnicodeDecodeError) as error:
        raise InputError(f"{source.name}: the zip file is damaged or incomplete ({error}).") from None
    members = {member.filename: member for member in archive.infolist() if not member.is_dir()}
    for name, member in members.items():
        if member.flag_bits & 1:
            raise InputError(f"{source.name}: the zip file has a password. Unpack it first.")
        _check_size(f"{source.name}/{name}", member.file_size, member.compress_size)
    if _is_workbook(source, archive):
        return [source]
    names = _data_files(source.name, sorted(members), notify)
    return [Source(f"{source.name}/{name}", partial(_member, archive, name)) for name in names]


def _is_workbook(source: Source, archive: zipfile.ZipFile) -> bool:
    """By its parts. One that has lost its main part is a damaged workbook, and no archive of reports."""
    names = set(archive.namelist())
    if names & {"xl/workbook.xml", "xl/workbook.bin", "xl/_rels/workbook.xml.rels", "xl/styles.xml"}:
        return True
    if names & {"content.xml", "META-INF/manifest.xml"} and "mimetype" in names:
        return b"opendocument.text" not in source.read(200)
    return source.name.lower().endswith(WORKBOOKS) and bool(names & {"content.xml", "[Content_Types].xml"})


def _member(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    try:
        return archive.open(name)
    except ValueError as error:  # an offset or a name that makes no sense
        raise zipfile.BadZipFile(error) from None


def _data_files(place: str, names: list[str], notify: Notify) -> list[str]:
    hidden = (".", "~$", "__macosx", "readme.")
    visible = [name for name in names if not any(part.lower().startswith(hidden) for part in Path(name).parts)]
    saved = {name: part for name in visible for part in Path(name).parts[:-1] if part.lower().endswith(SAVED)}
    visible = [name for name in visible if name not in saved]
    if saved:
        advice = f"{some(sorted(set(saved.values())))}. Name a saved screen itself, unpacked, to read it."
        if not visible:
            raise InputError(f"{place}: holds only {advice}")
        notify(f"{place}: passed over {advice}")
    chosen = [name for name in visible if name.lower().endswith(SUFFIXES)]
    if not chosen:
        raise InputError(f"{place}: holds no file of reports ({' '.join(SUFFIXES)}).")
    if others := sorted(set(visible) - set(chosen)):
        notify(f"{place}: passed over files of other kinds: {some(others)}.")
    return chosen
