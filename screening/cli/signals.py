"""`aefi signals`."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from screening.cli.options import COUNTING, EXTRACTING, READING, WINDOW, Definitions, Inputs, option, with_settings
from screening.errors import InputError, listed
from screening.parallel.engines import head_start
from screening.settings import Settings
from screening.signal_detection.request import EVENTS, EXPOSURES, PERIODS, STRATA, SignalRequest, signal_request

if TYPE_CHECKING:
    from screening.definitions.definition import Definition
    from screening.export.output import Writer
    from screening.signal_detection.search import Search

EXAMPLES = [
    "signals all.aefi -o signals.html -o signals.xlsx",
    "signals all.aefi -d intussusception --vaccine RV --over month -o signals.html",
    "signals all.aefi --events coded --rule 'observed>=3, eb05>2' -o signals.csv",
]
PICKING = {
    "vaccine": Annotated[
        list[str] | None, option(metavar="TEXT", help="Show only this type code, or else this in the name. Repeatable.")
    ],
    "vaccine_name": Annotated[
        list[str] | None, option(metavar="TEXT", help="Show only vaccines with this in the name.")
    ],
    "manufacturer": Annotated[list[str] | None, option(metavar="TEXT", help="Show only the vaccines of this maker.")],
    "lot": Annotated[list[str] | None, option("--lot", metavar="LOT", help="Show only this lot, or its vaccine.")],
}


@with_settings(COUNTING, WINDOW, EXTRACTING, READING, PICKING)
def command(
    inputs: Inputs,
    settings: Settings,
    definitions: Definitions = None,
    output: Annotated[
        list[Path] | None,
        option("-o", "--output", metavar="OUT", help="A .html, .xlsx, .csv, .parquet or .jsonl file. Repeatable."),
    ] = None,
    events: Annotated[
        str, Option(metavar="|".join(EVENTS), help="The cases of definitions, or every coded term.")
    ] = EVENTS[0],
    by: Annotated[str, Option(metavar="|".join(EXPOSURES), help="What counts as one vaccine.")] = EXPOSURES[0],
    strata: Annotated[str, Option(metavar="age,sex,year|none", help="Compare within these.")] = ",".join(STRATA),
    compare_with: Annotated[
        list[str] | None, option(metavar="VACCINE,...", help="The comparator vaccines. Default: all others.")
    ] = None,
    rule: Annotated[
        str | None, option(metavar="'eb05>2, ...'", help="What makes a signal, in place of the usual rule.")
    ] = None,
    over: Annotated[
        str | None, option(metavar="|".join(PERIODS), help="Look again at the end of each, and date the first signal.")
    ] = None,
    course: Annotated[Path | None, option(metavar="OUT", help="Also write the figures of each period.")] = None,
    clusters: Annotated[bool, option("--clusters", help="Scan the onsets of coded terms too.")] = False,
) -> None:
    """Find events that are reported too often after one vaccine. With no -o, show the signals."""
    request, settings = signal_request(settings, events, by, strata, over, compare_with, rule, clusters)
    if request.is_coded and definitions:
        raise InputError("--events coded tests every coded term, so leave out -d.")
    if course and not over:
        raise InputError("--course needs a period. Add --over week, month or quarter.")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # thousands of small fits are only slowed by threads
    if request.is_coded:
        _signals(inputs, None, settings, request, output or [], course)
        return
    with head_start(inputs, settings):
        _signals(inputs, definitions or [], settings, request, output or [], course)


def _signals(
    inputs: list[Path],
    names: list[str] | None,
    settings: Settings,
    request: SignalRequest,
    outputs: list[Path],
    course: Path | None,
) -> None:
    from screening.cli.running import say, table_writer, working
    from screening.export.formats import WRITERS
    from screening.export.output import check_outputs, write_outputs
    from screening.export.signals.terminal import show_signals
    from screening.signal_detection.search import CAUTION, search_cases, search_coded

    check_outputs([course] if course else [], WRITERS, [])
    with working(inputs, names, settings, [*outputs, course], [*WRITERS, ".html"], counts_cases=True) as work:
        if request.is_coded:
            search = search_coded(work.batch, settings, request, work.advance)
        else:
            search = search_cases(work.screen_to_count(), request, work.advance)
        writers = {path: _writer(search, work.definitions, path) for path in outputs}
        if course:
            writers[course] = table_writer(course, [search.course_table()])
        write_outputs(writers)
    say(search.notices)
    if writers:
        say([f"Wrote {listed(map(str, writers))}. {CAUTION}"])
    if not outputs:
        show_signals(search)


def _writer(search: "Search", definitions: list["Definition"], path: Path) -> "Writer":
    from screening.cli.running import table_writer

    if path.suffix.lower() == ".html":
        from screening.export.signals.page import write_signal_page

        return partial(write_signal_page, search, definitions)
    if path.suffix.lower() == ".xlsx":
        from screening.export.signals.workbook import write_signal_workbook

        return partial(write_signal_workbook, search, definitions)
    return table_writer(path, [search.table()])
