"""Getting on to a network and off it again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, GM, KEEP, SECRET, SEEN
from jackpoint_rules.kit import noticing
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import marks, menus
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.savage.state import Run, Thing


def connect(run: Run, network: Thing) -> None:
    """Only the GM knows whether the hacker is standing at a port."""
    if network.marks & run.decker.marks & marks.WIRELESS:
        enter(run, network.id, 0)
    else:
        question = (say.AT_A_PORT, run.decker.name, network.name)
        run.say(SEEN, *question)
        run.ask(GM, question, [(words.YES,), (words.NO,)], 0, enter, network.id)


@saved_step
def enter(run: Run, number: int, refused: int) -> None:
    if refused:
        run.actions_left += 1
        run.say(SEEN, say.NO_PORT, run.thing(number).name)
        return
    leave(run, False)
    run.decker.network = number
    run.say(SEEN | CUE, say.CONNECTED, run.decker.name, run.thing(number).name)
    look_round(run)
    noticing.enter(run, run.thing(number))


def look_round(run: Run) -> None:
    for system in run.marked(say.SYSTEM, marks.UNNOTICED):
        if menus.in_sight(run, system):
            system.marks ^= marks.UNNOTICED


def leave(run: Run, final: bool) -> None:
    """Control ends with the connection. What was switched stays switched, and what was bricked, bricked."""
    decker = run.decker
    if decker.network:
        run.say(SEEN, say.DISCONNECTED, run.thing(decker.network).name)
    elif final:
        run.say(SEEN, kit.JACKED_OUT)
    decker.network = decker.acting_through = decker.firewall = 0
    for thing in run.things:
        if thing.marks & marks.CAPTURED:
            thing.marks ^= marks.CAPTURED
            run.say(SEEN | CUE if thing.marks & marks.KNOWN else SECRET, say.LOST, thing.name)
    if final:
        _finish(run)


def _finish(run: Run) -> None:
    decker, bricked = run.decker, run.marked(say.SYSTEM, marks.OUT)
    if run.full:
        for system in bricked:
            flags = KEEP | (SECRET if system.marks & marks.UNNOTICED else SEEN)
            if not system.marks & marks.FOUND_OUT:
                run.say(flags, say.IS_BRICKED, system.name, run.thing(system.network).name)
        for system in run.marked(say.SYSTEM, marks.FOUND_OUT):
            if not system.marks & marks.OUT:
                system.keep(say.REPAIRED, run.thing(system.network).name)
        bricked = []
    first = len(run.events)
    for system in bricked:
        system.keep(say.IS_BRICKED)
    if decker.wounds:
        decker.keep(say.TOOK_WOUNDS, decker.wounds)
    run.finish()
    for index, system in enumerate(bricked):  # theirs are the first events of the ending
        if system.marks & marks.UNNOTICED:
            run.events[first + index] = SECRET | KEEP, (say.IS_BRICKED, system.name)


def raise_alert(run: Run) -> None:
    """An attack on anything wakes all the security on the network. With none there, nobody notices."""
    alert(run, run.thing(run.decker.network))


def alert(run: Run, network: Thing) -> None:
    if wake(run, network.id):
        run.happen(story.ALERT, network.story_entry, 1)
        noticing.look(run)


def wake(run: Run, network: int) -> bool:
    """Whether anything there is fit to fight. On another network it stays unseen until it acts."""
    here = network == run.decker.network
    foes = [thing for thing in run.things if thing.kind in say.FOES and thing.network == network]
    foes = [foe for foe in foes if not foe.marks & (marks.CAPTURED | marks.OUT)]
    for foe in foes:
        if not foe.marks & marks.HOSTILE:
            foe.marks |= marks.HOSTILE | (marks.KNOWN if here else 0)
            run.say(SEEN | ALARM if here else SECRET, say.WAKES, foe.name)
    if foes and here and run.full:
        run.thing(network).keep(full.LEFT_AWAKE)
    return bool(foes)
