"""`aefi evaluate`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from screening.cli.options import (
    EXTRACTING,
    READING,
    SCORING,
    Inputs,
    Labels,
    Seed,
    option,
    with_settings,
)
from screening.errors import listed
from screening.learn.recipe import FEATURES, MODELS
from screening.settings import Settings

EXAMPLES = [
    "evaluate reports.csv --labels labels.csv -d anaphylaxis -o rankers.xlsx -o rankers.html",
    "evaluate 2005VAERSData.zip --labels coded -d gbs --ranker svm --features words --features words+coded",
]


@with_settings(SCORING, EXTRACTING, READING)
def command(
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
    from screening.cli.running import working
    from screening.export.output import write_outputs
    from screening.learn.evaluation.display import show_comparison
    from screening.learn.evaluation.files import WRITERS, provenance
    from screening.learn.evaluation.rankers import choose
    from screening.learn.evaluation.trials import compare
    from screening.learn.labels import is_coded

    outputs = output or []
    notices: list[str] = []
    rankers = choose(ranker or [], features or [], notices.append)
    label_files = [] if is_coded(labels) else [labels]
    with working(inputs, [definition], settings, outputs, WRITERS, label_files) as work:
        work.batch.account.notices.extend(notices)
        run, y = work.screen_labelled(labels)
        comparison = compare(run, y, rankers, folds, seed, work.advance)
        if outputs:
            facts = list(provenance(comparison, labels, seed))
            write_outputs({path: partial(WRITERS[path.suffix.lower()], comparison, facts) for path in outputs})
            work.notify(f"Wrote {listed(map(str, outputs))}.")
    if not outputs:
        show_comparison(comparison)
