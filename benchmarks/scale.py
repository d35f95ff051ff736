"""Ten million reports, screened to a saved screen and then queried; and what a cluster could make of it.

    python benchmarks/scale.py FOLDER_OF_VAERS_ZIPS

It takes about half an hour on two cores, and 25 GB of disk. The second part needs the `cluster` extra.
"""

import argparse
import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

import psutil
from repeated import read_files, write_download
from timing import aefi

WORKERS = 20


def on_this_machine(download: Path, folder: Path) -> None:
    saved, ranking = folder / "all.aefi", folder / "top.csv"
    runs = {
        "screen and save": ["screen", *sorted(download.iterdir()), "--save", saved],
        "top 100, anaphylaxis": ["screen", saved, "-d", "anaphylaxis", "--rank", "triage", "--top", 100, "-o", ranking],
        "top 100, all definitions": ["screen", saved, "--top", 100, "-o", ranking],
        "series, myocarditis": ["series", saved, "-d", "myocarditis", "-o", folder / "brief.docx"],
        "signals, all definitions": ["signals", saved, "-o", folder / "signals.csv", "-o", folder / "signals.html"],
    }
    for title, command in runs.items():
        cost = aefi(*command)
        print(f"  {title:28} {cost.seconds:6.0f} s {cost.gigabytes:5.2f} GB", flush=True)
    print(f"  The saved screen takes {sum(file.stat().st_size for file in saved.rglob('*')) / 1e9:.1f} GB.")


def processor_seconds(processes: Iterable[psutil.Process]) -> float:
    return sum(process.cpu_times().user + process.cpu_times().system for process in processes)


def seconds_here() -> float:
    """Of this process, which runs the scheduler, and of the commands that have ended."""
    times = os.times()
    return times.user + times.system + times.children_user + times.children_system


def on_a_cluster(download: Path, folder: Path) -> None:
    """Processor time is counted, since the workers here share their cores with the client."""
    from distributed import LocalCluster

    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        workers = psutil.Process().children()
        client, theirs = seconds_here(), processor_seconds(workers)
        flags = ["--save", folder / "cluster.aefi", "--scheduler", cluster.scheduler_address]
        aefi("screen", *sorted(download.iterdir()), *flags)
        client, theirs = seconds_here() - client, processor_seconds(workers) - theirs
    total, with_many = client + theirs, client + theirs / WORKERS
    print(f"  Processor time: client and scheduler {client:.0f} s ({client / total:.0%}), workers {theirs:.0f} s")
    print(
        f"  By Amdahl's law {WORKERS} workers would take {with_many:.0f} s, at {total / with_many:.1f} x the rate of "
        f"one core. No number of them would pass {total / client:.1f} x."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--reports", type=int, default=10_000_000, help="on this machine; 0 for none")
    parser.add_argument("--on-cluster", type=int, default=1_000_000, help="reports on a local cluster; 0 for none")
    arguments = parser.parse_args()
    for title, size, measure in (
        ("on this machine", arguments.reports, on_this_machine),
        ("on a local Dask cluster of two workers", arguments.on_cluster, on_a_cluster),
    ):
        if size:
            print(f"{size:,} reports, {title}", flush=True)
            with tempfile.TemporaryDirectory() as folder:
                write_download(read_files(arguments.folder), size, Path(folder, "download"))
                measure(Path(folder, "download"), Path(folder))


if __name__ == "__main__":
    main()
