"""On a real cluster, started as the manual says, on this machine's loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import psutil
import pytest

from screening import InputError, extras
from screening.definitions import fingerprint
from screening.parallel import cluster
from screening.parallel.cluster import on_cluster

HERE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def dask(*arguments):
    command = [sys.executable, "-m", "dask", *map(str, arguments), *HERE]
    with psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            for each in [process, *process.children(recursive=True)] if process.poll() is None else []:
                each.kill()


@contextmanager
def started(folder, workers):
    with ExitStack() as stack:
        file = folder / "scheduler.json"
        scheduler = stack.enter_context(dask("scheduler", "--port", 0, "--scheduler-file", file))
        while not (file.exists() and file.read_text().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.05)
        address = json.loads(file.read_text())["address"]
        if workers:
            stack.enter_context(
                dask("worker", address, "--nworkers", workers, "--nthreads", 1, "--local-directory", folder)
            )
        yield SimpleNamespace(address=address, scheduler=scheduler)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    with started(tmp_path_factory.mktemp("cluster"), workers=2) as running:
        yield running.address


@pytest.mark.parametrize("weights", ["reference", "batch"])
def test_a_cluster_gives_the_same_results(assert_same_in_chunks, address, weights):
    assert_same_in_chunks(20, weights, scheduler=address)


@pytest.mark.parametrize("command", ["screen", "extract", "weights"])
def test_the_command_says_where_the_text_went(aefi, samples, folder, address, command):
    aefi(command, samples, "-d", "anaphylaxis", "-o", "here.csv")
    done = aefi(command, samples, "-d", "anaphylaxis", "-o", "there.csv", "--scheduler", address)
    assert f"Report text was sent to the Dask cluster at {address}." in done.err
    assert (folder / "there.csv").read_bytes() == (folder / "here.csv").read_bytes()


def test_only_the_fields_that_the_manual_lists_are_sent(aefi, samples, address, monkeypatch):
    sent = set()

    def watched(function, items, address):
        return on_cluster(function, (sent.update(item) or item for item in items), address)

    monkeypatch.setattr(cluster, "on_cluster", watched)
    assert aefi("screen", samples, "-d", "gbs", "--scheduler", address).status == 0
    texts = {"narrative", "laboratory", "coded"}
    assert sent == {*texts, "age", "age_group", "sex", "vaccination_date", "onset_days", "serious", "reactions"}


def test_the_chunk_of_a_worker_that_dies_is_done_again(address, write):
    token = str(write("token", ""))
    once = f"(os := __import__('os')).path.exists({token!r}) and (os.remove({token!r}) or os._exit(1)) or 2"
    assert list(on_cluster(eval, ["1", once, "3"], address)) == [1, 2, 3]


def test_a_chunk_that_ends_every_worker_ends_the_run(address):
    with pytest.raises(InputError, match="ended several workers"):
        list(on_cluster(eval, ["__import__('os')._exit(1)"], address))


def test_workers_with_another_vocabulary_are_refused(address, monkeypatch):
    monkeypatch.setattr(cluster, "fingerprint", lambda: "another")
    with pytest.raises(InputError, match="a worker's aefi differs"):
        list(on_cluster(str, [1], address))


def test_workers_that_cannot_load_the_code_say_so(address, write, folder, monkeypatch):
    write("only_here.py", "def same(item):\n    return item\n")
    monkeypatch.syspath_prepend(folder)
    with pytest.raises(InputError, match=r"No module named 'only_here'.*Install the same aefi"):
        list(on_cluster(__import__("only_here").same, [1], address))


def test_the_fingerprint_follows_the_vocabulary_but_not_its_line_endings(write, folder, monkeypatch):
    monkeypatch.setattr(fingerprint, "CASEDEFS", folder)
    unix, windows, other = (
        write("vocabulary/skin.yaml", text) and fingerprint.fingerprint.__wrapped__()
        for text in ("a\n", "a\r\n", "b\n")
    )
    assert unix == windows != other


def test_a_cluster_with_no_worker_is_no_hang(folder, monkeypatch):
    monkeypatch.setattr(cluster, "PATIENCE", 1)
    with started(folder, workers=0) as running, pytest.raises(InputError, match="no worker for 1 seconds"):
        list(on_cluster(str, [1], running.address))


def test_a_scheduler_that_dies_is_no_hang(folder, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECTING", 3)
    with started(folder, workers=0) as running, pytest.raises(InputError, match="connection to the scheduler was lost"):
        list(on_cluster(str, (number or running.scheduler.kill() for number in (1, 0)), running.address))


def test_an_address_where_nothing_answers(aefi, samples, folder, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECTING", 0.5)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        done = aefi("screen", samples, "-o", "o.csv", "--scheduler", f"127.0.0.1:{deaf.getsockname()[1]}")
    assert (done.status, done.err.count("\n"), list(folder.iterdir())) == (2, 1, [])
    assert "no Dask scheduler answers there" in done.err


def test_without_the_extra_its_install_line_is_named(aefi, samples, monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda name: None)
    assert "pip install '.[cluster]'" in aefi("screen", samples, "--scheduler", "127.0.0.1:1").err
