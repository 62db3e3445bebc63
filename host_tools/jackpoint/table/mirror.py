"""Keeps the companion's copy of a run's state, by replaying the deck's records."""

import json
from typing import Any

from jackpoint.campaign.journal_rows import Record, Snapshot
from jackpoint.campaign.store import Campaign
from jackpoint.games import history_rules
from jackpoint_deck.store.game import SNAPSHOT_EVERY
from jackpoint_link import messages
from jackpoint_link.frames import CHECK, check
from jackpoint_rules import REVISION, loader
from jackpoint_rules.dice import replaying
from jackpoint_rules.state import freeze, restore

REPLAYABLE = (1, 2, 3, 4, REVISION)
"""The revisions of the rules whose records replay here."""


class Mirror:
    def __init__(self, campaign: Campaign, name: str, record: int | None = None) -> None:
        """An epoch as it stands, or as it stood after an earlier record."""
        self.journals = campaign.journals
        self.name = name
        entry = self.journals.get(name)
        compiled = campaign.scenarios.compiled(entry.digest)
        assert compiled
        self.compiled, self.scenario = compiled, compiled.file()
        self.scenario.name = compiled.spellings.get(self.scenario.name, self.scenario.name)  # for people
        self.rules = loader.module(f"jackpoint_rules.{self.scenario.ruleset}")
        self.text = compiled.text()
        self.length = entry.length if record is None else record
        self.state: Any = None
        """None if records are missing, or a replay disagrees with the deck, until its snapshot arrives."""
        if snapshot := self.journals.snapshot(name, self.length):
            self._restore(snapshot)

    def _restore(self, snapshot: Snapshot) -> None:
        records = self.journals.records(self.name, snapshot.at, self.length)
        if len(records) == self.length - snapshot.at:
            try:
                self.state = restore(self.rules, self.scenario, snapshot.state)
            except (AttributeError, LookupError, TypeError):  # it was written by other rules than ours
                return
            for record in records:
                self._replay(record)

    def take_record(self, record: Record) -> None:
        with self.journals.db:
            self.journals.append(self.name, record, self.text)
            self.length = record.number
            self._replay(record)
            if self.state and not record.number % SNAPSHOT_EVERY:
                carried = self.journals.carried(self.name, self.length)
                faces = self.journals.kept_faces(self.name, self.length)
                snapshot = Snapshot(self.length, list(freeze(self.state)), *carried)
                self.journals.keep_snapshot(self.name, snapshot, faces)

    def _replay(self, record: Record) -> None:
        """A record may have been played under the released rules, which tell a few things otherwise."""
        events = self._play(record.command, record.faces) if self.state else None
        if events is None or (
            events != record.events
            and history_rules.of(self.scenario.ruleset).as_released(events) != record.events
        ):
            self.state = None

    def fill_out(self, gist: bytes) -> Record | None:
        """The next record, if a replay of the gist gives one that passes its check. It is not stored."""
        try:
            _, command, faces = messages.value(gist[CHECK:] + b"]]")
            record = Record(self.length + 1, command, faces, self._play(command, list(faces)), "")
        except (ValueError, TypeError):
            return None
        self.length = record.number
        return record if check(messages.pack(messages.RECORD, record)) == gist[:CHECK] else None

    def _play(self, command: list[Any], faces: list[int]) -> Any:
        """The events, or None if these dice do not fit."""
        dice = replaying(faces)
        try:
            events = json.loads(json.dumps(self.rules.apply(self.state, command, dice)))
        except Exception:  # whatever our rules make of it, the deck has played it, and it must be stored
            return None
        return events if dice.faces == faces else None
