"""The language of reports, from casedefs/language/. It is loaded once for a run, and passed to each step."""

import hashlib
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from screening.definitions.datafile import CASEDEFS, Value, read_yaml
from screening.definitions.dates import DateGrammar
from screening.definitions.grammar import Grammar, parse_grammar
from screening.definitions.time_rules import Times, parse_times


class Status(IntEnum):
    """Where cues compete, the higher one wins."""

    PRESENT = 0
    POSSIBLE = 1
    HISTORY = 2
    FAMILY = 3
    HYPOTHETICAL = 4
    NEGATED = 5


@dataclass(frozen=True)
class Cue:
    status: Status
    reach: str  # a group of the grammar's rules
    phrases: list[str]
    only_with: list[str]  # if any, one of them must stand in the same text


@dataclass(frozen=True)
class CellWords:
    """casedefs/language/cells.yaml. Each table gives the value of a spelling, or "" where that means unknown."""

    blank: frozenset[str]
    answers: dict[str, str]
    sexes: dict[str, str]
    recovery: dict[str, str]
    doses: dict[str, str]
    age_groups: dict[str, str]

    def is_blank(self, cell: str) -> bool:
        return cell.strip().lower() in self.blank


@dataclass(frozen=True)
class OtherLanguages:
    """casedefs/language/other_languages.yaml, which says what each list is for."""

    foreign: frozenset[str]
    hints: frozenset[str]
    shared: frozenset[str]
    foreign_endings: tuple[str, ...]
    shared_endings: tuple[str, ...]
    english_endings: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Language:
    """Two that were loaded from the same text are equal, so that a worker compiles its copy only once."""

    sha256: str
    words: dict[str, list[str]]  # by word class
    cues: list[Cue]
    grammar: Grammar
    real_words: frozenset[str]
    sounds: dict[str, str]
    opposites: list[list[str]]
    alike: list[list[str]]
    times: Times
    dates: DateGrammar
    cells: CellWords
    other_languages: OtherLanguages

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Language) and other.sha256 == self.sha256

    def __hash__(self) -> int:
        return hash(self.sha256)


def _cue(value: Value, grammar: Grammar) -> Cue:
    keys = value.entries(("status", "reach", "phrases", "only with"), required=("status", "reach", "phrases"))
    return Cue(
        status=Status[keys["status"].choice([status.name.lower() for status in Status], "status").upper()],
        reach=keys["reach"].choice(grammar.reaches, "reach"),
        phrases=keys["phrases"].phrases(),
        only_with=keys["only with"].phrases() if "only with" in keys else [],
    )


def _cell_words(file: Value) -> CellWords:
    tables = ("answers", "sexes", "recovery", "doses", "age groups")
    keys = file.entries(("blank", *tables), required=("blank", *tables))

    def spellings(table: str) -> dict[str, str]:
        lines = keys[table].entries().items()
        return {word: "" if value == "unknown" else value for value, words in lines for word in words.names()}

    blank = frozenset(["", *keys["blank"].names()])
    return CellWords(blank, *map(spellings, tables))


def _other_languages(file: Value) -> OtherLanguages:
    lists = ("foreign", "hints", "shared", "foreign endings", "shared endings", "english endings")
    keys = file.entries(lists, required=lists)
    return OtherLanguages(
        foreign=frozenset(word for words in keys["foreign"].entries().values() for word in words.names()),
        hints=frozenset(keys["hints"].names()),
        shared=frozenset(keys["shared"].names()),
        foreign_endings=tuple(keys["foreign endings"].names()),
        shared_endings=tuple(keys["shared endings"].names()),
        english_endings=tuple(keys["english endings"].names()),
    )


def load_language(folder: Path = CASEDEFS / "language") -> Language:
    names = ("words", "cues", "spelling", "times", "time_rules", "months", "cells", "other_languages")
    paths = [folder / f"{name}.yaml" for name in names]
    words, cues, spelling, times, time_rules, months, cells, other_languages = map(read_yaml, paths)
    month_names = [month.names() for month in months.items()]
    rules = sorted(folder.glob("grammar_*.yaml"))
    grammar = parse_grammar([read_yaml(path) for path in rules])
    guards = spelling.entries(("real words", "sounds", "opposites", "alike"))
    return Language(
        sha256=hashlib.sha256(b"".join(path.read_bytes() for path in paths + rules)).hexdigest(),
        words={name: value.phrases() for name, value in words.entries().items()},
        cues=[_cue(value, grammar) for value in cues.items()],
        grammar=grammar,
        real_words=frozenset(guards["real words"].phrases()),
        sounds={letters: value.text() for letters, value in guards["sounds"].entries().items()},
        opposites=[value.names() for value in guards["opposites"].items()],
        alike=[value.names() for value in guards["alike"].items()],
        times=parse_times(times, time_rules, month_names),
        dates=DateGrammar(month_names),
        cells=_cell_words(cells),
        other_languages=_other_languages(other_languages),
    )
