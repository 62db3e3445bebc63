"""NAN keys: one for each avatar, good until it logs out. They can be stolen, but never forged or forced."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def give(run: Run, thing: Thing, index: int) -> None:
    """Accepted or not, the key names its NAN to a trace that is running now."""
    avatar = menus.keys(run)[index]
    if avatar.nan not in thing.accounts:
        run.say(SEEN, say.KEY_REFUSED, thing.name)
    else:
        run.say(SEEN, say.KEY_ACCEPTED, thing.name)
        if thing.kind in say.ENTITIES:
            thing.marks &= ~(marks.RUNNING | marks.GUARD)
        elif thing.accepted_key != marks.OWN_KEY:
            thing.accepted_key = avatar.id or marks.OWN_KEY
    if run.decker.trace_left:
        if run.traced != run.decker.nan:
            run.traced = avatar.nan
        run.say(SEEN | ALARM, say.KEY_BETRAYS)


def steal(run: Run, thing: Thing, successes: int) -> None:
    if thing.nan:
        thing.marks |= marks.STOLEN
        run.say(SEEN, say.KEY_STOLEN, thing.name, run.thing(thing.nan).name)
    else:
        run.say(SEEN, say.NO_KEY, thing.name)


def log_out(run: Run, avatar: Thing) -> None:
    """Its key breaks, wherever it was given. Nobody is thrown out of a host for that."""
    if avatar.marks & marks.STOLEN:
        run.say(SEEN | ALARM | CUE, say.KEY_BROKEN, avatar.name)
    else:
        noticed = avatar.marks & marks.KNOWN and menus.beside(run, avatar)
        run.say(SEEN if noticed else SECRET, say.LOGS_OUT, avatar.name)
    avatar.marks = avatar.marks & ~(marks.STOLEN | marks.SHIFTED) | marks.GONE
    for thing in run.things:
        if thing.accepted_key == avatar.id:
            thing.accepted_key = 0
