"""What a workbook and a page cost beside a CSV file, for all definitions: on real reports, and on very long ones.

python benchmarks/workbook.py FOLDER_OF_VAERS_ZIPS
"""

import argparse
import os
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from repeated import read_files
from timing import aefi

SHORTEST, LONGEST = 3_000, 30_000  # characters


def write_long_reports(folder: Path, count: int, mixed: bool, path: Path) -> None:
    """Each narrative is a real one, drawn at random and repeated; or if `mixed`, many real ones run together."""
    texts, random = read_files(folder)["VAERSDATA"].SYMPTOM_TEXT.tolist(), np.random.default_rng(0)
    texts, narratives = [text for text in texts if text.strip()], []
    for size in random.integers(SHORTEST, LONGEST, count, endpoint=True):
        narrative, text = "", ""
        while len(narrative) < size:
            if mixed or not text:
                text = texts[random.integers(len(texts))]
            narrative += f"{text} "
        narratives.append(narrative[:size])
    pd.DataFrame({"report_id": range(1, count + 1), "narrative": narratives}).to_csv(path, index=False)


def processor_seconds() -> float:
    """Of the commands that have ended. Windows does not count them."""
    times = os.times()
    return times.children_user + times.children_system


def compare(title: str, inputs: list[Path], outputs: list[Path], jobs: int) -> None:
    print(f"{title:24}   clock   processor   to CSV's clock    memory      file")
    first = 0.0
    for output in outputs:
        before = processor_seconds()
        cost = aefi("screen", *inputs, "--jobs", jobs, "-o", output)
        first, busy = first or cost.seconds, processor_seconds() - before
        sizes = f"{cost.gigabytes:6.2f} GB {output.stat().st_size / 1e6:6.0f} MB"
        print(
            f"{output.suffix:24} {cost.seconds:5.1f} s {busy:9.1f} s {cost.seconds / first:16.2f} {sizes}", flush=True
        )


def main(folder: Path, count: int, mixed: bool, jobs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        long, csv, workbook, page = (Path(name, file) for file in ("long.csv", "out.csv", "out.xlsx", "out.html"))
        write_long_reports(folder, count, mixed, long)
        compare("The folder's reports", sorted(folder.glob("*VAERSData.zip")), [csv, workbook], jobs)
        compare(f"{count:,} long narratives", [long], [csv, workbook, page], jobs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--long", type=int, default=5_000, help="how many long narratives")
    parser.add_argument("--mixed", action="store_true", help="a harsher case, in which nearly all have several levels")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    main(arguments.folder, arguments.long, arguments.mixed, arguments.jobs)
