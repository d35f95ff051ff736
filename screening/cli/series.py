"""`aefi series`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from screening.case_series.request import GROUPINGS, SeriesRequest
from screening.cli.options import COUNTING, EXTRACTING, READING, WINDOW, Inputs, option, with_settings
from screening.errors import InputError, listed
from screening.extras import require
from screening.parallel.engines import head_start
from screening.settings import Settings

if TYPE_CHECKING:
    from screening.case_series.series import Investigation
    from screening.export.output import Writer

EXAMPLES = [
    "series all.aefi -d anaphylaxis --vaccine COVID19 --cases 1-3 -o brief.docx -o series.xlsx",
    "series all.aefi -d myocarditis --min-age 12 --max-age 17 --by dose,sex --min-cell 5 -o brief.html",
    "series all.aefi -d gbs --doses doses.csv --background background.csv --rates rates.csv",
]
BRIEFS = (".docx", ".html")


@with_settings(COUNTING, WINDOW, EXTRACTING, READING)
def command(
    inputs: Inputs,
    settings: Settings,
    definition: Annotated[list[str], option("-d", "--definition", metavar="DEF", help="A built-in name or a path.")],
    output: Annotated[
        list[Path] | None,
        option(
            "-o",
            "--output",
            metavar="OUT",
            help="The brief (.docx, .html), all tables (.xlsx) or the line list (.csv, .parquet, .jsonl). Repeatable.",
        ),
    ] = None,
    by: Annotated[
        list[str] | None, option(metavar="FACT,...", help=f"Group Table 1 by any of: {', '.join(GROUPINGS)}.")
    ] = None,
    age_bands: Annotated[str | None, option(metavar="12,16,18", help="The first age of each band.")] = None,
    doses: Annotated[Path | None, option(metavar="FILE", help="Doses given, for rates.")] = None,
    background: Annotated[Path | None, option(metavar="FILE", help="Background rates, for expected counts.")] = None,
    share_reported: Annotated[
        float | None, option(metavar="X", help="Also give the figures if only this share of cases was reported.")
    ] = None,
    rates: Annotated[Path | None, option(metavar="OUT", help="Also write the table of rates.")] = None,
    min_cell: Annotated[int, Option(metavar="N", min=0, help="In the brief, hide counts under N.")] = 1,
) -> None:
    """Describe the cases of one definition: line list, Table 1, rates and a brief. With no -o, show the tables."""
    request = SeriesRequest.of(by, age_bands, doses, background, share_reported)
    outputs, least = output or [], max(min_cell, 1)
    if len(definition) > 1:
        raise InputError("A case series is of one definition. Give -d once, and run it again for another.")
    if rates and not doses:
        raise InputError("--rates needs the number of doses given. Add --doses FILE.")
    if any(path.suffix.lower() in BRIEFS for path in outputs):
        require("brief")
    with head_start(inputs, settings):
        _series(inputs, definition, settings, request, outputs, rates, least)


def _series(
    inputs: list[Path],
    names: list[str],
    settings: Settings,
    request: SeriesRequest,
    outputs: list[Path],
    rates: Path | None,
    least: int,
) -> None:
    from screening.case_series.series import denominators_of, investigate
    from screening.cli.running import say, table_writer, working
    from screening.export.brief.terminal import show_series
    from screening.export.formats import WRITERS
    from screening.export.output import check_outputs, write_outputs
    from screening.work import definitions_for

    check_outputs([rates] if rates else [], WRITERS, [])
    denominators = denominators_of(request, definitions_for(names, settings)[0].name)
    files = [str(path) for path in (request.doses, request.background) if path]
    with working(inputs, names, settings, [*outputs, rates], [*WRITERS, *BRIEFS], files, counts_cases=True) as work:
        run = work.screen_to_count()
        series = investigate(run, run.ratings[0], request, denominators)
        writers = {path: _writer(series, path, least) for path in outputs}
        if rates and series.rates:
            writers[rates] = table_writer(rates, [series.rates.table])
        write_outputs(writers)
    say(series.notices)
    if least > 1 and (whole := [str(path) for path in writers if path.suffix.lower() not in BRIEFS]):
        say([f"--min-cell hides counts in a brief. Nothing is hidden in {listed(whole)}."])
    if writers:
        say([f"Wrote {listed(map(str, writers))}."])
    if not outputs:
        show_series(series, least)


def _writer(series: "Investigation", path: Path, least: int) -> "Writer":
    from screening.cli.running import table_writer

    suffix = path.suffix.lower()
    if suffix == ".xlsx":
        from screening.export.brief.workbook import write_series_workbook

        return partial(write_series_workbook, series)
    if suffix in BRIEFS:
        from screening.export.brief.document import brief
        from screening.export.documents.web import write_web
        from screening.export.documents.word import write_word

        return partial(write_word if suffix == ".docx" else write_web, brief(series, least))
    return table_writer(path, [series.line_list])
