"""Real decks and real seats, wired back to back by lines that misbehave. Everything follows from one seed."""

import contextlib
import functools
import io
import itertools
import random
import sqlite3
from collections import deque
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

from jackpoint.base import catalogue
from jackpoint.build import assets
from jackpoint.campaign import database
from jackpoint.campaign.store import Campaign
from jackpoint.table import handovers
from jackpoint.table.seat import Seat
from jackpoint_deck import deck, storage
from jackpoint_deck.store import free_space
from tests.support.faults import tally
from tests.support.faults.disk import Disk, Filesystem, PowerCut

_RING = 259
_TICKS_A_STEP = 24


class Killed(BaseException):
    pass


class Mortal(database.Database):
    """The companion dies in place of a write or a commit, after `fuse` more."""

    fuse = None

    def _burn(self):
        if self.fuse is not None:
            self.fuse -= 1
            if self.fuse < 0:
                self.fuse = None
                self.rollback()
                raise Killed

    def execute(self, query, *values):
        if query[0] in "IUD":
            self._burn()
        return super().execute(query, *values)

    def __exit__(self, kind, error, trace):
        try:
            if self._depth == 1 and self.in_transaction and not kind:
                self._burn()
        finally:
            super().__exit__(kind, error, trace)


@functools.cache
def _empty():
    return database.connect(":memory:")


def copy(db):
    made = sqlite3.connect(":memory:", factory=Mortal)
    db.backup(made)
    made.row_factory = sqlite3.Row
    made.execute("PRAGMA foreign_keys = ON")
    return made


def _campaign(identity):
    db = copy(_empty())
    with db:
        db.execute("INSERT INTO campaign (id, name) VALUES (?, ?)", (identity, identity))
    with mock.patch.object(database, "connect", return_value=db), mock.patch.object(Path, "is_file"):
        return Campaign(Path(identity))


@functools.cache
def _assets():
    own = {"practice": tally.compiled("").data, "tally": catalogue.text_file(catalogue.words("tally"))}
    return assets.everything() | own


class Line:
    """To the deck it is the USB console, or the radio and its TCP server."""

    def __init__(self, chance):
        self.chance = chance
        self.seat = self.sync = None
        self.noise, self.stalled = 0.0, False
        self.to_deck, self.from_deck, self.ring = [], [], deque()

    def _carry(self, queue):
        """Loses, repeats or corrupts each line with a chance of `noise`."""
        lines, queue[:] = b"".join(queue).splitlines(keepends=True), []
        for line in lines:
            luck = self.chance.random() / self.noise if self.noise else 3
            if luck < 1:
                at = self.chance.randrange(len(line))
                yield line[:at] + self.chance.randbytes(self.chance.randrange(3)) + line[at + 1 :]
            elif luck >= 2:
                yield from [line] * (2 if luck < 3 else 1)

    def step(self, elapsed, usb):
        if self.seat:
            self.to_deck.append(self.seat.poll(elapsed))
        if not self.stalled:
            arrived = b"".join(self._carry(self.to_deck))
            self.ring.extend(arrived[: _RING - len(self.ring)] if usb else arrived.split(b"\n")[:-1])
            heard = b"".join(self._carry(self.from_deck))
            if self.seat:
                self.seat.feed(heard)

    def read(self):
        return self.ring.popleft() if self.ring else -1

    def write(self, data):
        self.from_deck.append(data)

    def tick(self, elapsed):
        return bool(self.ring) and not self.sync.hear(self.ring.popleft()[:100], self)


class Prop:
    """One deck, and what its player has seen."""

    def __init__(self, name, world):
        self.name, self.world = name, world
        self.disk = world.filesystem.disks[name] = Disk()
        self.usb, self.wifi = self.lines = Line(world.chance), Line(world.chance)
        self.frozen = False
        self.boot()

    def boot(self):
        self.disk.boots += 1
        for line in self.lines:
            line.ring.clear()
        nothing = dict.fromkeys(("start", "light", "send", "invert"), lambda *_: None)
        display = SimpleNamespace(buffer=bytearray(1024), found=True, **nothing)
        self.deck = None
        while not self.deck:
            with contextlib.suppress(PowerCut):
                self.deck = deck.Deck(
                    self.name,
                    display,
                    lambda: 0,
                    storage.Storage(self.name),
                    lambda name: io.BytesIO(_assets()[name]),
                    self.world.chance.randbytes,
                    self.usb,
                )
        canvas = self.deck.canvas
        self.deck.navigator.draw = lambda whole: None  # nobody looks, and drawing takes time
        canvas.flush_one = lambda: setattr(canvas, "dirty", 0)
        self.deck.extras.append(SimpleNamespace(tick=lambda elapsed: None, told=self._told))
        self.deck.sync.radio, self.wifi.sync = self.wifi, self.deck.sync

    @property
    def game(self):
        return self.deck.store.game

    @property
    def live(self):
        return bool(self.game and not self.game.state.over)

    def _told(self, events):
        self.world.on_result(self, self.game.journal.name, self.game.records, events)

    def run(self, elapsed):
        try:
            for _ in range(0 if self.frozen else _TICKS_A_STEP):
                busy, elapsed = self.deck.tick(elapsed), 0
                if not busy:
                    break
        except PowerCut:
            self.boot()

    def choose(self, *path):
        """As OK on a row with this path."""
        self.deck.navigator.pending = path
        self.run(0)


class World:
    def __init__(self, seed, on_result):
        self.chance, self.on_result = random.Random(seed), on_result
        self.filesystem = Filesystem()
        self._patches = contextlib.ExitStack()

    def __enter__(self):
        clock = itertools.count(10**18, 10**9)
        for patch in (
            mock.patch("secrets.token_hex", lambda size: self.chance.randbytes(size).hex()),
            mock.patch.object(handovers, "time", SimpleNamespace(time_ns=lambda: next(clock))),
            mock.patch.object(storage, "open", self.filesystem.open, create=True),
            mock.patch.object(storage, "os", self.filesystem),
            mock.patch.object(free_space, "os", self.filesystem),
            # Smaller than on a board, so that a short schedule meets snapshots and deletions.
            mock.patch.object(free_space, "_JOURNALS_KEPT", 2),
            mock.patch.object(deck, "SNAPSHOT_EVERY", 5),
        ):
            self._patches.enter_context(patch)
        self.ours, self.foreign = map(self._patches.enter_context, map(_campaign, ("ours", "foreign")))
        self.props = [Prop(name, self) for name in ("red", "blue")]
        return self

    def __exit__(self, *exception):
        self._patches.close()

    def plug(self, line, campaign):
        line.seat = campaign and Seat(campaign)

    def restart_companion(self):
        self.ours.db.fuse = None
        for prop in self.props:
            for line in prop.lines:
                if line.seat and line.seat.campaign is self.ours:
                    self.plug(line, self.ours)

    def step(self, elapsed):
        for prop in self.props:
            try:
                prop.usb.step(elapsed, True)
                prop.wifi.step(elapsed, False)
            except Killed:
                self.restart_companion()
            prop.run(elapsed)
