"""Drives SSD1306 and SH1106 panels over I2C, a page at a time, which is the one mode that both have."""

from __future__ import annotations

from typing import Any, Final

__all__ = ["Oled"]

_WIDTH: Final = 128
_PAGES: Final = 8
_CORNER: Final = 8
_ENODEV: Final = 19
_TO_PAGE: Final = 0xB0

# Off; clock; 64 rows; no offset; start at row 0; pin layout; show RAM; not inverted.
_COMMON = b"\x00\xae\xd5\x80\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6"


class Oled:
    def __init__(
        self, i2c: Any, controller: str, address: int, rotation: int = 0, contrast: int = 127
    ) -> None:
        """A missing panel is no error: `found` says whether there is one."""
        self.i2c = i2c
        self.address = address
        self.buffer = bytearray(_WIDTH * _PAGES)
        self._contrast = contrast
        # Each one's power, precharge and VCOM level. The SSD1306 is put in page mode, and stops scrolling:
        # a module keeps what the board's last program told it until it is unplugged.
        wide = controller == "sh1106"
        power = b"\xad\x8b\xd9\x22\xdb\x35" if wide else b"\x8d\x14\xd9\xf1\xdb\x30\x20\x02\x2e"
        self._setup = _COMMON + (b"\xa0\xc0" if rotation else b"\xa1\xc8") + power
        whole = memoryview(self.buffer)
        self._pages = [whole[page * _WIDTH : (page + 1) * _WIDTH] for page in range(_PAGES)]
        # Three commands and the data in one transfer, which is used again so that sending leaves no garbage.
        self._transfer: list[Any] = [bytearray((0x80, _TO_PAGE, 0x80, 2 * wide, 0x80, 0x10, 0x40)), None]
        try:
            self.start()
        except OSError:
            pass

    def start(self) -> None:
        """Set the panel up from nothing, at either of its addresses, and send it the whole buffer."""
        self.found = False
        try:
            # A bus that is held low fails as a missing panel does, after up to 50 ms.
            self.i2c.writeto(self.address, b"")
        except OSError as error:
            if error.args[0] != _ENODEV:
                raise
            self.address ^= 1
        self.i2c.writeto(self.address, self._setup)
        for page in range(_PAGES):
            self.send(page)
        self.light(2)
        self.found = True

    def light(self, level: int) -> None:
        """0 is off, 1 is dim and 2 is normal."""
        self.i2c.writeto(
            self.address, bytes((0, 0x81, self._contrast if level > 1 else 1, 0xAF if level else 0xAE))
        )

    def send(self, page: int) -> None:
        self._transfer[0][1], self._transfer[1] = _TO_PAGE | page, self._pages[page]
        self.i2c.writevto(self.address, self._transfer)

    def mark(self) -> None:
        """Invert the top right corner on the panel alone, until its page is next sent."""
        column = _WIDTH - _CORNER + self._transfer[0][3]
        place = bytes((0x80, _TO_PAGE, 0x80, column & 15, 0x80, 0x10 | column >> 4, 0x40))
        self.i2c.writevto(self.address, (place, bytes([255 - lit for lit in self._pages[0][-_CORNER:]])))

    def invert(self, inverted: bool) -> None:
        self.i2c.writeto(self.address, b"\x00\xa7" if inverted else b"\x00\xa6")
