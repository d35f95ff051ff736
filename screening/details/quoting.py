"""A value with the report's own words for it."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from screening.facts.surroundings import with_surroundings

MARGIN = 45  # characters on each side
BETWEEN_QUOTES = " | "
_SENTENCE_END = re.compile(r"[.!?](?=\s)|\n")


class Cell(NamedTuple):
    value: Any
    quote: str = ""
    as_written: str = ""


def in_context(text: str, start: int, end: int) -> str:
    """These words with a few whole ones on each side, from their own sentence and exactly as they stand."""
    return with_surroundings(text, start, end, MARGIN, MARGIN, _SENTENCE_END).strip()


def joined_quotes(quotes: Iterable[str]) -> str:
    return BETWEEN_QUOTES.join(dict.fromkeys(filter(None, quotes)))
