"""The English word list is read by a short cut, which a new release of its package could break."""

from spellchecker import SpellChecker

from screening.extract.text import spelling


def test_the_word_list_is_the_one_that_its_own_loader_gives():
    assert {word.lower() for word in spelling.english_words()} == set(SpellChecker().word_frequency.keys())
