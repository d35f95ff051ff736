"""All vaccines against all coded terms, as whole processes: aefi from a saved screen, and vigipy from the zips.

    python benchmarks/signals.py FOLDER_OF_VAERS_ZIPS

vigipy is installed into an environment of its own, which --peer-environment keeps for the next run.
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from timing import aefi, peer_python, timed

PEER = "vigipy==3.5.1"


def main(folder: Path, rounds: int, environment: Path | None) -> None:
    zips = sorted(folder.glob("*VAERSData.zip"))
    with tempfile.TemporaryDirectory() as name:
        saved, python = Path(name, "all.aefi"), peer_python(environment or Path(name, "peer"), [PEER])
        aefi("screen", *zips, "--save", saved)
        search = ["signals", saved, "--events", "coded", "-o", Path(name, "signals.csv")]
        runs = {
            "vigipy, four measures": lambda: timed(python, Path(__file__).with_name("vigipy_peer.py"), name, *zips),
            "aefi, --strata none": lambda: aefi(*search, "--strata", "none"),
            "aefi, default strata": lambda: aefi(*search),
        }
        costs = [[run() for run in runs.values()] for _ in range(rounds)]
    print(f"Medians of {rounds} rounds. Ratios to vigipy are within a round.")
    for place, title in enumerate(runs):
        seconds, gigabytes = map(median, zip(*(each[place] for each in costs), strict=True))
        ratio = median(each[place].seconds / each[0].seconds for each in costs)
        print(f"{title:24} {seconds:5.1f} s {ratio:5.2f} {gigabytes:5.2f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--peer-environment", type=Path)
    arguments = parser.parse_args()
    main(arguments.folder, arguments.rounds, arguments.peer_environment)
