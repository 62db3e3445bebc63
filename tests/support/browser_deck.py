"""A virtual deck in a browser page, as a device that `Hands` can play."""

import time

from jackpoint.virtual.hands import BUTTONS, Hands
from jackpoint.virtual.screen import Screen

KEYS = {"up": "ArrowUp", "down": "ArrowDown", "ok": "Enter", "back": "Backspace", "jack": "j"}
READ_CANVAS = """canvas => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, 128, 64), pages = Array(1024).fill(0);
  for (let i = 0; i < 128 * 64; i++)
    if (data[4 * i + 1] > 99) pages[(i >> 10) * 128 + i % 128] |= 1 << (i >> 7 & 7);
  return pages.join();
}"""


class BrowserDeck:
    """It takes keys and clicks by turns, and is read from the canvas."""

    def __init__(self, page, prop=None):
        self.page = page
        self.prop = prop or page.locator(".prop").first
        self.canvas = self.prop.locator("canvas").element_handle()
        self.clicking = False

    @property
    def screen(self):
        return Screen(bytes(map(int, self.canvas.evaluate(READ_CANVAS).split(","))))

    def set_button(self, button, down):
        name = next(name for name, bit in BUTTONS.items() if bit == button)
        self.clicking ^= down
        if down and self.clicking:
            self.prop.locator(f"[data-button={name}]").hover()
            self.page.mouse.down()
        elif self.clicking:
            self.page.mouse.up()
        else:
            (self.page.keyboard.down if down else self.page.keyboard.up)(KEYS[name])

    def run(self, milliseconds):
        time.sleep(milliseconds / 1000)


class BrowserHands(Hands):
    """Time here is real and the machine may be busy, so it waits for each press to show."""

    def press(self, button, hold=False):
        before = self.screen
        self.device.set_button(button, True)
        if hold:
            self.wait_until(lambda: self.screen != before, "the hold to count")
        self.device.set_button(button, False)
        self.wait_until(lambda: self.screen != before, "the press to show")
        self.settle()

    def settle(self):
        """A busy machine can stall in an animation, but a card names OK only once it has come to rest."""

        def at_rest():
            screen = self.screen
            usable = screen.cursor is not None or "(OK)" in " ".join(screen.rows)
            return usable and not screen.rows[0].startswith("Rolling")

        self.wait_until(at_rest, "the animation to end")
        super().settle()
