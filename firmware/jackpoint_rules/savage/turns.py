"""One thing's turn, and the round of formats 1 and 2, in which the GM's Initiative numbers never change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SECRET, SEEN
from jackpoint_rules.kit import noticing
from jackpoint_rules.savage import bennies, marks, menus, rolls, security
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.state import Run, Thing


def order(run: Run) -> list[Thing]:
    things = [run.decker] + [thing for thing in run.things if menus.beside(run, thing)]
    return sorted(things, key=lambda thing: (-thing.initiative, thing.id))


@saved_step
def settle(run: Run) -> None:
    """Once the decker's actions are spent, play on to their next turn."""
    if run.actions_left > 0:
        return
    noticing.look(run)
    run.decker.acting_through = run.decker.assist_bonus = 0
    finish(run, 0)
    things = [thing for thing in order(run) if thing.marks & marks.HAS_A_TURN or not thing.id]
    place = things.index(run.decker)
    for thing in things[place + 1 :]:
        run.then(begin, thing.id)
    run.then(advance)
    for thing in things[: place + 1]:
        run.then(begin, thing.id)


@saved_step
def advance(run: Run) -> None:
    run.turn += 1


@saved_step
def begin(run: Run, number: int) -> None:
    thing = run.thing(number)
    if thing.marks & marks.OUT:
        return
    if thing.marks & marks.SHAKEN:
        rolls.roll(run, say.RECOVER, thing, say.SPIRIT, marks.TARGET, [], act, number)
    else:
        act(run, number, 0)


@saved_step
def act(run: Run, number: int, spirit: int) -> None:
    thing = run.thing(number)
    if thing.marks & marks.SHAKEN:
        fights = run.full and menus.is_foe(run, thing)
        if spirit >= marks.TARGET or (fights and bennies.foe_spends(run, thing, 0)):
            thing.marks ^= marks.SHAKEN
        word = say.STILL_SHAKEN if thing.marks & marks.SHAKEN else say.RECOVERS
        run.say(SEEN if thing.marks & marks.KNOWN else SECRET, word, thing.name)
    if not number:
        run.actions_declared = run.actions_left = 1
        return
    if thing.marks & (marks.HOSTILE | marks.SHAKEN | marks.CAPTURED) == marks.HOSTILE and run.decker.network:
        security.take_action(run, thing)
    run.then(finish, number)


@saved_step
def finish(run: Run, number: int) -> None:
    thing = run.thing(number)
    thing.marks &= ~(marks.LINGERS if thing.marks & marks.LINGERS else marks.DISTRACTED | marks.VULNERABLE)
