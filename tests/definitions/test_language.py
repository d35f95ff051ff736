import shutil

import pytest

from screening.definitions import fingerprint
from screening.definitions.datafile import CASEDEFS
from screening.definitions.language import Status, load_language
from screening.definitions.vocabulary import vocabulary
from screening.extract.extractor import Extractor
from screening.reports.report import Report


def test_two_languages_can_be_used_side_by_side(folder):
    shutil.copytree(CASEDEFS / "language", "other")
    with (folder / "other/cues.yaml").open("a") as cues:
        cues.write("\n- {status: negated, reach: list, phrases: zilch}\n")
    extractors = [
        Extractor([vocabulary().terms["stridor"]], each) for each in (load_language(folder / "other"), load_language())
    ]
    statuses = [extractor.extract([Report("1", "Zilch stridor.")])[0].status.item() for extractor in extractors]
    assert statuses == [Status.NEGATED, Status.PRESENT]


@pytest.mark.parametrize(
    ("file", "changes"),
    [
        ("vocabulary/skin.yaml", True),
        ("gbs.yaml", True),
        ("extract/new.py", True),
        ("export/new.py", False),
        ("example/plan.yaml", False),
        ("details/lists.yaml", False),
        ("definitions/details.py", False),
    ],
)
def test_the_fingerprint_follows_what_decides_findings(write, folder, monkeypatch, file, changes):
    monkeypatch.setattr(fingerprint, "CASEDEFS", folder)
    monkeypatch.setattr(fingerprint, "PACKAGE", folder)
    before, after = (write(file, text) and fingerprint.fingerprint.__wrapped__() for text in ("a", "b"))
    assert (before != after) == changes
