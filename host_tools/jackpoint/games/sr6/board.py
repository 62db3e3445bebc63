"""Keeps the room's board: what the decker has spotted, and their foes. The player is told of any change."""

from collections.abc import Sequence

from jackpoint.games.board import Board, Entry, Phrase
from jackpoint_rules import words
from jackpoint_rules.kit import rows
from jackpoint_rules.sr6 import marks, menus
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.player import offers
from jackpoint_rules.sr6.state import Run, Thing
from jackpoint_rules.sr6.words import gm, sheet, stats


def update(board: Board, run: Run, told: Sequence[Phrase]) -> None:
    board.clear()
    for thing in rows.targets(run):
        if thing.id and thing.spotted_until:
            board[thing.id] = _entry(run, thing)


def _entry(run: Run, thing: Thing) -> Entry:
    name = words.NAME, thing.name
    if run.full and thing in persona.foes(run):
        return name, (gm.LOCKS,) if thing.marks & marks.LOCKING else (gm.ATTACKING, thing.damage), True
    return name, (stats.ACCESS_LEVELS[thing.access] if thing.access else sheet.IS_SPOTTED,), False


def sees_setting(run: Run, entry: int) -> bool:
    """A device's row shows a setting that it has been put to, and its page any, once it can be worked."""
    devices = (each for each in rows.targets(run) if each.story_entry == entry)
    return any(each.position or _can_be_worked(run, each) for each in devices)


def _can_be_worked(run: Run, device: Thing) -> bool:
    return offers.is_here(run, device) if run.full else sheet.CONTROL_DEVICE in menus.verbs(run, device)
