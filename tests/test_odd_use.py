"""Full disks, terminals, bare locales, and settings or definitions that make no sense."""

import os
import subprocess
import sys
from contextlib import suppress

import numpy as np
import pandas as pd
import pytest
from python_calamine import load_workbook

import screening
from screening import InputError
from screening.export.sheets import Book
from screening.results.marks import Marked, Stretch

posix = pytest.mark.skipif(os.name != "posix", reason="needs terminals and resource limits")
FRAME = pd.DataFrame({"id": ["a", "b"], "text": ["Hives.", "Rash."], "lot": ["1234", "5"]})
PRINTING = [["reports"], ["screen", "-d", "anaphylaxis"], ["explain", "-d", "anaphylaxis", "--id", "é"]]


def run(arguments, first="pass", env=(), stdout=subprocess.PIPE, stderr=subprocess.PIPE):
    command = [sys.executable, "-c", f"from screening import cli; {first}; cli.main()", *arguments]
    return subprocess.run(command, env=os.environ | dict(env), stdout=stdout, stderr=stderr)


@posix
@pytest.mark.parametrize(("arguments", "unbuffered"), [(["reports", "r.csv"], "1"), (["--version"], "1"), (["-h"], "")])
def test_a_short_write_to_standard_output_is_an_error(write, arguments, unbuffered):
    write("r.csv", "id,text\n1," + "Hives. " * 900)
    size = 3000 if "reports" in arguments else 3
    limit = f"import sys, resource as r; sys.dont_write_bytecode = True; r.setrlimit(r.RLIMIT_FSIZE, ({size}, {size}))"
    with write("out", "").open("wb") as out:
        done = run(arguments, limit, {"PYTHONUNBUFFERED": unbuffered}, out)
    assert (done.returncode, b"standard output: cannot be written" in done.stderr) == (2, True)


@posix
@pytest.mark.parametrize("command", PRINTING)
def test_control_codes_do_not_reach_a_terminal(write, command):
    path = write("r\x1b]0;x\a.csv", "id,text,n\x1b]\né,Hives \x1b]0;x\a \x9b2J.,y\n\x1b]2,Hives,\n,Lost,\n")
    screen, terminal = os.openpty()
    done, shown = run([*command, path], env={"TERM": "dumb"}, stdout=terminal, stderr=terminal), b""
    os.close(terminal)
    with suppress(OSError), os.fdopen(screen, "rb", 0) as stream:
        while more := stream.read(4096):
            shown += more
    assert (done.returncode, "é" in shown.decode()) == (0, True)
    assert [code for code in ("\x1b]", "\a", "\x9b") if code in shown.decode()] == []


def test_a_pipe_gets_control_codes_unchanged(aefi, write):
    assert "a\x1b[2Jb" in aefi("reports", write("r.csv", "id,text\n1,a\x1b[2Jb\n")).out


@pytest.mark.parametrize("command", [["screen", "-d", "anaphylaxis", "r.csv"], ["definitions", "gbs"]])
def test_commands_run_with_no_locale(write, command):
    write("r.csv", "id,text\né,Hives all over.\n")
    done = run(command, env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"})
    assert (done.returncode, "é" in done.stdout.decode()) == (0, True)


@pytest.mark.parametrize("lot", [1234, [1234], np.int64(1234), pd.Series(["1234", "9"])])
def test_a_lot_may_be_a_number_or_a_series(lot):
    assert list(screening.screen(FRAME, "gbs", lot=lot, top=5.0).ranking.report_id) == ["a"]


@pytest.mark.parametrize(
    "given",
    [
        *({"top": "5"}, {"top": 1.5}, {"min_age": "x"}, {"sex": 1}, {"columns": ["age"]}, {"risk_window": 7}),
        *({"serious": "no"}, {"lots": 1}, {"reports": None}, {"reports": [{"id": 1}]}, {"definitions": 5}, {"save": 1}),
    ],
)
def test_a_setting_of_the_wrong_type_is_refused_by_name(given):
    with pytest.raises(InputError, match=next(iter(given))):
        screening.screen(**{"reports": FRAME, "definitions": "gbs", **given})


@pytest.mark.parametrize("shape", ["forwards", "backwards", "brackets"])
def test_criteria_that_are_too_deep_are_refused(write, shape):
    chain = ["  c0: {any of: anaphylaxis}", *(f"  c{n + 1}: {{any of: c{n}}}" for n in range(300))]
    lines = {"forwards": chain, "backwards": chain[::-1], "brackets": ["  c300: " + "[" * 50_000 + "]" * 50_000]}
    path = write("d.yaml", "\n".join(["terms: anaphylaxis", "levels: {1: c300}", "criteria:", *lines[shape]]))
    with pytest.raises(InputError, match=r"line \d+: .*nested more than"):
        screening.screen(FRAME, path)


def test_a_cell_keeps_its_words_within_the_limits_of_excel(folder):
    text = "a_x000D_b\r\n" + "word\n" * 300
    table = pd.DataFrame({"plain": [f"{text}hives"], "marked": [Marked([Stretch(text), Stretch("hives", "present")])]})
    with (folder / "o.xlsx").open("wb") as stream, Book(stream) as book:
        book.add_table("Table", table)
    cells = load_workbook("o.xlsx").get_sheet_by_index(0).to_python()[1]
    assert [(cell.split(), cell.count("\n")) for cell in cells] == [([*text.split(), "hives"], 253)] * 2
