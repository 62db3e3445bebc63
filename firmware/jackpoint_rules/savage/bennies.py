"""Rerolls in the full rules, and how an enemy Wild Card spends its Bennies.

A reroll adds its cause to the test's modifiers, which keeps that from being used twice.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SECRET, SEEN
from jackpoint_rules.savage import marks, menus, rolls
from jackpoint_rules.savage.words import full
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.savage.state import Run, Thing


def foe_spends(run: Run, foe: Thing, kept_back: int) -> bool:
    """A Wild Card's own go first, and then the GM's."""
    decker = run.decker
    if (
        not foe.marks & marks.WILD_CARD
        or menus.held(run, foe)
        or foe.bennies + decker.gm_bennies <= kept_back
    ):
        return False
    if foe.bennies:
        foe.bennies -= 1
    else:
        decker.gm_bennies -= 1
    run.say(SEEN if menus.in_sight(run, foe) else SECRET, full.SPENDS_A_BENNY, foe.name)
    return True


def _with(test: list[Any], cause: int, amount: int) -> list[Any]:
    word, number, wanted, shown, step = test
    return [word, number, wanted, [each for each in shown if each[0] != cause] + [(cause, amount)], step]


def _bought(test: list[Any], thing: Thing) -> list[Any]:
    elan = marks.has_edge(thing.edges, full.ELAN)
    return _with(_with(test, full.ELAN, 2) if elan else test, say.BENNIES, 0)


@saved_step
def after_a_roll(run: Run, test: list[Any], total: int) -> None:
    """A foe rerolls a failure once, and keeps its last Benny to Soak with."""
    word, number, wanted, shown, _ = test
    thing, used = run.thing(number), [each[0] for each in shown]
    free = full.KILLER_INSTINCT if word == say.BACKDOOR else 0
    free = full.RELIABLE if word in (say.ASSIST, say.SUPPORT) else free
    short = total < wanted
    if total == marks.CRITICAL or word == say.RECOVER:  # a Benny ends Shaken outright
        rolls.begin(run, test, total, 1)
    elif (
        free and marks.has_edge(thing.edges, free) and free not in used and total < marks.TARGET + marks.RAISE
    ):
        run.say(SECRET if number and not menus.held(run, thing) else SEEN, full.FREE_REROLL, (free,))
        rolls.throw(run, _with(test, free, 0), total)
    elif number:
        if short and say.BENNIES not in used and foe_spends(run, thing, 1):
            rolls.throw(run, _bought(test, thing), total)
        else:
            rolls.begin(run, test, total, 1)
    elif thing.bennies and run.decker.offer_bennies in (say.ALWAYS, short and say.ON_FAILURE):
        answers: list[Phrase] = [(say.KEEP, total), (say.REROLL, thing.bennies)]
        run.ask(PLAYER, (say.SPEND_BENNY, (word,), total, wanted), answers, 0, reroll, test, total)
    else:
        rolls.begin(run, test, total, 1)


@saved_step
def reroll(run: Run, test: list[Any], best: int, spends: int) -> None:
    if spends and run.decker.bennies:
        run.decker.bennies -= 1
        rolls.throw(run, _bought(test, run.decker), best)
    else:
        rolls.begin(run, test, best, 1)
