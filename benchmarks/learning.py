"""Compare every ranker, and a linear SVM on tf-idf words and word pairs, on years that none was trained on.

    python benchmarks/learning.py FOLDER_OF_VAERS_ZIPS --test-years 2001 2005

All read narrative, laboratory text and age alone. The answers are the diagnoses that VAERS's coders gave.
"""

import argparse
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import average_precision_score
from sklearn.svm import LinearSVC

from screening.definitions.loading import load
from screening.learn.features import features_of
from screening.learn.folds import groups_of
from screening.learn.query.tree import learn_query
from screening.learn.recipe import MOST_REPORTS, Recipe
from screening.learn.train import fit
from screening.pipeline import read_batch, screen_batch
from screening.read.batch import Batch
from screening.reports.columnar import Reports
from screening.reports.report import Report
from screening.reports.spool import Spool
from screening.settings import Settings

SETTINGS = Settings(evidence="narrative")
CODED = {
    "anaphylaxis": "anaphylact(ic|oid) (reaction|shock)",
    "gbs": "guillain-barre syndrome",
    "myocarditis": "myo(peri)?carditis",
    "pericarditis": "(myo)?pericarditis",
    "thrombocytopenia": ".*thrombocytopeni[ac]( purpura)?|platelet count decreased",
    "seizure": "(febrile |grand mal )?convulsion|seizure|generalised tonic-clonic seizure|status epilepticus",
    "intussusception": "intussusception",
    "facial_palsy": "facial (palsy|paralysis|paresis)|bell's palsy",
    "encephalitis": "encephalitis.*",
    "myelitis": "myelitis( transverse)?",
}
# "Anaphylaxis" in any spelling, with the words that complete the name.
NAME = re.compile(
    r"(?i)\b([ae]n+[aeiy]?ph|[ae]n\w{0,3}[pf]h?\w{0,2}l+a[cxt])\w*([ /-]+(type|like|reaction|rxn|shock)\b)*"
)
RECIPES = {
    "svm (default)": Recipe(),
    "svm, words": Recipe(features=("words",)),
    "svm, findings": Recipe(features=("findings",)),
    "svm, tf-idf": Recipe(weighting="tf-idf"),
    "naive-bayes": Recipe("naive-bayes"),
    "boost": Recipe("boost"),
    "poly-svm": Recipe("poly-svm"),
}


def masked(report: Report) -> Report:
    return report._replace(narrative=NAME.sub("", report.narrative), laboratory=NAME.sub("", report.laboratory))


def peer_features(reports: list[Report], test: np.ndarray) -> tuple[object, object]:
    texts = np.array([f"{report.narrative} {report.laboratory}" for report in reports], object)
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    return words.fit_transform(texts[~test]), words.transform(texts[test])


def rankers(batch: Batch, name: str, y: np.ndarray, test: np.ndarray, quick: bool) -> Iterator[tuple[str, np.ndarray]]:
    run, groups = screen_batch(batch, [load(name)], SETTINGS), groups_of(batch.reports)
    yield "cosine", run.ratings[0].scores.cosine[test]
    yield "triage", run.ratings[0].triage.points[test]
    training, testing, features = np.flatnonzero(~test), np.flatnonzero(test), {}
    for title, recipe in list(RECIPES.items())[: 1 if quick else None]:
        if recipe.features not in features:
            features[recipe.features] = features_of(run, recipe.features)
        rows = training
        if recipe.model in MOST_REPORTS:  # a sample that keeps up to 500 cases
            shuffled = np.random.default_rng(0).permutation(training)
            rows = np.r_[shuffled[y[shuffled]][:500], shuffled[~y[shuffled]][:2_000]]
        model = fit(features[recipe.features].take(rows), y[rows], recipe, groups[rows])
        yield title, model.scores(features[recipe.features].take(testing))
    if not quick:
        words = features[("words",)]
        yield "query", learn_query(words.take(training), y[training], 0).scores(words.take(testing))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--test-years", nargs="+", default=["2001", "2005"])
    parser.add_argument("--quick", action="store_true", help="only the default model among the learned rankers")
    arguments = parser.parse_args()
    years = {path.name[:4]: read_batch([path], SETTINGS) for path in sorted(arguments.folder.glob("*VAERSData.zip"))}
    usable = [
        (year, report)
        for year, batch in years.items()
        for report in batch.reports
        if report.coded and report.narrative.strip()
    ]
    test = np.array([year in arguments.test_years for year, _ in usable])
    reports = [Report(report.id, report.narrative, report.laboratory, report.coded, report.age) for _, report in usable]

    figures: dict[str, dict[str, float]] = {}
    for text, names in ((reports, list(CODED)), (list(map(masked, reports)), ["anaphylaxis"])):
        batch, (taught, tested) = (
            replace(years[arguments.test_years[0]], reports=Reports.of(text, Spool())),
            peer_features(text, test),
        )
        for name in names:
            y = np.array([any(re.fullmatch(CODED[name], term.lower()) for term in report.coded) for report in reports])
            peer = "peer: SVM on tf-idf words and pairs", LinearSVC().fit(taught, y[~test]).decision_function(tested)
            for ranker, scores in [*rankers(batch, name, y, test, arguments.quick), peer]:
                if text is reports:
                    figures.setdefault(ranker, {})[name] = average_precision_score(y[test], scores)
                else:  # a tie that crosses the cut is not in the top 1%
                    place = pd.Series(-scores).rank(method="max")[y[test]]
                    figures[ranker]["masked recall"] = (place <= test.sum() / 100).mean()
    table = pd.DataFrame(figures).T
    print(f"Average precision, and recall in the top 1%: {(~test).sum():,} training and {test.sum():,} test reports")
    print(table.assign(mean=table[list(CODED)].mean(axis=1)).round(3).to_string())


if __name__ == "__main__":
    main()
