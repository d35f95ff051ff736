"""`aefi screen`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from screening.commands.work import table_writer, working
from screening.export import terminal
from screening.export.formats import WRITERS
from screening.export.output import check_outputs, write_outputs
from screening.parallel.threads import threads_for
from screening.settings import Settings


def screen(
    inputs: Sequence[Path], names: Sequence[str], settings: Settings, output: Path | None, *also: Path | None
) -> None:
    """`also` are the files for the breakdown, the criteria, a model's effects and the rows set aside."""
    page = output if output and output.suffix.lower() == ".html" else None
    check_outputs([path for path in also if path], WRITERS, [])  # only the ranking can be a page
    with working(inputs, names, settings, [output, *also], [*WRITERS, ".html"]) as work:
        screened, threads = work.screen(), threads_for(settings.jobs)
        tables = (
            screened.rankings(),
            screened.breakdowns(),
            screened.all_criteria(),
            screened.all_effects(),
            [work.batch.account.set_aside_table()],
        )
        wanted = zip([output, *also], tables, strict=True)
        writers = {path: table_writer(path, parts, threads) for path, parts in wanted if path and path != page}
        if page:
            from screening.export.page.document import write_page

            writers = {page: partial(write_page, screened), **writers}
        if output and output.suffix.lower() == ".xlsx":
            from screening.export.workbook import write_workbook

            writers[output] = partial(write_workbook, screened)
        write_outputs(writers)
        if writers:
            work.notify(f"Wrote {' and '.join(map(str, writers))}.")
    if not output:
        terminal.show_ranking(screened)
