"""A value with the report's own words for it."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

MARGIN = 45  # characters on each side
BETWEEN_QUOTES = " | "
_SENTENCE_END = re.compile(r"[.!?](?=\s)|\n")


class Cell(NamedTuple):
    value: Any
    quote: str = ""
    as_written: str = ""


def in_context(text: str, start: int, end: int) -> str:
    """These words with a few whole ones on each side, from their own sentence and exactly as they stand."""
    before = _SENTENCE_END.split(text[max(start - MARGIN, 0) : start])[-1]
    after = _SENTENCE_END.split(text[end : end + MARGIN])[0]
    if len(before) == MARGIN and start > MARGIN:
        before = before.partition(" ")[2]
    if len(after) == MARGIN and end + MARGIN < len(text):
        after = after.rpartition(" ")[0]
    return (before + text[start:end] + after).strip()


def joined_quotes(quotes: Iterable[str]) -> str:
    return BETWEEN_QUOTES.join(dict.fromkeys(filter(None, quotes)))
