import re

from hypothesis import given, settings
from hypothesis import strategies as st

from screening.definitions.language import load_language
from screening.extract.text.matcher import Matcher, all_tokens

LANGUAGE = load_language()
# Each letter stands for a word. With so few, phrases overlap all the time.
PHRASES = st.lists(st.text("xyz", min_size=1, max_size=4), min_size=1, max_size=6, unique=True)
TEXT = st.text("xyzq", max_size=30)


def matches(phrases: list[str], text: str, overlapping: bool) -> list[tuple[int, str]]:
    matcher = Matcher([" ".join(phrase) for phrase in phrases], LANGUAGE, overlapping=overlapping)
    found = matcher.find(matcher.codes(all_tokens([" ".join(text)], LANGUAGE)))
    named = dict(zip(matcher.entries, phrases, strict=True))
    rows = [row for row in zip(found.entry, found.first, found.last, strict=True) if row[0]]
    assert all(text[first - 1 : last] == named[entry] for entry, first, last in rows)
    return sorted((first - 1, named[entry]) for entry, first, _ in rows)


@settings(deadline=None)
@given(PHRASES, TEXT)
def test_a_text_is_cut_into_the_longest_phrases_from_the_left(phrases: list[str], text: str) -> None:
    pattern = "|".join(sorted(phrases, key=len, reverse=True))
    assert matches(phrases, text, False) == [(found.start(), found[0]) for found in re.finditer(pattern, text)]


@settings(deadline=None)
@given(PHRASES, TEXT)
def test_phrases_that_may_overlap_are_all_found(phrases: list[str], text: str) -> None:
    expected = [(at, phrase) for at in range(len(text)) for phrase in sorted(phrases) if text.startswith(phrase, at)]
    assert matches(phrases, text, True) == expected
