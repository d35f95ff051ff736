"""`aefi reports`."""

from screening.cli.options import READING, Inputs, Output, with_settings
from screening.settings import Settings

EXAMPLES = ["reports batch.xml", "reports clinic.xlsx --mapping clinic.yaml -o as_read.xlsx"]


@with_settings(READING)
def command(inputs: Inputs, settings: Settings, output: Output = None) -> None:
    """List the cases as aefi read them, and say which column fed which field. With no -o, print them as CSV."""
    from screening.cli.running import deliver, say, working
    from screening.results.tables.provenance import columns_in_words
    from screening.results.tables.registry import Tables

    with working(inputs, None, settings, [output]) as work:
        tables = Tables(batch=work.batch)
    for files, lines in columns_in_words(work.batch):
        say(["", f"{files}:", *(f"  {line}" for line in lines)])
    deliver(tables.parts("reports"), output)
