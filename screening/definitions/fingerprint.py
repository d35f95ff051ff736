"""One value that changes whenever a report might be read or judged differently."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from screening.definitions.datafile import CASEDEFS

PACKAGE = Path(__file__).parents[1]
# These only use findings, so a change in them leaves saved screens and models as good as they were.
_ONLY_USERS = {
    "bands.py",
    "case_series",
    "cases",
    "cli",
    "clues.py",
    "decisions",
    "details",
    "details.py",
    "duplicates",
    "duplicates.yaml",
    "example",
    "export",
    "facts",
    "follow_up",
    "learn",
    "questions.yaml",
    "review",
    "series.yaml",
    "signal_detection",
    "signals.yaml",
}


@cache
def fingerprint() -> str:
    """Of the vocabulary, the rules, the English dictionary and the code. Line ends play no part."""
    digest = hashlib.sha256(version("pyspellchecker").encode())
    for folder, pattern in ((CASEDEFS, "*.yaml"), (PACKAGE, "*.py")):
        for parts in sorted(path.relative_to(folder).parts for path in folder.rglob(pattern)):
            if _ONLY_USERS.isdisjoint(parts):
                digest.update(folder.joinpath(*parts).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
