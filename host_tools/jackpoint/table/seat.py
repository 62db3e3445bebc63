"""Runs the companion's half of the sync with one deck. It has no I/O: bytes in, bytes out."""

from collections.abc import Callable
from typing import Any

from anyascii import anyascii

from jackpoint.base.errors import Problem
from jackpoint.build import assets
from jackpoint.campaign.outbox import Command
from jackpoint.campaign.store import Campaign
from jackpoint.games.scenario import Compiled
from jackpoint.table import health, old_firmware
from jackpoint.table.follower import Follower
from jackpoint.table.mirror import Mirror
from jackpoint.table.pending_requests import PendingRequests
from jackpoint.table.wire import Wire, digest
from jackpoint.virtual.panel import Panel
from jackpoint.virtual.screen import Screen
from jackpoint_deck.canvas import Canvas
from jackpoint_deck.oled import Oled
from jackpoint_link import messages
from jackpoint_rules.contract import GM

_LOOK_EVERY_MS = 250  # for what another process has put in the database
_ACKNOWLEDGE_AFTER_MS = 400  # of quiet, so that a backlog is acknowledged in one message
_LONGEST_TEXT = 200
_LONGEST_COMMAND = 900
_NAMED = ("deck", "name", "playing", "staged")


class Seat:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self.wire = Wire(self._take, self._begin)
        self.channel, self.log = self.wire.channel, self.wire.log
        self._follower = Follower(campaign, self.wire)
        self._requests = PendingRequests(campaign, self.wire, self._follower)
        self._untold = old_firmware.Untold(campaign)
        self.changes = 0
        """Rises whenever there is something new to show."""
        self.deck = self.name = self.playing = self.staged = ""
        self.pending = ""
        """A handover that this deck is part of, in words."""
        self._canvas: Canvas | None = None
        self._looked_ms = self._quiet_ms = 0
        self._looked_at: object = None
        self._edition = campaign.edition

    @property
    def run(self) -> Mirror | None:
        """The run that the deck holds."""
        mirror = self._follower.mirror
        return mirror if mirror and mirror.name == self.playing else None

    @property
    def is_caught_up(self) -> bool:
        """The deck is linked, and all that it has listed of its run is in."""
        return self.wire.ready and self._follower.holds(self.playing)

    @property
    def notice(self) -> str:
        if self.playing in self._follower.listed and not self._follower.is_ours(self.playing):
            return "This deck holds a run of another campaign."
        return self._follower.notice

    @notice.setter
    def notice(self, text: str) -> None:
        self._follower.notice = text

    @property
    def wanted(self) -> Compiled | None:
        """The scenario that is on its way to the deck."""
        return self._requests.wanted

    @property
    def warnings(self) -> list[str]:
        sent = digest(self.wanted.data) if self.wanted else self.staged
        untold = self._untold.warning(self.wire.about, sent) if self.wire.ready else ""
        return health.warnings(self.wire) + [untold] * bool(untold)

    @property
    def screen(self) -> Screen | None:
        """What the deck's display shows, after `watch`."""
        return Screen(bytes(self._canvas.display.buffer)) if self._canvas and self.wire.ready else None

    def watch(self) -> None:
        if not self._canvas:
            panel = Panel()
            self._canvas = Canvas(Oled(panel, panel.controller, panel.address), assets.font())
            if self.channel.up:
                self.wire.ask(messages.WATCH, [])

    def identify(self) -> None:
        if not self.wire.ready:
            raise Problem("this deck is not linked")
        self.wire.ask(messages.IDENTIFY, [])

    def stage(self, compiled: Compiled) -> None:
        self._requests.stage(compiled)
        self.changes += 1
        self._attend()

    def command(self, path: Command) -> str:
        """Gives its id in the outbox."""
        plain = [anyascii(part) if isinstance(part, str) else part for part in path]
        too_long = any(isinstance(part, str) and len(part) > _LONGEST_TEXT for part in plain)
        if too_long or len(messages.pack(messages.REQUEST, plain)) > _LONGEST_COMMAND:
            raise Problem(f"a command's text is at most {_LONGEST_TEXT} characters")
        command_id = self.campaign.outbox.post(self._in_play(), [GM, *plain])
        self._attend()
        return command_id

    def awaits_record(self, journal: str, command_id: str) -> bool:
        """Whether the deck still plays this journal, and the command's record has yet to be stored."""
        if not self.run or self.run.name != journal:
            return False
        _, applied = self.campaign.journals.carried(journal, self.run.length)
        return command_id not in applied

    def rewind(self, record: int, keep_dice: bool = False) -> None:
        self._requests.handovers.rewind(self._in_play(), record, keep_dice)
        self._attend()

    def amend(self, compiled: Compiled, edit: Callable[[Any], None]) -> None:
        self._requests.handovers.amend(self._in_play(), compiled, edit)
        self._attend()

    def _in_play(self) -> str:
        if not self.run:
            raise Problem("this deck is not playing a run")
        if not self.campaign.journals.get(self.run.name).present:
            raise Problem("this deck's run has gone on elsewhere")
        return self.run.name

    def feed(self, data: bytes) -> None:
        if data:
            before = self.channel.up, self.wire.logged
            self._mind_restores()
            self.wire.feed(data)
            self.changes += before != (self.channel.up, self.wire.logged)

    def poll(self, elapsed: int) -> bytes:
        """What to write now, given the milliseconds since the last poll."""
        requests, was_up = self._requests, self.channel.up
        requests.pause_ms = max(0, requests.pause_ms - elapsed)
        self._looked_ms += elapsed
        now = self.campaign.db.total_changes, self.changes, requests.busy
        if self._looked_ms >= _LOOK_EVERY_MS or now != self._looked_at:
            self._looked_at, self._looked_ms = now, 0
            self._attend()
        self._quiet_ms += elapsed
        if self._quiet_ms >= _ACKNOWLEDGE_AFTER_MS and not self.channel.unacked:
            self._follower.acknowledge()
        output = self.wire.poll(elapsed)
        self.changes += was_up != self.channel.up
        return output

    def _mind_restores(self) -> None:
        """After one, the campaign may not hold what the deck has been told that it holds."""
        if self._edition != (edition := self.campaign.edition):
            self._edition, self._follower.mirror = edition, None
            self.channel.hang_up()
            self.changes += 1

    def _attend(self) -> None:
        before, handovers = (self.pending, self.wanted), self._requests.handovers
        self._mind_restores()
        if self.wire.ready and self.wire.about["protocol"] == messages.PROTOCOL:
            self._requests.attend()
        mine = (each for each in handovers.waiting() if self.deck == each.deck or self.playing == each.parent)
        self.pending = next(map(handovers.describe, mine), "")
        self.changes += before != (self.pending, self.wanted)

    def _begin(self) -> None:
        self._follower.begin()
        self._requests.begin()
        if self._canvas:
            self.wire.ask(messages.WATCH, [])

    def _take(self, message: bytes) -> None:
        if message[0] == messages.VIEW:
            self._draw(*messages.value(message))
            return
        self.changes += 1
        self._quiet_ms = 0
        if message[0] == messages.DECK:
            about = self.wire.about
            if about["protocol"] != messages.PROTOCOL:
                return
            self.deck, self.name, self.playing, self.staged = (about[key] for key in _NAMED)
            self._requests.decks.met(self.deck, self.name, about.get("address", ""))
            if crash := about["crash"]:
                text = f"{self.name or self.deck} crashed. Its run is saved."
                self.campaign.journals.notices.post(f"crash {digest(crash.encode())}", text, detail=crash)
        self._follower.take(message)

    def _draw(self, row: int, style: int, text: str, picture: str = "") -> None:
        if self._canvas:
            self._canvas.put(row, bytearray.fromhex(picture) if picture else text, style)
            while self._canvas.dirty:
                self._canvas.flush_one()
