"""The tables in short form, for people to read in the terminal and on the page."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from screening.errors import plural
from screening.export import terminal
from screening.learn.evaluation import tables
from screening.learn.evaluation.trials import RankerComparison
from screening.results.screened import CAUTION


class Section(NamedTuple):
    title: str
    note: str
    table: pd.DataFrame


def headline(comparison: RankerComparison) -> str:
    y, folds = comparison.y, comparison.fold.max() + 1
    return (
        f"{plural(int(y.sum()), 'case')} among {plural(len(y), 'labelled report')} ({y.mean():.1%}), "
        f"in {folds} folds of about {len(y) / folds:,.0f}."
    )


def sections(comparison: RankerComparison) -> list[Section]:
    means, flags, pairs = tables.summary(comparison), tables.at_threshold(comparison), tables.differences(comparison)
    ranking = {
        "ranker": means.ranker,
        "AUC (min, max)": _with_range(means.auc, means.auc_min, means.auc_max),
        "average precision": means.average_precision,
        "work saved": means.work_saved_at_95.round(3) + 0,  # adding 0 turns -0.0 into 0.0
    }
    at_n = tables.at_n(comparison).set_index("n")
    top = {f"{name} at {n}": at_n[name][[n]].to_numpy() for n in _tops(comparison) for name in ("recall", "precision")}
    shares = {
        name: _with_range(flags[name], flags[f"{name}_low"], flags[f"{name}_high"])
        for name in ("sensitivity", "specificity")
    }
    tests = {
        "difference": _with_range(pairs.auc_difference, pairs.low, pairs.high, "+z.3f"),
        "p": _p_values(pairs.p_value),
        "p (Holm)": _p_values(pairs.p_holm),
    }
    every = [
        Section("Ranking", "Means over the folds. Work saved is at 95% recall.", pd.DataFrame(ranking)),
        Section("Top of the ranking", "On reading the first N reports of one fold.", means[["ranker"]].assign(**top)),
        Section(
            "At a threshold",
            "Chosen on the training folds, with 95% intervals.",
            flags[["ranker", "flagged"]].assign(**shares),
        ),
        Section(
            "Differences in AUC",
            "First minus second, by DeLong's test, with 95% intervals. Holm's p allows for the number of pairs.",
            pairs[["ranker", "against"]].assign(**tests),
        ),
    ]
    return [section for section in every if len(section.table)]


def _tops(comparison: RankerComparison) -> list[int]:
    """The two largest numbers of reports that leave half of a fold unread. Reading all of it finds every case."""
    smallest_fold = np.bincount(comparison.fold).min()
    return [n for n in (1, 2, 5, 10, 20, *tables.SHOWN_AT.tolist()) if n <= max(smallest_fold / 2, 1)][-2:]


def show_comparison(comparison: RankerComparison) -> None:
    out = terminal.console()
    out.print(terminal.safe(comparison.run.ratings[0].definition.title, "bold"))
    out.print(headline(comparison))
    for title, note, table in sections(comparison):
        out.print(terminal.safe(f"\n{title}.", "bold"), note)
        terminal.show(out, terminal.draw(table, wrapped=["ranker", "against"]))
    out.print(f"\n{CAUTION}", style="dim")


def _with_range(
    values: "pd.Series[float]", lows: "pd.Series[float]", highs: "pd.Series[float]", style: str = "z.3f"
) -> list[str]:
    return [
        f"{mid:{style}} ({low:{style}}, {high:{style}})" for mid, low, high in zip(values, lows, highs, strict=True)
    ]


def _p_values(values: "pd.Series[float]") -> list[str]:
    return ["<0.001" if p < 0.001 else f"{p:.3f}" for p in values]
