import io
import subprocess
import sys
from itertools import product

import numpy as np
import pandas as pd
import pytest

from screening.cli.running import working
from screening.errors import InputError
from screening.learn.features import features_of
from screening.learn.folds import group_folds, groups_of
from screening.learn.query import learning
from screening.learn.query.search import QuerySearch
from screening.learn.query.syntax import parse, quoted
from screening.learn.query.wording import shortened, spell_stem
from screening.reports.columnar import Reports
from screening.reports.report import Report
from screening.reports.spool import Spool
from screening.settings import Settings

REPORTS = [
    Report("a", "Hives and wheezing. Chest pain.", "Tryptase 38", ("Urticaria",)),
    Report("b", "Rash on the chest. Pain and a wheeze", "", ("Bell's palsy", "Urticaria papular")),
    Report("c", "Guillain-Barré; no tryptase taken", "", ('Odd "name" *',)),
    Report("d"),
]


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        ("HIVES", "a"),
        ("wheez", ""),
        ("wheez*", "ab"),
        ('"chest pain"', "a"),
        ("“chest pa*”", "a"),
        ('"guillain barre"', "c"),
        ('"wheeze guillain"', ""),
        ("tryptase", "ac"),
        ("laboratory:tryptase", "a"),
        ("narrative:(tryptase OR rash)", "bc"),
        ("urticaria", "ab"),
        ("coded:urticaria", "a"),
        ("coded:urticaria*", "ab"),
        ('coded:"BELL^S PALSY"', "b"),
        ("coded:" + quoted('odd "name" *'), "c"),
        ("NOT chest", "cd"),
        ("chest not rash", "a"),
        ("taken OR chest AND rash", "bc"),
        ("(taken OR chest) AND rash", "b"),
        ("NOT hives AND chest", "b"),
    ],
)
def test_a_typed_query_finds_its_reports(query, ids):
    matched = QuerySearch(Reports.of(REPORTS, Spool()), lambda: None).matches(parse(query))
    assert "".join(report.id for report, found in zip(REPORTS, matched, strict=True) if found) == ids


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("", "1: expected a word"),
        ("hives AND", "10: expected a word.*the end"),
        ("hives OR (rash", r"10: this '\(' is never closed"),
        ("hives)", "6: this '.' closes no bracket"),
        ('a OR "chest', "6: this quotation mark"),
        ("chest pain", "7: expected AND or OR before 'pain'"),
        ("narative:rash", "1: .*Did you mean 'narrative'"),
        ("a OR wh*ze", r"6: a \* can only end a word"),
        ("a OR $", "6: '.' has no word"),
        ("level:9", "7: there is no level '9'"),
        ("(" * 2_000, "52: it is nested"),
    ],
    ids=range(11),
)
def test_a_mistake_names_its_place(query, message):
    with pytest.raises(InputError, match=f"at character {message}"):
        QuerySearch(Reports.of(REPORTS, Spool()), lambda: None).matches(parse(query))


def test_a_prefix_is_used_only_where_it_takes_in_no_other_word():
    words = {word: word for word in ("wheeze", "wheezing", "faint", "fainted", "fainting", "fainter")}
    assert spell_stem("wheez", words) == ["wheez*"]
    assert spell_stem("faint", words) == ["faint", "fainted", "fainting"]


def test_shortening_a_union_keeps_its_meaning():
    paths = [(("a", True),), (("a", False), ("b", True), ("c", True)), (("a", False), ("b", False), ("d", True))]
    assert shortened(paths) == [(("a", True),), (("b", True), ("c", True)), (("b", False), ("d", True))]
    for values in product([False, True], repeat=4):
        facts = set(zip("abcd", values, strict=True))
        assert any(map(facts.issuperset, paths)) == any(map(facts.issuperset, shortened(paths)))


@pytest.fixture
def labelled(write):
    """A case has a wheeze without asthma, or has fainted (in Polish) and been flushed."""
    random = np.random.default_rng(0)
    forms = [["Wheezing", "wheezed"], ["asthma"], ["zasłabł"], ["flushed"], ["sore arm", "wheezer"]]
    rows = [["report_id", "narrative", "coded_terms", "label"]]
    for number, has in enumerate(random.random((600, 5)) < 0.3):
        text = ". ".join(random.choice(words) for words, said in zip(forms, has, strict=True) if said)
        case = (has[0] and not has[1]) or (has[2] and has[3])
        rows.append([f"r{number}", f"{text}. Visit {number // 2}", "Flushing" * int(has[3]), int(case)])
    return write("reports.csv", rows)


@pytest.mark.parametrize(("select", "kinds"), [("svm", "words"), ("hiton", "words"), ("svm", "coded+findings")])
def test_a_printed_query_matches_exactly_its_leaf(aefi, labelled, monkeypatch, select, kinds):
    calls, learn = [], learning.learn_query
    monkeypatch.setattr(learning, "learn_query", lambda *given: calls.append((given, learn(*given))) or calls[0][1])
    flags = f"--labels reports.csv -d anaphylaxis --select {select} --features {kinds} --threshold 0.4 -o q.csv"
    done = aefi("query", labelled, *flags.split())
    with working([labelled], ["anaphylaxis"], Settings()) as work:
        run, y = work.screen_labelled(str(labelled))
    ((given, learned),), held = calls, group_folds(groups_of(run.batch.reports), y, 3, 0) == 0
    assert np.array_equal(given[1], y[~held])
    features = features_of(run, kinds.split("+"))
    leaves = sorted(learned.leaves, key=lambda leaf: -leaf.cases)
    masks = [leaf.matches(features) for leaf in leaves if leaf.probability >= 0.4]
    masks += [np.any(masks, axis=0)] * (len(masks) > 1)
    for row, mask in zip(pd.read_csv("q.csv").itertuples(), masks, strict=True):
        assert f"  {row.query}" in done.out.splitlines()
        found = pd.read_csv(io.StringIO(aefi("query", labelled, "--run", row.query, "-d", "anaphylaxis").out))
        assert set(found.report_id) == set(run.ids[mask])
        expected = y[mask & ~held].mean(), y[mask & held].mean(), mask[y & held].mean()
        assert (row.probability, row.precision, row.recall) == pytest.approx(expected)
    assert row.recall > 0.7
    assert ("zasłabł" in done.out) == (kinds == "words")


def test_labels_measure_a_typed_query(aefi, labelled):
    query = "((wheezing OR wheezed) NOT asthma) OR zasłabł AND flushed"
    done = aefi("query", labelled, "--run", query, "--labels", labelled, "-d", "anaphylaxis")
    assert "Precision 1.00, recall 1.00" in done.err


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("", "Give --labels"),
        ("--run level:1", "Name it with -d"),
        ("--labels coded --select hitton", "Did you mean 'hiton'?"),
        ("--labels coded --features pairs", "--features takes words, coded, findings"),
        ("--labels coded --threshold 50", "at most 1"),
    ],
)
def test_bad_usage_gets_one_line(aefi, samples, flags, message):
    done = aefi("query", samples, *flags.split())
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert message in done.err


def test_a_query_runs_without_the_learn_extra(samples):
    code = "import sys; sys.modules.update(sklearn=None, Stemmer=None); from screening.cli import main; main()"
    command = [sys.executable, "-c", code, "query", samples, "--run", "laboratory:tryptase"]
    assert b"\nA01," in subprocess.run(command, capture_output=True, check=True).stdout
