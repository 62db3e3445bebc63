"""Models a cell behind its divider, the ADC that measures it, and a plug in the datajack."""

import random
from collections.abc import Mapping
from typing import Any

from jackpoint.boards.profile import shipped

READ_US = 100
# The pins of each chip's two ADCs. Wi-Fi takes the second.
_BLOCKS = {
    "esp32": (range(32, 40), (0, 2, 4, 12, 13, 14, 15, 25, 26, 27)),
    "esp32s3": (range(1, 11), range(11, 21)),
    "esp32c3": (range(5), (5,)),
}
# For each attenuation, the millivolts between which MicroPython's manual calls it linear.
_RANGES = ((100, 950), (100, 1250), (150, 1750), (150, 2450))
_PLAIN = {"board": {"chip": "esp32"}}
_MOST_MV = 3600
_NOISE_MV = 15
_PULLED_UP_MV = 3300
_SCRAPE_US = 80_000


class Burnt(Exception):
    """A pin was given more than it can bear."""


class Cell:
    def __init__(self, board: Mapping[str, Any]) -> None:
        wired: list[Any] = board.get("battery") or [None, 2000, None]
        self.pin, thousandths, self.enable = wired
        self.divider = thousandths / 1000
        """What is really fitted, which need not be what the profile says."""
        self.millivolts = 3900
        """0 is no cell."""
        self.enabled_by = 0
        self.faulty = False
        """Whether the ADC's driver gives an error."""
        self._first, self._second = _BLOCKS[shipped().get(board.get("board", ""), _PLAIN)["board"]["chip"]]
        self._noise = random.Random(0)

    def has_adc(self, pin: int) -> bool:
        return pin in self._first or pin in self._second

    def read(self, pin: int, attenuation: int, levels: Mapping[int, int], pulled_up: bool) -> int | None:
        """Millivolts, or None for an error. The second ADC always gives one, as it does with Wi-Fi on."""
        if self.faulty or pin in self._second:
            return None
        least, most = _RANGES[attenuation]
        if pin != self.pin:
            return self._noise.randint(least, most)  # it floats
        connected = self.enable is None or levels.get(self.enable) == self.enabled_by
        at_the_pin = self.millivolts / self.divider * connected
        if at_the_pin > _MOST_MV:
            raise Burnt(f"GPIO {pin} has {at_the_pin:.0f} mV on it")
        if pulled_up:  # the pull-up is about as strong as the divider
            at_the_pin = (at_the_pin + _PULLED_UP_MV) / 2
        return max(least, min(most, round(self._noise.gauss(at_the_pin, _NOISE_MV))))


class Socket:
    """Its contact goes to ground. It chatters as the plug moves, and reads noise with no pull-up."""

    def __init__(self, board: Mapping[str, Any]) -> None:
        wired: list[Any] = board.get("datajack") or [None, 0]
        self.pin, self._plugged_level = wired
        self.plugged = False
        self._steady_at = 0
        self._noise = random.Random(0)

    def move(self, plugged: bool, now: int) -> None:
        self.plugged = plugged
        self.rattle(_SCRAPE_US, now)

    def rattle(self, microseconds: int, now: int) -> None:
        self._steady_at = now + microseconds

    def level(self, now: int, pulled_up: bool) -> int:
        is_open = self.plugged == bool(self._plugged_level)
        return self._noise.getrandbits(1) if now < self._steady_at or (is_open and not pulled_up) else is_open
