"""Settings as a Python program may give them: what is plainly meant is taken, and the rest is refused."""

import os
from collections.abc import Iterable, Mapping
from datetime import date
from typing import Any

from screening.errors import InputError

_NUMBERS = {"top": int, "jobs": int, "min_age": float, "max_age": float, "min_score": float}
_LISTS = ("vaccine", "vaccine_name", "manufacturer", "lot", "dose")
_DATES = ("received_from", "received_to")


def as_meant(name: str, value: Any, default: Any) -> Any:
    if value is None:
        return default
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):  # such as a Series
        value = [_plain(item) for item in value]
    value = _plain(value)
    if name == "cases" and type(value) is int:
        return str(value)
    if name in _NUMBERS:
        is_whole = _NUMBERS[name] is int
        if isinstance(value, int | float) and not (is_whole and value % 1):
            return int(value) if is_whole else value
        wanted = "a whole number" if is_whole else "a number"
    else:
        fits, wanted = _expected(name, value, default)
        if fits:
            return tuple(value) if name == "risk_window" and value else value
    raise InputError(f"{name} must be {wanted}, not {repr(value)[:60]}.")


def _expected(name: str, value: Any, default: Any) -> tuple[bool, str]:
    """Whether the value fits, and what would."""
    if isinstance(default, bool):
        return isinstance(value, int), "True or False"
    if name in _LISTS:
        items = value if isinstance(value, list) else [value]
        return all(isinstance(item, str | int | float) for item in items), "text, a number or a list of them"
    if name == "risk_window":
        is_pair = isinstance(value, list) and len(value) in (0, 2)
        return is_pair and all(isinstance(day, int | float) for day in value), "two numbers, such as (0, 7)"
    if name == "columns":
        return _names_columns(value) or value == [], "a dict of headings, such as {'age': 'Years'}"
    if name in _DATES:
        return isinstance(value, str | date | int), "a date"
    return isinstance(value, str), "text"


def _names_columns(value: Any) -> bool:
    if not isinstance(value, Mapping):
        return False
    headings = [each for own in value.values() for each in (own if isinstance(own, list | tuple) else [own])]
    return all(isinstance(text, str) for text in (*value, *headings))


def _plain(value: Any) -> Any:
    """Python's own value for one of numpy's."""
    if type(value).__name__ == "datetime64":
        return str(value)
    return value.item() if type(value).__module__ == "numpy" else value


def items_of(given: Any) -> list[str]:
    """Of a value, a list, or text with commas."""
    values = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    return [item.strip() for value in values if value is not None for item in str(value).split(",") if item.strip()]
