"""manifest.json: what a saved screen holds and where it came from. This is a stored format: see docs/storage.md."""

import json
from collections.abc import Sequence
from dataclasses import MISSING, asdict, dataclass, fields, is_dataclass
from types import UnionType
from typing import Any, get_args, get_origin

from screening.errors import InputError

KIND, FORMAT = "aefi saved screen", 1
WARNING = "This folder holds the full text of adverse-event reports. Keep it as you keep the reports."

SetAsideRow = tuple[str, int, str, str]
ColumnRow = tuple[str, str, str, int]


@dataclass(frozen=True)
class SavedTable:
    """A file or sheet of reports. Its rows follow those of the one before in rows.parquet."""

    name: str
    format: str
    registry: str
    spread: bool
    note: str
    rows: int


@dataclass(frozen=True)
class SavedInput:
    name: str
    sha256: str
    read_with: dict[str, str]
    tables: list[SavedTable]
    sides: list[tuple[str, int]]  # a field, and the number of rows in its side table
    notices: list[str]
    set_aside: list[SetAsideRow]
    columns: Sequence[ColumnRow] = ()
    side_registries: Sequence[str] = ()  # for each of `sides`; without them, all are VAERS's


@dataclass(frozen=True)
class SavedAccount:
    cases: int
    merged: int
    notices: list[str]
    set_aside: list[SetAsideRow]
    contents: list[tuple[str, str]]
    columns: Sequence[ColumnRow] = ()
    unknown_terms: Sequence[str] = ()


@dataclass(frozen=True)
class SavedDefinition:
    """Its rows follow those of the one before in levels.parquet."""

    name: str
    title: str
    version: str
    sha256: str
    file: str  # the name and text of a user's own; empty for a built-in one
    text: str
    risk_window: tuple[float, float] | None
    terms: list[int]  # places in the manifest's terms
    weights_from: str
    query_weights: dict[str, float]
    rules: list[tuple[str, str]]
    triage_lines: list[tuple[str, float, str]]  # words, points and role, for each bit of `triage`
    rows: int

    @property
    def key(self) -> str:
        """Two versions may have one name."""
        return f"{self.name} {self.sha256} {self.weights_from}"


@dataclass(frozen=True)
class Manifest:
    aefi: str
    saved_at: str
    fingerprint: str
    inputs: list[SavedInput]
    meddra_names: dict[str, list[str]]  # of the codes and lower-level terms in these reports
    account: SavedAccount
    terms: list[tuple[str, str]]  # each one's key
    definitions: list[SavedDefinition]
    files: dict[str, str]  # the SHA-256 of each table

    def as_json(self) -> bytes:
        return json.dumps({"kind": KIND, "format": FORMAT, "warning": WARNING, **asdict(self)}, indent=1).encode()


def parse_manifest(data: bytes, name: str) -> Manifest:
    try:
        return _checked(known_content(data, name), Manifest)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(name, "manifest.json cannot be understood") from None


def known_content(data: bytes, name: str) -> Any:
    """The format is checked first, since a later one may have other keys."""
    content = json.loads(data)
    if content["kind"] != KIND:
        raise KeyError("kind")
    if content["format"] != FORMAT:
        raise InputError(
            f"{name}: format {content['format']} is not known to this aefi, which reads format {FORMAT}. Upgrade aefi."
        )
    return content


def damaged(name: str, cause: str) -> InputError:
    return InputError(f"{name}: the saved screen is damaged: {cause}. Restore a copy, or screen its files again.")


def _checked(value: Any, kind: Any) -> Any:
    """The JSON value as this type. Raises TypeError, KeyError or ValueError where it is not of that shape."""
    outer, inner = get_origin(kind), get_args(kind)
    if is_dataclass(kind) and isinstance(kind, type):
        # A key that has a default is one that earlier releases did not write.
        expected = [field for field in fields(kind) if field.default is MISSING or field.name in value]
        return kind(**{field.name: _checked(value[field.name], field.type) for field in expected})
    if outer is UnionType:
        return None if value is None else _checked(value, inner[0])
    if outer in (list, Sequence):
        return [_checked(item, inner[0]) for item in _checked(value, list)]
    if outer is tuple:
        return tuple(_checked(*pair) for pair in zip(_checked(value, list), inner, strict=True))
    if outer is dict:
        return {key: _checked(item, inner[1]) for key, item in _checked(value, dict).items()}
    if not isinstance(value, int | float if kind is float else kind):
        raise TypeError(value)
    return value
