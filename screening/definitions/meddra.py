"""A licence holder's MedDRA, from its MedAscii folder. aefi ships none of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from screening.definitions.datafile import read_text
from screening.errors import InputError

_APOSTROPHES = str.maketrans("^’`éÉ", "'''ee")


@lru_cache(maxsize=2**16)
def normal_form(name: str) -> str:
    """Coded terms match whatever their case or apostrophe: BELL^S PALSY is Bell's palsy."""
    return " ".join(name.translate(_APOSTROPHES).lower().split())


@dataclass(frozen=True)
class Meddra:
    folder: Path
    preferred: dict[str, str]  # name by code
    lower: dict[str, tuple[str, str]]  # name and preferred code, by code and by the name's normal form

    def names(self, code_or_name: str) -> tuple[str, ...]:
        """The term's own name and its preferred term's; nothing if it is not known."""
        if code_or_name in self.preferred:
            return (self.preferred[code_or_name],)
        name, code = self.lower.get(normal_form(code_or_name), ("", ""))
        return tuple(dict.fromkeys([name, self.preferred[code]])) if code in self.preferred else ()


def table_path(folder: Path, name: str) -> Path:
    for path in (*folder.glob("*"), *folder.glob("[Mm]ed[Aa]scii/*")):
        if path.name.lower() == name:
            return path
    raise InputError(f"{folder}: no {name} here. Give the MedAscii folder of a MedDRA release.")


def records(folder: Path, name: str, fields: int) -> Iterator[list[str]]:
    """The first fields of each line. They are separated by $ and never quoted."""
    path = table_path(folder, name)
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if len(values := line.rstrip("\r").split("$")) >= fields:
            yield values[:fields]
        elif line.strip():
            raise InputError(f"{path}, line {number}: expected at least {fields} fields separated by $.")


def load_meddra(place: str) -> Meddra:
    folder = Path(place)
    lower = {
        key: (name, preferred)
        for code, name, preferred in records(folder, "llt.asc", 3)
        for key in (code, normal_form(name))
    }
    preferred = dict(records(folder, "pt.asc", 2))
    # MedDRA repeats each preferred term as a lower-level one, but an extract of it may not.
    return Meddra(folder, preferred, {normal_form(name): (name, code) for code, name in preferred.items()} | lower)
