"""`aefi query`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from screening.cli.options import (
    EXTRACTING,
    READING,
    Definitions,
    Inputs,
    Output,
    Seed,
    option,
    with_settings,
)
from screening.errors import InputError, did_you_mean, plural
from screening.extras import require
from screening.learn.recipe import feature_kinds
from screening.settings import Settings

KINDS = ("words", "coded", "findings")  # those that a query can spell
EXAMPLES = [
    "query reports.csv --labels decisions.csv -d anaphylaxis",
    "query 2021VAERSData.zip --labels coded -d gbs --select hiton -o queries.xlsx",
    """query reports.csv --run '(hives OR urticaria) AND wheez* AND NOT "panic attack"' -o found.csv""",
]


@with_settings(EXTRACTING, READING)
def command(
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
    if run is not None:
        _run(inputs, definition or [], settings, run, labels, output)
    elif labels:
        _learn(inputs, definition or [], settings, labels, features, select, threshold, seed, output)
    else:
        raise InputError("Give --labels to learn queries, or --run to run one.")


def _run(
    inputs: Sequence[Path], names: Sequence[str], settings: Settings, text: str, labels: str | None, output: Path | None
) -> None:
    """With labels, search the labelled reports as learning sees them, and say how well the query did."""
    from screening.cli.running import deliver, working
    from screening.learn.query.display import share
    from screening.learn.query.search import QuerySearch
    from screening.learn.query.syntax import parse
    from screening.reports.wording import listing
    from screening.results.screened import ScreenedBatch

    query = parse(text)
    with working(inputs, names if names or labels else None, settings, [output], also_read=[labels or ""]) as work:
        labelled, y = work.screen_labelled(labels) if labels else (None, None)
        reports = (labelled or work).batch.reports

        def screened() -> ScreenedBatch:
            if len(work.definitions) != 1:
                raise InputError("finding: and level: are for one definition. Name it with -d.")
            return labelled or work.screen()

        matched = QuerySearch(reports, screened).matches(query)
        table = listing(reports[matched])
        work.notify(f"The query matched {len(table):,} of {plural(len(reports), 'report')}.")
        if y is not None:
            table.insert(1, "label", y[matched].astype(int))
            precision = y[matched].mean() if len(table) else None
            work.notify(f"Precision {share(precision)}, recall {share(matched[y].mean())}, on all labelled reports.")
    deliver([table], output)


def _learn(
    inputs: Sequence[Path],
    names: Sequence[str],
    settings: Settings,
    labels: str,
    features: str,
    select: str,
    threshold: float | None,
    seed: int,
    output: Path | None,
) -> None:
    require("learn")
    from screening.cli.running import deliver, working
    from screening.learn.query.display import show_queries
    from screening.learn.query.learning import learn_queries
    from screening.learn.query.selection import SELECTORS

    kinds = feature_kinds(features)
    for flag, name, choices in [("--select", select, [*SELECTORS]), *(("--features", kind, KINDS) for kind in kinds)]:
        if name not in choices:
            raise InputError(f"{flag} takes {', '.join(choices)}, not '{name}'.{did_you_mean(name, choices)}")
    if threshold is not None and not 0 < threshold <= 1:
        raise InputError(f"--threshold is a probability above 0 and at most 1, not {threshold:g}.")
    with working(inputs, names, settings, [output], also_read=[labels]) as work:
        table = learn_queries(*work.screen_labelled(labels), kinds, select, threshold, seed, work.notify)
    if output:
        deliver([table], output)
    show_queries(table)
