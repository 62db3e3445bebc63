"""Holds a paired deck's radio, and checks whether it needs attention. It stays in memory."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.board.tcp_server import TcpServer
from jackpoint_rules import loader

if TYPE_CHECKING:
    from jackpoint_deck.sync.session import Sync

_CHECK_MS: Final = 250
_WIFI_JOIN = "jackpoint_deck.board.wifi_join"


class Radio:
    wlan: Any = None
    server: TcpServer | None = None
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
        loader.family(_WIFI_JOIN).prepare(self)

    def tick(self, elapsed: int) -> bool:
        self.clock += elapsed
        if self.clock >= _CHECK_MS:
            self.left, self.clock = max(0, self.left - self.clock), 0
            if self.restart_due and not self.left:
                loader.family("jackpoint_deck.board.radio_restart").restart_if_quiet(self)
            elif self.key and self._due():
                loader.family(_WIFI_JOIN).advance(self)
        return bool(self.server and self.server.serve())

    def _due(self) -> bool:
        joined = self.wlan and self.wlan.isconnected()
        if not self.server:
            return not self.left or (joined and self.joining)
        return not joined or not (self.sync.channel.up or self.server.address == self.wlan.ifconfig()[0])

    def scan(self) -> Any:
        return loader.family(_WIFI_JOIN).scan(self)

    def stop(self) -> None:
        loader.family(_WIFI_JOIN).stop(self)
