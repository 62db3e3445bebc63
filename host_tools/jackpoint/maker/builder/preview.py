"""Shows what a design's display would, by running the firmware with its text."""

import functools
import io
import tempfile
from collections.abc import Iterator

from jackpoint.build import accents, assets
from jackpoint.build.look import Look
from jackpoint.virtual import entropy
from jackpoint.virtual.panel import PAGES, WIDTH, Panel
from jackpoint_deck import buttons, canvas
from jackpoint_deck.deck import Deck
from jackpoint_deck.oled import Oled
from jackpoint_deck.storage import Storage
from jackpoint_deck.ui.text import wrap

_TICK_MS = 10


class _NoCable:
    def read(self) -> int:
        return -1

    def write(self, data: bytes) -> None:
        pass


@functools.lru_cache(maxsize=4)
def _played(wording: str, four_buttons: bool) -> list[tuple[str, bytes]]:
    files, panel, held = assets.everything() | Look(wording=wording).assets(four_buttons), Panel(), [0]
    with tempfile.TemporaryDirectory() as flash:
        deck = Deck(
            "preview",
            Oled(panel, panel.controller, panel.address),
            lambda: held[0],
            Storage(flash),
            lambda name: io.BytesIO(files[name]),
            entropy.source(0),
            _NoCable(),
        )

        def after(button: int) -> bytes:
            for held[0], ticks in ((button, 6), (0, 60)):
                for _ in range(ticks):
                    elapsed = _TICK_MS
                    while deck.tick(elapsed):
                        elapsed = 0
            return panel.pixels()

        home, shown = after(0), after(buttons.OK)
        while deck.navigator.screen is not deck.navigator.choice:  # the briefing, and then the goals
            shown = after(buttons.BACK)
        return [("Home", home), ("In the practice run", shown)]


def _written(text: str, among: str) -> bytes:
    """`among` is all of the maker's text, which decides the accented letters that the font gets."""
    font, spell = accents.fitted(assets.font(), among)
    first, _, rest = spell(text).partition("\n")
    rows = [first[: canvas.COLUMNS], "", *wrap(" ".join(rest.split("\n")), canvas.COLUMNS)][:PAGES]
    cells = (b"".join(b"\0" + font[5 * ord(letter) :][:5] for letter in row) for row in rows)
    return b"".join(row.ljust(WIDTH, b"\0") for row in cells).ljust(WIDTH * PAGES, b"\0")


def screens(look: Look, four_buttons: bool, edited: str, among: str) -> Iterator[tuple[str, bytes]]:
    """Each with its title. `edited` is a text that these screens may not happen to show."""
    if look.logo:
        yield "At power-on", look.logo
    yield from _played(look.wording, four_buttons)
    if edited:
        yield "Your line, and its help", _written(edited, among)
