"""Draws text, pictures and shapes anywhere in the panel's buffer. A family.

A pen lasts for one drawing. A picture goes from flash to the buffer a row at a time, so none is ever in the
heap. `jackpoint.build.pictures` has the layout of their file.
"""

from __future__ import annotations

from binascii import crc32
from struct import unpack
from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.canvas import CUT_SHORT, WIDTH
from jackpoint_deck.framebuf import MONO_VLSB, FrameBuffer
from jackpoint_deck.ui import header, hints
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.ui.navigator import Navigator

HEIGHT: Final = 64
FIRST_SLOTS: Final = 1024
SLOT: Final = 10  # bytes
DIE: Final = 10  # the room for a small one
DICE_AT: Final = WIDTH - 3 * DIE
_TUMBLING: Final = (5, 2, 6)
_SPACE: Final = 0x20
_UNKNOWN: Final = 0x3F
_LAST_LARGE: Final = 0x5A


def _between(top: int, bottom: int) -> int:
    """The bits of a column of eight pixels that lie between two heights."""
    return (1 << max(0, min(8, bottom))) - 1 & -1 << max(0, min(8, top))


class Pen:
    heading: tuple[Any, ...] = ()
    """What to give `header.draw`, if the screen has a header."""
    keys: tuple[Any, ...] = ()
    """What to give `hints.draw`, if it has hints."""

    def __init__(self, navigator: Navigator, whole: bool) -> None:
        """For a `whole` screen it starts from a dark one."""
        self.navigator, self.whole = navigator, whole
        self.text, self.frame = navigator.text, navigator.frames
        """`frame` counts an animation down, and is 0 for the screen at rest."""
        self._panel = FrameBuffer(navigator.canvas.display.buffer, WIDTH, HEIGHT, MONO_VLSB)
        self._font = FrameBuffer(navigator.canvas.font, 5 * 128, 8, MONO_VLSB)
        self._scratch = bytearray(WIDTH)
        self._letter = FrameBuffer(self._scratch, 5, 8, MONO_VLSB)
        self._negative = FrameBuffer(bytearray((1, 0)), 2, 1, MONO_VLSB)
        if whole:
            self.fill(0, 0, WIDTH, HEIGHT, 0)

    def finish(self) -> None:
        """The header and the hints come last, so that a board need not hold them with the painter."""
        if self.heading:
            header.draw(self, *self.heading)
        if self.keys:
            hints.draw(self, *self.keys)
        self.navigator.canvas.look()

    def announce(self, word: int) -> None:
        """In place of the header, with some dice beside it."""
        self.fill(0, 0, WIDTH, 16, 0)
        self.write(self.text.render((word,)), 0, 0, DICE_AT)
        for place, face in enumerate(_TUMBLING):
            self.picture("small-hit-{}".format(face), DICE_AT + DIE * place, 0)
        self.finish()

    def fill(self, x: int, y: int, width: int, height: int, ink: int = 1) -> None:
        self._panel.fill_rect(x, y, width, height, ink)

    def box(self, x: int, y: int, width: int, height: int) -> None:
        """An outline with two corners cut off."""
        self.fill(x, y, width, height, 0)
        self.bar(x, y, width, height)
        self.bar(x + 1, y + 1, width - 2, height - 2)

    def bar(self, x: int, y: int, width: int, height: int) -> None:
        """Invert all but two corners, so that a second time undoes it. It must lie on the panel.

        A row of columns is inverted as one integer, which is ten times quicker than pixel by pixel.
        """
        pixels = self.navigator.canvas.display.buffer
        for row in range(y >> 3, y + height + 7 >> 3):
            start, top, bottom = row * WIDTH + x, y - 8 * row, y + height - 8 * row
            mask = bytearray(_between(top, bottom).to_bytes(1, "big") * width)
            mask[0], mask[1] = _between(top + 2, bottom), _between(top + 1, bottom)
            mask[-2], mask[-1] = _between(top, bottom - 1), _between(top, bottom - 2)
            columns = int.from_bytes(pixels[start : start + width], "big") ^ int.from_bytes(mask, "big")
            pixels[start : start + width] = columns.to_bytes(width, "big")

    def dots(self, x: int, y: int, length: int, down: bool = False) -> None:
        for step in range(0, length, 2):
            self._panel.fill_rect(x + step * (not down), y + step * down, 1, 1, 1)

    def write(self, line: str, x: int, y: int, room: int = WIDTH, bold: int = 0, ink: int = 1) -> int:
        """Gives where it ends. To fit its `room`, a line has narrower spaces, and then is cut short."""
        if loader.meanwhile:
            loader.meanwhile()
        pitch = space = 6 + bold
        if pitch * len(line) - 1 > room:
            space -= 3
            while line and pitch * len(line) - 3 * line.count(" ") - 1 > room:
                line = line[:-2] + chr(CUT_SHORT) * (len(line) > 1)
        letter, panel, palette = self._letter, self._panel, None if ink else self._negative
        for code in line.encode():
            if code != _SPACE:
                letter.blit(self._font, -5 * (code if code < 128 else _UNKNOWN), 0)
                panel.blit(letter, x, y, 1 - ink, palette)
                if bold:
                    panel.blit(letter, x + 1, y, 1 - ink, palette)
            x += space if code == _SPACE else pitch
        return x

    def narrowest(self, line: str) -> int:
        return 6 * len(line) - 3 * line.count(" ") - 1

    def centre(self, line: str, x: int, y: int, room: int) -> None:
        width = 6 * len(line) - 1
        width = width if width <= room else min(room, self.narrowest(line))
        self.write(line, x + (room - width) // 2, y, width)

    def lines(self, lines: list[str], left: int, top: int, bottom: int, centred: bool = False) -> None:
        """As far apart as their room allows, and in the middle of it."""
        pitch = min(10, (bottom - top) // max(1, len(lines)))
        top += (bottom - top - pitch * len(lines) + pitch - 8) // 2
        for number, line in enumerate(lines):
            if centred:
                self.centre(line, left, top + pitch * number, WIDTH - 2 * left)
            else:
                self.write(line, left, top + pitch * number, WIDTH - left)

    def large_width(self, line: str) -> int:
        """More than the panel has, if a letter has no large capital."""
        codes = line.upper().encode()
        if not codes or min(codes) < _SPACE or max(codes) > _LAST_LARGE:
            return 2 * WIDTH
        return 12 * len(codes) - 4 * codes.count(b"I") - 6 * codes.count(b" ") - 8 * codes.count(b"!") - 1

    def headline(self, line: str, x: int, y: int, room: int, centred: bool = False, ink: int = 1) -> int:
        """In large capitals, or in the largest letters that fit. Gives its width."""
        width, bold = self.large_width(line), 7 * len(line) - 1 <= room
        large = width <= room
        width = width if large else min(room, (6 + bold) * len(line) - 1)
        x += (room - width) // 2 * centred
        if large:
            for code in line.upper().encode():
                x += 6 if code == _SPACE else self.picture("large-{}".format(code), x, y, ink) + 1
        else:
            self.write(line.upper() if bold else line, x, y + 4, room, bold, ink)
        return width

    def size(self, name: str) -> tuple[int, int]:
        """The width and rows of a picture, which is then the next thing in the file. 0 if there is none."""
        file = self.navigator.pictures
        key = crc32(name.encode())
        file.seek(SLOT * (key % FIRST_SLOTS))
        while True:
            found, offset, width, rows = unpack("<IIBB", file.read(SLOT))
            if found == key or not width:
                file.seek(offset)
                return width, rows

    def picture(self, name: str, x: int, y: int, ink: int = 1) -> int:
        """Its dark pixels leave what is there. Gives its width."""
        width, rows = self.size(name)
        if width:
            strip, columns = (
                FrameBuffer(self._scratch, width, 8, MONO_VLSB),
                memoryview(self._scratch)[:width],
            )
            for row in range(rows):
                self.navigator.pictures.readinto(columns)
                self._panel.blit(strip, x, y + 8 * row, 1 - ink, None if ink else self._negative)
        return width

    def suited(self, picture: str, name: str) -> str:
        """The picture that `keywords.toml` has in place of this one, for a word of the name."""
        for word in name.lower().split()[::-1]:
            if self.size(picture + ":" + word)[0]:
                return picture + ":" + word
        return picture
