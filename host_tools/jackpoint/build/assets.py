"""Builds the files that the deck reads but does not run: its font, its text and the practice run."""

import functools

from jackpoint.base import catalogue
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


@functools.cache
def everything() -> dict[str, bytes]:
    texts = {ruleset: catalogue.text_file(catalogue.words(ruleset)) for ruleset in catalogue.rulesets()}
    return {
        "font": font(),
        "practice": scenario.compile_for_deck(scenario.read(scenario.SAMPLE)).data,
        **texts,
    }
