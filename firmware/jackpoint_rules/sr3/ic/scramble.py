"""Scramble IC: white and reactive. It locks a file, slave or link, and wipes a file rather than lose it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat, ops, shared, sheet
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def react(run: Run, scramble: Thing, thing: Thing, net: int) -> int:
    if net < 0 and run.doing == ops.DECRYPT_FILE:
        label = (combat.SCRAMBLES, run.label(scramble, True))
        if rolls.roll(run, label, scramble.rating, [(sheet.COMPUTER, run.decker.computer)]):
            thing.marks |= marks.GONE
            run.say(SEEN | ALARM | CUE, combat.DESTROYED, thing.name)
            run.tell(shared.ERASED, thing.name)
            run.happen(story.ERASED, thing.story_entry)
            for guard in run.ic_with(marks.GUARDS):
                if guard.guards == thing.id:
                    guard.marks = guard.marks & ~marks.RUNNING | marks.GONE
    return net


def decrypt(run: Run, thing: Thing, net: int) -> None:
    """Decrypt Access, File or Slave. Beating the IC this way is not crashing it, so it adds no tally."""
    for scramble in run.ic_with(marks.GUARDS):
        if scramble.guards == thing.id and scramble.type == combat.SCRAMBLE:
            scramble.marks = scramble.marks & ~marks.RUNNING | marks.GONE
    if thing.to and run.news:  # another player's lock on the way in is beaten too
        run.news = [
            item for item in run.news if tuple(item[:3]) != (shared.ENCRYPTED, thing.name, sheet.ACCESS)
        ]
    unlock(run, thing)


def unlock(run: Run, thing: Thing) -> None:
    thing.marks &= ~marks.LOCKED
    if thing.marks & marks.KNOWN:
        run.say(SEEN, ops.DECRYPTED, thing.name)


IC[combat.SCRAMBLE] = Kind(traits=marks.GUARDS, react=react)
