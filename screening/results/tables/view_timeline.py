"""One report's counted findings, in the order of their days."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np

from screening.classify.onset import days_in_words, within
from screening.definitions.language import Status
from screening.extract.fields import CODED
from screening.results.tables.view_facts import View

TIMED = ["field", "start", "end", "text", "status", "day"]  # the extractor's own columns, whose days are not rounded


def timeline(findings: Iterable[Any], window: tuple[float, float] | None) -> list[View]:
    """A step for each time, with the report's own words. The last has `when` empty, for findings with no day.

    `side` is "before", "inside" or "after" the risk window, or empty where there is no window or no day.
    """
    steps: dict[tuple[str, str], dict[str, str]] = {}
    for finding in sorted(_longest(findings), key=lambda each: math.inf if math.isnan(each.day) else each.day):
        step = ("", "") if math.isnan(finding.day) else _step(finding.day, window)
        words = " ".join(finding.text.split())
        if finding.status == Status.POSSIBLE:
            words += " (possible)"
        steps.setdefault(step, {}).setdefault(words.casefold(), words)
    return [{"when": when, "side": side, "words": list(words.values())} for (when, side), words in steps.items()]


def _longest(findings: Iterable[Any]) -> Iterator[Any]:
    """Without those that lie inside another's words."""
    reached: dict[tuple[int, str], int] = {}
    for finding in sorted(findings, key=lambda each: (each.start, -each.end)):
        text = (finding.field, finding.text if finding.field == CODED or finding.end == finding.start else "")
        if finding.end > reached.get(text, -1):
            reached[text] = finding.end
            yield finding


@lru_cache(maxsize=4096)  # findings are many, and their days few
def _step(day: float, window: tuple[float, float] | None) -> tuple[str, str]:
    return days_in_words(day), _side(day, window)


def _side(day: float, window: tuple[float, float] | None) -> str:
    if window is None:
        return ""
    if within(np.asarray(day), window):
        return "inside"
    return "before" if day < window[0] else "after"
