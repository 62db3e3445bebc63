"""What a paired deck keeps in memory of its radio: the state, and the check that something needs doing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.board.door import Door
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.sync import Sync

_CHECK_MS: Final = 250
_JOINING = "jackpoint_deck.board.joining"


class Radio:
    wlan: Any = None
    door: Door | None = None
    key = b""
    """Empty while the radio is to stay off."""
    network: tuple[bytes, bytes]
    port: int
    power: int | None
    clock = failures = left = 0
    joining = False
    restart_due = False
    """The driver would not start, and the deck is waiting for a quiet moment to restart in."""
    awaited = False
    """Somebody is pairing the deck, and waits for its radio."""

    def __init__(self, sync: Sync) -> None:
        self.sync = sync
        loader.family(_JOINING).prepare(self)

    def tick(self, elapsed: int) -> bool:
        self.clock += elapsed
        if self.clock >= _CHECK_MS:
            self.left, self.clock = max(0, self.left - self.clock), 0
            if self.restart_due and not self.left:
                loader.family("jackpoint_deck.board.recovery").restart_if_quiet(self)
            elif self.key and self._due():
                loader.family(_JOINING).advance(self)
        return bool(self.door and self.door.serve())

    def _due(self) -> bool:
        joined = self.wlan and self.wlan.isconnected()
        if not self.door:
            return not self.left or (joined and self.joining)
        return not joined or not (self.sync.channel.up or self.door.address == self.wlan.ifconfig()[0])

    def scan(self) -> Any:
        return loader.family(_JOINING).scan(self)

    def stop(self) -> None:
        loader.family(_JOINING).stop(self)
