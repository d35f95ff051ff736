"""`aefi evaluate`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from screening.commands.work import working
from screening.export.output import write_outputs
from screening.learn.evaluation.display import show_comparison
from screening.learn.evaluation.files import WRITERS, provenance
from screening.learn.evaluation.rankers import choose
from screening.learn.evaluation.trials import compare
from screening.learn.labels import is_coded
from screening.settings import Settings


def evaluate(
    inputs: Sequence[Path],
    names: Sequence[str],
    settings: Settings,
    labels: str,
    ranker_names: Sequence[str],
    feature_sets: Sequence[str],
    folds: int,
    seed: int,
    outputs: Sequence[Path],
) -> None:
    notices: list[str] = []
    rankers = choose(ranker_names, feature_sets, notices.append)
    label_files = [] if is_coded(labels) else [labels]
    with working(inputs, names, settings, outputs, WRITERS, label_files) as work:
        work.batch.account.notices.extend(notices)
        run, y = work.screen_labelled(labels)
        comparison = compare(run, y, rankers, folds, seed, work.advance)
        if outputs:
            facts = list(provenance(comparison, labels, seed))
            write_outputs({path: partial(WRITERS[path.suffix.lower()], comparison, facts) for path in outputs})
            work.notify(f"Wrote {' and '.join(map(str, outputs))}.")
    if not outputs:
        show_comparison(comparison)
