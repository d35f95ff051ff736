"""`aefi example`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from screening.errors import listed

EXAMPLES = ["example demo"]


def command(
    folder: Annotated[Path, Argument(metavar="FOLDER", help="It is made if need be. No file in it is replaced.")],
) -> None:
    """Write made-up reports with a planted signal, to try aefi on."""
    from screening.cli.running import say
    from screening.example.files import write_example

    names = write_example(folder)
    say(
        [
            f"{folder} holds {listed(names)}.",
            "All of it is made up: the patients, vaccines, makers, decisions, doses and rates.",
            "docs/investigation.md works through it.",
        ]
    )
