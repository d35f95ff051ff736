"""The columns that a definition's details add to the line list of its cases."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from screening.definitions.clues import Clue
from screening.definitions.definition import Definition
from screening.definitions.details import Choices, Detail, Extreme, Minutes
from screening.details.choices import chosen
from screening.details.extremes import extremes
from screening.details.minutes import minutes_to_onset
from screening.details.quoting import Cell
from screening.details.sightings import sightings_of
from screening.facts.completion import Completed
from screening.results.rating import Rating
from screening.results.screened import ScreenedBatch
from screening.settings import Fields

AT_ONCE = 4_000  # cases, which bounds the memory that their texts and findings take


@dataclass(frozen=True)
class DetailColumn:
    """`values` has one for each case. Where it is unknown, a choice or words are "", several (), and a number None."""

    name: str  # the line list's column; the quotes go in f"{name}_quote"
    label: str  # for Table 1, with any unit
    kind: Literal["choice", "several", "number", "words"]  # words are the report's own, and stay out of Table 1
    values: list[Any]
    quotes: list[str]  # empty where the value is unknown, or came from a box of the form
    choices: tuple[str, ...] = ()  # in display order. They come from data, never from a report
    is_exact_onset: bool = False  # its number is the onset, and None where the words give no figure: "shortly after"


def details_of(
    run: ScreenedBatch, rating: Rating, places: np.ndarray, facts: Sequence[Completed]
) -> list[DetailColumn]:
    """Of the reports at these places, whose completed facts are given in the same order."""
    details = [_resolved(each, rating.definition) for each in rating.definition.details]
    cells: list[list[Cell]] = [[] for _ in details]
    for first in range(0, len(places), AT_ONCE):
        part = slice(first, first + AT_ONCE)
        for so_far, more in zip(cells, _cells(details, run, rating, places[part], facts[part]), strict=True):
            so_far += more
    return [column for detail, own in zip(details, cells, strict=True) for column in _columns(detail, own)]


def _resolved(detail: Detail, definition: Definition) -> Detail:
    if detail.kind != "terms found":
        return detail
    clues = [(term.label, Clue("found", [term])) for term in definition.scored]
    return replace(detail, kind=Choices(clues, several=True))


def _cells(
    details: list[Detail], run: ScreenedBatch, rating: Rating, places: np.ndarray, facts: Sequence[Completed]
) -> list[list[Cell]]:
    reports = [each.report for each in facts]
    clues = [clue for detail in details if isinstance(detail.kind, Choices) for _, clue in detail.kind.clues]
    cases = sightings_of(run, rating, places, reports, clues)
    reads_text = Fields(run.settings.evidence) != Fields.CODED

    def of(kind: Choices | Extreme | Minutes | str) -> list[Cell]:
        if isinstance(kind, Choices):
            return [chosen(kind, case, own) for case, own in zip(cases, facts, strict=True)]
        if isinstance(kind, Extreme):
            return extremes(kind, cases, run.found.language) if reads_text else [Cell(None)] * len(cases)
        if isinstance(kind, Minutes):
            return minutes_to_onset(kind, run, rating, places, reports)
        return [Cell(own.report.hospital_days, own.quotes.get("hospital_days", "")) for own in facts]

    return [of(detail.kind) for detail in details]


def _columns(detail: Detail, cells: list[Cell]) -> list[DetailColumn]:
    values = [cell.value for cell in cells]
    if isinstance(detail.kind, Choices):
        kind: Literal["several", "choice"] = "several" if detail.kind.several else "choice"
        quotes = [cell.quote for cell in cells]
        return [DetailColumn(detail.name, detail.label, kind, values, quotes, detail.kind.values)]
    quotes = ["" if cell.value is None else cell.quote for cell in cells]
    columns = [
        DetailColumn(
            detail.name, detail.label, "number", values, quotes, is_exact_onset=isinstance(detail.kind, Minutes)
        )
    ]
    if detail.as_written:
        label = detail.as_written.replace("_", " ").capitalize()
        words, quotes = [cell.as_written for cell in cells], [cell.quote for cell in cells]
        columns.append(DetailColumn(detail.as_written, label, "words", words, quotes))
    return columns
