"""The quote beside a fact. The sentences are made up."""

import pytest

from screening.facts.narratives import QUOTED, Phrase

LEAD, TAIL = "Sadly".ljust(QUOTED), "overnight".rjust(QUOTED)


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("She fell. She died at home. No more is known.", "She died at home"),
        (f"{LEAD}died{TAIL}", f"{LEAD}died{TAIL}"),
        (f"x{LEAD}died{TAIL}x", "died"),
    ],
)
def test_a_quote_has_the_whole_words_of_its_sentence_that_are_in_reach(text, quote):
    start = text.index("died")
    assert Phrase("died", start, start + 4, text).in_context == quote
