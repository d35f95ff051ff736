import numpy as np

from screening.extract.text.quoting import Quoter
from screening.extract.text.tokens import tokenize

TEXTS = ["Œdème of 39°C", "", "☒ 😀 fièvre"]


def test_quotes_are_as_written_after_characters_of_any_width() -> None:
    tokens = tokenize(TEXTS, (), ())
    text = tokens.origins.searchsorted(tokens.start, "right") - 1
    quotes = Quoter(tokens).quotes(text, tokens.start, tokens.end)
    assert [quote for quote in quotes if quote] == ["Œdème", "of", "39", "C", "☒", "fièvre"]


def test_a_quote_takes_nothing_from_another_text() -> None:
    tokens = tokenize(TEXTS, (), ())
    quotes = Quoter(tokens).quotes(np.arange(3), tokens.origins + np.array([9, -3, 4]), tokens.origins + 20)
    assert list(quotes) == ["39°C", "", "fièvre"]
