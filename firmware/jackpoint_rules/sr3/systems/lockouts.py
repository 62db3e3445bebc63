"""What another player has encrypted, which this one must decrypt like anything scrambled.

The news names a file or a device, or gives a subsystem's word. That of Access is about the ways in, which lie
in other systems, so it is kept until one of them is decrypted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.ic import scramble
from jackpoint_rules.sr3.operations import slaves, transfers
from jackpoint_rules.sr3.words import combat, shared, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_KINDS: Final = {sheet.ACCESS: marks.LINK, sheet.FILES: marks.FILE, sheet.SLAVE: marks.SLAVE}


def _covered(run: Run, host: str, what: Any) -> list[Thing]:
    if what == sheet.ACCESS:
        return [
            link for link in run.things if link.to and link.name == host and not link.marks & marks.ESCAPE
        ]
    if host != run.system.name:
        return []
    things = [
        each for each in run.things if each.kind in (marks.FILE, marks.SLAVE) and each.step != marks.MADE
    ]
    return [
        each for each in things if (each.kind == _KINDS[what] if isinstance(what, int) else each.name == what)
    ]


def lock(run: Run, host: str, what: Any) -> None:
    for thing in _covered(run, host, what):
        if thing.marks & (marks.KNOWN | marks.LOCKED | marks.GONE) == marks.KNOWN:
            run.say(SEEN, shared.LOCKED_BY_ANOTHER, thing.name)
        thing.marks |= marks.LOCKED
        if thing.marks & marks.MOVING:
            transfers.cut_short(run, thing)
        elif thing.kind == marks.SLAVE and thing.marks & marks.RUNNING:
            slaves.release(run, thing, 0)


def unlock(run: Run, host: str, what: Any) -> None:
    """The encryption has been undone. What the host itself scrambles stays so."""
    scrambled = [ic.guards for ic in run.ic_with(marks.GUARDS) if ic.type == combat.SCRAMBLE]
    for thing in _covered(run, host, what):
        if thing.marks & marks.LOCKED and thing.id not in scrambled:
            scramble.unlock(run, thing)
