"""The patient's age, from the age field or else from the text."""

from collections.abc import Sequence

import numpy as np

from screening.definitions.language import Language
from screening.definitions.time_rules import TimeKind
from screening.extract.text.matcher import read_tokens
from screening.extract.text.tokens import Bools
from screening.extract.timeline.reader import TimeMentions, time_reader
from screening.extract.timeline.wording import Floats, TimePieces
from screening.reports.loaded import numbers_of
from screening.reports.parsers import OLDEST, PER_YEAR
from screening.reports.report import Report

MOST_MONTHS, LEAST_FAHRENHEIT = 24, 95


def _may_be_no_years(pieces: TimePieces, found: TimeMentions) -> Bools:
    """A bare "6 M" may be months, and "101 F" a fever."""
    is_bare, number = found["stop"] == found["first"] + 1, found["days"] / PER_YEAR["days"]
    may_be_months = pieces.of("SEX_OR_MONTHS", at=found["stop"]) & (number <= MOST_MONTHS)
    may_be_fever = pieces.of("SEX", at=found["stop"]) & (number >= LEAST_FAHRENHEIT)
    return is_bare & (may_be_months | may_be_fever)


def _is_doubtful(pieces: TimePieces, found: TimeMentions) -> Bools:
    first = found["first"]
    at_that_age = pieces.of("AT", "FROM", at=first - 1)  # "measles at age 5"
    back_then = pieces.of("WAS", at=first - 1) & pieces.of("TURN", at=np.maximum(first - 3, 0))  # "when he was 5 y/o"
    return at_that_age | back_then | pieces.of("YOUNG_RELATIVE", at=found["stop"])


def ages_told(pieces: TimePieces, found: TimeMentions, texts: int) -> Floats:
    """In years, for each text: its first age that is no relative's. A doubtful one serves only if there is no other."""
    found = found.compress((found["kind"] == TimeKind.AGE) & (found["days"] <= OLDEST * PER_YEAR["days"]))
    found = found[~pieces.of("RELATIVE", at=found["stop"])]
    found = found[~_may_be_no_years(pieces, found)]
    found = found[np.argsort(_is_doubtful(pieces, found), kind="stable")]
    text, first = np.unique(found["text"], return_index=True)
    ages = np.full(texts, np.nan)
    ages[text] = found["days"][first] / PER_YEAR["days"]
    return ages


def with_age_fields(reports: Sequence[Report], told: Floats) -> Floats:
    given = numbers_of(reports, "age")
    return np.where(np.isnan(given), told, given)


def ages_of(reports: Sequence[Report], language: Language) -> Floats:
    """For reports that the extractor has not just read. An unknown age is NaN."""
    texts = [report.narrative if report.age is None else "" for report in reports]
    told = np.full(len(reports), np.nan)
    if any(texts):
        told = ages_told(*time_reader(language).read(read_tokens(texts, language), np.zeros(0, np.intp)), len(texts))
    return with_age_fields(reports, told)
