"""What the passing of rounds does by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.sr6 import marks, spotting
from jackpoint_rules.sr6.core import conditions, overwatch
from jackpoint_rules.sr6.technomancy import sprites
from jackpoint_rules.sr6.words import news, sheet, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


@saved_step
def elapse(run: Run, turns: int) -> None:
    decker = run.decker
    run.seconds = min(marks.LONGEST_RUN, run.seconds + turns * marks.TURN)
    run.turn = run.seconds // marks.TURN + 1
    overwatch.add(run, overwatch.upkeep(run) * turns)
    if decker.boost == verbs.UNDER_THE_RADAR and not run.doing:
        decker.boost = 0
    for thing in [decker] + run.things:
        if thing.marks & marks.ACTED:
            thing.marks ^= marks.ACTED
        if thing.regained:
            thing.regained = 0
        if thing.conditions:
            conditions.age(run, thing, turns)
        if thing.probe and 0 < thing.probe[marks.OPEN_UNTIL] <= run.seconds:
            thing.probe = ()
            run.say(SEEN, news.BACKDOOR_CLOSES, thing.name)
        if thing.options & marks.OWN:
            sprites.tidy(run, thing)
        elif 0 < thing.due_at <= run.seconds and thing.kind != sheet.HOST:
            _is_back(run, thing)
    host = run.thing(decker.system)
    if host.id and host.spotted_until <= run.seconds:
        host.spotted_until = run.seconds + marks.seconds_visible(0)
    spotting.settle(run)


def _is_back(run: Run, thing: Thing) -> None:
    """From a reboot. A spider that has been called arrives in the same way."""
    thing.due_at = 0
    if not thing.marks & marks.DOWN:
        thing.marks &= ~marks.OFF
        run.say(SECRET, news.IS_ONLINE, thing.name)
