"""The command line: commands and their help. The work is in commands/, imported late so that help is quick."""

import gc
import signal
import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from typer import Argument, Option

from screening.errors import InputError
from screening.extras import require
from screening.learn.recipe import FEATURES, MODELS, WEIGHTINGS, Recipe, feature_kinds
from screening.options import EXTRACTING, ORDER, RANKING, READING, SCORING, Labels, Seed, option, with_settings
from screening.parallel.engines import head_start
from screening.settings import Settings
from screening.version import __version__

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)

Inputs = Annotated[
    list[Path], Argument(metavar="INPUT", help="Files, folders or archives of reports, or - for standard input.")
]
Definitions = Annotated[
    list[str] | None,
    option("-d", "--definition", metavar="DEF", help="A built-in name, a path or smq:NAME. Repeatable. Default: all."),
]
Output = Annotated[Path | None, option("-o", "--output", metavar="OUT", help="A .xlsx, .csv, .parquet or .jsonl file.")]


def _examples(*lines: str) -> str:
    return "\b\nExamples:\n" + "\n".join(f"  aefi {line}" for line in lines)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"aefi {__version__}")
        raise typer.Exit


@app.callback(epilog=_examples("screen 2021VAERSData.zip -o ranked.xlsx", "explain 2021VAERSData.zip --id 916741"))
def aefi(
    version: Annotated[
        bool, Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Screen vaccine adverse-event reports against Brighton Collaboration case definitions.

    A score is a screening aid, not a diagnosis or proof of cause.
    """


@app.command(
    epilog=_examples(
        "screen 2021VAERSData.zip -d anaphylaxis --rank triage -o ranked.xlsx",
        "screen reports.csv -d my_terms.txt -o ranked.csv --breakdown products.csv",
        "screen clinic.xlsx --id-column Case --text-column Story --top 20",
    )
)
@with_settings(ORDER, RANKING, SCORING, EXTRACTING, READING)
def screen(
    inputs: Inputs,
    settings: Settings,
    definition: Definitions = None,
    output: Annotated[
        Path | None, option("-o", "--output", metavar="OUT", help="A .xlsx, .html, .csv, .parquet or .jsonl file.")
    ] = None,
    breakdown: Annotated[Path | None, option(metavar="FILE", help="Also write the weights and products.")] = None,
    criteria: Annotated[Path | None, option(metavar="FILE", help="Also write the criteria behind the levels.")] = None,
    effects: Annotated[
        Path | None, option(metavar="FILE", help="Also write the table behind a model's scores.")
    ] = None,
    set_aside: Annotated[Path | None, option(metavar="FILE", help="Also write the rows that were set aside.")] = None,
) -> None:
    """Rank every report for each definition. With no -o, show the top of the ranking."""
    with head_start(inputs, settings):
        from screening.commands.screen import screen

        screen(inputs, definition or [], settings, output, breakdown, criteria, effects, set_aside)


@app.command(epilog=_examples("review 2021VAERSData.zip -d anaphylaxis --store decisions.db --reviewer Ana"))
@with_settings(SCORING, EXTRACTING, READING)
def review(
    inputs: Inputs,
    settings: Settings,
    store: Annotated[Path, option(metavar="FILE", help="Where decisions are saved. Made if it is not there.")],
    definition: Definitions = None,
    reviewer: Annotated[str | None, option(metavar="NAME", help="Who decides. Default: your login name.")] = None,
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, show_default=False, help="The page's port. Default: a free one.")
    ] = 0,
    no_browser: Annotated[bool, option("--no-browser", help="Only print the page's address.")] = False,
) -> None:
    """Decide reports one at a time, on a page that only this machine can open."""
    require("review")
    from screening.commands.review import review

    review(inputs, definition or [], settings, store, reviewer, port, not no_browser)


@app.command(epilog=_examples("extract reports.csv -d anaphylaxis -o findings.csv"))
@with_settings(EXTRACTING, READING)
def extract(inputs: Inputs, settings: Settings, definition: Definitions = None, output: Output = None) -> None:
    """List every finding, whatever its status. With no -o, print them as CSV."""
    from screening.commands import listings

    listings.extract(inputs, definition or [], settings, output)


@app.command(epilog=_examples("explain 2021VAERSData.zip --id 916741 -d anaphylaxis"))
@with_settings(ORDER, SCORING, EXTRACTING, READING)
def explain(
    inputs: Inputs,
    settings: Settings,
    report_id: Annotated[str, option("--id", metavar="ID", help="The report to explain.")],
    definition: Definitions = None,
) -> None:
    """Show one report's marked text, the arithmetic behind its scores, and its criteria."""
    from screening.commands.explain import explain

    explain(inputs, definition or [], settings, report_id)


@app.command(epilog=_examples("weights archive.csv -d ears.txt -o w.csv", "screen new.csv -d ears.txt --weights w.csv"))
@with_settings(EXTRACTING, READING)
def weights(
    inputs: Inputs,
    settings: Settings,
    definition: Definitions = None,
    output: Annotated[Path | None, option("-o", "--output", metavar="FILE", help="A .csv file.")] = None,
) -> None:
    """Count N and each term's report frequency in your own reference reports."""
    from screening.commands import listings

    listings.weights(inputs, definition or [], settings, output)


@app.command(
    epilog=_examples(
        "train reports.csv --labels decisions.csv -d anaphylaxis -o anaphylaxis.model",
        "train 2021VAERSData.zip --labels coded --evidence narrative -d gbs --model boost -o gbs.model",
    )
)
@with_settings(SCORING, EXTRACTING, READING)
def train(
    inputs: Inputs,
    settings: Settings,
    labels: Labels,
    output: Annotated[Path, option("-o", "--output", metavar="MODEL", help="The model file, for screen --rank.")],
    definition: Definitions = None,
    model: Annotated[str, Option("--model", metavar="NAME", help=f"One of {', '.join(MODELS)}.")] = Recipe.model,
    features: Annotated[str, Option(metavar="A+B", help=f"Any of {', '.join(FEATURES)}.")] = "+".join(Recipe.features),
    weighting: Annotated[str, Option(metavar="NAME", help=f"One of {', '.join(WEIGHTINGS)}.")] = Recipe.weighting,
    seed: Seed = 0,
) -> None:
    """Learn a ranker for one definition from labelled reports."""
    recipe = Recipe(model, feature_kinds(features), weighting, seed)
    require("learn")
    from screening.commands.train import train

    train(inputs, definition or [], settings, labels, recipe, output)


@app.command(epilog=_examples("reports batch.xml", "reports clinic.xlsx --mapping clinic.yaml -o as_read.xlsx"))
@with_settings(READING)
def reports(inputs: Inputs, settings: Settings, output: Output = None) -> None:
    """List the cases as aefi read them, to check a file or a mapping. With no -o, print them as CSV."""
    from screening.commands import listings

    listings.reports(inputs, settings, output)


@app.command(epilog=_examples("duplicates 2021VAERSData.zip -o pairs.xlsx"))
@with_settings(READING)
def duplicates(inputs: Inputs, settings: Settings, output: Output = None) -> None:
    """List pairs of likely duplicates under different ids. With no -o, print them as CSV."""
    from screening.commands import listings

    listings.duplicates(inputs, settings, output)


@app.command(
    epilog=_examples(
        "evaluate reports.csv --labels labels.csv -d anaphylaxis -o rankers.xlsx -o rankers.html",
        "evaluate 2005VAERSData.zip --labels coded -d gbs --ranker svm --features words --features words+coded",
    )
)
@with_settings(SCORING, EXTRACTING, READING)
def evaluate(
    inputs: Inputs,
    settings: Settings,
    labels: Labels,
    definition: Annotated[str, option("-d", "--definition", metavar="DEF", help="The definition that was labelled.")],
    ranker: Annotated[
        list[str] | None,
        option(
            metavar="NAME", help=f"cosine, triage, query, {', '.join(MODELS)}. Repeatable. Default: the first four."
        ),
    ] = None,
    features: Annotated[
        list[str] | None,
        option(metavar="A+B", help=f"A set to learn from, among {', '.join(FEATURES)}. Repeat it to compare sets."),
    ] = None,
    folds: Annotated[int, Option(metavar="N", min=2, help="Parts to split the labelled reports into.")] = 5,
    seed: Seed = 0,
    output: Annotated[
        list[Path] | None, option("-o", "--output", metavar="OUT", help="A .xlsx or .html file. Repeatable.")
    ] = None,
) -> None:
    """Compare rankers on your labels, by cross-validation. With no -o, show the summary."""
    from screening.commands.evaluate import evaluate

    evaluate(inputs, [definition], settings, labels, ranker or [], features or [], folds, seed, output or [])


@app.command(
    epilog=_examples(
        "query reports.csv --labels decisions.csv -d anaphylaxis",
        "query 2021VAERSData.zip --labels coded -d gbs --select hiton -o queries.xlsx",
        """query reports.csv --run '(hives OR urticaria) AND wheez* AND NOT "panic attack"' -o found.csv""",
    )
)
@with_settings(EXTRACTING, READING)
def query(
    inputs: Inputs,
    settings: Settings,
    run: Annotated[str | None, option("--run", metavar="QUERY", help="List the reports that match this.")] = None,
    labels: Annotated[
        str | None, option("--labels", metavar="FILE|coded|coded:TERMS", help="Learn from these, or measure --run.")
    ] = None,
    definition: Definitions = None,
    select: Annotated[str, Option(metavar="svm|hiton", help="How to choose the features.")] = "svm",
    features: Annotated[str, Option(metavar="A+B", help="Any of words, coded, findings.")] = "words",
    threshold: Annotated[
        float | None, option(metavar="P", help="The least probability to show. Default: well above the base rate.")
    ] = None,
    seed: Seed = 0,
    output: Output = None,
) -> None:
    """Learn short Boolean queries from labelled reports, or run one."""
    from screening.commands.query import learn, run_query

    if run is not None:
        run_query(inputs, definition or [], settings, run, labels, output)
    elif labels:
        learn(inputs, definition or [], settings, labels, features, select, threshold, seed, output)
    else:
        raise InputError("Give --labels to learn queries, or --run to run one.")


@app.command(epilog=_examples("definitions", "definitions anaphylaxis", "definitions my_definition.yaml"))
def definitions(
    name: Annotated[
        str | None, Argument(metavar="[NAME]", help="A built-in name or a path.", show_default=False)
    ] = None,
    meddra: Annotated[str | None, option(metavar="FOLDER", help="Your MedDRA MedAscii folder, for smq:NAME.")] = None,
) -> None:
    """List the built-in definitions, or check and show one."""
    from screening.commands.definitions import definitions

    definitions(name, meddra)


def main() -> None:
    gc.disable()  # a run makes millions of small objects and next to no cycles; looking for them is wasted time
    for number in (getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)):
        if signal.getsignal(number) == signal.SIG_DFL:  # not under nohup
            signal.signal(number, _leave)
    try:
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
