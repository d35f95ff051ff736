"""What every command that reads reports does first and last."""

import sys
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from rich import progress
from rich.console import Console

from screening.export import terminal
from screening.export.formats import WRITERS, Parts, write_csv
from screening.export.output import Writer, check_outputs, write_outputs, write_standard_output
from screening.read.account import in_reports
from screening.settings import Settings
from screening.work import Work, definitions_for, started


@contextmanager
def working(
    inputs: Sequence[Path],
    names: Sequence[str] | None,
    settings: Settings,
    outputs: Sequence[Path | None] = (),
    suffixes: Collection[str] = tuple(WRITERS),
    also_read: Sequence[str] = (),
    save: Path | None = None,
    counts_cases: bool = False,
) -> Iterator[Work]:
    """Check the outputs, read the batch under a progress bar, and afterwards give the notices and the account.

    `also_read` names further files, such as labels, that no output may replace. A command that `counts_cases` keeps
    the word "case" for those that it counts.
    """
    definitions = [] if names is None else definitions_for(names, settings)
    named = (settings.weights, settings.mapping, settings.rank, settings.store, *also_read)
    stored = [Path(name) for name in named if name]
    check_outputs(
        [path for path in outputs if path], suffixes, [*inputs, *(each.path for each in definitions), *stored]
    )
    errors = Console(stderr=True)
    columns = (*progress.Progress.get_default_columns()[:2], progress.MofNCompleteColumn())
    with progress.Progress(
        *columns, console=errors, transient=True, redirect_stdout=False, disable=not errors.is_terminal
    ) as bar:
        task = bar.add_task("Reading", total=None)

        def advance(done: int, total: int) -> None:
            bar.update(task, description="Screening" if done < total else "Writing", completed=done, total=total)

        with started(inputs, definitions, settings, advance, save) as work:
            yield work
    notices = [work.batch.account.summary, *work.batch.account.notices]
    say(map(in_reports, notices) if counts_cases else notices)


def say(notices: Iterable[str]) -> None:
    for notice in notices:
        print(terminal.safe(notice), file=sys.stderr)


def table_writer(path: Path, parts: Parts, threads: int = 0) -> Writer:
    return partial(WRITERS[path.suffix.lower()], parts, threads=threads)


def deliver(parts: Parts, output: Path | None) -> None:
    if output:
        write_outputs({output: table_writer(output, parts)})
    else:
        write_standard_output(partial(write_csv, parts))
