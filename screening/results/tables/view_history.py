"""A definition's terms in the fields that tell of the time before the vaccination. They are marked, and never count."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from screening.definitions.language import Language, Status
from screening.definitions.vocabulary import Term
from screening.extract.extractor import Extractor
from screening.reports.report import Report
from screening.results.marks import stretches
from screening.results.tables.view_facts import View

AT_ONCE = 5_000  # texts


class _Mention(NamedTuple):
    start: int
    end: int
    term: str
    status: str
    cue: str
    counted: bool = False


def history_marks(terms: Iterable[Term], language: Language, reports: list[View]) -> list[list[View]]:
    """For the facts of each report, the marks in its `background`. Offsets count code points."""
    texts = list(dict.fromkeys(each["text"] for facts in reports for each in facts["background"]))
    mentions: dict[str, list[_Mention]] = defaultdict(list)
    for text, mention in _mentions(tuple(terms), language, texts):
        mentions[text].append(mention)
    return [
        [mark for each in facts["background"] for mark in _marks(each["field"], each["text"], mentions[each["text"]])]
        for facts in reports
    ]


def _mentions(terms: tuple[Term, ...], language: Language, texts: list[str]) -> Iterator[tuple[str, _Mention]]:
    for first in range(0, len(texts), AT_ONCE):
        some = texts[first : first + AT_ONCE]
        findings, _ = _extractor(terms, language).extract([Report("", text) for text in some])
        rows: list[Any] = findings[["report", "start", "end", "term", "status", "cue"]].to_numpy().tolist()
        for text, start, end, term, status, cue in rows:
            if status in (Status.NEGATED, Status.FAMILY):
                yield some[text], _Mention(start, end, terms[term].id, Status(status).name.lower(), cue)
            else:
                yield some[text], _Mention(start, end, terms[term].id, "history", "")


@lru_cache(maxsize=1)  # the review page asks for one report at a time
def _extractor(terms: tuple[Term, ...], language: Language) -> Extractor:
    return Extractor(terms, language)


def _marks(field: str, text: str, mentions: list[_Mention]) -> Iterator[View]:
    start = 0
    for words, status, note in stretches(text, mentions) if mentions else ():
        if status:
            yield {"field": field, "start": start, "end": start + len(words), "status": status, "note": note}
        start += len(words)
