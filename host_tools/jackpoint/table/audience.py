"""Follows a run as the room does: by what the player was told, and what the deck had in sight."""

import json
from collections import deque
from typing import Any

from jackpoint.campaign.journal_rows import Record
from jackpoint.games import board, history_rules, stage
from jackpoint.table import device_board
from jackpoint.table.mirror import Mirror
from jackpoint.table.witness import Witness
from jackpoint_rules.contract import ALARM, CUE, FLAGS, GM, PHRASE, RELAY, ROLL, SEEN
from jackpoint_rules.dice import replaying
from jackpoint_rules.state import restore

_NEWS = 5


class Audience:
    """A state does not say what the player last saw of a place, so this plays the run from its start."""

    def __init__(self, mirror: Mirror) -> None:
        self.mirror = mirror
        self.news: deque[str] = deque(maxlen=_NEWS)
        """The latest cues that the player saw, oldest first."""
        self.seen = stage.Seen()
        self._update = board.update_of(mirror.scenario.ruleset)
        self._board: board.Board = {}
        self._told: list[board.Phrase] = []  # since the state was last known
        self._length = 0
        self._witness = Witness(mirror)
        self._state = self._stored(0)
        if self._state:
            self._witness.look(self._state, (), 0)
            self.seen.follow(mirror.scenario.ruleset, self._state)

    @property
    def behind(self) -> bool:
        return self._length < self.mirror.length

    def follow(self, most: int) -> None:
        """Takes in up to this many more records."""
        mirror = self.mirror
        last = min(mirror.length, self._length + most)
        for record in mirror.journals.records(mirror.name, self._length, last):
            shown = [event for event in record.events if event[FLAGS] & (SEEN | RELAY) == SEEN]
            if shown:
                self.seen.told = [event[PHRASE] for event in shown if not event[FLAGS] & ROLL]
            for event in shown:
                self._told.append(event[PHRASE])
                if record.command[0] == GM:
                    self._witness.hear_the_gm(event[PHRASE])
                if event[FLAGS] & (CUE | ALARM):
                    self.news.append(mirror.text.render(event[PHRASE]))
            if not self._replays(record):
                self._state = self._stored(record.number)
            self._length = record.number
            self._look(self._state)
        if self._length < last:
            self._length, self._state = last, self._stored(last)

    def entries(self) -> list[board.Entry]:
        """The board, once it is no longer `behind`."""
        mirror = self.mirror
        self._look(mirror.state)
        # A ruleset with no `update` vouches for the `board` of its own view.
        own = self._board.values() if self._update else mirror.rules.view(mirror.state, GM).board
        return device_board.joined(mirror, own, self._witness.devices(mirror.state))

    def scene(self) -> stage.Scene | None:
        """The map and the fight, up to the last record."""
        self.follow(self.mirror.length)
        ruleset, state = self.mirror.scenario.ruleset, self.mirror.state
        self.seen.follow(ruleset, state)
        return stage.scene(ruleset, state, self.seen)

    def witnessed(self) -> Witness:
        """What the player has seen of the story, up to the last record."""
        self.follow(self.mirror.length)
        if not self._state:
            self._look(self.mirror.state)
        return self._witness

    def _look(self, state: Any) -> None:
        if state:
            if self._update:
                self._update(self._board, state, self._told)
            self._witness.look(state, self._told, self._length)
            self._told.clear()
            self.seen.follow(self.mirror.scenario.ruleset, state)

    def _replays(self, record: Record) -> bool:
        if not self._state or record.number != self._length + 1:
            return False
        try:
            events = self.mirror.rules.apply(self._state, record.command, replaying(record.faces))
        except Exception:  # the deck may have played it by other rules
            return False
        events = json.loads(json.dumps(events))
        return record.events in (events, history_rules.of(self.mirror.scenario.ruleset).as_released(events))

    def _stored(self, record: int) -> Any:
        """The state after a record, if there is a snapshot of it that these rules can open."""
        mirror = self.mirror
        snapshot = mirror.journals.snapshot(mirror.name, record)
        try:
            if snapshot and snapshot.at == record:
                return restore(mirror.rules, mirror.scenario, snapshot.state)
        except (AttributeError, LookupError, TypeError):
            pass
        return None
