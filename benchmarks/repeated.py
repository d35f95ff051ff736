"""Make a VAERS download of any size, from real reports repeated under new ids.

python benchmarks/repeated.py FOLDER_OF_VAERS_ZIPS 1000000 million.zip

An output that does not end in .zip is a folder of the three files.
"""

import argparse
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import numpy as np
import pandas as pd

FILES = ("VAERSDATA", "VAERSSYMPTOMS", "VAERSVAX")


def read_files(folder: Path, latest_only: bool = False) -> dict[str, pd.DataFrame]:
    """Each of the three files, with all the years in it, or only the latest."""
    years: dict[str, list[pd.DataFrame]] = {name: [] for name in FILES}
    paths = sorted(folder.glob("*VAERSData.zip"))
    for path in paths[-1:] if latest_only else paths:
        with zipfile.ZipFile(path) as archive:
            for member in archive.namelist():
                table = pd.read_csv(archive.open(member), dtype=str, keep_default_na=False, encoding="latin-1")
                years[next(name for name in FILES if name in member.upper())].append(table)
    if not years["VAERSDATA"]:
        raise SystemExit(f"{folder} holds no *VAERSData.zip")
    return {name: pd.concat(tables, ignore_index=True).fillna("") for name, tables in years.items()}


def write_download(files: dict[str, pd.DataFrame], size: int, path: Path) -> None:
    """The reports are shuffled, so that a small download has the same mix of years as a large one."""
    ids = pd.Index(files["VAERSDATA"].VAERS_ID.str.lstrip("0").drop_duplicates().sample(frac=1, random_state=0))
    with _opener(path) as opened:
        for name, table in files.items():
            place = ids.get_indexer(table.VAERS_ID.str.lstrip("0"))
            order = np.argsort(place, kind="stable")[(place < 0).sum() :]
            header, table, place = table[:0], table.iloc[order], place[order]
            with opened(f"{name}.csv") as member:
                header.to_csv(member, index=False)
                for first in range(0, size, len(ids)):
                    copy = table.assign(VAERS_ID=first + place + 1)[first + place < size]
                    member.write(copy.to_csv(index=False, header=False).encode("latin-1"))


@contextmanager
def _opener(path: Path) -> Iterator[Callable[[str], IO[bytes]]]:
    if path.suffix != ".zip":
        path.mkdir()
        yield lambda name: (path / name).open("wb")
        return
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        yield lambda name: archive.open(name, "w", force_zip64=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("size", type=int)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    write_download(read_files(arguments.folder), arguments.size, arguments.output)
