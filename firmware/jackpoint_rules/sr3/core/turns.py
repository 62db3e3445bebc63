"""Initiative, passes and actions.

Everybody with Initiative left acts once a pass, highest first, and each pass costs 10. `advance` plays
the IC until it is the decker's move again.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import FLAGS, GM, PLAYER, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import enemy_attacks
from jackpoint_rules.sr3.core import security
from jackpoint_rules.sr3.operations import transfers
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import fighting, ops, settings

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

PASS: Final = 10
_TURN_SECONDS: Final = 3
_LINES_AT_ONCE: Final = 8  # a record is whole in memory, so a crowded fight takes several


def attackers(run: Run) -> list[Thing]:
    """The IC that takes turns. The player can see all of it, so a fight is never a secret."""
    return [ic for ic in run.ic_with(marks.PROACTIVE) if not ic.marks & (marks.LOCATING | marks.LURKING)]


def fresh_actions(run: Run) -> tuple[int, int]:
    """The Free and Simple actions of a pass, once each monitored operation has taken one."""
    held = len(run.marked(marks.SLAVE, marks.RUNNING)) - len(run.marked(marks.SLAVE, marks.HELD_BY_A_PROGRAM))
    return (0, 3 - held) if held else (1, 2)


def affords(run: Run, cost: int) -> bool:
    return cost <= run.simple and (cost != marks.FREE or run.free + run.simple > 0)


def spend(run: Run, cost: int) -> None:
    if cost == marks.FREE and run.free:
        run.free = 0
    elif cost != marks.NO_ACTION:
        run.simple -= max(cost, marks.SIMPLE)


@saved_step
def settle(run: Run) -> None:
    if run.simple <= 0:
        advance(run)


def wait(run: Run, thing: Thing, amount: int) -> None:
    run.simple = 0
    if not attackers(run):
        run.decker.initiative = 0


@saved_step
def advance(run: Run, answer: int = 0) -> None:
    decker, floor, holding = run.decker, run.passes * PASS, run.marks & marks.HOLDING
    waiting = [ic for ic in attackers(run) if ic.acted < run.passes]
    best = max([floor] + [ic.initiative for ic in waiting])
    if best == floor if holding else decker.acted < run.passes and floor < decker.initiative >= best:
        decker.acted = run.passes
        free, run.simple = fresh_actions(run)
        run.free = run.free if holding else free
        run.marks &= ~marks.HOLDING
    elif best > floor and sum(event[FLAGS] & SEEN for event in run.events) >= _LINES_AT_ONCE:
        run.ask(PLAYER, (fighting.MORE_TO_COME,), [(fighting.GO_ON,)], 0, advance)
    elif best > floor:
        ic = next(ic for ic in waiting if ic.initiative == best)
        ic.acted = run.passes
        run.then(enemy_attacks.act, ic.id)
        run.then(security.check_sheaf)
        run.then(advance)
    else:
        paced = run.settings.tag(settings.TABLE_PACE) and run.system.realm != marks.OFFLINE
        question = settings.NEXT_PASS, run.turn, run.passes + 1
        run.ask(GM, question, [(settings.ADVANCE,)] if paced else 0, 0, next_pass)


@saved_step
def next_pass(run: Run, answer: int) -> None:
    run.passes += 1
    if max([run.decker.initiative] + [ic.initiative for ic in attackers(run)]) > run.passes * PASS:
        advance(run)
        return
    if any(thing.marks & marks.MOVING for thing in run.things + run.programs):
        run.then(transfers.flow)
    for ic in run.ic_with(marks.TICKS):
        run.then(IC[ic.type].tick, ic.id)
    for step in run.ticks:
        run.then(step)
    run.seconds += _TURN_SECONDS
    run.then(begin)


@saved_step
def begin(run: Run) -> None:
    decker = run.decker
    run.turn += 1
    run.passes = 0
    run.pool = decker.full_pool
    run.say(SECRET, ops.TURN_BEGINS, run.turn)
    decker.acted = -1
    decker.initiative = ((decker.reaction + 9) // 10 + decker.initiative_dice - 1) * PASS
    if run.marks & marks.ICONLESS:
        decker.initiative = PASS
    if attackers(run):
        enemy_attacks.roll_initiative(run)
    run.then(security.check_sheaf)
    run.then(advance)
