"""Makes a display of any 128x64 driver that has a `buffer` of eight pages and a `show()`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from jackpoint_deck.canvas import Canvas

_SIZE: Final = 1024


class Framebuffer:
    found = True
    canvas: Canvas | None = None
    """Such a driver sends whole frames. Once it has a canvas, one is sent only after the last changed row."""

    def __init__(self, driver: Any) -> None:
        self._driver = driver
        self.buffer = bytearray(_SIZE)
        self._inverted, self._lit = False, True

    def connect(self, canvas: Canvas) -> None:
        self.canvas = canvas

    def send(self, page: int) -> None:
        if not (self.canvas and self.canvas.dirty):
            self.start()

    def invert(self, inverted: bool) -> None:
        if inverted != self._inverted:
            self._inverted = inverted
            self.start()

    def light(self, level: int) -> None:
        self._lit = level > 0
        self.start()

    def start(self) -> None:
        # A panel that lost power has forgotten its setup.
        if not self.found and hasattr(self._driver, "init_display"):
            self._driver.init_display()
        self.found = True
        frame = self.buffer if self._lit else bytearray(_SIZE)
        if self._lit and self._inverted:
            frame = bytearray(byte ^ 0xFF for byte in frame)
        # Adafruit's I2C driver keeps a control byte in front of the pixels.
        self._driver.buffer[len(self._driver.buffer) - _SIZE :] = frame
        self._driver.show()
