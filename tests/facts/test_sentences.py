"""What a narrative alone says. The sentences of sentences.csv are made up, and an empty value means silence."""

import csv
from pathlib import Path

import pandas as pd
import pytest

from screening.facts.completion import completed_from_text
from screening.pipeline import read_batch
from screening.settings import Settings

ROWS = list(csv.DictReader(Path(__file__).with_name("sentences.csv").read_text().splitlines()))


@pytest.fixture(scope="module")
def facts():
    table = pd.DataFrame({"id": map(str, range(len(ROWS))), "text": [row["narrative"] for row in ROWS]})
    return {int(each.report.id): each for each in completed_from_text(read_batch([table], Settings()).reports)}


def in_words(facts, name):
    if name in ("died", "hospitalised"):
        return {True: "yes", False: "no", None: ""}[getattr(facts, name)]
    if name in ("dose", "manufacturer", "vaccine_type"):
        return "; ".join(getattr(dose, "number" if name == "dose" else name) for dose in facts.report.doses)
    value = getattr(facts.report, name)
    return f"{value:g}" if isinstance(value, float) else value or ""


@pytest.mark.parametrize("place", range(len(ROWS)), ids=[f"{row['fact']}: {row['narrative']}" for row in ROWS])
def test_a_sentence_gives_its_value_with_a_quote(facts, place):
    fact, narrative, value = ROWS[place].values()
    assert in_words(facts[place], fact) == value
    quote = facts[place].quotes.get(fact, "")
    assert bool(quote) == bool(value)
    assert quote in narrative
