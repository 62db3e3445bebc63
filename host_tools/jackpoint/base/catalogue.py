"""Reads the text of each word from the firmware's `words` modules."""

import ast
import functools
import importlib
import itertools
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import platformdirs

import jackpoint_deck
import jackpoint_rules
from jackpoint.base import looks
from jackpoint.base.looks import Looks
from jackpoint_deck.ui.help_text import help_on
from jackpoint_deck.ui.text import LAST_WORD, STORY_WORDS, Text
from jackpoint_rules.story import words as story

RULES = Path(jackpoint_rules.__file__).parent
DECK = Path(jackpoint_deck.__file__).parent
HOME = Path(os.environ.get("JACKPOINT_HOME") or platformdirs.user_data_dir("jackpoint"))
# `jackpoint rulesets add` copies a maker's own ruleset here, and it is then imported like any other.
OWN_RULES, OWN_PREP = HOME / "rulesets" / "rules", HOME / "rulesets" / "prep"
jackpoint_rules.__path__ = [str(RULES), str(OWN_RULES)]


@dataclass(frozen=True)
class Word:
    name: str
    text: str
    """The line to show, then any help on later lines."""
    module: str = ""
    """Where it is defined: `deck`, `shared`, or a ruleset and its module, such as `sr3.ops`."""
    looks: Looks = field(default_factory=Looks)


def folders() -> dict[str, Path]:
    """Each ruleset's package, by its name."""
    return _packages(OWN_RULES) | BUILT_IN


def _packages(root: Path) -> dict[str, Path]:
    return {path.parent.name: path.parent for path in root.glob("*/state.py")}


BUILT_IN = _packages(RULES)


def rulesets() -> list[str]:
    return sorted(folders())


@functools.cache
def words(ruleset: str) -> dict[int, Word]:
    """Every word that a deck can meet while it plays this ruleset."""
    own = sorted(folders().get(ruleset, RULES / ruleset).glob("words/*.py"))
    sources = {RULES / "words.py": "shared", RULES / "story" / "words.py": "story"}
    sources |= dict.fromkeys(sorted(DECK.rglob("words.py")), "deck")
    sources |= {source: f"{ruleset}.{source.stem}".removesuffix(".__init__") for source in own}
    sources |= dict.fromkeys(_borrowed(ruleset), "kit")
    found: dict[int, Word] = {}
    for source, module in sources.items():
        shown = looks.read(source.parent.parent if source.parent.name == "words" else source.parent)
        for first, second in itertools.pairwise(ast.parse(source.read_text("utf-8")).body):
            if isinstance(first, ast.AnnAssign) and first.value and isinstance(second, ast.Expr):
                number, name = ast.literal_eval(first.value), ast.unparse(first.target)
                if number in found:
                    raise ValueError(f"{source}: {name} has the number of {found[number].name}, {number}")
                look = shown.get((module.rpartition(".")[2], name), Looks())
                found[number] = Word(name, ast.literal_eval(second.value), module, look)
    return found


def _borrowed(ruleset: str) -> list[Path]:
    """The words of the package that a ruleset is built on, if any."""
    shared = getattr(importlib.import_module(f"jackpoint_rules.{ruleset}"), "SHARES", "")
    return [RULES / shared.rpartition(".")[2] / "words.py"] if shared else []


def text_file(catalogue: Mapping[int, Word]) -> bytes:
    """What `jackpoint_deck.ui.text.TextFile` reads."""
    slots = {number + STORY_WORDS & LAST_WORD: word for number, word in catalogue.items()}
    texts = [
        (slots[n].text + slots[n].looks.on_flash()).encode() if n in slots else b""
        for n in range(max(slots) + 1)
    ]
    starts = itertools.accumulate(map(len, texts), initial=4 * (len(texts) + 1))
    return b"".join(start.to_bytes(4, "little") for start in starts) + b"".join(texts)


class Catalogue(Text):
    """Phrases as text for the GM, with names spelled as they were before the deck made them ASCII."""

    def __init__(
        self,
        ruleset: str,
        spellings: Mapping[str, str] | None = None,
        passage: Callable[[int, int], str] | None = None,
    ) -> None:
        """`passage` reads the scenario's text. Without it, a passage is given by its title alone."""
        self.words = words(ruleset)
        self.spellings = spellings or {}
        self.passage = passage

    def help(self, phrase: Sequence[Any]) -> str:
        return help_on(self, phrase)

    def render(self, phrase: Sequence[Any]) -> str:
        if phrase[0] != story.PASSAGE or not self.passage:
            return super().render(phrase)
        _, title, start, size = phrase
        text: str = self.argument(self.passage(start, size))
        return f"{self.argument(title)}: {text}" if title else text

    def entry(self, word: int) -> str:
        return self.words[word].text if word in self.words else f"(message {word})"

    def argument(self, value: Any) -> Any:
        return self.spellings.get(value, value) if isinstance(value, str) else super().argument(value)

    def span(self, first: int, last: int) -> dict[str, int]:
        """The words in a range by their text, for looking up what people type."""
        return {self.render((word,)): word for word in range(first, last + 1) if word in self.words}
