"""`aefi compare`."""

from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from screening.cli.options import (
    EXTRACTING,
    READING,
    SCORING,
    Output,
    option,
    with_settings,
)
from screening.errors import InputError, plural
from screening.settings import SAVED, Settings, flag_of

if TYPE_CHECKING:
    import pandas as pd

EXAMPLES = [
    "compare last_week.aefi all.aefi -o moved.xlsx",
    "compare old/my_definition.yaml new/my_definition.yaml all.aefi -o moved.csv",
]


@with_settings(SCORING, EXTRACTING, READING)
def command(
    old: Annotated[str, Argument(metavar="OLD", help="A saved screen, or a definition.")],
    new: Annotated[str, Argument(metavar="NEW", help="Another of the same kind.")],
    settings: Settings,
    inputs: Annotated[
        list[Path] | None, Argument(metavar="[INPUT]...", help="The reports, for two definitions.", show_default=False)
    ] = None,
    definition: Annotated[
        list[str] | None,
        option("-d", "--definition", metavar="NAME", help="Of two saved screens, only this. Repeatable."),
    ] = None,
    output: Output = None,
) -> None:
    """Show who moved and why, between two saved screens or two versions of a definition. With no -o, print CSV."""
    from screening.cli.running import deliver, say
    from screening.saved.folder import is_saved_screen

    saved = [is_saved_screen(Path(name)) or name.lower().endswith(SAVED) for name in (old, new)]
    if all(saved):
        unused = [*map(flag_of, settings.chosen(field.name for field in fields(Settings))), *map(str, inputs or [])]
        if unused:
            raise InputError(f"Saved screens are compared as they were stored, so {unused[0]} cannot be used.")
        table = _of_saved_screens(Path(old), Path(new), definition or [], output)
    elif any(saved) or definition or not inputs:
        raise InputError("Give two saved screens; or two definitions, with no -d, and then the reports.")
    else:
        table = _of_definitions(old, new, inputs, settings, output)
    deliver([table], output)
    levels = int((table.old_level != table.new_level).sum())
    say([f"{plural(len(table), 'change')}: {levels:,} of level, and {len(table) - levels:,} of score alone."])


def _of_saved_screens(old: Path, new: Path, names: list[str], output: Path | None) -> "pd.DataFrame":
    from screening.cli.running import say
    from screening.export.formats import WRITERS
    from screening.export.output import check_outputs
    from screening.saved.compare import Movements, paired_definitions
    from screening.saved.folder import read_folder

    check_outputs([output] if output else [], WRITERS, [old, new])
    screens, notices = (read_folder(old), read_folder(new)), list[str]()
    table = Movements(*screens).changes(paired_definitions(*screens, names, notices.append))
    say(notices)
    return table


def _of_definitions(old: str, new: str, inputs: list[Path], settings: Settings, output: Path | None) -> "pd.DataFrame":
    """Each is loaded by itself, since the two may have one name."""
    from screening.cli.running import working
    from screening.definitions.choice import load_all
    from screening.saved.compare import Movements, changed_criteria
    from screening.saved.making import results_of

    versions = [load_all([name], settings.meddra)[0] for name in (old, new)]
    with working(inputs, None, settings, [output], also_read=[str(each.path) for each in versions]) as work:
        run = replace(work, definitions=versions).screen()
        work.batch.account.notices = list(dict.fromkeys(work.batch.account.notices))  # the two may say the same
        results = results_of(run, "")
        before, after = results.manifest.definitions
        if before.weights_from != after.weights_from:
            work.notify("The two take their weights from different reports. --weights batch weighs them alike.")
        return Movements(results, results, changed_criteria(run)).changes([(before, after)])
