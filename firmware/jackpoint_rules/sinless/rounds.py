"""A turn of the full rules: the pools refill, and then all act in the order of their Initiative."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import noticing
from jackpoint_rules.sinless import alert, defence, fight, keys, limits, marks, menus, rolls, software, turns
from jackpoint_rules.sinless.words import full
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def fighters(run: Run) -> list[Thing]:
    """The hostile entities that have something to do here, quickest first. In AR they fight at the table."""
    host = run.thing(run.decker.system)
    found = [
        thing
        for thing in run.things
        if thing.ratings
        and thing.marks & (marks.RUNNING | marks.SUPPRESSED | marks.SHIFTED) == marks.RUNNING
        and menus.beside(run, thing)
        and thing.ratings[marks.ATTACK]
        and (host.influence or thing.breed != full.RNID)
    ]
    return sorted(found, key=lambda thing: (-thing.initiative, thing.id))


def review(run: Run) -> None:
    alert.review(run)
    if run.decker.running:
        software.review(run)


@saved_step
def settle(run: Run) -> None:
    """In a fight, the turn stays open for a core that has dice and software left."""
    review(run)
    if fighters(run):
        fight.give_letters(run)
    spare_core = run.cores_left and run.decker.loaded_bits and limits.dice_left(run) and fighters(run)
    if run.actions_left <= 0 and not spare_core:
        run.then(advance)


@saved_step
def advance(run: Run) -> None:
    decker = run.decker
    noticing.look(run)
    if decker.trace_left or run.traced:
        turns.trace(run)
    for thing in run.things:
        if thing.kind in say.ENTITIES and not thing.marks & (marks.GONE | marks.SUPPRESSED):
            in_ar = thing.marks & marks.RUNNING and thing.marks & marks.SHIFTED
            if thing.logs_out_on == run.turn:
                keys.log_out(run, thing)
            elif in_ar and thing.system == decker.system:
                run.say(SEEN | CUE, say.FIGHTS_IN_AR, thing.name)
    for foe in fighters(run) if decker.marks & marks.FIGHTING else ():
        if foe.initiative <= decker.initiative:
            run.then(defence.face, foe.id)
    run.then(begin, run.turn + 1)


@saved_step
def begin(run: Run, turn: int) -> None:
    """A fight begins with the first turn that has a foe in it, and ends with the first that has none."""
    decker = run.decker
    run.turn, run.actions_left, run.cores_left = turn, marks.ACTIONS_A_TURN, decker.cores
    run.focus, run.mcp_left = decker.full_focus, decker.mcp
    if turn == 1:  # what a run's start says is in no record
        return
    alert.upkeep(run)
    review(run)
    foes = fighters(run)
    for foe in foes:
        foe.passes_for = 0
        foe.marks |= marks.KNOWN
    if foes:
        fight.give_letters(run)
    if not foes:
        decker.marks &= ~marks.FIGHTING
    elif decker.marks & marks.FIGHTING:
        open_the_turn(run, -1)
    else:
        decker.marks |= marks.FIGHTING
        decker.kismet = max(decker.kismet, decker.full_kismet)
        rolls.roll(run, full.INITIATIVE, [(say.FOCUS, decker.full_focus)], 0, open_the_turn)


@saved_step
def open_the_turn(run: Run, successes: int) -> None:
    """With -1, Initiative stands as it is. The decker wins a tie."""
    decker = run.decker
    if successes >= 0:
        decker.initiative = decker.reaction + successes
        run.say(SEEN | CUE, full.INITIATIVE_IS, decker.initiative)
    for foe in fighters(run):
        if foe.initiative > decker.initiative:
            run.then(defence.face, foe.id)
    run.then(settle)
