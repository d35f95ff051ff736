"""Hand out a batch's text, chunk by chunk, to be read once for the terms of all the definitions."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

import numpy as np

from screening.classify.chunk import ChunkFindings, Task
from screening.parallel.engines import run_all
from screening.reports.columnar import Reports
from screening.reports.report import FOR_WORKERS
from screening.results.findings import BatchFindings
from screening.settings import Settings

Progress = Callable[[int, int], None]  # reports done, of how many


def quiet(done: int, total: int) -> None:
    pass


def examine(reports: Reports, task: Task, settings: Settings, progress: Progress) -> BatchFindings:
    """No field but those for workers leaves this process. docs/large-batches.md promises so."""
    needed, ranges = reports.only(FOR_WORKERS), list(reports.ranges())
    # A slice of a column would be pickled with all the rest of it.
    chunks = (needed[np.arange(places.start, places.stop)].load(FOR_WORKERS) for places in ranges)
    with closing(run_all(task.function(), chunks, len(ranges), settings)) as results:
        return BatchFindings.of(reports, task.language, task.terms, _counted(results, len(reports), progress))


def _counted(chunks: Iterable[ChunkFindings], total: int, progress: Progress) -> Iterator[ChunkFindings]:
    done = 0
    for chunk in chunks:
        done += len(chunk.has_text)
        progress(done, total)
        yield chunk
