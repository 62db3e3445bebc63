"""Carries out a command that the menus have allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.kit import rows
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import catalog, conditions, contests, rounds, waiting
from jackpoint_rules.sr6.core.action import AIMED, MAJOR, MINOR
from jackpoint_rules.sr6.player import offers
from jackpoint_rules.sr6.state import Test
from jackpoint_rules.sr6.words import news, verbs

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.sr6.state import Run


def perform(run: Run, path: Path) -> None:
    word, place, option, way = path
    decker, known = run.decker, rows.targets(run)
    thing, action = known[place], catalog.row(run, word)
    takes = catalog.cost(run, action, thing)
    if action.traits & AIMED:
        option = offers.things(run, word, thing)[option].id
    if way >= marks.FORKED:
        way = marks.FORKED + known[way - marks.FORKED].id  # from here on, it has the thing's id
    if takes:
        run.again = ()
        conditions.remove(decker, verbs.JAM_SIGNALS)
        pay(run, takes)
    if takes > MAJOR:
        run.doing = [word, thing.id, option, way]
        waiting.begin(run, takes)
    else:
        run.then(carry_out, word, thing.id, option, way)
    run.then(rounds.after_action, takes)


def pay(run: Run, takes: int) -> None:
    """Four Minor Actions buy a Major, and a Major serves as a Minor."""
    decker = run.decker
    if takes == MINOR and decker.minors:
        decker.minors -= 1
    elif decker.majors:
        decker.majors -= 1
    else:
        decker.minors = max(0, decker.minors - marks.MINORS_A_MAJOR)


@saved_step
def carry_out(run: Run, word: int, number: int, option: int, way: int) -> None:
    thing, action = run.thing(number), catalog.row(run, word)
    run.test = Test(verb=word, target=number, option=option)
    if thing.marks & marks.OFF:
        run.say(SEEN, news.TOO_LATE, (word,))
    elif catalog.needs_roll(run, action, thing):
        run.then(contests.begin, way)
    else:
        if action.takes and run.decker.boost == verbs.SIGNAL_SCREAM:
            run.decker.boost = 0
        action.outcome(run, thing, option, 0)
