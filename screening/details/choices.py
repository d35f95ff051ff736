"""Details whose value is chosen from a list, by the clues that hold in a case."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from operator import attrgetter

from screening.definitions.clues import Clue, Surroundings
from screening.definitions.details import Choices
from screening.definitions.language import Status
from screening.definitions.vocabulary import Term
from screening.details.quoting import Cell, in_context, joined_quotes
from screening.details.sightings import Sighting, Sightings
from screening.extract.fields import FIELDS
from screening.facts.completion import Completed

_WORD = re.compile(r"[^\W\d_]{2,}")
LONGEST_WORD = 40  # characters, with the figures and marks around it. It bounds the text that is looked at

_TELLS: dict[str, Callable[[Sighting], bool]] = {
    "found": lambda found: found.counted,
    "denied": lambda found: found.status == Status.NEGATED and not found.denies_the_past,
    "earlier": lambda found: found.status == Status.HISTORY,
    "never": lambda found: found.denies_the_past,
    "stated": lambda found: found.status <= Status.HISTORY,
    "named": lambda found: found.status != Status.FAMILY,
}


def chosen(choices: Choices, case: Sightings, facts: Completed) -> Cell:
    quotes: dict[str, str] = {}
    for value, clue in choices.clues:
        if value not in quotes and (quote := _quote_if_held(clue, case, facts)) is not None:
            if not choices.several:
                return Cell(value, quote)
            quotes[value] = quote
    if not choices.several:
        return Cell("")
    values = tuple(value for value in choices.values if value in quotes)
    return Cell(values, joined_quotes(quotes[value] for value in values))


def _quote_if_held(clue: Clue, case: Sightings, facts: Completed) -> str | None:
    if (clue.fact and not _is_so(clue.fact, facts)) or (clue.only_with and not case.of(clue.only_with)):
        return None
    if any(found.counted for found in case.of(clue.not_with)):
        return None
    if not clue.tell:
        return facts.quotes.get(clue.fact, "")
    if clue.tell == "anything but":
        return next(filter(None, (_anything_but(clue.terms, case, name) for name in clue.texts)), None)
    for found in filter(_TELLS[clue.tell], case.of(clue.terms, clue.texts or FIELDS)):
        if clue.after_onset and case.precedes_event(found):
            continue
        spans = [span for each in clue.beside if (span := _span_with(each, found, case))]
        if (spans or not clue.beside) and not any(_span_with(each, found, case) for each in clue.unless):
            return case.quote(found._replace(start=spans[0][0], end=spans[0][1]) if spans else found)
    return None


def _is_so(fact: str, facts: Completed) -> bool:
    boxes = {
        "died": facts.died,
        "hospitalised": facts.hospitalised,
        "emergency visit": facts.report.emergency_visit,
        "emergency or doctor's visit": facts.report.emergency_or_doctor_visit,
    }
    return bool(boxes.get(fact, facts.report.recovery == fact))


def _anything_but(terms: list[Term], case: Sightings, name: str) -> str:
    """The first word of a field that none of the terms covers, in its context."""
    text = getattr(case.report, name)
    covered = {at for found in case.of(terms, [name]) for at in range(found.start, found.end)}
    word = next((word for word in _WORD.finditer(text) if word.start() not in covered), None)
    return in_context(text, *word.span()) if word else ""


def _span_with(around: Surroundings, found: Sighting, case: Sightings) -> tuple[int, int] | None:
    """If the finding has these surroundings: the span of both."""
    if found.field == "coded":
        return None
    text, start = getattr(case.report, found.field), attrgetter("start")
    leads, follows, ends = (case.in_sentence(term, found) for term in around.sides)

    def reaches(first: int, stop: int) -> bool:
        if stop - first > LONGEST_WORD * (around.words_between + 1):
            return False
        between = ends[bisect_left(ends, first, key=start) : bisect_left(ends, stop, key=start)]
        is_parted = any(each.end <= stop for each in between)
        return not is_parted and len(_WORD.findall(text, first, stop)) <= around.words_between

    before = bisect_left(leads, found.start, key=start)
    if before and reaches(leads[before - 1].end, found.start):
        return leads[before - 1].start, found.end
    after = bisect_right(follows, found.start, key=start)
    if after < len(follows) and reaches(found.end, follows[after].start):
        return found.start, max(found.end, follows[after].end)
    return None
