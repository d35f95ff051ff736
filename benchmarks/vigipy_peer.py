"""vigipy's PRR, ROR, BCPNN and GPS for every vaccine type and coded term, from VAERS's zips to a CSV file each.

signals.py runs it, with the Python of an environment that has vigipy: PYTHON vigipy_peer.py OUT_FOLDER ZIP...
"""

import sys
import zipfile
from pathlib import Path

import pandas as pd
import vigipy


def table(path: str, ending: str) -> pd.DataFrame:
    with zipfile.ZipFile(path) as archive:
        name = next(name for name in archive.namelist() if name.upper().endswith(ending))
        return pd.read_csv(archive.open(name), dtype=str, encoding="latin-1")


def pairs(path: str) -> pd.DataFrame:
    vaccines, symptoms = table(path, "VAX.CSV"), table(path, "SYMPTOMS.CSV")
    terms = symptoms.melt("VAERS_ID", [f"SYMPTOM{number}" for number in range(1, 6)], value_name="AE")
    vaccines = vaccines[["VAERS_ID", "VAX_TYPE"]].rename(columns={"VAX_TYPE": "name"})
    return vaccines.merge(terms[["VAERS_ID", "AE"]]).dropna().drop_duplicates()


if __name__ == "__main__":
    folder, *zips = sys.argv[1:]
    counts = pd.concat(map(pairs, zips)).groupby(["name", "AE"]).size().reset_index(name="count")
    data = vigipy.convert(counts)
    for measure in (vigipy.prr, vigipy.ror, vigipy.bcpnn, vigipy.gps):
        measure(data, min_events=1).all_signals.to_csv(Path(folder, f"{measure.__name__}.csv"))
