"""Choose where the work is done."""

from collections.abc import Callable, Generator, Iterable

from screening.parallel.processes import in_processes
from screening.parallel.threads import Done, Item, cores
from screening.settings import Settings

WORTH_A_PROCESS = 2  # chunks; a worker takes about as long to start as to scan these


def run_all(
    function: Callable[[Item], Done], items: Iterable[Item], count: int, settings: Settings
) -> Generator[Done, None, None]:
    if settings.scheduler:
        from screening.parallel.cluster import on_cluster

        return on_cluster(function, items, settings.scheduler)
    processes = min(settings.jobs, count) if settings.jobs else min(cores(), count // WORTH_A_PROCESS)
    return in_processes(function, items, processes) if processes > 1 else (function(item) for item in items)
