"""Plays commands in the run that this deck holds. Nothing comes out of `play` until it is on flash."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck.store.journal import COMMAND_ID, DICE, EVENTS, NUMBER
from jackpoint_rules import loader
from jackpoint_rules.contract import FLAGS, KEEP, PHRASE
from jackpoint_rules.dice import Dice

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from jackpoint_deck.store.journal import Journal
    from jackpoint_deck.store.scenario import ScenarioFile
    from jackpoint_rules.contract import Event, Path, Ruleset

SNAPSHOT_EVERY: Final = 16
REMEMBERED_IDS: Final = 8  # the companion sends one GM command at a time


class Game:
    """`resuming.resume` makes one."""

    state: Any
    records: int
    about: dict[str, Any]
    """What a snapshot holds besides the state; docs/protocol.md has the fields."""
    needed: Sequence[int] = ()
    """The keys of the families that the last command called, which the next may well."""

    def __init__(self, journal: Journal, scenario: ScenarioFile, face: Callable[[int], int]) -> None:
        self.journal = journal
        self.face = face
        self.scenario = scenario
        self.rules: Ruleset = loader.module("jackpoint_rules." + self.scenario.ruleset)

    def note(self, record: list[Any]) -> None:
        """Keep up what the next snapshot must say of the records before it."""
        about, self.records = self.about, record[NUMBER]
        about["faces"] = about["faces"][len(record[DICE]) :]
        about["kept"] += [event[PHRASE] for event in record[EVENTS] if event[FLAGS] & KEEP]
        if record[COMMAND_ID]:
            about["applied"] = about["applied"][1 - REMEMBERED_IDS :] + [record[COMMAND_ID]]

    def play(self, command: Path, command_id: str = "") -> list[Event]:
        """A command with no id is from the deck's own menu.

        After an OSError the state is ahead of the flash: resume the journal again.
        """
        self.state.offered = not command_id
        again = self.about["faces"][:]  # after a rewind that keeps the dice
        dice = Dice(lambda sides: again.pop(0) if again and again[0] <= sides else self.face(sides))
        dice.faces = bytearray()  # a list of some hundreds would need 2 KB in one stretch
        mark = loader.uses
        events: list[Event] = self.rules.apply(self.state, command, dice)
        self.needed = loader.used_since(mark)
        loader.reserve(0)  # drops the families that could not go while their steps ran
        record = [self.records + 1, command, dice.faces, events, command_id]
        self.journal.append(record)
        self.note(record)
        return events
