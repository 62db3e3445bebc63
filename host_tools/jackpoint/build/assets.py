"""Builds the files that the deck reads but does not run: its font, pictures, text and built-in runs."""

import functools
import json
from pathlib import Path

from jackpoint.base import catalogue
from jackpoint.build import pictures
from jackpoint.games import scenario

_GLYPHS = 128
_WIDTH = 5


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


@functools.cache
def everything() -> dict[str, bytes]:
    texts = {ruleset: catalogue.text_file(catalogue.words(ruleset)) for ruleset in catalogue.rulesets()}
    return {
        "font": font(),
        "pictures": pictures.pack(font()),
        "practice": scenario.compile_for_deck(scenario.read(scenario.SAMPLE)).data,
        "lesson": scenario.compile_for_deck(scenario.read(Path(__file__).with_name("lesson.toml"))).data,
        "jack-out": json.dumps({ruleset: ways_to_jack_out(ruleset) for ruleset in texts}).encode(),
        **texts,
    }
