"""manifest.json: what a saved screen holds and where it came from. This is a stored format: see docs/storage.md."""

import json
from collections.abc import Sequence
from dataclasses import MISSING, asdict, dataclass, fields, is_dataclass, replace
from types import UnionType
from typing import Any, get_args, get_origin

from screening.errors import InputError

KIND = "aefi saved screen"
WHOLE, IN_PARTS = 1, 2  # the formats. A screen that fits in memory keeps the first, which every release reads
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
class SavedPart:
    """How much of each thing it holds. Its cases follow those of the one before."""

    cases: int
    rows: list[int]  # of each table of the inputs
    sides: list[int]  # of each of their side tables
    levels: list[int]  # of each definition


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
    parts: Sequence[SavedPart] = ()

    def as_json(self) -> bytes:
        content = {"kind": KIND, "format": IN_PARTS if self.parts else WHOLE, "warning": WARNING, **asdict(self)}
        if not self.parts:
            del content["parts"]
        return json.dumps(content, indent=1).encode()

    def of_part(self, part: SavedPart) -> "Manifest":
        """As if the part were a saved screen by itself."""
        rows, sides = iter(part.rows), iter(part.sides)
        inputs = [
            replace(
                file,
                tables=[replace(table, rows=next(rows)) for table in file.tables],
                sides=[(field, next(sides)) for field, _ in file.sides],
            )
            for file in self.inputs
        ]
        definitions = [replace(each, rows=size) for each, size in zip(self.definitions, part.levels, strict=True)]
        account = replace(self.account, cases=part.cases)
        return replace(self, inputs=inputs, definitions=definitions, account=account, files={}, parts=())


def parse_manifest(data: bytes, name: str) -> Manifest:
    try:
        manifest: Manifest = _checked(known_content(data, name), Manifest)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(name, "manifest.json cannot be understood") from None
    if manifest.parts and not _adds_up(manifest):
        raise damaged(name, "the parts in manifest.json do not add up")
    return manifest


def _adds_up(manifest: Manifest) -> bool:
    totals = [
        manifest.account.cases,
        *(table.rows for file in manifest.inputs for table in file.tables),
        *(size for file in manifest.inputs for _, size in file.sides),
        *(each.rows for each in manifest.definitions),
    ]
    counts = [[part.cases, *part.rows, *part.sides, *part.levels] for part in manifest.parts]
    return all(len(own) == len(totals) for own in counts) and list(map(sum, zip(*counts, strict=True))) == totals


def known_content(data: bytes, name: str) -> Any:
    """The format is checked first, since a later one may have other keys."""
    content = json.loads(data)
    if content["kind"] != KIND:
        raise KeyError("kind")
    if content["format"] not in (WHOLE, IN_PARTS):
        raise InputError(
            f"{name}: format {content['format']} is not known to this aefi, which reads formats {WHOLE} and "
            f"{IN_PARTS}. Upgrade aefi."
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
