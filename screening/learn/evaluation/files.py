"""A comparison as a workbook, and as one page that needs no network."""

import math
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import BinaryIO, NamedTuple

import pandas as pd
from jinja2 import Environment, StrictUndefined

from screening.export.sheets import Book
from screening.learn.evaluation import tables
from screening.learn.evaluation.display import headline, sections
from screening.learn.evaluation.trials import RankerComparison
from screening.learn.labels import is_coded
from screening.read.files.sources import file_source
from screening.results.screened import CAUTION
from screening.version import __version__

Facts = list[tuple[str, str]]
TICKS = 5  # steps along an axis
TEMPLATE = Path(__file__).with_name("page.html")


class Plot(NamedTuple):
    title: str
    across: str
    up: str
    most: int  # at the right-hand end
    lines: list[list[tuple[float, float]]]  # for each ranker, as shares of the two axes
    chance: tuple[float, float, float]  # a random order: its height at the left, and where its slope ends


def provenance(comparison: RankerComparison, labels: str, seed: int) -> Iterator[tuple[str, str]]:
    run, definition = comparison.run, comparison.run.ratings[0].definition
    yield "caution", CAUTION
    yield "aefi version", __version__
    yield "definition", f"{definition.title}\nSHA-256 {definition.sha256}"
    for file in run.batch.sources:
        yield "input", f"{file.name}\nSHA-256 {file.sha256}"
    yield "account", run.batch.account.summary
    yield "labels", labels if is_coded(labels) else f"{labels}\nSHA-256 {file_source(Path(labels)).sha256()}"
    yield "reports", headline(comparison)
    yield "seed", str(seed)
    for name, value in asdict(run.settings).items():
        if value and name not in ("rank", "jobs"):
            yield f"setting: {name}", str(value)
    for notice in run.batch.account.notices:
        yield "notice", notice


def write_workbook(comparison: RankerComparison, facts: Facts, stream: BinaryIO) -> None:
    with Book(stream) as book:
        book.add_table("Summary", tables.summary(comparison))
        book.add_table("At threshold", tables.at_threshold(comparison))
        book.add_table("DeLong", tables.differences(comparison))
        book.add_table("Folds", tables.by_fold(comparison))
        book.add_table("At N", tables.at_n(comparison))
        book.add_table("ROC", tables.roc(comparison))
        book.add_table("Precision-recall", tables.precision_recall(comparison))
        book.add_table("Scores", tables.scores(comparison))
        book.add_table("Run", pd.DataFrame(facts, columns=["item", "value"]), wrap=True)


def write_page(comparison: RankerComparison, facts: Facts, stream: BinaryIO) -> None:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    page = environment.from_string(TEMPLATE.read_text("utf-8")).render(
        title=comparison.run.ratings[0].definition.title,
        headline=headline(comparison),
        rankers=[trial.ranker.title for trial in comparison.trials],
        plots=_plots(comparison),
        sections=sections(comparison),
        facts=facts,
    )
    stream.write(page.encode(errors="replace"))


def _plots(comparison: RankerComparison) -> list[Plot]:
    def lines(table: pd.DataFrame, across: str, up: str, most: int = 1) -> list[list[tuple[float, float]]]:
        return [list(zip(own[across] / most, own[up], strict=True)) for _, own in table.groupby("ranker", sort=False)]

    share, fold_size = float(comparison.y.mean()), len(comparison.y) / (comparison.fold.max() + 1)
    top = min(int(tables.TOP[-1]), TICKS * math.ceil(fold_size / TICKS))  # the axis ends where a fold does
    reached = top / fold_size
    roc = [[(0.0, 0.0), *line] for line in lines(tables.roc(comparison), "false_positive_rate", "sensitivity")]
    precision = lines(tables.precision_recall(comparison), "recall", "precision")
    recall = lines(tables.at_n(comparison).query(f"n <= {top}"), "n", "recall", top)
    return [
        Plot("ROC", "1 - specificity", "Sensitivity", 1, roc, (0, 1, 1)),
        Plot("Precision and recall", "Recall", "Precision", 1, precision, (share, 1, share)),
        Plot(
            "Recall at N", "Reports read in one fold", "Recall", top, recall, (0, min(1 / reached, 1), min(reached, 1))
        ),
    ]


WRITERS = {".xlsx": write_workbook, ".html": write_page}
