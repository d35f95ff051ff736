import re

import numpy as np
import pytest

from screening.definitions.language import load_language
from screening.definitions.word_classes import ALPHABET
from screening.extract.grammar.matching import FEW_PLACES, LetterRow

LANGUAGE = load_language()
GROUPS = [*LANGUAGE.grammar.reaches.values(), *LANGUAGE.grammar.questions.values()]
RULES = {rule.name: (rule, ALPHABET) for group in GROUPS for rule in group}
RULES |= {rule.name: (rule, LANGUAGE.times.words.alphabet) for rule in LANGUAGE.times.roles}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_fits_the_same_places_however_many_are_tried_at_once(name):
    rule, alphabet = RULES[name]
    for pattern in filter(None, (rule.before, rule.after)):
        # Mostly the rule's own classes, so that it often fits.
        own = [letter for letter in "".join(re.findall(r"\[(.*?)\]", pattern.pattern)) if letter in alphabet.values()]
        text = "".join(np.random.default_rng(0).choice([*alphabet.values(), *own * 5], 20 * FEW_PLACES))
        row, starts = LetterRow(np.frombuffer(text.encode("latin-1"), np.uint8)), np.arange(len(text) + 1)
        expected = {at: found for at in starts.tolist() if (found := pattern.match(text, at, at + 30))}
        rows, spans = row.matches(pattern, starts, 30, "reached")
        assert rows.tolist() == list(expected)
        assert spans.tolist() == [list(found.span("reached")) for found in expected.values() if pattern.groups]
