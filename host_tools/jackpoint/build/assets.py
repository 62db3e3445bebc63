"""Builds the files that the deck reads but does not run: its font, pictures, text and built-in runs."""

import functools
import json
import tomllib
from pathlib import Path

from jackpoint.base import catalogue
from jackpoint.build import pictures
from jackpoint.games import scenario

_GLYPHS = 128
_WIDTH = 5
_HERE = Path(__file__).parent


@functools.cache
def font() -> bytes:
    """Five columns for each character, with the top pixel in the lowest bit."""
    table = bytearray(_GLYPHS * _WIDTH)
    for block in (catalogue.DECK / "font.txt").read_text("utf-8").strip().split("\n\n")[1:]:
        for code, *rows in zip(*(line.split() for line in block.splitlines()), strict=True):
            for x in range(_WIDTH):
                table[int(code) * _WIDTH + x] = sum(1 << y for y, row in enumerate(rows) if row[x] == "#")
    return bytes(table)


def ways_to_jack_out(ruleset: str) -> list[int]:
    """The words of the rows that a pulled plug picks, by the ruleset's own text and not a maker's wording."""
    return [
        number
        for number, word in sorted(catalogue.words(ruleset).items())
        if word.name == "JACK_OUT" or word.text.partition("\n")[0] == "Jack out"
    ]


def _built_in(*paths: Path) -> bytes:
    """A later file's keys replace an earlier one's."""
    data = {key: value for path in paths for key, value in tomllib.loads(path.read_text("utf-8")).items()}
    return scenario.compile_for_deck(scenario.check(data, paths[-1].name)).data


@functools.cache
def everything() -> dict[str, bytes]:
    texts = {ruleset: catalogue.text_file(catalogue.words(ruleset)) for ruleset in catalogue.rulesets()}
    return {
        "font": font(),
        "all-pictures": pictures.pack(font()),
        "practice": _built_in(scenario.SAMPLE, _HERE / "coaching.toml"),
        "first-steps": _built_in(_HERE / "lesson.toml"),
        "jack-out": json.dumps({ruleset: ways_to_jack_out(ruleset) for ruleset in texts}).encode(),
        **texts,
    }
