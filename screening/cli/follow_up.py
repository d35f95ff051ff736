"""`aefi follow-up`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from screening.cli.options import COUNTING, EXTRACTING, READING, WINDOW, Definitions, Inputs, option, with_settings
from screening.errors import listed
from screening.parallel.engines import head_start
from screening.settings import Settings

EXAMPLES = [
    "follow-up this_week.csv -o letters.docx",
    "follow-up 2021VAERSData.zip -d gbs --serious --top 20 -o letters.html",
]
FLAGS = {
    "top": Annotated[int | None, option(metavar="N", help="Keep the first N letters.")],
}
Letters = Annotated[
    list[Path] | None,
    option(
        "-o",
        "--output",
        metavar="OUT",
        help="Letters (.docx, .html) or a table (.csv, .xlsx, .parquet, .jsonl). Repeatable.",
    ),
]


@with_settings(COUNTING, WINDOW, FLAGS, EXTRACTING, READING)
def command(inputs: Inputs, settings: Settings, definitions: Definitions = None, output: Letters = None) -> None:
    """Write each reporter the few questions that would settle a level or complete a report. With no -o, print CSV."""
    with head_start(inputs, settings):
        _follow_up(inputs, definitions or [], settings, output or [])


def _follow_up(inputs: list[Path], names: list[str], settings: Settings, outputs: list[Path]) -> None:
    from screening.cli.running import deliver, say, table_writer, working
    from screening.export.documents.web import write_web
    from screening.export.documents.word import write_word
    from screening.export.formats import WRITERS
    from screening.export.output import Writer, write_outputs
    from screening.follow_up.mailing import mailing
    from screening.follow_up.pages import letters_document
    from screening.follow_up.table import letters_table

    documents = {".docx": write_word, ".html": write_web}
    with working(inputs, names, settings, outputs, [*documents, *WRITERS], counts_cases=True) as work:
        letters, writers = mailing(work.screen_to_count()), dict[Path, Writer]()
        for path in outputs:
            if write := documents.get(path.suffix.lower()):
                writers[path] = partial(write, letters_document(letters))
            else:
                writers[path] = table_writer(path, [letters_table(letters)])
        write_outputs(writers)
        if not outputs:
            deliver([letters_table(letters)], None)
    say(letters.notices)
    if outputs:
        caution = " That holds report ids and facts about patients." if letters.letters else ""
        say([f"Wrote {listed(map(str, outputs))}.{caution}"])
