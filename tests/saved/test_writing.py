"""A saved screen is written whole or not at all, also when it is its own input."""

import os
import re
import subprocess
import sys

import pandas as pd
import pytest

import screening
from screening import InputError
from screening.saved import folder as saved_folder
from screening.saved.folder import Destination

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and resource limits")
SCRIPT = """
import os, pathlib, resource, shutil, signal
from screening import cli
from screening.partitions import plan
def at(owner, name, call, action):
    original, calls = getattr(owner, name), iter(range(1, 999))
    def counted(*given, **named):
        if next(calls) == call:
            os.kill(os.getpid(), action)
        return original(*given, **named)
    setattr(owner, name, counted)
{}
cli.main()
"""


@pytest.fixture
def earlier(write):
    screening.screen(write("1.csv", "id,text\n1,Hives.\n"), "gbs", save="s.aefi")
    write("2.csv", "id,text\n2,Wheezing.\n"), write("3.csv", "id,text\n3,Stridor.\n")


def ids(*more, **keywords):
    return "".join(screening.screen(["s.aefi", *more], "gbs", **keywords).ranking.report_id)


def add(change, source="s.aefi"):
    command = [
        sys.executable,
        "-B",  # a limit on the size of files would leave cut bytecode behind
        "-c",
        SCRIPT.format(change),
        "screen",
        source,
        "2.csv",
        "--save",
        "s.aefi",
        "--jobs",
        "1",
    ]
    return subprocess.run(command, capture_output=True, text=True)


def content(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@posix
@pytest.mark.parametrize(
    ("moment", "left"),
    [
        ("os, 'fsync', 3", "1"),
        ("pathlib.Path, 'rename', 1", "1"),
        ("pathlib.Path, 'replace', 1", "12"),
        ("pathlib.Path, 'replace', 6", "12"),
        ("pathlib.Path, 'rmdir', 1", "12"),
    ],
)
def test_a_kill_leaves_the_earlier_one_or_the_new_one_and_the_next_run_goes_on(earlier, folder, moment, left):
    assert add(f"at({moment}, signal.SIGKILL)").returncode == -9
    assert (ids(), ids("3.csv", save="s.aefi"), ids()) == (left, left + "3", left + "3")
    assert not (folder / "s.aefi/.next").exists()


@posix
@pytest.mark.parametrize(
    ("moment", "left"),
    [("os, 'fsync', 9", "14"), ("shutil, 'rmtree', 3", "124"), ("pathlib.Path, 'chmod', 5", "124")],
    ids=["while a part is written", "before an old table is removed", "between two tables"],
)
def test_so_does_a_kill_of_one_in_parts(earlier, folder, write, in_parts, moment, left):
    with in_parts(1):
        ids(write("4.csv", "id,text\n4,Rash.\n"), save="s.aefi", jobs=1)
    assert add(f"plan.LARGE = plan.PART = 1; at({moment}, signal.SIGKILL)").returncode == -9
    assert ids() == left
    assert ids("3.csv", save="s.aefi") == ids() == "".join(sorted(left + "3"))
    assert not (folder / "s.aefi/.next").exists()


def test_a_reader_of_parts_that_is_overtaken_by_a_writer_says_so(earlier, folder, in_parts):
    with in_parts(1):
        ids("2.csv", save="s.aefi", jobs=1)
        opened = saved_folder.read_folder(folder / "s.aefi")
        assert opened.table("reports")["report_id"].to_pylist() == ["1", "2"]
        screening.screen(["2.csv", "3.csv"], "gbs", save="s.aefi", jobs=1)
    with pytest.raises(InputError, match="another run has saved it while this one was reading it"):
        opened.table("reports")


@pytest.mark.parametrize(
    ("name", "change", "said"),
    [
        ("levels.parquet/00001.parquet", lambda data: data[:-9], "levels.parquet/00001.parquet is not as it was"),
        ("rows.parquet/00001.parquet", lambda data: data[:-9], "rows.parquet/00001.parquet is not as it was"),
        ("reports.parquet/00000.parquet", None, "reports.parquet/00000.parquet is missing"),
        ("manifest.json", lambda data: data.replace(b'"cases": 1,', b'"cases": 2,', 1), "parts .* do not add up"),
    ],
)
def test_a_damaged_part_is_refused(earlier, folder, aefi, in_parts, name, change, said):
    with in_parts(1):
        ids("2.csv", save="s.aefi", jobs=1)
    file = folder / "s.aefi" / name
    file.write_bytes(change(file.read_bytes())) if change else file.unlink()
    done = aefi("screen", "s.aefi", "-o", "out.csv")
    assert (done.status, (folder / "out.csv").exists()) == (2, False)
    assert re.fullmatch(f"aefi: error: s.aefi: the saved screen is damaged: .*{said}.*\n", done.err)


def test_a_table_that_the_new_one_lacks_is_removed_and_a_users_own_file_is_not(earlier, folder, write):
    write("n/notes.csv", "Patient,Note\n1,Seen twice.\n")
    mapping = write("m.yaml", "tables:\n  notes:\n    joined by: Patient\n    history: Note\n")
    screening.screen(["1.csv", "n/notes.csv"], "gbs", mapping=mapping, save="s.aefi")
    mine, side = write("s.aefi/side_mine.parquet", "mine"), folder / "s.aefi/side_history.parquet"
    assert side.exists()
    screening.screen("2.csv", "gbs", save="s.aefi")
    assert (side.exists(), mine.exists()) == (False, True)


@posix
def test_a_first_save_that_is_killed_leaves_no_saved_screen(write, folder):
    write("2.csv", "id,text\n2,Wheezing.\n")
    assert add("at(pathlib.Path, 'rename', 1, signal.SIGKILL)", "2.csv").returncode == -9
    assert not (folder / "s.aefi").exists()


@posix
@pytest.mark.parametrize(
    ("change", "status", "said"),
    [
        (
            "resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))",
            2,
            "aefi: error: s.aefi: cannot be written (File too large).\n",
        ),
        ("at(os, 'fsync', 5, signal.SIGTERM)", 143, ""),
    ],
    ids=["full disk", "terminated"],
)
def test_a_fault_leaves_everything_as_it_was(earlier, folder, change, status, said):
    before, done = content(folder), add(change)
    assert (done.returncode, done.stderr, content(folder)) == (status, said, before)


def test_an_output_that_fails_leaves_it_as_it_was(earlier, aefi, folder):
    before = content(folder)
    assert aefi("screen", "s.aefi", "2.csv", "--save", "s.aefi", "--effects", "e.csv").status == 2
    assert content(folder) == before


def test_a_second_writer_is_refused_and_a_reader_is_not(earlier, folder):
    with Destination(folder / "s.aefi"):
        done = add("")
        assert (done.returncode, ids()) == (2, "1")
    assert "another run is saving it" in done.stderr
    assert (add("").returncode, ids()) == (0, "12")


def test_of_two_first_saves_the_later_is_refused(write, folder):
    with Destination(folder / "s.aefi") as late, pytest.raises(InputError, match="saved it meanwhile"), late.drafting():
        screening.screen(write("1.csv", "id,text\n1,Hives.\n"), "gbs", save="s.aefi")
    assert (ids(), sorted(path.name for path in folder.iterdir())) == ("1", ["1.csv", "s.aefi"])


def test_a_reader_that_is_overtaken_by_a_writer_reads_again(earlier, monkeypatch):
    parse = saved_folder.parse_manifest

    def overtaken(*given):
        monkeypatch.setattr(saved_folder, "parse_manifest", parse)
        ids("2.csv", save="s.aefi")
        return parse(*given)

    monkeypatch.setattr(saved_folder, "parse_manifest", overtaken)
    assert ids() == "12"


@pytest.mark.parametrize(
    ("name", "there", "message"),
    [
        ("s.parquet", None, "must end in .aefi"),
        ("nowhere/s.aefi", None, "the folder nowhere does not exist"),
        ("s.aefi", "s.aefi", "not a saved screen"),
        ("s.aefi", "s.aefi/notes.txt", "not a saved screen"),
        ("s.aefi", "s.aefi/manifest.json", "Upgrade aefi"),
    ],
)
def test_what_cannot_be_replaced_is_refused_and_left(aefi, samples, write, folder, name, there, message):
    if there:
        write(there, '{"kind": "aefi saved screen", "format": 3}')
    before, done = content(folder), aefi("screen", samples, "--save", name)
    assert (done.status, content(folder)) == (2, before)
    assert message in done.err


def test_a_damaged_one_can_be_replaced(earlier, write):
    write("s.aefi/manifest.json", "")
    screening.screen("2.csv", "gbs", save="s.aefi")
    assert ids() == "2"


def test_saving_over_one_that_is_no_input_says_what_it_no_longer_holds(earlier, aefi):
    assert "s.aefi no longer holds" in aefi("screen", "2.csv", "--save", "s.aefi").err


@posix
def test_a_private_one_stays_private(earlier, folder):
    (folder / "s.aefi").chmod(0o700), (folder / "s.aefi/reports.parquet").chmod(0o600)
    ids("2.csv", save="s.aefi")
    assert [(folder / name).stat().st_mode & 0o777 for name in ("s.aefi", "s.aefi/reports.parquet")] == [0o700, 0o600]


def test_so_it_does_of_a_data_frame(folder):
    frame = pd.DataFrame({"id": ["1"], "text": ["Hives."]})
    said = [screening.screen(inputs, "gbs", save="s.aefi").notices for inputs in (frame, ["s.aefi", frame], frame)]
    assert ["no longer holds DataFrame" in " ".join(notices) for notices in said] == [False, False, True]


def test_a_notice_says_when_an_own_definition_and_a_built_in_one_change_places(earlier, aefi, write):
    said = aefi("screen", "s.aefi", "-d", write("gbs.txt", "hives\n"), "--save", "s.aefi").err
    assert "now has the levels of your own gbs, in place of the built-in one." in said
    assert "now has the levels of the built-in gbs" in aefi("screen", "s.aefi", "--save", "s.aefi").err
