"""`aefi screen`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from screening.cli.options import (
    EXTRACTING,
    ORDER,
    RANKING,
    READING,
    SCORING,
    Definitions,
    Inputs,
    option,
    with_settings,
)
from screening.parallel.engines import head_start
from screening.parallel.threads import threads_for
from screening.settings import Settings

EXAMPLES = [
    "screen 2021VAERSData.zip -d anaphylaxis --rank triage -o ranked.xlsx",
    "screen reports.csv -d my_terms.txt -o ranked.csv --breakdown products.csv",
    "screen all.aefi this_week.csv --save all.aefi",
    "screen clinic.xlsx --id-column Case --text-column Story --top 20",
]


@with_settings(ORDER, RANKING, SCORING, EXTRACTING, READING)
def command(
    inputs: Inputs,
    settings: Settings,
    definition: Definitions = None,
    output: Annotated[
        Path | None, option("-o", "--output", metavar="OUT", help="A .xlsx, .html, .csv, .parquet or .jsonl file.")
    ] = None,
    breakdown: Annotated[Path | None, option(metavar="FILE", help="Also write the weights and products.")] = None,
    criteria: Annotated[Path | None, option(metavar="FILE", help="Also write the criteria behind the levels.")] = None,
    effects: Annotated[
        Path | None, option(metavar="FILE", help="Also write the table behind a model's scores.")
    ] = None,
    set_aside: Annotated[Path | None, option(metavar="FILE", help="Also write the rows that were set aside.")] = None,
    columns_used: Annotated[
        Path | None, option(metavar="FILE", help="Also write which column or element fed which field.")
    ] = None,
    save: Annotated[
        Path | None, option(metavar="NAME.aefi", help="Also save all the reports and findings, as an input for later.")
    ] = None,
) -> None:
    """Rank every report for each definition. With no -o, show the top of the ranking."""
    also = {"breakdown": breakdown, "criteria": criteria, "effects": effects}
    also |= {"set_aside": set_aside, "columns_used": columns_used}
    with head_start(inputs, settings):
        _screen(inputs, definition or [], settings, output, {name: path for name, path in also.items() if path}, save)


def _screen(
    inputs: list[Path],
    names: list[str],
    settings: Settings,
    output: Path | None,
    also: dict[str, Path],
    save: Path | None,
) -> None:
    """`also` are further tables, by name."""
    from screening.cli.running import table_writer, working
    from screening.export.formats import WRITERS
    from screening.export.output import check_outputs, write_outputs
    from screening.export.terminal_ranking import show_ranking
    from screening.results.tables.registry import Tables

    check_outputs(list(also.values()), WRITERS, [])  # only the ranking can be a page
    outputs = [output, *also.values()]
    with working(inputs, names, settings, outputs, [*WRITERS, ".html"], save=save) as work, work.screened() as run:
        tables, threads, writers = Tables.of(run), threads_for(settings.jobs), {}
        if output and output.suffix.lower() == ".html":
            from screening.export.page.document import write_page

            writers[output] = partial(write_page, run)
        elif output and output.suffix.lower() == ".xlsx":
            from screening.export.workbook import write_workbook

            writers[output] = partial(write_workbook, run)
        elif output:
            also = {"ranking": output, **also}
        write_outputs(writers | {path: table_writer(path, tables.parts(name), threads) for name, path in also.items()})
        if any(outputs):
            work.notify(f"Wrote {' and '.join(str(path) for path in outputs if path)}.")
    if not output:
        show_ranking(run)
