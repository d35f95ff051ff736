"""A damaged copy of a sample gives a clear error or a full account."""

import gzip
import io
import random
import re
import zipfile
from pathlib import Path

import pytest

from screening import InputError
from screening.pipeline import read_batch
from screening.settings import Settings

FORMATS = Path(__file__).parents[2] / "sample_reports/formats"


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def samples():
    files = {
        name: (FORMATS / name).read_bytes() for name in ("vigiflow.xlsx", "clinic.xls", "clinic.ods", "reports.parquet")
    }
    return files | {
        "vaers.zip": zipped({path.name: path.read_bytes() for path in sorted((FORMATS / "vaers").iterdir())}),
        "listing.csv.gz": gzip.compress((FORMATS / "eudravigilance.csv").read_bytes(), mtime=0),
    }


def damaged(data, chance):
    """Most damage to a zip fails its checksum, so more often a part is damaged and then zipped again."""
    if data.startswith(b"PK") and chance.random() < 0.7:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        main = [name for name in parts if re.search("sheet|content.xml|csv", name)]
        name = chance.choice(chance.choice([main, list(parts)]))
        return zipped(parts | {name: damaged(parts[name] or b" ", chance)})
    at, numbers = chance.randrange(len(data)), list(re.finditer(rb'\d+(?=["<])', data))
    match chance.randrange(6):
        case 0:
            return data[:at]
        case 1:
            return data[:at] + data[max(0, at + chance.randint(-60, 60)) :]
        case 2 if numbers:
            number = chance.choice(numbers)
            other = chance.choice([0, -1, 3, 70_000, 2**32, 10**30])
            return data[: number.start()] + str(other).encode() + data[number.end() :]
    changed = bytearray(data)
    for _ in range(chance.choice([1, 2, 8])):
        changed[chance.randrange(len(data))] = chance.choice([0, 127, 255, chance.randrange(256)])
    return bytes(changed)


@pytest.mark.parametrize("name", samples())
def test_a_damaged_file_gives_a_clear_error_or_a_full_account(name, write):
    data, refusals = samples()[name], []
    for seed in range(15):
        try:
            batch = read_batch([write(name, damaged(data, random.Random(seed)))], Settings(jobs=1))
        except InputError as error:
            refusals.append(str(error))
        else:
            assert len(list(batch.reports)) == batch.account.cases > 0
    assert refusals
    assert [message for message in refusals if name.removesuffix(".gz") not in message] == []
