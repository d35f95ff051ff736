"""`aefi review`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from screening.cli.options import EXTRACTING, READING, SCORING, Definitions, Inputs, option, with_settings
from screening.extras import require
from screening.settings import Settings

EXAMPLES = ["review 2021VAERSData.zip -d anaphylaxis --store decisions.db --reviewer Ana"]


@with_settings(SCORING, EXTRACTING, READING)
def command(
    inputs: Inputs,
    settings: Settings,
    store: Annotated[Path, option(metavar="FILE", help="Where decisions are saved. Made if it is not there.")],
    definition: Definitions = None,
    reviewer: Annotated[str | None, option(metavar="NAME", help="Who decides. Default: your login name.")] = None,
    port: Annotated[
        int | None,
        Option(metavar="N", min=0, max=65535, show_default=False, help="The page's port. Default: the same each time."),
    ] = None,
    no_browser: Annotated[bool, option("--no-browser", help="Only print the page's address.")] = False,
) -> None:
    """Decide reports one at a time, on a page that only this machine can open."""
    require("review")
    from screening.cli.running import working
    from screening.decisions.store import Store
    from screening.review.serving import listening, reviewer_name, serve, usual_ports

    reviewer = reviewer_name(reviewer)
    if store.is_file() and store.stat().st_size:
        # Refuse a wrong file before the wait, but make no new one until the input has proved usable.
        Store(store, writable=True).history()
    with listening(port, usual_ports(store, reviewer)) as listener:
        with working(inputs, definition or [], settings) as work:
            opened = Store(store, writable=True)
            work.outlive_folders()
            run = work.screen()
        serve(run, opened, reviewer, listener, browser=not no_browser)
