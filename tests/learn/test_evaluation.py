import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from lxml import html
from sklearn.metrics import roc_auc_score

import screening
from screening.learn.evaluation import trials
from screening.learn.recipe import MODELS

WORDS = "arm sore red tired chills nurse clinic morning evening rest ice home school mother called mild warm".split()  # noqa: SIM905
SIGNS = ["hives", "wheezing", "hypotension", "vomiting", "stridor", "fever"]
COMMAND = ["evaluate", "reports.csv", "--labels", "labels.csv", "-d", "anaphylaxis"]


@pytest.fixture
def labelled(write):
    """Write reports of which every fourth is a case, and is marked by a word or by a coded term."""

    def labelled(size=120, word="", coded="Pain", shuffled=False):
        random, y = np.random.default_rng(0), np.arange(size) % 4 == 0
        texts = [" ".join([*random.choice(WORDS, 6), *random.choice(SIGNS, 2), word * int(case)]) for case in y]
        ids = [f"r{number:03}" for number in range(size)]
        rows = zip(ids, texts, np.where(y, coded, "Pain"), strict=True)
        write("reports.csv", [["report_id", "narrative", "coded_terms"], *rows])
        y = random.permutation(y) if shuffled else y
        write("labels.csv", [["report_id", "label"], *zip(ids, y.astype(int), strict=True)])
        return pd.read_csv("reports.csv")

    return labelled


@pytest.fixture
def evaluate(aefi):
    def evaluate(flags):
        done = aefi(*COMMAND, *flags.split(), "-o", "out.xlsx")
        assert done.status == 0, done.err
        return pd.read_excel("out.xlsx", sheet_name=None, index_col=0)

    return evaluate


def test_learners_find_a_planted_word_that_the_definition_lacks(labelled, evaluate):
    labelled(word="zebra")
    book = evaluate("--folds 3")
    summary, scores = book["Summary"], book["Scores"]
    assert [name.split()[0] for name in summary.index][:3] == ["cosine", "triage", "query"]
    assert list(summary.auc > 0.95) == [False, False, True, True]
    aucs = [roc_auc_score(fold.label, fold.cosine) for _, fold in scores.groupby("fold")]
    assert list(summary.loc["cosine"][:3]) == pytest.approx([np.mean(aucs), min(aucs), max(aucs)])
    assert list(scores.groupby("fold").label.sum()) == [10, 10, 10]
    query = book["At threshold"].loc["query (words)"]
    assert (query.flagged, query.sensitivity, query.specificity) == (30, 1, 1)
    assert query.sensitivity_low == pytest.approx(30 / (30 + 1.959964**2))
    assert book["At N"].loc["query (words)"].set_index("n").recall[[5, 10, 100]].tolist() == [0.5, 1, 1]


def test_feature_sets_are_compared(labelled, evaluate):
    labelled(coded="Pallor")
    book = evaluate("--ranker naive-bayes --features words+coded --features words --features coded+words")
    ((first, pair),) = book["DeLong"].iterrows()
    assert (first, pair.against) == ("naive-bayes (words+coded)", "naive-bayes (words)")
    assert pair.auc_difference == pytest.approx(-book["Summary"].auc.diff().iloc[1])
    assert pair.auc_difference > 0.3
    assert pair.p_value < 0.001


def test_shuffled_labels_give_an_auc_near_a_half(labelled, evaluate):
    labelled(600, word="zebra", shuffled=True)
    summary = evaluate("--folds 2 --ranker cosine --ranker query --ranker svm --ranker naive-bayes")["Summary"]
    assert list(summary.auc) == pytest.approx([0.5] * 4, abs=0.08)


def test_batch_weights_come_from_the_training_folds(labelled, evaluate, aefi):
    reports = labelled()
    scores = evaluate("--ranker cosine --ranker triage --weights batch")["Scores"]
    held = scores[scores.fold == 1]
    reports[~reports.report_id.isin(held.index)].to_csv("training.csv", index=False)
    aefi("weights", "training.csv", "-d", "anaphylaxis", "-o", "weights.csv")
    expected = screening.screen(reports, "anaphylaxis", weights="weights.csv").ranking.set_index("report_id")
    assert list(held.cosine) == pytest.approx(list(expected.score[held.index]))
    assert list(held.triage) == pytest.approx(list(expected.triage_points[held.index]))


def test_no_narrative_is_both_taught_and_scored(labelled, evaluate, monkeypatch):
    reports = labelled()
    reports["narrative"] = np.tile(reports.narrative[:60], 2)
    reports.to_csv("reports.csv", index=False)
    calls = []

    def spy(training, testing):
        calls.append(({*reports.narrative[training]}, {*reports.narrative[testing]}))
        return testing / 120

    monkeypatch.setattr(trials, "scoring", lambda *_: spy)
    evaluate("--ranker svm")
    assert len(calls) == 5 * 4
    assert not any(taught & scored for taught, scored in calls)
    for start in range(0, 20, 4):  # nor does the choice of a threshold see the test fold
        assert all(taught | scored == calls[start][0] for taught, scored in calls[start + 1 : start + 4])


def test_the_seed_fixes_the_folds(labelled, evaluate):
    labelled()
    first, again, other = (evaluate(f"--ranker naive-bayes --seed {seed}")["Scores"] for seed in (1, 1, 2))
    assert first.equals(again)
    assert not first.fold.equals(other.fold)


def test_the_page_stands_alone_and_keeps_text_as_text(labelled, evaluate, folder):
    labelled()
    with (folder / "labels.csv").open("a") as labels:
        labels.write("<script>x</script>,1\n")
    book = evaluate("--ranker cosine --ranker triage -o out.html")
    page = html.parse("out.html").getroot()
    assert not page.xpath("//script | //*[@src or @href]")
    assert "<script>x</script>" in page.text_content()
    assert [len(plot.xpath("polyline[@class='line']")) for plot in page.xpath("//svg[@role]")] == [2, 2, 2]
    assert page.xpath("//td")[1].text.startswith(f"{book['Summary'].auc['cosine']:.3f} (")


def test_cosine_and_triage_need_no_extra(labelled):
    labelled(word="anaphylaxis")
    script = "import sys; sys.modules['sklearn'] = sys.modules['Stemmer'] = None; import screening.cli as c; c.main()"
    done = subprocess.run([sys.executable, "-c", script, *COMMAND], capture_output=True, encoding="utf-8")
    assert "triage  1.000 (1.000, 1.000)" in done.stdout
    assert "Queries and models were left out" in done.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--ranker svn", "Did you mean 'svm'?"),
        ("--features words+codes", "Did you mean 'coded'?"),
        ("--ranker cosine --features words", "--features is for queries and models"),
        ("--ranker cosine", "at least 10 cases with different narratives are needed, and there are 8"),
        ("--ranker svm --folds 2", "only --ranker cosine or triage"),
        ("-o out.csv", "must end in one of .xlsx, .html"),
    ],
)
def test_mistakes_get_one_clear_line(labelled, aefi, flags, message):
    labelled(32)
    done = aefi(*COMMAND, *flags.split())
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err


@pytest.mark.parametrize("ranker", ["query", *MODELS])
def test_the_fewest_cases_allowed_are_enough(labelled, evaluate, ranker):
    labelled(40, word="zebra")
    assert list(evaluate(f"--ranker {ranker} --folds 2")["Folds"].cases) == [5, 5]


def test_the_top_of_the_ranking_is_shorter_than_a_fold_and_no_zero_has_a_sign(aefi, samples, folder):
    labels = samples.parents[1] / "docs/sample_labels.csv"
    done = aefi("evaluate", samples, "-d", "anaphylaxis", "--labels", labels, "--folds", 5, "-o", "o.html")
    assert done.status == 0, done.err
    page = (folder / "o.html").read_text(encoding="utf-8")
    assert ("recall at 5<" in page, "recall at 50" in page, "-0.000" in page) == (True, False, False)
