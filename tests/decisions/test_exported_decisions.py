"""`aefi decisions` exports and sums up a store, and learning reads the export."""

from functools import partial

import pandas as pd
import pytest

from screening.decisions.entries import entry_on
from screening.decisions.store import Store
from screening.definitions.loading import load
from screening.reports.report import Report

READERS = {
    "csv": pd.read_csv,
    "xlsx": pd.read_excel,
    "parquet": pd.read_parquet,
    "jsonl": partial(pd.read_json, lines=True),
}
RELEASED = (
    "report_id definition decision final_level note review_state reviewers decided_at score proposed_level "
    "definition_version level_logic caution"
)


@pytest.mark.parametrize("suffix", READERS)
def test_an_export_has_settlements_hashes_and_the_time_zone(aefi, kept_store, suffix):
    assert aefi("decisions", kept_store(2), "-o", f"out.{suffix}").status == 0
    table = READERS[suffix](f"out.{suffix}")
    assert " ".join(table.columns).startswith(RELEASED)
    row = table.iloc[1]
    assert (row.decision, row.review_state, row.settled_by, row.time_zone) == ("case", "decided", "Ana", "UTC")
    assert (row.answers, len(row.text_sha256)) == ("Ana: case; Ben: not a case", 64)


@pytest.mark.parametrize("suffix", READERS)
@pytest.mark.parametrize("flags", [[], ["--history"]])
def test_an_empty_store_is_exported(aefi, folder, suffix, flags):
    Store(folder / "s.db", writable=True)
    assert "Wrote 0 rows" in aefi("decisions", "s.db", "-o", f"out.{suffix}", *flags).err


def test_the_history_of_an_old_store_is_exported_without_changing_it(aefi, kept_store):
    path = kept_store(1)
    before = path.read_bytes()
    aefi("decisions", path, "--history", "-o", "out.csv")
    assert (pd.read_csv("out.csv").entry.tolist(), path.read_bytes()) == (list(range(1, 10)), before)


def test_the_summary_gives_agreement_from_before_the_settling(aefi, kept_store):
    assert aefi("decisions", kept_store(2)).out.splitlines() == [
        "anaphylaxis: 2 decided (2 case, 0 not a case, 0 unsure), 1 of them by settling.",
        "  Answers: Ana 2, Ben 2.",
        "  Ana and Ben: first blind decisions agree on 1 of 2 reports; kappa 0.00.",
    ]


@pytest.mark.parametrize("command", ["train -o m", "evaluate --folds 2 --ranker cosine", "query"])
def test_learning_passes_over_a_label_whose_text_has_changed(aefi, write, folder, command):
    texts = {f"{n:03}": f"Hives and  wheezing, visit {n}." if n < 8 else f"Sore arm, visit {n}." for n in range(16)}
    store, definition = Store(folder / "s.db", writable=True), load("anaphylaxis")
    for name, text in texts.items():
        decision = "case" if "Hives" in text else "not a case"
        store.add(entry_on(Report(name, text), definition, "Ana", "decide", decision=decision))
    aefi("decisions", "s.db", "-o", "labels.csv")
    later = texts | {"001": "No hives after all.", "002": texts["002"].replace(" ", "   ")}
    write("reports.csv", [["report_id", "narrative"], *later.items()])
    learn = partial(aefi, *command.split(), "reports.csv", "-d", "anaphylaxis", "--labels", "labels.csv", "--jobs", 1)
    run = learn()
    assert (run.status, "passed over 1 label whose report's text has changed: 001." in run.err) == (0, True), run.err
    if command.startswith("train"):
        assert "15 reports with 7 cases" in run.err
        write("reports.csv", [["report_id", "narrative"], *((name, "Other.") for name in texts)])
        assert "passed over 16 labels" in learn().err
