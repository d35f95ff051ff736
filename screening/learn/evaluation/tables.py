"""The tables that the terminal, the workbook and the page are all drawn from."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
import pandas as pd

from screening.learn.evaluation.metrics import Curve
from screening.learn.evaluation.significance import Difference, delong, holm, wilson
from screening.learn.evaluation.trials import RankerComparison, Trial

TOP = np.arange(1, 101)
SHOWN_AT = np.array([50, 100])
SHARES = np.linspace(0, 1, 501)  # where the folds' curves are averaged


def by_fold(comparison: RankerComparison) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "ranker": trial.ranker.title,
            "fold": number,
            "reports": int(curve.read[-1]),
            "cases": int(curve.found[-1]),
            "threshold": threshold,
            "auc": curve.auc(),
            "average_precision": curve.average_precision(),
            "work_saved_at_95": curve.work_saved(),
            **{f"recall_at_{top}": value for top, value in zip(SHOWN_AT, curve.recall_at(SHOWN_AT), strict=True)},
            **{f"precision_at_{top}": value for top, value in zip(SHOWN_AT, curve.precision_at(SHOWN_AT), strict=True)},
        }
        for trial in comparison.trials
        for number, (curve, threshold) in enumerate(zip(trial.curves, trial.thresholds, strict=True), 1)
    )


def summary(comparison: RankerComparison) -> pd.DataFrame:
    folds = by_fold(comparison).drop(columns=["fold", "reports", "cases", "threshold"]).groupby("ranker", sort=False)
    table = folds.mean()
    table.insert(1, "auc_min", folds["auc"].min())
    table.insert(2, "auc_max", folds["auc"].max())
    return table.reset_index()


def at_threshold(comparison: RankerComparison) -> pd.DataFrame:
    """Counted over all the folds, each at its own threshold."""
    rows, y = [], comparison.y
    for trial in comparison.trials:
        flagged = trial.scores > trial.thresholds[comparison.fold]
        counts = int(flagged.sum()), int(flagged[y].sum())
        rows.append((trial.ranker.title, *counts, *wilson(flagged[y]), *wilson(~flagged[~y])))
    shares = [f"{name}{end}" for name in ("sensitivity", "specificity") for end in ("", "_low", "_high")]
    return pd.DataFrame(rows, columns=["ranker", "flagged", "cases_flagged", *shares])


def differences(comparison: RankerComparison) -> pd.DataFrame:
    rows = [
        (first.ranker.title, second.ranker.title, *delong(first.scores, second.scores, comparison.y, comparison.fold))
        for first, second in combinations(comparison.trials, 2)
    ]
    table = pd.DataFrame(rows, columns=["ranker", "against", *Difference._fields])
    return table.assign(p_holm=holm(table.p_value.to_numpy(float)))


def at_n(comparison: RankerComparison) -> pd.DataFrame:
    return _averaged(comparison, "n", TOP, recall=Curve.recall_at, precision=Curve.precision_at)


def roc(comparison: RankerComparison) -> pd.DataFrame:
    return _averaged(comparison, "false_positive_rate", SHARES, sensitivity=Curve.recall_at_rate)


def precision_recall(comparison: RankerComparison) -> pd.DataFrame:
    return _averaged(comparison, "recall", SHARES, precision=Curve.precision_at_recall)


def _averaged(
    comparison: RankerComparison, along: str, places: np.ndarray, **measures: Callable[[Curve, np.ndarray], np.ndarray]
) -> pd.DataFrame:
    def one(trial: Trial) -> pd.DataFrame:
        means = {name: np.mean([at(curve, places) for curve in trial.curves], axis=0) for name, at in measures.items()}
        return pd.DataFrame({"ranker": trial.ranker.title, along: places, **means})

    return pd.concat(map(one, comparison.trials), ignore_index=True)


def scores(comparison: RankerComparison) -> pd.DataFrame:
    """Each report's held-out scores, from which every figure can be worked out again."""
    reports = {"report_id": comparison.run.ids, "label": comparison.y.astype(int), "fold": comparison.fold + 1}
    return pd.DataFrame(reports | {trial.ranker.title: trial.scores for trial in comparison.trials})
