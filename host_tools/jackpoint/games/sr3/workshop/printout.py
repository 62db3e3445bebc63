"""Prints the player's one-page deck sheet, without the worms and bugs that only the GM knows of."""

from math import ceil
from pathlib import Path

import jinja2

from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.workshop import summary
from jackpoint.games.sr3.workshop.shop import Shop
from jackpoint_rules.sr3.core.book_tables import BOXES_FOR
from jackpoint_rules.sr3.marks import BOXES

# The room for programs, in two columns. More than that are set smaller.
_LINES, _LETTERS_A_LINE = 40, 32


def page(shop: Shop) -> str:
    """HTML that needs no other file."""
    source = Path(__file__).with_suffix(".html").read_text("utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    shown = summary.of(shop)
    held = [program for program in shown["programs"] if program["place"] != "shelf"]
    lines = sum(ceil(len(program["title"] + program["notes"]) / _LETTERS_A_LINE) for program in held)
    track = {
        "boxes": BOXES,
        "wounds": {BOXES_FOR[word]: letter for letter, word in vocabulary.DAMAGE.items()},
    }
    return template.render(shown | track, sheet=shop.sheet, held=held, spare_lines=_LINES - lines)
