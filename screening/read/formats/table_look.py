"""Tell a table from prose, so that none passes for a narrative."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

_SEPARATORS = "\t$|;,^~"
# Prose puts a space after a comma or a semicolon, and a table does not.
_MARKS = (r"\t", r"\$", r"\|", r"\^", "~", ";[^ \n]", ",[^ \n]")
_ROWS = "|".join(rf"(?:[^\n]*{mark}[^\n]*{mark}[^\n]*(?:\n|$)){{3}}" for mark in _MARKS)
_IN_COLUMNS = r"(?:[^\n]*\S {3,}\S[^\n]* {3,}\S[^\n]*(?:\n|$)){3}"  # lined up by spaces
_HEADING = re.compile(r'\s*"?(?:[^\W\d][\w./()#%-]*(?: [\w./()#%-]+){0,4}(?<!\.))?"?\s*')


def like_tables(texts: pa.Array) -> np.ndarray:
    """The places of the texts in which three lines in a row are cut into cells."""
    # As a pattern, one letter is found many times faster than as a substring.
    several_lines = np.flatnonzero(pc.match_substring_regex(texts, "\n"))
    return several_lines[np.asarray(pc.match_substring_regex(texts.take(several_lines), f"{_ROWS}|{_IN_COLUMNS}"))]


def separator_of_table(text: str) -> str | None:
    """If the text is a table from its first line on: headings, and under them rows of as many cells."""
    header, *rows = [line for line in text.splitlines() if line.strip()][:20] or [""]
    for separator in (each for each in _SEPARATORS if each in header):
        headings = header.rstrip(separator).split(separator)
        is_punctuation = separator in ",;"
        # Prose may lack the space after a comma, but a table has a figure in each row, if only its id.
        if is_punctuation and (f"{separator} " in header or not rows or not all(re.search(r"\d", row) for row in rows)):
            continue
        fitting = [row for row in rows if row.count(separator) >= len(headings) - 1]
        has_rows = 2 * len(fitting) > len(rows) or (not rows and len(headings) > 2)
        # Under damaged headings, tabs or dollar signs in every row still tell.
        is_regular = not is_punctuation and len(headings) > 2 and len(rows) > 1 and fitting[:2] == rows[:2]
        if len(headings) > 1 and (is_regular or (has_rows and all(map(_HEADING.fullmatch, headings)))):
            return separator
    return None
