"""Initiative, and who acts next. Outside a fight the decker has each round alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import FLAGS, PLAYER, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import tactics
from jackpoint_rules.sr6.core import clock, ending, muster, persona, waiting
from jackpoint_rules.sr6.core.action import MAJOR
from jackpoint_rules.sr6.hosts import ic, patrols, spiders
from jackpoint_rules.sr6.operations import devices, travel
from jackpoint_rules.sr6.words import labels, software, stats

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_MOST_DICE: Final = 5
_MOST_MINORS: Final = 5
_IC_DICE: Final = 3
_A_PAGEFUL: Final = 10  # events that the player sees. A record is whole in memory


def initiative(run: Run, thing: Thing) -> tuple[int, int]:
    """The number that the dice are added to, and how many they are."""
    processing, intuition = (
        persona.stat(run, thing, stats.DATA_PROCESSING),
        persona.stat(run, thing, stats.INTUITION),
    )
    if thing.kind == software.IC:
        return 2 * processing, _IC_DICE
    dice, mode = persona.stat(run, thing, stats.INITIATIVE_DICE), run.decker.mode
    if not thing.id:
        if mode == stats.AR:
            return persona.stat(run, thing, stats.REACTION) + intuition, 1
        dice += stats.MODES.index(mode) + (not run.house & marks.FEWER_INITIATIVE_DICE)
        if (
            thing.options & marks.TECHNOMANCER
            and not run.house & marks.LIVING_INITIATIVE_FROM_DATA_PROCESSING
        ):
            processing = persona.stat(run, thing, stats.LOGIC)
    return intuition + processing, min(_MOST_DICE, dice)


def refresh(run: Run) -> None:
    decker = run.decker
    most = _MOST_MINORS + bool(run.house & marks.SIX_MINORS)
    decker.majors, decker.minors = 1, min(most, 1 + initiative(run, decker)[1])


def is_crowded(run: Run) -> bool:
    """Only what the player sees counts, so that a pause tells them nothing."""
    return sum(event[FLAGS] & SEEN for event in run.events) >= _A_PAGEFUL


@saved_step
def after_action(run: Run, takes: int) -> None:
    decker = run.decker
    run.then(ending.check)
    if run.patrol_due and not run.busy_until:
        run.then(patrols.come_by)
    run.then(take_stock)
    is_spent = takes and not persona.has_major(decker) and not decker.options & marks.BY_HAND
    if is_spent or not (decker.majors or decker.minors):
        run.then(end_turn)


@saved_step
def take_stock(run: Run) -> None:
    run.test = None
    if run.decker.options & marks.FIGHTING or persona.foes(run):
        muster.call_the_roll(run)


@saved_step
def end_turn(run: Run) -> None:
    run.decker.marks |= marks.ACTED
    run.then(advance)


@saved_step
def advance(run: Run) -> None:
    """The highest Initiative that has not acted goes next. Edge, Reaction and Intuition settle a tie."""
    others = muster.fighters(run) if run.decker.options & marks.FIGHTING else []
    actors = [each for each in [run.decker] + others if not each.marks & marks.ACTED]
    if not actors:
        run.then(next_round, 1)
        return
    best = max(actors, key=lambda each: _rank(run, each))
    if not best.id:
        run.then(begin_turn)
    elif is_crowded(run):
        run.ask(PLAYER, (labels.GOES_ON,), [(labels.GO_ON,)], 0, go_on)
    else:
        best.marks |= marks.ACTED
        run.then(tactics.act, best.id)
        run.then(ending.check)
        run.then(take_stock)
        run.then(advance)


def _rank(run: Run, thing: Thing) -> list[int]:
    ties = [persona.stat(run, thing, word) for word in (stats.EDGE, stats.REACTION, stats.INTUITION)]
    return [thing.initiative] + ties + [-thing.id]


@saved_step
def go_on(run: Run, answer: int) -> None:
    run.then(advance)


@saved_step
def next_round(run: Run, turns: int) -> None:
    """IC is launched before the patrol looks, so the decker has a turn between a sighting and its answer."""
    run.then(clock.elapse, turns)
    run.then(ending.check)
    if run.decker.system:
        run.then(ic.respond)
        run.then(patrols.come_by)
    if any(thing.marks & marks.AWAKE for thing in run.things):
        run.then(spiders.search, 0)
    run.then(take_stock)
    run.then(advance)


@saved_step
def begin_turn(run: Run) -> None:
    decker = run.decker
    scrambled = decker.options & marks.SCRAMBLED and not persona.lockers(run)
    decker.options &= ~(marks.DEFENDING | marks.SAVED_MAJOR | marks.SCRAMBLED)
    decker.rebuffed_by = 0
    refresh(run)
    if scrambled:
        travel.reboot(run, decker, 0, 0)
        run.then(after_action, MAJOR)
    elif run.busy_until:
        run.then(waiting.go_on)
    elif any(thing.options & marks.FALSIFIED for thing in run.things):
        devices.keep_up_feeds(run)
