"""Whatever ends a run, the earlier output stays whole and nothing is left running."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from screening import work

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")

# The real command, in small chunks, with a pause where the test wants to strike.
SCRIPT = """
import os, resource, signal, time
from screening import cli
from screening.reports import columnar, spool
from screening.results import findings
signal.signal(signal.SIGINT, signal.default_int_handler)  # a test runner may be ignoring it
columnar.CHUNK = 5
def pause(*given, **more):
    print("now", flush=True)
    time.sleep(600)
{}
cli.main()
"""
PAUSES = {"screening": "findings._put = pause", "writing": "os.fsync = pause"}


@pytest.fixture
def start(samples, folder):
    def start(change, output="o.csv"):
        arguments = ["screen", samples, "-d", "anaphylaxis", "--jobs", "2", "-o", output]
        (folder / output).write_text("earlier")
        (folder / "temporary").mkdir()
        return psutil.Popen(
            [sys.executable, "-B", "-c", SCRIPT.format(change), *arguments],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            start_new_session=True,
            env=os.environ | {"TMPDIR": str(folder / "temporary")},
        )

    return start


def files(folder):
    return {path.name: path.read_text() for path in folder.rglob("*") if path.is_file()}


@posix
@pytest.mark.parametrize("step", PAUSES)
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_ctrl_c_or_a_kill(start, folder, step, name, status):
    with start(f"spool.IN_MEMORY = 1; {PAUSES[step]}") as run:
        assert run.stdout.readline() == "now\n"
        workers = run.children(recursive=True)
        (os.killpg if name == "SIGINT" else os.kill)(run.pid, getattr(signal, name))  # a terminal tells the whole group
        assert "Traceback" not in run.communicate(timeout=60)[1]
    assert (run.returncode, len(workers)) == (status, 2 * (step == "screening"))
    alive = psutil.wait_procs(workers, timeout=10)[1]
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []
    left = files(folder)
    assert left.pop("o.csv") == "earlier"
    assert [Path(each).suffix for each in left] == [".part"] * ((name, step) == ("SIGKILL", "writing"))


@posix
@pytest.mark.parametrize(
    ("output", "in_memory", "message"),
    [
        *((f"o.{kind}", 2**25, f"o.{kind}: cannot be written") for kind in ("csv", "parquet", "jsonl", "xlsx", "html")),
        ("o.csv", 1, "temporary: the batch cannot be kept there"),
    ],
)
def test_a_full_disk(start, folder, output, in_memory, message):
    with start(
        f"spool.IN_MEMORY = {in_memory}; resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))", output
    ) as run:
        said = run.communicate(timeout=60)[1]
    assert (run.returncode, said.count("\n"), files(folder)) == (2, 1, {output: "earlier"})
    assert message in said


@pytest.fixture
def no_work(monkeypatch):
    monkeypatch.setattr(work, "take_in", lambda *given: pytest.fail("the work has started"))


@pytest.mark.parametrize("lock", ["~$o.xlsx", ".~lock.o.xlsx#"])
def test_an_open_workbook_is_refused_before_the_work(aefi, samples, write, folder, no_work, lock):
    write("o.xlsx", "earlier"), write(lock, "")
    done = aefi("screen", samples, "-o", "o.xlsx")
    assert (done.status, files(folder)) == (2, {"o.xlsx": "earlier", lock: ""})
    assert "open in Excel" in done.err


def test_a_file_that_windows_has_locked_is_refused_before_the_work(aefi, samples, write, no_work, monkeypatch):
    locked, opened = write("o.xlsx", "earlier"), Path.open

    def open_unless_locked(path, *given, **more):
        if path.name == locked.name:
            raise PermissionError(13, "Permission denied")
        return opened(path, *given, **more)

    monkeypatch.setattr(Path, "open", open_unless_locked)
    assert "If it is open in Excel, close it." in aefi("screen", samples, "-o", "o.xlsx").err


def test_a_workbook_opened_during_the_run_leaves_all_outputs_as_they_were(aefi, samples, write, folder, monkeypatch):
    write("o.csv", "earlier"), write("b.xlsx", "earlier")
    monkeypatch.setattr(os, "fsync", lambda file: write("~$b.xlsx", ""))
    done = aefi("screen", samples, "-d", "gbs", "-o", "o.csv", "--breakdown", "b.xlsx")
    assert (done.status, files(folder)) == (2, {"o.csv": "earlier", "b.xlsx": "earlier", "~$b.xlsx": ""})


@pytest.mark.parametrize("output", ["nowhere/o.csv", "file/o.csv", "folder.csv", "o" * 300 + ".csv"], ids=range(4))
@pytest.mark.parametrize("flag", ["-o", "--breakdown"])
def test_a_path_that_cannot_be_written_is_refused_before_the_work(aefi, samples, write, no_work, output, flag):
    write("file", ""), write("folder.csv/x", "")
    done = aefi("screen", samples, flag, output)
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert done.err.startswith(f"aefi: error: {output}: ")


def test_only_an_old_draft_is_cleared_away(aefi, samples, write, folder):
    old, own, fresh = (write(f".aefi-{name}.part", "") for name in ("0" * 12, "notes", "1" * 12))
    for path in (old, own):
        os.utime(path, (0, 0))
    aefi("screen", samples, "-d", "gbs", "-o", "o.csv")
    assert set(files(folder)) == {"o.csv", own.name, fresh.name}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_behind_standard_output(samples):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-E", "-m", "screening", "weights", samples, "-d", "gbs"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr.endswith("aefi: error: standard output: cannot be written (No space left on device).\n")
