"""Stores of every format open whole, also for several processes at once."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from screening.decisions import schema
from screening.decisions.agreement import agreements
from screening.decisions.store import Store
from screening.errors import InputError

REVIEWER = """
import sys
from pathlib import Path
from screening.decisions.store import StaleAnswerError, Store
from screening.decisions.entries import Entry

print(flush=True)
input()
store = Store(Path(sys.argv[1]), writable=True)
for number in range(15):
    store.add_answer(Entry(sys.argv[2], "decide", str(number), "hash", "gbs", decision="case"), seen=None)
    try:
        store.add_answer(Entry("Both", "decide", str(number), "hash", "gbs", decision="case"), seen=None)
    except StaleAnswerError:
        pass
"""


def query(path, text):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(text).fetchall()


def test_migration_keeps_every_row_and_id(kept_store, folder):
    path = kept_store(1)
    query(path, "CREATE VIEW mine AS SELECT id FROM history")
    rows, content, history = query(path, "SELECT * FROM history"), path.read_bytes(), Store(path).history()
    assert (len(history), path.read_bytes()) == (9, content)
    assert Store(path, writable=True).history() == history
    assert query(path, "SELECT * FROM history") == [(*row, "", "page", "") for row in rows]
    assert len(query(path, "SELECT * FROM mine")) == 9
    layout = "SELECT name, sql FROM sqlite_master WHERE type != 'view' ORDER BY name"
    assert query(path, layout) == query(Store(folder / "new.db", writable=True).path, layout)
    assert agreements(history, "anaphylaxis") == [("Ana", "Ben", 2, 1, 0)]


def test_a_migration_that_fails_changes_nothing(kept_store, monkeypatch):
    path = kept_store(1)
    before = path.read_bytes()
    monkeypatch.setattr(schema, "_FINISH", (*schema._FINISH, "no such statement"))
    with pytest.raises(InputError):
        Store(path, writable=True)
    assert path.read_bytes() == before


def test_a_store_of_format_2_opens_whole(kept_store):
    path = kept_store(2)
    history = Store(path, writable=True).history()
    assert [entry.action for entry in history] == ["decide"] * 4 + ["reveal", "settle", "correct", "undo"]
    assert (history[2].origin, history[0].request, history[5].note) == ("workbook", "first", "rang the clinic")


@pytest.mark.parametrize("start", [None, 1, 2])
def test_two_processes_at_once_lose_nothing_and_replace_nothing(kept_store, folder, start):
    path = kept_store(start) if start else folder / "store.db"
    before = Store(path).history() if start else []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    processes = [subprocess.Popen([sys.executable, "-c", REVIEWER, path, name], **pipes) for name in ("Dee", "Eli")]
    for process in processes:  # both are ready before either opens the store
        process.stdout.readline()
    for process in processes:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in processes:
        process.communicate()
    assert [process.returncode for process in processes] == [0, 0]
    history = Store(path).history()
    assert history[: len(before)] == before
    added = sorted((entry.reviewer, int(entry.report_id)) for entry in history[len(before) :])
    assert added == [(name, number) for name in ("Both", "Dee", "Eli") for number in range(15)]
