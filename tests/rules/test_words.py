"""Steps and words are named by strings and numbers, which no type checker follows."""

import ast
import importlib
import io
import re

import pytest

from jackpoint.base import catalogue
from jackpoint_deck.ui.text import TextFile


@pytest.mark.parametrize("ruleset", catalogue.rulesets())
def test_every_step_that_is_named_exists(ruleset):
    folder = catalogue.RULES / ruleset
    families = {".".join(path.relative_to(folder).with_suffix("").parts) for path in folder.rglob("*.py")}
    trees = [ast.parse(path.read_text()) for path in folder.rglob("*.py")]
    texts = {node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    steps = {
        text for text in texts if re.fullmatch(r"[a-z_]+(\.[a-z_0-9]+)+", str(text)) and text not in families
    }
    steps.discard(f"jackpoint_rules.{ruleset}")
    assert steps
    for step in steps:
        family, _, name = step.rpartition(".")
        assert callable(getattr(importlib.import_module(f"jackpoint_rules.{ruleset}.{family}"), name))


@pytest.mark.parametrize("ruleset", catalogue.rulesets())
def test_the_text_file_holds_every_word_in_ascii(ruleset):
    words = catalogue.words(ruleset)
    file = TextFile(io.BytesIO(catalogue.text_file(words)))
    for number, word in words.items():
        assert file.entry(number) == word.text
        assert word.text.isascii()
