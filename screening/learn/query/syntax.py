"""Read a typed query. NOT binds tightest, then AND, then OR."""

import re
from dataclasses import dataclass

from screening.errors import InputError, did_you_mean

FIELDS = ("narrative", "laboratory", "coded", "finding", "level")
OPERATORS = ("AND", "OR", "NOT")
DEEPEST = 50
_PIECE = re.compile(r'[()]|[A-Za-z]+:|["“”](?:\\.|[^"“”\\])*["“”]\*?|["“”]|[^\s()"“”]+', re.DOTALL)
_QUOTES = '"“”'  # a word processor curls them


@dataclass(frozen=True)
class Condition:
    field: str  # empty for any text
    text: str
    prefix: bool
    place: int


@dataclass(frozen=True)
class Operation:
    operator: str
    parts: tuple["Query", ...]


Query = Condition | Operation


def mistake(place: int, problem: str) -> InputError:
    return InputError(f"In the query, at character {place + 1}: {problem}")


def quoted(text: str) -> str:
    """The text as a query must spell it."""
    if text.isalnum() and text.upper() not in OPERATORS:
        return text
    return '"' + re.sub(rf"([{_QUOTES}\\*])", r"\\\1", text) + '"'


def parse(text: str) -> Query:
    parser = _Parser(text)
    query = parser.either("", 0)
    if parser.next == ")":
        raise mistake(parser.place, "this ')' closes no bracket.")
    return query


class _Parser:
    def __init__(self, text: str) -> None:
        self._pieces = [(len(text), ""), *reversed([(found.start(), found[0]) for found in _PIECE.finditer(text)])]

    @property
    def place(self) -> int:
        return self._pieces[-1][0]

    @property
    def next(self) -> str:
        return self._pieces[-1][1]

    def _take(self, piece: str) -> bool:
        if self.next.upper() != piece:
            return False
        self._pieces.pop()
        return True

    def either(self, field: str, depth: int) -> Query:
        parts = [self._both(field, depth)]
        while self._take("OR"):
            parts.append(self._both(field, depth))
        if self.next not in ("", ")"):
            raise mistake(self.place, f"expected AND or OR before '{self.next}'. Put a phrase in double quotes.")
        return Operation("OR", tuple(parts)) if len(parts) > 1 else parts[0]

    def _both(self, field: str, depth: int) -> Query:
        parts = [self._one(field, depth)]
        while self._take("AND") or self.next.upper() == "NOT":  # "a NOT b" is "a AND NOT b"
            parts.append(self._one(field, depth))
        return Operation("AND", tuple(parts)) if len(parts) > 1 else parts[0]

    def _one(self, field: str, depth: int) -> Query:
        place, piece = self.place, self.next
        if depth > DEEPEST:
            raise mistake(place, f"it is nested more than {DEEPEST} deep.")
        if piece.upper() in ("", ")", "AND", "OR"):
            raise mistake(place, f"expected a word, a phrase or '(', not {repr(piece) if piece else 'the end'}.")
        self._pieces.pop()
        if piece.upper() == "NOT":
            return Operation("NOT", (self._one(field, depth + 1),))
        if piece == "(":
            inner = self.either(field, depth + 1)
            if not self._take(")"):
                raise mistake(place, "this '(' is never closed.")
            return inner
        if piece.endswith(":"):
            if (name := piece[:-1].lower()) not in FIELDS:
                raise mistake(place, f"the fields are {', '.join(FIELDS)}, not '{name}'.{did_you_mean(name, FIELDS)}")
            return self._one(name, depth + 1)
        return _term(field, piece, place)


def _term(field: str, piece: str, place: int) -> Condition:
    if piece in _QUOTES:
        raise mistake(place, "this quotation mark is never closed.")
    if piece[0] in _QUOTES:
        piece = piece[1:-2] + "*" if piece.endswith("*") else piece[1:-1]
    found = re.fullmatch(r"((?:\\.|[^*])*+)(\*?)", piece, re.DOTALL)
    if not found or not found[1].strip():
        raise mistake(place, "a * can only end a word." if "*" in piece else "this phrase is empty.")
    return Condition(field, re.sub(r"\\(.)", r"\1", found[1]), bool(found[2]), place)
