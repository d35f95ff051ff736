"""Standard output, for every command: all that is printed is written, or the run fails."""

import codecs
import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, BinaryIO

from screening.errors import InputError


class _Checked(io.RawIOBase):
    """Under PYTHONUNBUFFERED, Python takes a short write for a whole one."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()

    def write(self, data: Any) -> int:
        rest = whole = memoryview(data).cast("B")
        try:
            while rest:
                if not (written := self._stream.write(rest)):
                    raise OSError(errno.EAGAIN, "it takes no more")
                rest = rest[written:]
            self._stream.flush()
        except OSError as error:
            with suppress(OSError):  # or Python would try the write again on its way out
                self._stream.close()
            if isinstance(error, BrokenPipeError):  # the reader has had enough, as `head` does
                sys.exit(1)
            raise InputError(f"standard output: cannot be written ({error.strerror or error}).") from None
        return len(whole)


@contextmanager
def checked_output() -> Iterator[None]:
    if sys.stdout is None:  # it was closed, which matters only to a run that prints
        stream, encoding = io.BufferedReader(io.BytesIO()), "utf-8"
    else:
        stream, encoding = sys.stdout.buffer, sys.stdout.encoding  # type: ignore[assignment]
    if codecs.lookup(encoding).name == "ascii":  # no locale was chosen
        encoding = "utf-8"
    with redirect_stdout(io.TextIOWrapper(_Checked(stream), encoding, "replace", write_through=True)):  # type: ignore[type-var]
        yield
