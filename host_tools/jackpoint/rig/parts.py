"""Models the board's console, processor and buttons, on the rig's clock of microseconds."""

import random
from collections import deque

BYTE_US = 87  # ten bits at 115200 baud
_RING = 259
_FIFO = 128
_BOUNCE_US = 6000
_TICK_US = 10_000
_SPEEDS_MHZ = (20, 40, 80, 160, 240)
START_MHZ = 160


class Uart:
    """Bytes arrive at wire speed, and those that find the buffer full are lost without a word."""

    def __init__(self) -> None:
        self.wire: deque[int] = deque()
        self.ring = bytearray()
        self.output = bytearray()
        self.dropped = 0
        self._received_until = self._sent_until = 0

    def advance(self, now: int) -> None:
        while self.wire and self._received_until + BYTE_US <= now:
            self._received_until += BYTE_US
            byte = self.wire.popleft()
            if len(self.ring) < _RING:
                self.ring.append(byte)
            else:
                self.dropped += 1
        if not self.wire:
            self._received_until = now

    def transmit(self, data: bytes, now: int) -> int:
        """How long the writer is blocked: until the last byte fits in the transmit FIFO."""
        self.output += data
        self._sent_until = max(now, self._sent_until) + len(data) * BYTE_US
        return max(0, self._sent_until - _FIFO * BYTE_US - now)


class Processor:
    """Its clock, and how it waits. The system's tick is the only thing that wakes it unasked."""

    def __init__(self) -> None:
        self.fastest_mhz = 240
        self.mhz = START_MHZ
        self.slept_us = self.spun_us = 0

    def set_clock(self, mhz: int) -> bool:
        """False if the chip has no such speed."""
        allowed = mhz in _SPEEDS_MHZ and mhz <= self.fastest_mhz
        self.mhz = mhz if allowed else self.mhz
        return allowed

    def delay(self, microseconds: int) -> int:
        """`sleep_ms` spins through its last tick, so as not to overshoot."""
        self.spun_us += min(microseconds, _TICK_US)
        self.slept_us += max(0, microseconds - _TICK_US)
        return microseconds

    def wait(self, microseconds: int, now: int) -> int:
        """A poll sleeps from tick to tick until its time is up. With none left it only spins."""
        if not microseconds:
            return self.delay(1000)
        slept = microseconds + -(now + microseconds) % _TICK_US
        self.slept_us += slept
        return slept


class Switches:
    """Buttons to ground. They chatter after every edge, and a pin with no pull-up reads noise."""

    def __init__(self, pins: list[int]) -> None:
        self.pins = pins
        self.pulled_up: set[int] = set()
        self.down = 0
        self._moved = [-_BOUNCE_US] * len(pins)
        self._slept = 0
        self._noise = random.Random(0)
        self._chattering = 0  # the buttons that have moved, and may not have settled by the last look

    def set(self, button: int, down: bool, now: int) -> None:
        self.down = self.down & ~button | button * down
        self._moved[button.bit_length() - 1] = now
        self._chattering |= button

    def wake(self, now: int) -> bool:
        """Whether a sleep ends at once, since a contact has bounced and interrupted since the last began."""
        before, self._slept = self._slept, now
        return before - max(self._moved) < _BOUNCE_US

    def falls(self, now: int) -> list[int]:
        """The pins that have fallen since the last call. A bouncing contact falls when it opens, too."""
        fallen = [index for index in range(len(self.pins)) if self._chattering >> index & 1]
        self._chattering = sum(1 << index for index in fallen if now - self._moved[index] < _BOUNCE_US)
        return [self.pins[index] for index in fallen]

    def levels(self, now: int) -> bytearray:
        levels = bytearray(49)
        for pin in self.pulled_up:
            levels[pin] = 1
        for index, pin in enumerate(self.pins):
            pressed = self.down >> index & 1
            unsettled = now - self._moved[index] < _BOUNCE_US or not (pressed or pin in self.pulled_up)
            levels[pin] = self._noise.getrandbits(1) if unsettled else not pressed
        return levels
