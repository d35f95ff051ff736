"""The account of a table's columns: which fed which field, and which went unused though they look like evidence."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from screening.definitions.datafile import CASEDEFS, read_yaml
from screening.definitions.meddra import normal_form
from screening.read.account import ColumnUse
from screening.read.codes import CODE, known_terms
from screening.read.columns import EVIDENCE, Derived, flag_for, simple
from screening.read.context import ReadContext
from screening.read.files.table import Blocks, Table
from screening.reports.parsers import Parser

SAMPLE = 100  # distinct cells of a block, from its start and again from its longest
_HEADING = re.compile(r"[^\d\s.]+(?: [^\d\s]+){0,3}")
_LIKE = {"text": "a narrative", "laboratory": "laboratory text", "coded": "coded terms"}


@dataclass(frozen=True)
class Survey:
    """Of one block, by the places of the file's own columns."""

    fed: set[tuple[int | None, str]]  # a column, and a part that it fed
    filled: np.ndarray
    samples: dict[int, list[str]]  # of the unused ones


def survey_of(table: Table, fed: Collection[tuple[int, str]]) -> Survey:
    own = [place for place, heading in enumerate(table.header) if not isinstance(heading, Derived)]
    sources = {source for place, part in fed for source in _sources(table.header[place], place, part)}
    filled = np.array([np.count_nonzero(pc.binary_length(table.columns[place])) for place in own], np.int64)
    unused = set(own) - {source for source, _ in sources}
    return Survey(sources, filled, {place: _sample(table.columns[place]) for place in unused})


def _sources(heading: str, place: int, part: str) -> list[tuple[int | None, str]]:
    if isinstance(heading, Derived):
        return [(heading.source, heading.part), *((tested, "choice of rows") for tested in heading.tested)]
    return [(place, part)]


def _sample(cells: pa.Array) -> list[str]:
    distinct = cells.unique()
    longest = distinct.take(np.argsort(pc.binary_length(distinct))[-SAMPLE:])
    return [cell[:500] for cell in {*distinct[:SAMPLE].to_pylist(), *longest.to_pylist()}]


def account_for(blocks: Blocks, surveys: Sequence[Survey], context: ReadContext, no_evidence: Iterable[str]) -> None:
    account, parser = context.account, Parser(context.language)
    fed, quiet = (
        set().union(*(each.fed for each in surveys)),
        {*map(simple, [*no_evidence, *context.layout.no_evidence])},
    )
    for place, filled in enumerate(np.sum([each.filled for each in surveys], axis=0).tolist()):
        heading = blocks.header[place].strip() or f"column {place + 1}"
        parts = sorted(part for source, part in fed if source == place)
        if filled or blocks.header[place].strip():
            account.columns += [ColumnUse(blocks.name, heading, part, filled) for part in parts or [""]]
        if parts or simple(heading) in quiet:
            continue
        sample = {cell for each in surveys for cell in each.samples[place] if not parser.is_blank(cell)}
        if part := _looks_like(heading, sample, parser):
            account.notices.append(
                f"{blocks.name}: column '{heading[:60]}' looks like {_LIKE[part]}, but was not read. "
                f"To read it, name it with {flag_for(part)}."
            )


@dataclass(frozen=True)
class _Signs:
    """casedefs/rules/unused_columns.yaml"""

    headings: dict[str, set[str]]
    other_headings: set[str]
    id_headings: set[str]
    words: int
    reading: re.Pattern[str]


@cache
def _signs() -> _Signs:
    names = ("headings", "but not", "id headings", "words", "units")
    keys = read_yaml(CASEDEFS / "rules/unused_columns.yaml").entries(names, required=names)
    headings = {part: set(value.names()) for part, value in keys["headings"].entries(EVIDENCE).items()}
    reading = re.compile(rf"\d ?(?:{'|'.join(map(re.escape, keys['units'].names()))})", re.IGNORECASE)
    return _Signs(
        headings, set(keys["but not"].names()), set(keys["id headings"].names()), int(keys["words"].number()), reading
    )


def _looks_like(heading: str, sample: Collection[str], parser: Parser) -> str | None:
    """The part that a column may hold, by its cells and else by its heading."""
    signs = _signs()
    words = set(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading).lower()))
    is_other = bool(words & signs.other_headings)
    by_heading = [part for part, own in signs.headings.items() if words & own and not is_other]
    worded = [cell for cell in sample if re.search(r"[^\W\d_]{3}", cell)]
    items = {item for cell in worded for item in parser.coded_terms(cell)}
    if any(len(item.split()) >= signs.words for item in items):
        return "laboratory" if "laboratory" in by_heading else "text"
    if any(map(signs.reading.search, sample)):
        return "laboratory"
    if items and not known_terms().isdisjoint(map(normal_form, items)):
        return "text" if "text" in by_heading else "coded"
    if any(map(_tells_of_a_term, worded)) and not is_other:
        return "text"
    if "coded" in by_heading and sample and all(map(CODE.fullmatch, sample)):
        return "coded"
    if "laboratory" in by_heading and sample:
        return "laboratory"
    is_answer = all(cell.strip().lower() in parser.language.cells.answers for cell in worded)
    return by_heading[0] if by_heading and not is_answer else None


def _tells_of_a_term(cell: str) -> bool:
    words = re.findall(r"[\w'-]+", normal_form(cell))
    phrases = (" ".join(words[start : start + size]) for start in range(len(words)) for size in (1, 2, 3))
    return not known_terms().isdisjoint(phrases)


def like_headings(table: Table, id_place: int) -> list[int]:
    """The lines of rows that may be the header of another table, whose headings aefi does not know."""
    lines = []
    for row in np.flatnonzero(pc.match_substring_regex(table.columns[id_place], r"^\D*$"))[:SAMPLE]:
        cells = [cell for column in table.columns if (cell := column[row].as_py().strip())]
        words = set(re.findall("[a-z]+", " ".join(cells).lower()))
        if len(cells) > 1 and all(map(_HEADING.fullmatch, cells)) and words & _signs().id_headings:
            lines.append(int(table.lines[row]))
    return lines
