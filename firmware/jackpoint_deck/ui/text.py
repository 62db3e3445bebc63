"""Turns phrases into text. The deck keeps none in memory: it reads each line from flash by its offset."""

from __future__ import annotations

from struct import unpack
from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from typing import BinaryIO

    from jackpoint_rules.contract import Phrase

# The story's words have the highest numbers, and wrap round to the front of the table.
STORY_WORDS: Final = 256
LAST_WORD: Final = 0x7FFF


# The parts of a word on flash, after its text. `looks.toml` gives them.
PLAIN: Final = 1
PICTURE: Final = 2
BANNER: Final = 3
SHOWN_AS: Final = 4


class Text:
    def entry(self, word: int) -> str:
        """The line to show, then any help on later lines."""
        raise NotImplementedError

    def argument(self, value: Any) -> Any:
        if isinstance(value, (list, tuple)):
            return self.render(value)
        return "?" if value is None else value

    def fill_in(self, template: str, phrase: Phrase) -> str:
        if len(phrase) == 1:
            return template
        return template.format(*[self.argument(value) for value in phrase[1:]])

    def render(self, phrase: Phrase) -> str:
        return self.fill_in(self.entry(phrase[0]).split("\n", 1)[0], phrase)


class TextFile(Text):
    """A table of 32-bit offsets, one for each word and one more, and then the texts."""

    def __init__(self, file: BinaryIO) -> None:
        self.file = file

    def _parts(self, word: int) -> list[bytes]:
        """Its text and its looks, still as bytes: a board searches all its names for each new string."""
        file = self.file
        file.seek(4 * (word + STORY_WORDS & LAST_WORD))
        start, end = unpack("<II", file.read(8))
        file.seek(start)
        return file.read(end - start).split(b"\t")

    def look(self, word: int, part: int) -> str:
        """Empty if the word has no such look."""
        parts = self._parts(word)
        return parts[part].decode() if part < len(parts) else ""

    def entry(self, word: int) -> str:
        return self.look(word, 0)

    def plain(self, phrase: Any) -> Any:
        """As `render`, but in plain words wherever a word has them. It takes any argument of a phrase."""
        if not isinstance(phrase, (list, tuple)):
            return self.argument(phrase)
        parts = self._parts(phrase[0])
        line = ((len(parts) > PLAIN and parts[PLAIN]) or parts[0].split(b"\n", 1)[0]).decode()
        return line.format(*map(self.plain, phrase[1:])) if len(phrase) > 1 else line


def wrap(text: str, width: int) -> list[str]:
    lines = []
    while len(text) > width:
        cut = text.rfind(" ", 0, width + 1)
        if cut <= 0:
            cut = width
        lines.append(text[:cut])
        text = text[cut:].lstrip()
    return lines + [text] if text else lines
