"""Choose where the work is done."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from screening.parallel.processes import in_processes, standing_by
from screening.parallel.threads import Done, Item, cores
from screening.settings import SAVED, Settings

WORTH_A_PROCESS = 2  # chunks; a worker takes about as long to start as to scan these
WORTH_A_HEAD_START = 2**23  # bytes of input for each worker; a guess, since the reports are not counted yet


def head_start(inputs: Sequence[Path], settings: Settings) -> AbstractContextManager[None]:
    """Call it before pandas is imported, which takes as long in a worker as here."""
    size = 0
    with suppress(OSError):  # the reader says what is wrong
        unread = (path for path in inputs if path.suffix != SAVED)  # a saved screen has its findings
        size = sum(file.stat().st_size for path in unread for file in (path.iterdir() if path.is_dir() else [path]))
    count = 0 if settings.scheduler else min(settings.jobs or cores(), size // WORTH_A_HEAD_START)
    return standing_by(count if count > 1 else 0)


def run_all(
    function: Callable[[Item], Done], items: Iterable[Item], count: int, settings: Settings
) -> Generator[Done, None, None]:
    if settings.scheduler:
        from screening.parallel.cluster import on_cluster

        return on_cluster(function, items, settings.scheduler)
    processes = min(settings.jobs, count) if settings.jobs else min(cores(), count // WORTH_A_PROCESS)
    return in_processes(function, items, processes) if processes > 1 else (function(item) for item in items)
