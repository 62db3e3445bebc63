"""Writes the deck's text as a TOML file, for a maker to reword or translate."""

import difflib
import itertools
import string
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomlkit
from anyascii import anyascii

from jackpoint.base import catalogue, names, toml_file
from jackpoint.base.catalogue import Word
from jackpoint.base.errors import Problem

FORMAT = 1
PLAIN, BANNER = "_PLAIN", "_BANNER"
_LONGEST = 600  # the deck holds one entry in memory while it shows it
_MOST_REPORTED = 8
_HEADING = (
    "The first line is shown, and any others are its help. Keep each {}; {0} and {1} can change places."
)


@dataclass(frozen=True)
class Wording:
    changes: dict[tuple[str, str], str]
    """By the word's module and name."""
    mistakes: list[str]


def _texts(ruleset: str) -> Iterator[Word]:
    """A word's plain wording and its banner are texts of their own."""
    for word in catalogue.words(ruleset).values():
        yield word
        for suffix, text in ((PLAIN, word.looks.plain), (BANNER, word.looks.banner)):
            if text:
                yield Word(word.name + suffix, text, word.module)


def every_word() -> list[Word]:
    every = (word for ruleset in catalogue.rulesets() for word in _texts(ruleset))
    return sorted(dict.fromkeys(every), key=lambda word: (word.module not in ("deck", "shared"), word.module))


def template(ruleset: str | None = None) -> str:
    own = set(_texts(ruleset) if ruleset else every_word())
    wanted = [word for word in every_word() if word in own]
    lines = [f"# {_HEADING}", f"format = {FORMAT}"]
    for module, words in itertools.groupby(wanted, lambda word: word.module):
        lines += ["", f"[{module}]"]
        for word in words:
            text = tomlkit.string(word.text, multiline="\n" in word.text)
            lines.append(f"{word.name.lower()} = {text.as_string()}")
    return "\n".join(lines) + "\n"


def read(path: Path) -> str:
    """The file's text, if it has no mistakes."""
    return checked(toml_file.read_text(path), str(path))


def checked(source: str, origin: str) -> str:
    if mistakes := parse(source, origin).mistakes:
        more = [f"... and {len(mistakes) - _MOST_REPORTED} more"] if len(mistakes) > _MOST_REPORTED else []
        raise Problem("\n".join(mistakes[:_MOST_REPORTED] + more))
    return source


def parse(source: str, origin: str) -> Wording:
    entries = dict(_flattened(toml_file.parse(source, origin)))
    versions = [entries.pop(key) for key in list(entries) if names.key(key) == "format"]
    if list(map(str, versions)) != [str(FORMAT)]:
        raise Problem(f"{origin}: it must begin with format = {FORMAT}. `jackpoint text` writes one to edit.")
    known = {_key(f"{word.module}.{word.name}"): word for word in every_word()}
    changes, mistakes = {}, []
    for key, text in entries.items():
        word = known.get(_key(key))
        if not word:
            near = [known[found] for found in difflib.get_close_matches(_key(key), known, n=1)]
            hint = f"; did you mean {near[0].module}.{near[0].name.lower()}?" if near else ""
            mistakes.append(f"{origin}: {key}: there is no such text{hint}")
        elif mistake := _mistake(word, text):
            mistakes.append(f"{origin}: {key}: {mistake}")
        else:
            changes[word.module, word.name] = _tidied(text)
    return Wording(changes, mistakes)


def _key(dotted: str) -> str:
    return ".".join(map(names.key, dotted.split(".")))


def _tidied(text: str) -> str:
    return "\n".join(text.rstrip("\r\n").splitlines())


def _flattened(table: dict[str, Any], above: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and above.count(".") < 2:
            yield from _flattened(value, f"{above}{key}.")
        else:
            yield above + key, value


def _fields(text: str) -> set[tuple[int, str]]:
    """Each argument that the line or its help shows, with its format. Raises ValueError as the deck would."""
    found = set()
    for part in text.split("\n", 1):
        fields = [field[1:] for field in string.Formatter().parse(part) if field[1] is not None]
        if len({name == "" for name, _, _ in fields}) > 1 or any(conversion for _, _, conversion in fields):
            raise ValueError
        found |= {(int(name or index), spec or "") for index, (name, spec, _) in enumerate(fields)}
    return found


def _mistake(word: Word, text: Any) -> str:
    if not isinstance(text, str):
        return "this must be text, in quotes"
    if text == word.text:
        return ""
    if len(text) > _LONGEST:
        return f"longer than the limit of {_LONGEST} characters"
    text = anyascii(_tidied(text))
    if not text.strip():
        return "this is empty; leave the entry out to keep the deck's own text"
    if not text.replace("\n", "").isprintable():
        return "this has a tab or another control character"
    if word.name == "BUTTON_NAMES" and text.count(",") != word.text.count(","):
        return "this needs five names, with commas between them"
    return braces(word.text, text)


def braces(original: str, text: str) -> str:
    """What is wrong with the arguments that a new text shows, if anything."""
    offered = _fields(original)
    offered |= {(index, "") for index in range(max(offered, default=(-1, ""))[0] + 1)}
    try:
        if _fields(text) <= offered:
            return ""
    except ValueError:
        pass
    return f"its braces must be those of the original, {original!r}"
