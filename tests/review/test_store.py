"""The store, and the weekly run that reads it."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

from screening.decisions.agreement import kappa
from screening.decisions.entries import Entry
from screening.decisions.store import Store

REPORTS = [
    ["report_id", "narrative"],
    ["R1", "Hives all over and wheezing."],
    ["R2", "Hives."],
    ["R3", "Sore arm. Follow-up: then collapsed."],
    ["R4", "Fever."],
    ["R5", "Anaphylaxis."],
    ["R6", "Rash."],
]


def execute(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@pytest.fixture
def store(folder, write):
    write("reports.csv", REPORTS)
    execute(folder / "store.db", Path(__file__).with_name("store_format_1.sql").read_text())
    return folder / "store.db"


def test_a_store_of_format_1_opens_and_is_added_to(store):
    opened = Store(store, writable=True)
    opened.add(Entry("Cy", "decide", "R6", "hash", "gbs", decision="unsure"))
    first, *_, last = opened.history()
    assert (first.reviewer, first.decision, first.final_level, first.note) == ("Ana", "case", "1", "clear")
    assert (last.id, last.reviewer, last.at[-6:]) == (10, "Cy", "+00:00")


@pytest.mark.parametrize(
    "change", ["DELETE FROM history", "UPDATE history SET note = 'x'", "REPLACE INTO history SELECT * FROM history"]
)
def test_the_history_is_only_added_to(folder, change):
    Store(folder / "new.db", writable=True).add(Entry("Ana", "decide", "R1", "hash", "gbs", decision="case"))
    with pytest.raises(sqlite3.IntegrityError, match="only added to"):
        execute(folder / "new.db", change)


def test_writers_at_once_lose_nothing(folder):
    def review(name):
        store = Store(folder / "new.db", writable=True)
        for number in range(5):
            store.add(Entry(name, "decide", str(number), "hash", "gbs", decision="case"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(review, "ABCD"))
    assert len({(entry.reviewer, entry.report_id) for entry in Store(folder / "new.db").history()}) == 20


@pytest.mark.parametrize("command", ["screen", "review"])
@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_text("report_id,decision\n"), "not a store"),
        (lambda path: execute(path, "PRAGMA application_id = 0; PRAGMA journal_mode = WAL"), "not a store"),
        (lambda path: execute(path, "PRAGMA user_version = 3"), "Upgrade aefi"),
        (lambda path: path.write_bytes(path.read_bytes()[:200]), "cannot be used"),
    ],
)
def test_another_file_is_refused_untouched(aefi, store, command, damage, message):
    damage(store)
    before = {path: path.read_bytes() for path in store.parent.iterdir()}
    run = aefi(command, "reports.csv", "-d", "anaphylaxis", "--store", store)
    assert (run.status, message in run.err, run.err.count("\n")) == (2, True, 1)
    assert {path: path.read_bytes() for path in store.parent.iterdir()} == before


def test_the_weekly_run_carries_decisions_and_marks_the_rest(aefi, store):
    before = store.read_bytes()
    run = aefi("screen", "reports.csv", "-d", "anaphylaxis", "-d", "gbs", "--store", store, "-o", "out.csv")
    table = pd.read_csv("out.csv", dtype=str, keep_default_na=False).set_index(["definition", "report_id"]).sort_index()
    assert table.loc["anaphylaxis", ["decision", "final_level", "note", "review_state"]].to_numpy().tolist() == [
        ["case", "1", "clear", "decided"],
        ["", "", "Ana: case; Ben: not a case (skin only)", "disputed"],
        ["not a case", "", "", "changed"],
        ["", "", "", "new"],  # its decision was undone
        ["case", "", "Ana: case, level 2; Ben: case, level 4", "disputed"],
        ["", "", "", "new"],
    ]
    assert set(table.loc["gbs"].review_state) == {"new"}
    assert "anaphylaxis: 1 decided, 2 disputed, 1 changed since the decision, 2 new." in run.err
    assert store.read_bytes() == before


@pytest.mark.parametrize("suffix", ["xlsx", "parquet", "jsonl", "html"])
def test_every_format_takes_a_store(aefi, store, suffix):
    run = aefi("screen", "reports.csv", "-d", "gbs", "-d", "anaphylaxis", "--store", store, "-o", f"out.{suffix}")
    assert run.status == 0


def test_python_takes_a_store(screen_texts, store):
    assert screen_texts(["Hives."], store=store).ranking.review_state.tolist() == ["new"]


def test_screening_neither_makes_a_store_nor_replaces_one(aefi, store, folder):
    assert "no such store" in aefi("screen", "reports.csv", "--store", "typo.db").err
    store.rename("store.csv")
    assert "would be replaced" in aefi("screen", "reports.csv", "--store", "store.csv", "-o", "store.csv").err
    assert sorted(path.name for path in folder.iterdir()) == ["reports.csv", "store.csv"]


def test_kappa_matches_a_table_worked_by_hand():
    # Observed 0.7; chance 0.5 * 0.6 + 0.5 * 0.4 = 0.5.
    assert kappa([("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15) == pytest.approx(0.4)
    assert kappa([("y", "y")] * 3) is None
