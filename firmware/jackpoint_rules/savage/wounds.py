"""Shaken, Wounds, Soaking and bricking."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, PLAYER, SECRET, SEEN
from jackpoint_rules.savage import blows, logon, marks, menus, rolls
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.savage.state import Run, Thing


def shake(run: Run, thing: Thing) -> None:
    if marks.is_unskilled(thing.kind, thing.ratings):
        run.say(SEEN, say.NEEDS_A_RAISE, thing.name)
    else:
        thing.marks |= marks.SHAKEN
        run.say(SEEN if thing.id else SEEN | ALARM, say.IS_NOW, thing.name, (say.SHAKEN,))


def cracked(run: Run, attacker: int, thing: Thing) -> None:
    """A successful Cracking. As with damage, it Wounds a hacker who is Shaken already."""
    if thing.kind == say.SYSTEM:
        thing.marks = thing.marks & ~marks.CAPTURED | marks.OUT
        run.say(SEEN | CUE, say.IS_BRICKED, thing.name)
    elif thing.kind == say.HACKER and not thing.marks & marks.SHAKEN:
        shake(run, thing)
    elif run.full:
        blows.strike(run, attacker, thing)
    elif thing.id or not run.decker.bennies or run.decker.offer_bennies == say.NEVER:
        hurt(run, thing.id, 0)
    else:
        answers: list[Phrase] = [(words.NO,), (words.YES,)]
        run.ask(PLAYER, (say.SOAK_IT, run.decker.bennies), answers, 1, begin)


@saved_step
def begin(run: Run, soak: int) -> None:
    decker = run.decker
    if soak and decker.bennies:
        decker.bennies -= 1
        rolls.roll(run, say.SOAK, decker, say.VIGOR, marks.TARGET, [], hurt, 0)
    else:
        hurt(run, 0, 0)


@saved_step
def hurt(run: Run, number: int, soak: int) -> None:
    thing = run.thing(number)
    if soak >= marks.TARGET:
        thing.marks &= ~marks.SHAKEN
        run.say(SEEN, say.SOAKED)
        return
    thing.wounds += 1
    run.say(SEEN if number else SEEN | ALARM | CUE, say.WOUNDED, thing.name, thing.wounds)
    drop_or_revive(run, thing)


def drop_or_revive(run: Run, thing: Thing) -> None:
    """An Extra drops at one Wound, and a Wild Card at four. It is back if the GM takes Wounds off."""
    if thing.wounds <= (marks.MOST_WOUNDS if thing.marks & marks.WILD_CARD else 0):
        thing.marks &= ~marks.OUT
    elif not thing.marks & marks.OUT:
        thing.marks = thing.marks & ~marks.CAPTURED | marks.OUT
        run.say(SEEN | CUE if menus.in_sight(run, thing) else SECRET, say.IS_OUT, thing.name)
        if not thing.id:
            logon.leave(run, True)
