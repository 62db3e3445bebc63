"""Runs the deck's half of the sync: lists its journals, sends what is asked for, and takes requests."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck import words
from jackpoint_link import frames, messages
from jackpoint_link.channel import QUIET_MS, Channel
from jackpoint_rules import loader

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.journal import Journal
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_link.channel import Message

    class Transport(Protocol):
        def read(self) -> int:
            """The next byte, or -1 at once."""

        def write(self, data: bytes) -> None: ...


class Sync:
    def __init__(self, identity: str, transport: Transport, store: RunStore, navigator: Navigator) -> None:
        self.identity = identity
        self.transport = transport
        self.route: Any = transport
        """Where the present connection came from: the USB port, or the radio's server."""
        self.radio: Any = None
        self.start_radio: Any = None
        """On a board, a function that gives a new radio."""
        self.facts: dict[str, Any] = {"wifi": words.UNPAIRED}
        """Told to the companion as they are. Set `health` to -1 after changing one."""
        self.store = store
        self.navigator = navigator
        self.channel = Channel(True, store.randomness.name)
        self.line = bytearray(frames.LONGEST_TO_DECK)
        self.length = 0
        self.connection = 0
        self.staging: Any = None
        self._forget()

    def _forget(self) -> None:
        self.outbox: list[Iterator[Message]] = []
        self.store.stored.clear()
        self.announced = self.live = ""
        self.sent = self.number = self.segment = self.offset = 0
        self.health = -1
        self.watched = False

    def name(self) -> str:
        name: str = loader.family("jackpoint_deck.store.inventory").text(self.store.storage, "name")
        return name or self.facts.get("name", "")

    def tick(self, elapsed: int) -> bool:
        """Take in at most one frame and send at most one. Says whether it did either."""
        channel = self.channel
        channel.elapse(elapsed)
        heard = self._listen()
        if self.radio and self.radio.tick(elapsed):
            heard = True
        if channel.ready():
            message = self._next_message()
            if message:
                channel.send(message)
        frame = channel.frame()
        if frame:
            self.route.write(frame)
        return heard or bool(frame)

    def _listen(self) -> bool:
        transport, line, length = self.transport, self.line, self.length
        for _ in range(frames.LONGEST_TO_DECK):
            byte = transport.read()
            if byte < 0 or byte == 10:
                break
            if length < frames.LONGEST_TO_DECK:
                line[length] = byte
                length += 1
        self.length = 0 if byte == 10 else length
        if byte == 10:
            self.hear(bytes(line)[:length], transport)
        return byte >= 0

    def hear(self, line: bytes, route: Any) -> None:
        """A greeting takes the link, but not from a USB port that is in use."""
        channel = self.channel
        frame = channel.parse(line)
        if route is not self.route:
            on_usb = self.route is self.transport and channel.heard_ms <= QUIET_MS
            if channel.up and (on_usb or not frame or frame[0] != frames.HELLO):
                return
            channel.hang_up()
            self.route = route
        message = frame and channel.receive(frame)
        if self.connection != channel.connections:
            self.connection = channel.connections
            self._forget()
        try:
            if message and message[0] == messages.STORED:
                name, records = messages.value(message)
                self.store.stored[name] = int(records)
                self.store.full = False
            elif message:
                loader.family("jackpoint_deck.sync.requests").obey(self, message)
        except (ValueError, TypeError):  # a client's mistake must not stop the game
            channel.hang_up()

    def _next_message(self) -> Message | None:
        if not self.outbox:
            self._look_for_news(self.store.game, self.navigator)
        while self.outbox:
            for message in self.outbox[0]:
                return message
            self.outbox.pop(0)
        return None

    def _look_for_news(self, game: Game | None, navigator: Navigator) -> None:
        playing = game.journal.name if game else ""
        health = navigator.buttons.stuck << 2 | self.store.full << 1 | navigator.canvas.display.found
        health = 2 * health + (not game or game.state.over)
        if health != self.health or playing != self.announced:
            self.health = health
            self.outbox.append(loader.family("jackpoint_deck.store.inventory").introduce(self, playing))
        elif game and self.live == playing and self.sent < game.records:
            self.outbox.append(self.records(game.journal, False))
        elif self.watched and navigator.canvas.unsent and not navigator.sweep:
            self.outbox.append(loader.family("jackpoint_deck.ui.animation").rows(navigator.canvas))

    def records(self, journal: Journal, with_state: bool) -> Iterator[list[bytes]]:
        """A snapshot goes too if it follows a gap, where records were deleted or are damaged."""
        while True:
            only_records = not with_state and self.segment <= self.sent
            batch, self.offset = loader.with_room(journal.read, self.segment, self.offset, only_records)
            if not batch:
                later = [first for first in journal.segments if first > self.segment]
                if not later:
                    break
                self.segment = self.number = later[0]
                self.offset = 0
            while batch:
                message = batch.pop(0)
                if message[0][0] == messages.RECORD:
                    self.number += 1
                    if self.number <= self.sent:
                        continue
                    self.sent = self.number
                elif message[0][0] == messages.SNAPSHOT:
                    self.sent = max(self.sent, self.segment)
                yield message
        game = self.store.game
        spoilt = game and game.journal is journal and self.sent < game.records  # since it was saved
        if spoilt and not loader.family("jackpoint_deck.store.snapshots").snapshot(self.store):
            self.live = ""
