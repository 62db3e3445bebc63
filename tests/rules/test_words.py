"""The text of words, as a board reads it."""

import io

import pytest

from jackpoint.base import catalogue
from jackpoint_deck.ui.text import TextFile


@pytest.mark.parametrize("ruleset", catalogue.rulesets())
def test_the_text_file_holds_every_word_in_ascii(ruleset):
    words = catalogue.words(ruleset)
    file = TextFile(io.BytesIO(catalogue.text_file(words)))
    for number, word in words.items():
        assert file.entry(number) == word.text
        assert word.text.isascii()
