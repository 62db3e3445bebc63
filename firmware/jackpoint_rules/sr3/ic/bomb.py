"""Data bombs and Pavlov IC. They ignore the tally, and go off when what they guard is used."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import icon_damage, suppression
from jackpoint_rules.sr3.core import ending, verbs
from jackpoint_rules.sr3.frames import danger
from jackpoint_rules.sr3.state import IC, Kind, Thing
from jackpoint_rules.sr3.words import advanced, combat, fighting, results, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

_HARMLESS = (sheet.ANALYZE, sheet.DECRYPT)


def react(run: Run, bomb: Thing, thing: Thing, net: int) -> int:
    operation = verbs.find(run.doing)
    if net < 0 or operation.utility in _HARMLESS or run.doing == advanced.FORGE:
        return net
    if bomb.tag(fighting.DEFUSED):
        bomb.set(fighting.DEFUSED, 0)
        return net
    blocked = bomb.type == combat.PAVLOV and run.gross <= bomb.rating // 2
    explode(run, bomb)
    if blocked:
        run.say(SEEN, fighting.BLOCKS)
    return -1 if blocked else net


def explode(run: Run, bomb: Thing) -> None:
    bomb.marks |= marks.KNOWN | marks.TYPE_KNOWN
    run.say(SEEN | ALARM, fighting.EXPLODES, run.label(bomb))
    level = sheet.MODERATE if bomb.type == combat.PAVLOV else sheet.DEADLY
    opener = run.thing(run.using)
    if bomb.guards and opener.marks & marks.FRAME:
        danger.struck(run, opener, Thing(level=level), bomb.rating, 0)
    elif run.marks & marks.ICONLESS:
        run.then(ending.dump, False)
    else:
        icon_damage.struck(run, run.label(bomb), bomb.rating, level, bomb.id)
    if bomb.type == combat.DATA_BOMB or not bomb.guards:
        run.then(spent, bomb.id)


@saved_step
def spent(run: Run, number: int) -> None:
    opener = run.thing(run.using if run.thing(number).guards else 0)
    suppression.crash(run, run.thing(number), opener if opener.marks & marks.FRAME else Thing())


def disarm(run: Run, bomb: Thing, net: int) -> None:
    bomb.set(fighting.DEFUSED, 1)
    run.say(SEEN, results.DEFUSED)


IC[combat.DATA_BOMB] = IC[combat.PAVLOV] = Kind(traits=marks.GUARDS | marks.BOMB, react=react)
