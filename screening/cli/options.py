"""The flags that several commands share. Each fills the field of Settings that has its name."""

import inspect
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from screening.errors import InputError
from screening.settings import CASES, Fields, Settings

Command = Callable[..., None]


def option(*names: str, metavar: str | None = None, help: str) -> Any:
    return Option(*names, metavar=metavar, help=help, show_default=False)


Inputs = Annotated[
    list[Path], Argument(metavar="INPUT", help="Files, folders, archives or saved screens, or - for standard input.")
]
Definitions = Annotated[
    list[str] | None,
    option("-d", "--definition", metavar="DEF", help="A built-in name, a path or smq:NAME. Repeatable. Default: all."),
]
Output = Annotated[Path | None, option("-o", "--output", metavar="OUT", help="A .xlsx, .csv, .parquet or .jsonl file.")]
Labels = Annotated[
    str,
    option(
        "--labels",
        metavar="FILE|coded|coded:TERMS",
        help="A table of report_id and label; or the definition's coded diagnosis; or coded terms, joined by ;",
    ),
]
Seed = Annotated[int, Option("--seed", metavar="N", min=0, max=2**32 - 1, help="The same seed gives the same result.")]

COLUMNS = {
    "id_column": Annotated[str | None, option(metavar="NAME", help="The column of ids in a line list.")],
    "text_column": Annotated[str | None, option(metavar="NAME", help="The column of narratives.")],
    "columns": Annotated[
        list[str] | None, option("--column", metavar="PART=NAME", help="Another column, such as age=Years. Repeatable.")
    ],
    "mapping": Annotated[str | None, option(metavar="FILE", help="A saved mapping of columns.")],
    "dates": Annotated[str | None, option(metavar="day-first|month-first", help="How to read 03/04/2021.")],
    "meddra": Annotated[str | None, option(metavar="FOLDER", help="Your MedDRA MedAscii folder, for codes and SMQs.")],
    "strict": Annotated[bool, option("--strict", help="Stop at a broken row, instead of setting it aside.")],
}
FILTERING = {
    "vaccine": Annotated[
        list[str] | None, option(metavar="TEXT", help="Only this type code, or else this in the name. Repeatable.")
    ],
    "vaccine_name": Annotated[
        list[str] | None, option(metavar="TEXT", help="Only vaccines with this in the name. Repeatable.")
    ],
    "manufacturer": Annotated[
        list[str] | None, option(metavar="TEXT", help="Only makers with this in the name. Repeatable.")
    ],
    "lot": Annotated[list[str] | None, option("--lot", metavar="LOT", help="Only this lot. Repeatable.")],
    "dose": Annotated[list[str] | None, option(metavar="N", help="Only this dose of a series. Repeatable.")],
    "sex": Annotated[str | None, option(metavar="F|M", help="Only this sex.")],
    "min_age": Annotated[float | None, option(metavar="YEARS", help="Only this age or older.")],
    "max_age": Annotated[float | None, option(metavar="YEARS", help="Only this age or younger.")],
    "received_from": Annotated[str | None, option(metavar="YYYY-MM-DD", help="Only those received on or after.")],
    "received_to": Annotated[str | None, option(metavar="YYYY-MM-DD", help="Only those received on or before.")],
    "serious": Annotated[bool, option("--serious", help="Only serious reports.")],
    "keep_unknown": Annotated[
        bool, option("--keep-unknown", help="Keep reports that lack a fact which a filter tests.")
    ],
    "facts_from_text": Annotated[
        bool, option("--facts-from-text", help="Let filters use the narrative's facts where the form is silent.")
    ],
}
READING = COLUMNS | FILTERING
EXTRACTING = {
    "evidence": Annotated[Fields, Option(help="What to read. 'narrative' includes the laboratory field.")],
    "jobs": Annotated[int | None, option(metavar="N", help="Cores to use. Default: all, on large input.")],
    "scheduler": Annotated[
        str | None, option(metavar="ADDRESS", help="Screen on this Dask cluster. Report text travels to it.")
    ],
}
WINDOW = {
    "risk_window": Annotated[
        tuple[float, float] | None,
        option(metavar="FIRST LAST", help="Days after vaccination; replaces the definition's."),
    ],
}
SCORING = {
    "weights": Annotated[str, Option(metavar="reference|batch|FILE", help="Where report frequencies come from.")],
    **WINDOW,
}
ORDER = {"rank": Annotated[str, Option(metavar="cosine|triage|MODEL", help="The order of the ranking.")]}
RANKING = {
    "top": Annotated[int | None, option(metavar="N", help="Keep the first N for each definition.")],
    "min_score": Annotated[float | None, option(metavar="X", help="Keep scores of X or more.")],
    "duplicates": Annotated[bool, option("--duplicates", help="Add a column that groups likely duplicates.")],
    "store": Annotated[str | None, option(metavar="FILE", help="Use the decisions and corrections of this store.")],
    "full_text": Annotated[bool, option("--full-text", help="Cut no text to keep a workbook or a page small.")],
}
COUNTING = {
    "cases": Annotated[
        str, Option(metavar="|".join(CASES), help="These levels; reviewers' cases; coded diagnoses; every report.")
    ],
    "in_window": Annotated[bool, option("--in-window", help="Count only cases that began inside the risk window.")],
    "duplicates": Annotated[bool, option("--duplicates", help="Count each group of likely duplicates once.")],
    "store": Annotated[str | None, option(metavar="FILE", help="Let this store's decisions replace proposed levels.")],
}


def with_settings(*groups: dict[str, Any]) -> Callable[[Command], Command]:
    """Give a command these flags, and hand them to it as its `settings`."""
    flags = {name: annotation for group in groups for name, annotation in group.items()}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**values: Any) -> None:
            chosen = {name: values.pop(name) for name in flags}
            chosen["columns"] = _pairs(chosen["columns"])
            command(**values, settings=Settings(**chosen))

        own = [each for each in inspect.signature(command).parameters.values() if each.name != "settings"]
        shared = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=getattr(Settings, name), annotation=kind)
            for name, kind in flags.items()
        ]
        run.__dict__["__signature__"] = inspect.Signature([*own, *shared])
        run.__annotations__ = {each.name: each.annotation for each in [*own, *shared]}
        return run

    return decorate


def _pairs(texts: list[str] | None) -> dict[str, list[str]] | None:
    columns: dict[str, list[str]] = {}
    for text in texts or []:
        part, equals, name = text.partition("=")
        if not equals:
            raise InputError(f"--column takes PART=NAME, such as age=Years, not '{text}'.")
        columns.setdefault(part.strip().lower(), []).append(name)
    return columns or None
