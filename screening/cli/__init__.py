"""The command line: a module for each command, which imports what it needs late, so that help is quick."""

import gc
import signal
import sys
from typing import Annotated, NoReturn

import typer
from typer import Option

from screening.cli import (
    compare,
    decisions,
    definitions,
    duplicates,
    evaluate,
    example,
    explain,
    extract,
    follow_up,
    query,
    reports,
    review,
    screen,
    series,
    signals,
    train,
    weights,
)
from screening.cli.help import ByJob, ByPurpose
from screening.cli.memory import reuse_memory
from screening.cli.streams import checked_output
from screening.errors import InputError
from screening.version import __version__

app = typer.Typer(
    cls=ByJob,
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  aefi {line}" for line in lines)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"aefi {__version__}")
        raise typer.Exit


EXAMPLES = [
    "screen 2021VAERSData.zip --rank triage --save all.aefi -o ranked.xlsx",
    "signals all.aefi -o signals.html",
    "series all.aefi -d anaphylaxis -o brief.docx",
]


@app.callback(epilog=_examples(*EXAMPLES))
def aefi(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Screen vaccine adverse-event reports against Brighton Collaboration case definitions, and count the cases.

    A score is a screening aid, not a diagnosis or proof of cause.
    """


JOBS = {
    "Try it out": (example,),
    "Find the cases": (screen, explain),
    "Decide them": (review, decisions, follow_up),
    "Count and compare them": (series, signals),
    "Check your reports": (reports, duplicates, extract, compare),
    "Define and learn": (definitions, weights, train, evaluate, query),
}
for job, modules in JOBS.items():
    for module in modules:
        name = module.__name__.rpartition(".")[2].replace("_", "-")
        app.command(name, cls=ByPurpose, epilog=_examples(*module.EXAMPLES), rich_help_panel=job)(module.command)


def main() -> None:
    gc.disable()  # a run makes millions of small objects and next to no cycles; looking for them is wasted time
    reuse_memory()
    for number in (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)):
        if signal.getsignal(number) == signal.SIG_DFL:  # not under nohup
            signal.signal(number, _leave)
    try:
        with checked_output():
            app(prog_name="aefi")
    except (InputError, OSError) as error:
        _fail(str(error))
    except MemoryError:
        _fail("the memory is full. Try fewer --jobs, or .csv or .parquet as the output.")
    finally:
        gc.freeze()  # nor need Python look for them on its way out


def _leave(number: int, frame: object) -> NoReturn:
    """Unwind as for Ctrl-C, so that drafts and workers go too."""
    sys.exit(128 + number)


def _fail(message: str) -> NoReturn:
    print("aefi: error:", *"".join(filter(str.isprintable, " ".join(message.split()))).split(), file=sys.stderr)
    sys.exit(2)
