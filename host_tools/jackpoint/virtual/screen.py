"""Reads a panel's pixels back as text, or saves them as a picture."""

import functools
from dataclasses import dataclass

from PIL import Image

from jackpoint.build import assets
from jackpoint.virtual.panel import PAGES, WIDTH
from jackpoint_deck import canvas

_SYMBOLS = {
    1: "_",
    2: "▌",
    3: "█",
    canvas.LINKED: "▟",
    canvas.UNLINKED: "◌",
    canvas.BARRED: "⊘",
    canvas.CUT_SHORT: "…",
    **dict(enumerate("▯▂▅▮", canvas.GAUGE)),
}
_HEADER_COLOUR, _BODY_COLOUR, _GLASS = (255, 214, 64), (110, 226, 255), (4, 8, 12)


@functools.cache
def _characters() -> dict[bytes, str]:
    font = assets.font()
    return {
        font[5 * code : 5 * code + 5]: _SYMBOLS.get(code, chr(code)) for code in (*_SYMBOLS, *range(32, 127))
    }


@functools.lru_cache(1024)
def _text(row: bytes, inverted: bool) -> str:
    """A row that is a picture, such as dice, reads as empty."""
    columns = bytes(byte ^ 0xFF for byte in row) if inverted else row
    cells = [_characters().get(columns[x : x + 5]) for x in range(1, 6 * canvas.COLUMNS, 6)]
    return "" if None in cells else "".join(filter(None, cells)).rstrip()


@dataclass(frozen=True)
class Screen:
    pixels: bytes

    def _row(self, page: int) -> str:
        return _text(bytes(self.pixels[page * WIDTH : (page + 1) * WIDTH]), page == self.cursor)

    @functools.cached_property
    def rows(self) -> list[str]:
        return [self._row(page) for page in range(PAGES)]

    @functools.cached_property
    def cursor(self) -> int | None:
        """The row that is lit from edge to edge."""
        lit = [page for page in range(canvas.HEADER, PAGES) if self.pixels[page * WIDTH] == 0xFF]
        return lit[0] if len(lit) == 1 else None

    @property
    def selected(self) -> str:
        return "" if self.cursor is None else self.rows[self.cursor]

    def shows(self, text: str) -> bool:
        """Whatever its case, and even if it runs over the end of a line."""
        return " ".join(text.casefold().split()) in " ".join(" ".join(self.rows).casefold().split())

    def __str__(self) -> str:
        return "\n".join(f"{'>' if page == self.cursor else ' '}{row}" for page, row in enumerate(self.rows))

    def dots(self) -> str:
        """Every pixel, for a terminal: each Braille character holds two columns of four."""
        bits = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))

        def cell(x: int, y: int) -> str:
            nibbles = (self.pixels[y // 8 * WIDTH + x + side] >> y % 8 for side in (0, 1))
            lit = (
                bit
                for side, nibble in zip(bits, nibbles, strict=True)
                for row, bit in enumerate(side)
                if nibble >> row & 1
            )
            return chr(0x2800 + sum(lit))

        return "\n".join("".join(cell(x, y) for x in range(0, WIDTH, 2)) for y in range(0, 8 * PAGES, 4))

    def picture(self, scale: int = 4) -> Image.Image:
        """As on a two-colour panel."""
        image = Image.new("RGB", (WIDTH, 8 * PAGES), _GLASS)
        for index, column in enumerate(self.pixels):
            page, x = divmod(index, WIDTH)
            for bit in range(8):
                if column >> bit & 1:
                    image.putpixel(
                        (x, 8 * page + bit), _HEADER_COLOUR if page < canvas.HEADER else _BODY_COLOUR
                    )
        return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)
