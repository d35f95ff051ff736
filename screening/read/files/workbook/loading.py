"""The sheets of a workbook. They are read in a process of their own, since calamine can abort on a damaged file."""

import os
import pickle
import subprocess
import sys

from screening.errors import InputError
from screening.read import limits
from screening.read.files.workbook.sheet import TOO_WIDE, RawSheet

WORKER = "screening.read.files.workbook.worker"


def load_sheets(name: str, data: bytes) -> list[RawSheet]:
    seconds = limits.WORKBOOK_SECONDS * (1 + len(data) // 2**20)
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", WORKER],
            input=data,
            capture_output=True,
            timeout=seconds,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"{name}: the workbook was not read in {seconds} seconds. Save it again, or as CSV.") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().splitlines() or ["its reader was stopped"]
        if any("memory allocation" in line for line in said):
            raise InputError(f"{name}: the workbook is damaged, or {TOO_WIDE}")
        raise InputError(f"{name}: the workbook could not be read ({said[-1]}).")
    answer: list[RawSheet] | str = pickle.loads(done.stdout)
    if isinstance(answer, str):
        raise InputError(f"{name}: {answer}")
    return answer
