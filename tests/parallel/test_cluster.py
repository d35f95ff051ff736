"""On a real cluster, started as the manual says, on this machine's loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from screening import InputError, extras
from screening.definitions import fingerprint
from screening.parallel import cluster, engines
from screening.parallel.cluster import on_cluster
from screening.partitions import saving

HERE = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
TEXTS = {"narrative", "laboratory", "coded"}
SENT = {*TEXTS, "age", "age_group", "sex", "vaccination_date", "onset_days", "serious", "reactions"}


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
    assert sent == SENT


def test_the_chunk_of_a_worker_that_dies_is_done_again(address, write):
    token = str(write("token", ""))
    once = f"(os := __import__('os')).path.exists({token!r}) and (os.remove({token!r}) or os._exit(1)) or 2"
    assert list(on_cluster(eval, ["1", once, "3"], address)) == [1, 2, 3]


def test_a_chunk_that_ends_every_worker_ends_the_run(address):
    with pytest.raises(InputError, match="ended several workers"):
        list(on_cluster(eval, ["__import__('os')._exit(1)"], address))


@pytest.fixture
def save(aefi, samples, in_parts):
    """Save the samples in three parts."""

    def save(name, *flags):
        with in_parts(20):
            return aefi("screen", samples, "-d", "anaphylaxis", "--save", name, *flags)

    return save


def content(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def assert_saved_alike(one, other):
    """Byte for byte, but for the time of saving."""
    contents = [content(Path(name)) for name in (one, other)]
    for each in contents:
        each[Path("manifest.json")] = json.loads(each[Path("manifest.json")]) | {"saved_at": ""}
    assert len(contents[0]) > 30 and contents[0] == contents[1]


def on_the_way(monkeypatch, to_worker=None, job=None, results=None):
    """Change the workers' function, each job that goes out, or each result that comes back."""

    def run_all(function, jobs, *rest):
        for done in engines.run_all((to_worker or same)(function), map(job or same, jobs), *rest):
            yield (results or same)(done)

    def same(item):
        return item

    monkeypatch.setattr(saving, "run_all", run_all)


class Evaluated:
    """Wherever it is unpickled."""

    def __init__(self, code):
        self.code = code

    def __reduce__(self):
        return eval, (self.code,)


def after(code):
    def changed(function):
        function.first = Evaluated(code)
        return function

    return changed


def test_workers_write_the_same_parts_as_this_process_or_its_own_workers(save, address, monkeypatch):
    here, processes = save("here.aefi", "--jobs", 1), save("processes.aefi", "--jobs", 2)
    monkeypatch.setattr(saving, "written", lambda results: pytest.fail("the client wrote a part's results"))
    there = save("there.aefi", "--scheduler", address)
    assert here.out == processes.out == there.out
    assert there.err.count(f"Report text was sent to the Dask cluster at {address}.") == 1
    assert_saved_alike("processes.aefi", "here.aefi")
    assert_saved_alike("there.aefi", "here.aefi")


def test_where_workers_cannot_reach_the_folder_the_client_writes_and_no_id_is_sent(save, address, monkeypatch):
    parts, sent = {}, set()

    def hidden(job):
        part, columns = job
        parts[part.place.number] = part
        sent.update(columns)
        return replace(part, place=replace(part.place, folder=part.place.folder / "elsewhere")), columns

    def restored(results):
        assert results.tables and set(results.tables["findings"]["report_id"].to_pylist()) == {""}
        return replace(results, part=parts[results.part.place.number])

    save("here.aefi", "--jobs", 1)
    on_the_way(monkeypatch, job=hidden, results=restored)
    assert save("there.aefi", "--scheduler", address).status == 0
    assert sent == SENT
    assert_saved_alike("there.aefi", "here.aefi")


def test_a_part_whose_worker_dies_while_writing_is_written_again(save, address, write, monkeypatch):
    token = write("token", "")
    save("here.aefi", "--jobs", 1)
    os_, exists = "__import__('os')", f"__import__('os').path.exists({str(token)!r})"
    fsync = f"lambda file: {exists} and ({os_}.remove({str(token)!r}) or {os_}._exit(1))"
    on_the_way(monkeypatch, to_worker=after(f"setattr({os_}, 'fsync', {fsync})"))
    assert save("there.aefi", "--scheduler", address).status == 0
    assert not token.exists()
    assert_saved_alike("there.aefi", "here.aefi")


def spoilt(results):
    (results.part.place.folder / next(iter(results.files))).write_bytes(b"another")
    return results


def full_disk(job):
    raise InputError("s.aefi: cannot be written (No space left on device).")


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ({"to_worker": after("__import__('os')._exit(1)")}, "ended several workers"),
        ({"results": spoilt}, "findings.parquet/00000.parquet is not as it was written"),
        ({"job": full_disk}, "error: s.aefi: cannot be written"),
    ],
    ids=["every worker dies", "a worker's file is spoilt", "the client's disk is full"],
)
def test_a_fault_leaves_the_earlier_saved_screen_as_it_was(save, address, folder, monkeypatch, fault, said):
    save("s.aefi", "--jobs", 1)
    before = content(folder)
    on_the_way(monkeypatch, **fault)
    done = save("s.aefi", "--scheduler", address)
    assert (done.status, done.err.count("\n"), content(folder)) == (2, 1, before)
    assert said in done.err


def test_so_does_a_scheduler_that_dies_between_two_parts(save, folder, tmp_path_factory, monkeypatch):
    save("s.aefi", "--jobs", 1)
    before = content(folder)
    monkeypatch.setattr(cluster, "CONNECTING", 3)
    with started(tmp_path_factory.mktemp("doomed"), workers=0) as running:
        on_the_way(monkeypatch, job=lambda job: (job[0].place.number == 1 and running.scheduler.kill()) or job)
        done = save("s.aefi", "--scheduler", running.address)
    assert (done.status, content(folder)) == (2, before)
    assert "connection to the scheduler was lost" in done.err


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
