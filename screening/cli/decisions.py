"""`aefi decisions`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from screening.cli.options import READING, Output, option, with_settings
from screening.errors import InputError, plural
from screening.settings import Settings

EXAMPLES = [
    "decisions decisions.db --add ranked.xlsx --reviewer Ana",
    "decisions decisions.db -o decisions.xlsx",
]


@with_settings(READING)
def command(
    store: Annotated[Path, Argument(metavar="STORE", help="The store of decisions.")],
    settings: Settings,
    inputs: Annotated[
        list[Path] | None,
        Argument(metavar="INPUT", show_default=False, help="The reports, for a workbook with no text_sha256."),
    ] = None,
    add: Annotated[
        Path | None, option(metavar="WORKBOOK", help="Add the decisions typed in it. Makes the store if need be.")
    ] = None,
    reviewer: Annotated[str | None, option(metavar="NAME", help="Who typed them.")] = None,
    output: Output = None,
    history: Annotated[bool, option("--history", help="Export every entry, not only what stands.")] = False,
) -> None:
    """Add a workbook's decisions to a store, export the store, or sum it up."""
    if not add and (inputs or reviewer is not None):
        raise InputError("Reports and --reviewer go with --add WORKBOOK.")
    if history and not output:
        raise InputError("--history goes with -o OUT.")
    from screening.decisions.store import Store
    from screening.decisions.summary import summary_lines
    from screening.export.formats import WRITERS
    from screening.export.output import check_outputs

    if output:
        if output.resolve() == store.resolve():
            raise InputError(f"{output}: this is the store, and would be replaced. Choose another name.")
        check_outputs([output], WRITERS, [store, add] if add else [store])
    if add:
        _add(store, add, reviewer or "", inputs or [], settings, output)
    if output:
        _export(store, history, output)
    elif not add:
        _print(summary_lines(Store(store).history()))


def _add(
    store: Path, workbook: Path, reviewer: str, inputs: list[Path], settings: Settings, output: Path | None
) -> None:
    from screening.cli.running import say, working
    from screening.decisions.adding import add_workbook

    reviewer = " ".join(reviewer.split())
    if not reviewer or not reviewer.isprintable():
        raise InputError("Each decision is saved with who made it. Give --reviewer NAME.")
    if inputs:
        with working(inputs, None, settings, [output]) as work:
            added, notices = add_workbook(store, workbook, reviewer, work.batch.reports)
    else:
        added, notices = add_workbook(store, workbook, reviewer, None)
    _print(added)
    say(notices)


def _export(store: Path, history: bool, output: Path) -> None:
    from screening.cli.running import deliver, say
    from screening.decisions.store import Store
    from screening.decisions.tables import decisions_table, history_table
    from screening.definitions.loading import built_in_names, load
    from screening.results.screened import CAUTION

    entries = Store(store).history()
    table = history_table(entries) if history else decisions_table(entries)
    logic = {name: load(name).checked for name in set(table.definition).intersection(built_in_names())}
    deliver([table.assign(level_logic=[logic.get(name, "") for name in table.definition], caution=CAUTION)], output)
    say([f"Wrote {plural(len(table), 'row')} to {output}."])


def _print(lines: list[str]) -> None:
    from screening.export import terminal

    for line in lines:
        print(terminal.safe(line))
