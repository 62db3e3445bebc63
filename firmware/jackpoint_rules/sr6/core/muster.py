"""Starts a fight and ends it, and gives each newcomer a letter and an Initiative."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, PLAYER, SECRET, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona, rounds
from jackpoint_rules.sr6.words import labels, news, software

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def fighters(run: Run) -> list[Thing]:
    """The foes, and with them any sprite that has been told to fight."""
    foes = persona.foes(run)
    return foes + run.marked(software.SPRITE, marks.CONTROLLED) if foes else foes


def show(run: Run, foe: Thing) -> None:
    """It takes the first letter that is free."""
    foe.marks |= marks.KNOWN
    foe.spotted_until = marks.FOR_GOOD
    taken = [each.letter for each in run.things if not each.marks & marks.OFF]
    foe.letter = foe.letter or min(each for each in range(1, len(taken) + 2) if each not in taken)


def show_foes(run: Run) -> None:
    """Nobody fights unseen. IC has its letter from its launch."""
    for foe in persona.foes(run):
        if not (foe.letter and foe.marks & marks.KNOWN):
            show(run, foe)
            run.say(SEEN | ALARM | CUE, news.COMES, foe.name)


def call_the_roll(run: Run) -> None:
    decker, present = run.decker, fighters(run)
    show_foes(run)
    if decker.options & marks.FIGHTING and not present:
        _end(run)
    for each in present:
        if not each.initiative:
            _joins(run, each)
    if present and not decker.options & marks.FIGHTING:
        decker.options |= marks.FIGHTING
        if not decker.initiative:  # the GM may have set it, for a firefight
            _roll_own(run)


def _joins(run: Run, thing: Thing) -> None:
    base, dice = rounds.initiative(run, thing)
    thing.initiative = base + run.dice.roll(dice)
    run.say(SECRET, news.INITIATIVE_IS, thing.name, thing.initiative)


def _roll_own(run: Run) -> None:
    base, dice = rounds.initiative(run, run.decker)
    if run.decker.marks & marks.REAL_DICE:
        run.ask(PLAYER, (labels.ROLL_INITIATIVE, dice), 6 * dice, 7 * dice // 2, rolled, base, dice)
    else:
        run.then(rolled, base, dice, run.dice.roll(dice))


@saved_step
def rolled(run: Run, base: int, dice: int, total: int) -> None:
    run.decker.initiative = base + max(dice, total)
    run.say(SEEN, news.INITIATIVE_IS, run.decker.name, run.decker.initiative)


def _end(run: Run) -> None:
    run.decker.options &= ~marks.FIGHTING
    run.decker.initiative = 0
    for thing in run.things:
        if thing.kind in software.FOES and thing.initiative:
            thing.initiative = 0
            thing.marks &= ~marks.CONTROLLED
    run.say(SEEN, news.FIGHT_OVER)
