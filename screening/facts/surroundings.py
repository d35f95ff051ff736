"""Words of a report with those around them, since "died" alone cannot be checked."""

import re


def with_surroundings(
    text: str, start: int, end: int, before: int, after: int, sentence_end: re.Pattern[str] | None = None
) -> str:
    """Whole words, exactly as they stand, within so many characters on each side. None is past a `sentence_end`."""
    lead, tail = text[max(start - before, 0) : start], text[end : end + after]
    if sentence_end:
        lead, tail = sentence_end.split(lead)[-1], sentence_end.split(tail)[0]
    if len(lead) == before and start > before:
        lead = lead.partition(" ")[2]
    if len(tail) == after and end + after < len(text):
        tail = tail.rpartition(" ")[0]
    return lead + text[start:end] + tail
