"""Join texts, so that a sentence which a later one repeats stands once, and every sentence keeps its meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from screening.definitions.follow_ups import time_phrase

_GAP = re.compile(r"(?<=[.!?])\s+|[\r\n]\s*")
_HEADING = re.compile(r":[ \t]*[\r\n]")
_SHORT_FORM = re.compile(r"(?<![a-z])[a-z]{1,4}\.$", re.IGNORECASE)  # as "neg." may be


class _Sentence(NamedTuple):
    text: str  # with the space after it
    key: tuple[str, str, int]  # its words, the heading that it stands under, and how often the text has had both
    time: tuple[str, ...]  # the words of the last time told
    leads: bool  # it tells a time or holds a heading, which those after it depend on


_Passage = list[tuple[int, str]]  # a sentence that leads and those under it, each with the number of its text


def later_paragraphs(text: str) -> list[int]:
    """Where each begins, but the first."""
    return [gap.end() for gap in _GAP.finditer(text) if _is_blank_line(gap[0])]


def words_of(sentence: str) -> str:
    """What is the same for equal sentences. A question mark is kept, as it makes a doubt of a diagnosis."""
    return " ".join(sentence.lower().split()).rstrip(".!")


def joined_text(texts: Iterable[str], gap: str = "\n\n") -> str:
    """Only a whole sentence is left out, and only where an earlier text has it under the same time and heading."""
    distinct = list(dict.fromkeys(filter(None, map(str.strip, texts))))
    if len(distinct) < 2:
        return "".join(distinct)
    joined = _Joined()
    for number, text in enumerate(distinct):
        sentences = list(_sentences(text))
        if joined.is_within(sentences):  # then the later text has the best order for all of it
            joined = _Joined()
        joined.add(number, sentences)
    return joined.text(gap)


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Each with the space after it. In doubt a sentence goes on, since too short a one may be taken for a repeat."""
    start, line, has_heading = 0, 0, False
    for gap in _GAP.finditer(text):
        before, following = text[line : gap.start()].rstrip(), text[gap.end() : gap.end() + 1]
        line, has_heading = gap.end(), has_heading or before.endswith(":")
        if before.endswith((".", "!", "?")):
            ends = following.isupper() or _is_blank_line(gap[0]) or not _SHORT_FORM.search(before[-6:])
        elif _is_blank_line(gap[0]):
            ends = not before.endswith(":")
        else:  # a line of results needs no full stop
            ends = following.isupper() and not has_heading and any(map(str.isdigit, before))
        if ends:
            yield start, gap.end()
            start, has_heading = gap.end(), False
    if start < len(text):
        yield start, len(text)


def _is_blank_line(space: str) -> bool:
    return space.count("\n") > 1


def _sentences(text: str) -> Iterator[_Sentence]:
    heading, seen = "", Counter[tuple[str, str, tuple[str, ...]]]()
    time: tuple[str, ...] = ()
    for start, end in _spans(text):
        sentence = text[start:end]
        words, colon = words_of(sentence), _HEADING.search(sentence)
        own_time = tuple(time_phrase().findall(words))
        time, heading = own_time or time, words_of(sentence[: colon.start()]) if colon else heading
        seen[words, heading, time] += 1
        yield _Sentence(sentence, (words, heading, seen[words, heading, time]), time, bool(own_time or colon))
        if _is_blank_line(sentence[len(sentence.rstrip()) :]):
            heading = ""


class _Joined:
    def __init__(self) -> None:
        self._passages: list[_Passage] = []
        self._held: dict[tuple[str, str, int], dict[tuple[str, ...], _Passage]] = {}  # by key, then by time
        self._size = 0

    def is_within(self, sentences: list[_Sentence]) -> bool:
        repeated = {(each.key, time) for each in sentences if (time := self._time_held(each)) is not None}
        return len(repeated) == self._size < len(sentences)

    def add(self, number: int, sentences: list[_Sentence]) -> None:
        """What is new goes under the time or heading that it has in its own text."""
        passage: _Passage | None = None
        for sentence, time in [(each, self._time_held(each)) for each in sentences]:
            if time == sentence.time:
                passage = self._held[sentence.key][time]
            if time is not None:
                continue
            if passage is None or sentence.leads:
                passage = []
                self._passages.append(passage)
            passage.append((number, sentence.text))
            self._held.setdefault(sentence.key, {})[sentence.time] = passage
            self._size += 1

    def text(self, gap: str) -> str:
        sentences = [each for passage in self._passages for each in passage]
        parts = []
        for (number, text), (following, _) in pairwise(sentences):
            if number == following and text[-1].isspace():
                parts.append(text)
            else:
                parts += [text.rstrip(), "" if text.rstrip()[-1] in ".!?" else ".", gap]
        return "".join([*parts, sentences[-1][1].rstrip()])

    def _time_held(self, sentence: _Sentence) -> tuple[str, ...] | None:
        """That of the sentence which this one repeats, if any. One with no time may repeat one with any."""
        times = self._held.get(sentence.key, {})
        if sentence.time in times:
            return sentence.time
        if not sentence.time:
            return next(iter(times), None)
        return () if () in times else None
