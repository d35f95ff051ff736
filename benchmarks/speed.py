"""Speed and memory, beside medspaCy and a read-and-match floor, on VAERS reports repeated under new ids.

    python benchmarks/speed.py FOLDER_OF_VAERS_ZIPS
    python benchmarks/speed.py FOLDER_OF_VAERS_ZIPS --one-core

The comparison on one core is made on all the years, and again on the latest alone, whose narratives are longer.
medspaCy is installed into an environment of its own, which --peer-environment keeps for the next run.
"""

import argparse
import json
import math
import random
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import pandas as pd
from ahocorasick_rs import AhoCorasick
from repeated import read_files, write_download
from timing import Cost, aefi, peer_python

from screening.definitions.loading import load
from screening.parallel.threads import cores

HERE = Path(__file__).parent
SMALL = 100_000
LATEST = 40_000  # reports of 2021 that have about as much text as SMALL of all the years
PEER_PACKAGES = ["medspacy==1.3.1", "numpy<2"]  # its spaCy was built against NumPy 1
PHRASES_PER_TERM = 4  # 132 in all


def read_texts(download: Path) -> list[str]:
    """Read all three files, as aefi must."""
    with zipfile.ZipFile(download) as archive:
        files = map(archive.open, archive.namelist())
        reports, *_ = (pd.read_csv(file, dtype=str, keep_default_na=False, encoding="latin-1") for file in files)
    return (reports.SYMPTOM_TEXT + " " + reports.LAB_DATA).tolist()


def floor(download: Path, phrases: list[tuple[str, str]]) -> float:
    start, matcher = time.perf_counter(), AhoCorasick([phrase for phrase, _ in phrases])
    for text in read_texts(download):
        matcher.find_matches_as_indexes(text.lower())
    return time.perf_counter() - start


def medspacy(python: Path, texts: list[str], phrases: list[tuple[str, str]]) -> float:
    """Seconds in its pipeline alone: start-up and reading are not held against it."""
    script = HERE / "medspacy_peer.py"
    task = json.dumps({"texts": texts, "phrases": phrases})
    return float(subprocess.run([python, script], input=task, check=True, capture_output=True, text=True).stdout)


def one_core(years: str, download: Path, python: Path, sample: int, rounds: int) -> None:
    texts, chance, rates = read_texts(download), random.Random(0), defaultdict(list)
    phrases = [
        (phrase, term.id)
        for term in load("anaphylaxis").scored
        for phrase in [each for member in term.family() for each in member.stated.phrases + member.coded][
            :PHRASES_PER_TERM
        ]
    ]
    command = ["screen", download, "--jobs", 1, "-o", download.with_suffix(".csv")]
    for _ in range(rounds):
        rates["medspaCy"].append(sample / medspacy(python, chance.sample(texts, sample), phrases))
        rates["aefi, anaphylaxis"].append(len(texts) / aefi(*command, "-d", "anaphylaxis", core=0).seconds)
        rates["aefi, all definitions"].append(len(texts) / aefi(*command, core=0).seconds)
        rates["floor"].append(len(texts) / floor(download, phrases))
    length = sum(map(len, texts)) / len(texts)
    print(f"One core, {years}: {len(texts):,} reports of {length:.0f} characters, {len(phrases)} phrases for the peers")
    for name, measured in rates.items():
        rate = median(measured)
        print(
            f"  {name:22} {rate:8,.0f} reports/s {rate / median(rates['medspaCy']):5.0f} x medspaCy "
            f"{median(rates['floor']) / rate:6.1f} x the floor's time"
        )


def at_scale(small: Path, large: Path, size: int, rounds: int) -> None:
    runs = {
        f"{count:,} to {suffix}{flags}": ["screen", download, "-o", large.with_suffix(suffix), *flags.split()]
        for suffix in (".csv", ".parquet")
        for count, download, flags in ((SMALL, small, ""), (size, large, ""), (size, large, " --jobs 1"))
    }
    costs: dict[str, list[Cost]] = defaultdict(list)
    for _ in range(rounds):
        for name, command in runs.items():
            costs[name].append(aefi(*command))
    seconds = {name: median(cost.seconds for cost in each) for name, each in costs.items()}
    print(f"All definitions, {cores()} cores")
    for name, each in costs.items():
        every = ", ".join(f"{cost.seconds:.1f}" for cost in each)
        print(f"  {name:32} {seconds[name]:6.1f} s {max(cost.gigabytes for cost in each):5.2f} GB  ({every})")
    for suffix in (".csv", ".parquet"):
        few, many, alone = (time for name, time in seconds.items() if suffix in name)
        print(f"  {suffix}: {many / few:.1f} x the time of {SMALL:,}; {alone / many:.2f} x the rate of one job")


def ceiling(download: Path, rounds: int) -> float:
    """What this machine's cores give at best: a separate run on each, against one run alone."""

    def run(core: int) -> float:
        return aefi("screen", download, "--jobs", 1, "-o", download.with_name(f"{core}.csv"), core=core).seconds

    with ThreadPoolExecutor(cores()) as pool:
        return median(run(0) * sum(1 / each for each in pool.map(run, range(cores()))) for _ in range(rounds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--peer-environment", type=Path)
    parser.add_argument(
        "--peer-sample", type=int, default=3_000, help="reports of all the years for medspaCy in a round"
    )
    parser.add_argument("--rounds", type=int, default=3, help="times are their median, and memory their peak")
    parser.add_argument("--large", type=int, default=1_000_000, help="reports in the large runs")
    parser.add_argument("--once", type=int, help="reports in one further run, such as 2700000")
    parser.add_argument("--one-core", action="store_true", help="only the comparison with medspaCy, on one core")
    arguments = parser.parse_args()
    files, rounds = read_files(arguments.folder), arguments.rounds
    with tempfile.TemporaryDirectory() as folder:
        small, latest, large = (Path(folder, f"{name}.zip") for name in ("small", "latest", "large"))
        write_download(files, SMALL, small)
        write_download(read_files(arguments.folder, latest_only=True), LATEST, latest)
        peer = peer_python(arguments.peer_environment or Path(folder, "peer"), PEER_PACKAGES)
        one_core("all the years", small, peer, arguments.peer_sample, rounds)
        one_core("the latest year", latest, peer, math.ceil(arguments.peer_sample * LATEST / SMALL), rounds)
        if arguments.one_core:
            return
        write_download(files, arguments.large, large)

        for command in (["--help"], ["screen", HERE.parent / "sample_reports" / "anaphylaxis.csv"]):
            print(f"aefi {command[0]}: {median(aefi(*command).seconds for _ in range(rounds)):.2f} s")
        at_scale(small, large, arguments.large, rounds)
        print(f"  Separate runs side by side: {ceiling(small, rounds):.2f} x the rate of one")
        shares = [sys.executable, HERE / "shares.py", large, large.with_suffix(".csv")]
        print("Shares, one job to CSV:", subprocess.run(shares, check=True, capture_output=True, text=True).stdout)
        if arguments.once:
            write_download(files, arguments.once, large)
            cost = aefi("screen", large, "-o", large.with_suffix(".parquet"))
            print(f"{arguments.once:,} to .parquet: {cost.seconds:.0f} s, {cost.gigabytes:.2f} GB")


if __name__ == "__main__":
    main()
