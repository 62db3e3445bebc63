"""Holds a paired deck's radio, and checks whether it needs attention. It stays in memory."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import loading
from jackpoint_deck.board import radio_restart, wifi_join
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.board.tcp_server import TcpServer
    from jackpoint_deck.sync.session import Sync

_CHECK_MS: Final = 250
_LOOK_AGAIN_MS: Final = 1000  # for a quiet moment to restart in


class Radio:
    wlan: Any = None
    server: TcpServer | None = None
    key = b""
    """Empty while the radio is to stay off."""
    network: tuple[bytes, bytes]
    port: int
    power: int | None
    left = 0
    """The milliseconds until an attempt to join is given up, or the next is made."""
    clock = failures = 0
    joining = False
    restart_due = False
    """The driver would not start, and the deck is waiting for a quiet moment to restart in."""

    def __init__(self, sync: Sync) -> None:
        self.sync = sync
        self.awaited = sync.channel.up
        """Somebody is pairing the deck, and waits for its radio. At power-on there is no link yet."""
        for name in loading.WITH_THE_RADIO:
            loader.module(name)
        wifi_join.prepare(self)

    def tick(self, elapsed: int) -> bool:
        self.clock += elapsed
        if self.clock >= _CHECK_MS:
            self.left, self.clock = max(0, self.left - self.clock), 0
            if self.restart_due and not self.left:
                self.left = _LOOK_AGAIN_MS
                self.restart_due = radio_restart.restart_if_quiet(self.sync, self.awaited)
            elif self.key and self._due():
                wifi_join.advance(self)
        return bool(self.server and self.server.serve())

    def _due(self) -> bool:
        joined = self.wlan and self.wlan.isconnected()
        if not self.server:
            return not self.left or (joined and self.joining)
        return not joined or not (self.sync.channel.up or self.server.address == self.wlan.ifconfig()[0])

    def scan(self) -> Any:
        return wifi_join.scan(self)

    def stop(self) -> None:
        wifi_join.stop(self)
