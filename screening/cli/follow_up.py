"""`aefi follow-up`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from screening.cli.options import COUNTING, EXTRACTING, READING, WINDOW, Definitions, Inputs, option, with_settings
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
    Path | None,
    option(
        "-o", "--output", metavar="OUT", help="Letters as .docx or .html; a table as .csv, .xlsx, .parquet or .jsonl."
    ),
]


@with_settings(COUNTING, WINDOW, FLAGS, EXTRACTING, READING)
def command(inputs: Inputs, settings: Settings, definitions: Definitions = None, output: Letters = None) -> None:
    """Write each reporter the few questions that would settle a level or complete a report. With no -o, print CSV."""
    with head_start(inputs, settings):
        _follow_up(inputs, definitions or [], settings, output)


def _follow_up(inputs: list[Path], names: list[str], settings: Settings, output: Path | None) -> None:
    from screening.cli.running import deliver, working
    from screening.export.documents.web import write_web
    from screening.export.documents.word import write_word
    from screening.export.formats import WRITERS
    from screening.export.output import write_outputs
    from screening.follow_up.mailing import mailing
    from screening.follow_up.pages import letters_document, letters_table

    documents = {".docx": write_word, ".html": write_web}
    with working(inputs, names, settings, [output], [*documents, *WRITERS], counts_cases=True) as work:
        letters = mailing(work.screen_to_count())
        if output and (write := documents.get(output.suffix.lower())):
            write_outputs({output: partial(write, letters_document(letters))})
        else:
            deliver([letters_table(letters)], output)
        work.batch.account.notices += letters.notices
        if output:
            work.notify(
                f"Wrote {output}." + (" It holds report ids and facts about patients." if letters.letters else "")
            )
