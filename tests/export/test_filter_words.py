"""How a workbook and a brief name the filters."""

import pytest

from screening.export.filter_words import filters_by_flag, filters_in_prose
from screening.settings import FILTERS, Settings


def test_an_analyst_reads_the_flags_and_a_committee_reads_prose():
    settings = Settings(vaccine=["MMR", "FLU3"], max_age=17.5, serious=True)
    assert filters_by_flag(settings) == "vaccine MMR, FLU3; max age 17.5; serious"
    assert filters_in_prose(settings) == "vaccine MMR or FLU3, age 17.5 or younger, serious"


@pytest.mark.parametrize("name", FILTERS)
def test_a_brief_has_words_for_every_filter(name):
    value = 2 if name.endswith("_age") else "2"
    assert filters_in_prose(Settings(**{name: True if getattr(Settings, name) is False else value}))
