"""Time the whole `aefi` command, from start-up to the finished file, with the memory of all its processes."""

import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil


class Cost(NamedTuple):
    seconds: float
    gigabytes: float  # the peak of the sum of resident memory; shared libraries count once for each process


def aefi(*arguments: object, core: int | None = None) -> Cost:
    return timed(sys.executable, "-m", "screening", *arguments, core=core)


def timed(*words: object, core: int | None = None) -> Cost:
    command, peak = list(map(str, words)), 0
    with tempfile.TemporaryFile() as said:
        start, process = time.perf_counter(), psutil.Popen(command, stdout=said, stderr=said)
        if core is not None and hasattr(process, "cpu_affinity"):  # macOS has none
            process.cpu_affinity([process.cpu_affinity()[core]])
        while process.poll() is None:
            with suppress(psutil.Error, subprocess.TimeoutExpired):
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(recursive=True)]))
                process.communicate(timeout=0.2)
        seconds = time.perf_counter() - start
        if process.returncode:
            said.seek(0)
            raise SystemExit(said.read().decode())
    return Cost(seconds, peak / 1e9)


def peer_python(environment: Path, packages: Sequence[str]) -> Path:
    """That of a peer's own environment, which is made if it is not there."""
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists():
        venv.create(environment, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "-q", *packages], check=True)
    return python
