"""The phrases of casedefs/facts/ as regular expressions. words.yaml says how they are written.

They are run by Arrow's engine, RE2, whose time is linear in the text.
"""

import re
from collections.abc import Mapping

from screening.definitions.datafile import Value

SPACE = r"[\s-]*"
_IN_CLAUSE = r"(?:[^.;!?\n\t]|\.\d)"  # a tab is put before each NEW_CLAUSE
_BUILT_IN = {
    "...": rf"{_IN_CLAUSE}*\b",
    "_": rf"(?:{SPACE}[a-z0-9][a-z0-9'/]*\b)?",
    "FIGURE": rf"{SPACE}\d+(?:\.\d+)?",  # which a word may touch, as in "45yo"
    "COMMA": rf"{SPACE},",
    "BRACKET": rf"{SPACE}[()\[\]]",
    "START": r"(?:^|[.;:!?\n])",
    "END": r"\s*(?:$|[.;!?\n])",
}
_BRACKETS = {"(": "(?:", "|": "|", ")": ")"}
_PIECE = re.compile(r"\.\.\.|[A-Z][A-Z_]+|[a-z0-9]+\*?|\S")


def word_lists(file: Value, known: Mapping[str, str] = _BUILT_IN) -> dict[str, str]:
    """By name, with those already known. A list may use the lists above it."""
    lists = dict(known)
    for name, phrases in file.entries().items():
        if name in lists or not re.fullmatch("[A-Z][A-Z_]+", name):
            phrases.fail(f"'{name}' must be a new name, in capitals.")
        lists[name] = any_of(phrases, lists)
    return lists


def any_of(phrases: Value, lists: Mapping[str, str]) -> str:
    each = [_phrase(phrase, item, lists) for item in phrases.items() for phrase in item.names()]
    if not each:
        phrases.fail("expected at least one phrase here.")
    return f"(?:{'|'.join(each)})"


def _phrase(phrase: str, source: Value, lists: Mapping[str, str]) -> str:
    parts, depth = [], 0
    for piece in _PIECE.findall(phrase):
        depth += {"(": 1, ")": -1}.get(piece, 0)
        if depth < 0 or (piece == "|" and not depth):
            source.fail(f"in '{phrase}', each | and ) must follow a bracket that opens.")
        if not piece.isascii():
            source.fail(f"write '{phrase}' without accents.")
        if piece in _BRACKETS:
            parts.append(_BRACKETS[piece])
        elif piece in lists or piece.isupper():
            parts.append(lists[source.known(piece, lists, "list of words")])
        elif piece[0].isalnum():
            parts.append(SPACE + piece.removesuffix("*") + ("[a-z]*" if piece.endswith("*") else r"\b"))
        else:
            parts.append(SPACE + ("['?]" if piece == "'" else re.escape(piece)))  # VAERS has ? for a curly apostrophe
    if depth:
        source.fail(f"in '{phrase}', a bracket is not closed.")
    return "".join(parts)
