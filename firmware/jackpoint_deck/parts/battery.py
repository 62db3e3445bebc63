"""Measures the cell, and keeps a gauge for the header. What happens only now and then is in `charge.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.parts import charge

if TYPE_CHECKING:
    from jackpoint_deck.deck import Deck
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_rules.contract import Event

_EVERY_MS: Final = 2000
_READS: Final = 8
_SMOOTHING: Final = 8  # samples, so that the sag of a burst of Wi-Fi moves it little
_NEWS_MV: Final = 20  # more than the noise that is left, so the level does not flicker
_QUIET_MS: Final = 1000


class Battery:
    def __init__(self, deck: Deck, adc: Any, divider: int, enable: Any) -> None:
        """`divider` is in thousandths. `enable` is the Pin that connects it to the cell, or None."""
        self.deck, self._adc, self._divider, self._enable = deck, adc, divider, enable
        self._wait_ms = self._sum = 0
        self._reported = -_NEWS_MV
        self.header_sign = ""
        """The gauge, as a character for `ui/header.py` to draw."""
        self.warned = self.warning = 0
        """The word of the gravest warning since it was charged, and of one that has yet to be shown."""

    def told(self, events: list[Event]) -> None:
        pass

    def tick(self, elapsed: int) -> None:
        self._wait_ms -= elapsed
        if self._wait_ms <= 0:
            self._wait_ms = _EVERY_MS
            self._follow(self._sample())
        elif self.warning and self.deck.canvas.idle_ms >= _QUIET_MS and _is_on_a_menu(self.deck.navigator):
            charge.warn(self, self.deck.navigator)

    def _sample(self) -> int:
        """The cell's millivolts, or 0 for what no cell could give."""
        try:
            cell = self._total() * self._divider // (1000 * _READS)
        except OSError:
            return 0
        return cell if charge.LEAST_MV <= cell <= charge.MOST_MV else 0

    def _total(self) -> int:
        total = 0
        for _ in range(_READS):
            total += self._adc.read_uv() // 1000
        return total

    def _follow(self, sample: int) -> None:
        if sample and self._sum:
            self._sum += sample - self._sum // _SMOOTHING
        else:
            self._sum = sample * _SMOOTHING
        if self._enable and not sample:  # revisions of one board differ in the level that connects it
            self._enable.value(1 - self._enable.value())
        if abs(self._sum // _SMOOTHING - self._reported) >= _NEWS_MV:
            self._reported = self._sum // _SMOOTHING
            charge.report(self, self.deck.sync, self._reported)


def _is_on_a_menu(navigator: Navigator) -> bool:
    """A warning then takes nothing away, since closing it gives the menu back."""
    return navigator.screen is navigator.choice and not navigator.pending
