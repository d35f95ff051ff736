import json
import math
import random
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import polynomial_kernel
from sklearn.svm import SVC

import screening
from screening import extras
from screening.learn import learners, ranker
from screening.learn.features import Features, stem
from screening.learn.folds import group_folds
from screening.learn.recipe import MODELS, MOST_REPORTS
from screening.learn.weighting import Weighting

LABELS = Path(__file__).parents[2] / "docs/sample_labels.csv"
COUNTS = Features(
    csr_array([[3.0, 1, 1], [1, 1, 0], [0, 1, 0]]), np.array(["narrative:a", "narrative:b", "narrative:c"], object)
)


def test_words_are_stemmed_without_stop_words_or_numbers():
    assert list(map(stem, ["she", "wheezing", ",", "wheezed", "10"])) == ["", "wheez", "", "wheez", ""]


def test_log_frequency_with_redundancy_matches_a_hand_worked_case():
    weighting = Weighting.fit(COUNTS, "log-redundancy")
    assert list(weighting.names) == ["narrative:a", "narrative:b"]  # c is in one report only
    assert weighting.factors == pytest.approx([math.log(3) + 0.75 * math.log(0.75) + 0.25 * math.log(0.25), 0])
    unseen = Features(csr_array([[1.0, 3]]), np.array(["narrative:b", "narrative:a"], object))
    values = Weighting("log-redundancy", weighting.names, np.array([2.0, 1])).apply(unseen).toarray()[0]
    assert values == pytest.approx(np.array([4, 1]) / math.sqrt(17))  # 2 ln 4 and ln 2, at unit length


@pytest.mark.parametrize(("kind", "first"), [("counts", [3, 1]), ("presence", [1, 1]), ("tf-idf", [1, 0])])
def test_the_other_weightings(kind, first):
    weighting = Weighting.fit(COUNTS, kind)
    assert weighting.apply(COUNTS).toarray()[0] == pytest.approx(first)
    assert kind != "tf-idf" or weighting.factors == pytest.approx([math.log(1.5), 0])


def test_naive_bayes_matches_a_hand_worked_case():
    values, y = csr_array([[2.0, 0], [0, 1], [1, 2]]), np.array([True, False, False])
    odds = (1 / 2) * (3 / 4) / (2 / 6)  # the prior, and the first word's smoothed share in each class
    assert learners.naive_bayes(values, y, 0).scores(csr_array([[1.0, 0]])) == pytest.approx([math.log(odds)])


def test_boosting_matches_a_plain_implementation():
    chance = np.random.default_rng(0)
    present, y = chance.random((40, 6)) < 0.4, chance.random(40) < 0.4
    weight, total = np.full(40, 1 / 40), np.zeros(40)
    for _ in range(8):
        sides = [
            [(weight[(column == side) & y].sum(), weight[(column == side) & ~y].sum()) for side in (0, 1)]
            for column in present.T
        ]
        best = min(range(6), key=lambda word: sum(math.sqrt(plus * minus) for plus, minus in sides[word]))
        stump = np.array([0.5 * math.log((plus + 1 / 40) / (minus + 1 / 40)) for plus, minus in sides[best]])[
            present[:, best] * 1
        ]
        total, weight = total + stump, weight * np.exp(np.where(y, -stump, stump))
        weight /= weight.sum()
    values = csr_array(present * 1.0)
    assert learners.boost(values, y, 0, rounds=8).scores(values) == pytest.approx(total)


def test_the_polynomial_svm_matches_scikit_learn_and_its_effects_are_removals():
    chance = np.random.default_rng(0)
    values, y = chance.random((30, 4)), chance.random(30) < 0.5
    kernel = polynomial_kernel(values, degree=2, gamma=1, coef0=1)
    model = learners.poly_svm(csr_array(values), y, 0, cost=1, degree=2)
    assert model.scores(csr_array(values)) == pytest.approx(
        SVC(kernel="precomputed").fit(kernel, y).decision_function(kernel), abs=1e-6
    )
    without = model.scores(csr_array(values[0] * (1 - np.eye(4))))
    assert model.effects(csr_array(values[:1])) == pytest.approx(model.scores(csr_array(values[:1])) - without)


def test_folds_are_stratified_and_keep_identical_narratives_together():
    groups, y = np.r_[np.arange(90), np.arange(10)], np.arange(100) % 90 < 9
    fold = group_folds(groups, y, 3, 0)
    assert (list(fold[90:]), list(np.bincount(fold, y))) == (list(fold[:10]), [6, 6, 6])


def made_up(seed):
    """Cases mention a zebra. Nothing in the vocabulary knows that."""
    chance, words = random.Random(seed), ["arm", "sore", "tired", "clinic", "morning", "fever", "nurse", "pain", "rest"]
    label = [number % 5 == 0 for number in range(150)]
    texts = [" ".join(chance.sample(words, 5) + ["zebras"] * case) for case in label]
    return pd.DataFrame({"report_id": range(150), "narrative": texts, "label": label})


@pytest.mark.parametrize("model", MODELS)
def test_each_model_learns_a_planted_word_and_explains_it(aefi, write, model):
    table = write("r.csv", made_up(0).to_csv(index=False))
    assert aefi("train", table, "--labels", table, "-d", "anaphylaxis", "--model", model, "-o", "m").status == 0
    unseen = made_up(1)
    result = screening.screen(unseen, rank="m")
    scores = result.ranking.set_index("report_id").model_score
    assert roc_auc_score(unseen.label, scores[unseen.report_id.astype(str)]) == 1
    assert (result.effects.feature[0], list(result.ranking["rank"][:2])) == ("narrative:zebra", [1, 2])
    if model != "poly-svm":
        assert result.effects.groupby("report_id").effect.sum().to_dict() == pytest.approx(scores.to_dict())


def test_the_same_seed_gives_the_same_model_whatever_the_row_order(aefi, samples, write):
    backwards = write("r.csv", pd.read_csv(samples, dtype=str)[::-1].to_csv(index=False))
    for reports, name in ((samples, "a"), (backwards, "b")):
        aefi("train", reports, "--labels", LABELS, "-d", "anaphylaxis", "--seed", 3, "-o", name)
    first, second = (json.loads(Path(name).read_text()) for name in "ab")
    assert (first["weights"], first["recipe"]["seed"], first["data"]["cases"]) == (second["weights"], 3, 12)


def test_a_coded_term_that_gives_the_labels_is_kept_out_of_the_features(aefi, write):
    table = made_up(0).assign(
        coded=lambda table: table.label.map({True: "Anaphylactic reaction; Cough", False: "Cough"})
    )
    aefi(
        "train",
        write("r.csv", table.to_csv()),
        "--labels",
        "coded",
        "-d",
        "anaphylaxis",
        "--features",
        "coded+findings",
        "-o",
        "m",
    )
    features = json.loads(Path("m").read_text())["features"]
    assert "coded:cough" in features
    assert not [name for name in features if "anaphyl" in name or name in ("level:4", "reason:named")]


def test_a_model_shows_in_the_workbook_and_the_explanation(aefi, samples):
    aefi("train", samples, "--labels", LABELS, "-d", "anaphylaxis", "-o", "m")
    aefi("screen", samples, "--rank", "m", "-o", "o.xlsx")
    assert "(baseline)" in set(pd.read_excel("o.xlsx", "Model effects").feature)
    assert "Model score" in aefi("explain", samples, "--id", "A01", "--rank", "m").out
    assert "for anaphylaxis alone" in aefi("screen", samples, "--rank", "m", "-d", "gbs").err


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ("report_id,label\nA01,1\nA02,yes\n", "2 cases and 0 other reports"),
        ("report_id,label\nQ1,1\n", "none of its ids (Q1) matches a report"),
        ("report_id,label\nA01,perhaps\n", "line 2: a label is 1 or 0"),
        ("report_id,label\nA01,1\nA01,0\n", "line 3: 'A01' already has the opposite label"),
        ("report_id,score\nA01,1\n", "needs the columns report_id and label"),
    ],
)
def test_faulty_labels_are_refused(aefi, samples, write, labels, message):
    done = aefi("train", samples, "--labels", write("l.csv", labels), "-d", "anaphylaxis", "-o", "m")
    assert (done.status, message in done.err) == (2, True)


@pytest.mark.parametrize(
    ("content", "message"), [(b"\x80\x04pickle", "not a model"), ('{"kind": "aefi model", "format": 2}', "format 2")]
)
def test_a_file_that_is_no_model_is_refused(aefi, samples, write, content, message):
    assert message in aefi("screen", samples, "--rank", write("m", content)).err


def test_labels_that_are_blank_unsure_outdated_or_for_another_definition_are_passed_over(write, read_labels):
    reports = write("r.csv", [["id", "text"], *([number, "Weak legs."] for number in range(1, 7))])
    rows = "1,gbs,case,decided\n2,gbs,,new\n3,gbs,unsure,decided\n4,gbs,case,changed\n5,hhe,case,decided\n6,gbs,No,"
    path = write("l.csv", f"report_id,definition,decision,review_state\n{rows}")
    assert read_labels(path, "gbs", reports) == {"1": True, "6": False}


def test_a_model_that_cannot_take_so_many_reports_says_so(aefi, samples, monkeypatch):
    monkeypatch.setitem(MOST_REPORTS, "poly-svm", 50)
    assert (
        "at most 50 reports"
        in aefi("train", samples, "--labels", LABELS, "-d", "anaphylaxis", "--model", "poly-svm", "-o", "m").err
    )


def test_a_missing_extra_names_the_line_that_installs_it(aefi, samples, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert "pip install '.[learn]'" in aefi("train", samples, "--labels", LABELS, "-d", "anaphylaxis", "-o", "m").err


def test_a_model_warns_when_the_vocabulary_has_changed_since_training(aefi, samples, monkeypatch):
    labels = samples.parents[1] / "docs/sample_labels.csv"
    aefi("train", samples, "--labels", labels, "-d", "anaphylaxis", "-o", "own.model")
    assert "vocabulary" not in aefi("screen", samples, "--rank", "own.model").err
    monkeypatch.setattr(ranker, "fingerprint", lambda: "another")
    assert "have changed since own.model was trained" in aefi("screen", samples, "--rank", "own.model").err
