"""Runs the deck's half of the sync: lists its journals, sends what is asked for, and takes requests."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.sync import introduction, requests, screen_copy, sending
from jackpoint_link import frames, messages
from jackpoint_link.channel import QUIET_MS, Channel

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol

    from jackpoint_deck.store.game import Game
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_link.channel import Message

    class Transport(Protocol):
        def read(self) -> int:
            """The next byte, or -1 at once."""

        def write(self, data: bytes) -> None: ...


_LINE_FEED: Final = 10
_UNTOLD: Final = -1  # matches no state of health, so the deck introduces itself again


class Sync:
    _spared = 0

    def __init__(
        self, identity: str, transport: Transport, store: RunStore, navigator: Navigator, start_radio: Any
    ) -> None:
        self.identity = identity
        self.transport = transport
        self.route: Any = transport
        """Where the present connection came from: the USB port, or the radio's server."""
        self.radio: Any = None
        self.start_radio = start_radio
        """On a board, a function that gives a new radio."""
        self.facts: dict[str, Any] = {"wifi": words.UNPAIRED}
        """Told to the companion as they are. `announce` changes them."""
        self.store = store
        self.navigator = navigator
        self.channel = Channel(True, store.randomness.name)
        self._line = bytearray(frames.LONGEST_TO_DECK)
        self._length = 0
        self._connection = 0
        self.staging: Any = None
        """The file that the companion is sending."""
        self._forget()

    def _forget(self) -> None:
        self.outbox: list[Iterator[Message]] = []
        self.store.forget()
        self._announced = ""  # the journal that the companion was last told is in play
        self._health = _UNTOLD
        self.watched = False
        # The journal that the companion follows, and how many of its records have been sent.
        self.live, self.sent = "", 0
        # How far it has been read: a segment, a place in that, and the number of the record before the place.
        self.segment = self.offset = self.number = 0

    def announce(self, **facts: Any) -> None:
        """Tell the companion again how the deck is, with any facts that have changed."""
        self.facts.update(facts)
        self._health = _UNTOLD

    def switch_radio(self, on: bool) -> None:
        """Stop the radio, if there is one. With `on`, start a new one from the saved pairing."""
        radio, self.radio = self.radio, None
        if radio:
            radio.stop()
        if on:
            self.radio = self.start_radio(self)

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
        transport, line, length = self.transport, self._line, self._length
        for _ in range(frames.LONGEST_TO_DECK):
            byte = transport.read()
            if byte < 0 or byte == _LINE_FEED:
                break
            if length < frames.LONGEST_TO_DECK:
                line[length] = byte
                length += 1
        self._length = 0 if byte == _LINE_FEED else length
        if byte == _LINE_FEED:
            self.hear(bytes(line)[:length], transport)
        return byte >= 0

    def hear(self, line: bytes, route: Any) -> None:
        """A greeting takes the link, but not from a USB port that is in use."""
        channel = self.channel
        frame = channel.parse(line)
        if route is not self.route:
            on_usb = self.route is self.transport and channel.heard_ms <= QUIET_MS
            if channel.up and (on_usb or not frame or frame[frames.KIND] != frames.HELLO):
                return
            channel.hang_up()
            self.route = route
        message = frame and channel.receive(frame)
        if self._connection != channel.connections:
            self._connection = channel.connections
            self._forget()
        try:
            if message and message[messages.KIND] == messages.STORED:
                name, records = messages.value(message)
                self.store.acknowledge(name, int(records))
            elif message:
                requests.obey(self, message)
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
        # One bit for each thing that the companion is told of, since a tuple would allocate on every tick.
        health = navigator.buttons.stuck << 2 | self.store.full << 1 | navigator.canvas.display.found
        health = health << 2 | self.store.safe << 1 | (not game or game.state.over)
        if health != self._health or playing != self._announced:
            self._introduce(health, playing)
        elif game and self.live == playing and self.sent < game.records:
            sending.queue(self, game)
        elif self.watched and navigator.canvas.unsent and not navigator.frames:
            self.outbox.append(screen_copy.rows(navigator.canvas))

    def _introduce(self, health: int, playing: str) -> None:
        self.outbox.append(introduction.introduce(self, self._announced, playing))
        self._health, self._announced = health, playing

    def spare(self, families: int) -> int:
        """Say how many of the latest families the next tidy should keep. Gives what was last said."""
        before, self._spared = self._spared, families
        return before
