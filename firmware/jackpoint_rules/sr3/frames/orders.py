"""Giving a frame its order, or setting a utility with DINAB to work."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import OPEN_TARGET, PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, verbs
from jackpoint_rules.sr3.frames import work
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.words import advanced, gear, ops, results, sheet, utilities
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run, Thing

_THINGS = (marks.IC, marks.SELF, marks.FILE, marks.SLAVE, marks.LINK, marks.TOPIC)
_PAGES = (marks.SYSTEM, marks.ADMIN, marks.COMMS, marks.SUBSYSTEM)
# A pilot tries these even without the utility.
_ERRANDS = (sheet.BROWSE, sheet.DECRYPT)
# These need the decker in person.
_PERSONAL = (
    sheet.DECEPTION,
    utilities.CLOAK,
    utilities.COMMLINK,
    utilities.REMOTE_CONTROL,
    utilities.BATTLETAC,
)
_MOST_ANSWERS: Final = 12
_DIFFICULTY: Final = 4


def _equipped(program: Thing, operation: Operation) -> bool:
    utility = operation.utility
    if not utility or utility in _PERSONAL or operation.before or operation.word == advanced.SCAN_ICON:
        return False
    if not program.marks & marks.FRAME:
        return bool(utility == program.type and program.tag(utilities.DINAB) > program.tag(gear.DEGRADES))
    errand = utility in _ERRANDS or operation.word in (ops.DOWNLOAD, ops.ANALYZE_SECURITY)
    return bool(program.tag(utility) or (errand and program.tag(gear.PILOT)))


def can(run: Run, program: Thing, word: int, thing: Thing) -> bool:
    operation = verbs.find(word)
    asks_the_gm = thing.kind == marks.TOPIC and thing.name[0] == results.ASK_THE_GM
    held = thing.kind == marks.SLAVE and thing.marks & marks.RUNNING
    if asks_the_gm or held or not _equipped(program, operation) or (thing.id and not menus.in_sight(thing)):
        return False
    if not verbs.allows(run, operation, thing, marks.LOADED):
        return False
    # Otherwise the obstacle is that the deck lacks the utility, or that the decker's hands are full.
    independent = word in (ops.STRIKE, advanced.LOCATE_PAYDATA) or operation.utility == sheet.SPOOF
    return independent or not verbs.table_for(operation.on).obstacle(run, operation, thing)


def _targets(run: Run, program: Thing, word: int) -> list[Thing]:
    return [thing for thing in menus.targets(run, verbs.find(word).on) if can(run, program, word, thing)]


def give(run: Run, program: Thing, amount: int) -> None:
    tasks = [gear.STAND_BY]
    for aim in _THINGS + _PAGES:
        known = [row.word for row in verbs.table_for(aim).TABLE if row.on == aim and _equipped(program, row)]
        tasks += [word for word in known if _targets(run, program, word)]
    tasks = tasks[: 1 + _MOST_ANSWERS]
    answers: list[Phrase] = [(word,) for word in tasks]
    run.ask(PLAYER, (gear.WHAT_ORDER,), answers, min(1, len(tasks) - 1), point, program.id, tasks)


@saved_step
def point(run: Run, number: int, tasks: Sequence[int], answer: int) -> None:
    word = tasks[answer] if answer else 0
    things = _targets(run, run.thing(number), word)[:_MOST_ANSWERS] if word else []
    answers: list[Phrase] = [(say.THING, run.label(thing)) for thing in things]
    step = awaiting(hear, number, word, [thing.id for thing in things] or [0])
    run.ask(PLAYER, (gear.WHICH_TARGET,), answers if len(answers) > 1 else 0, 0, *step)


@saved_step
def hear(run: Run, number: int, word: int, targets: Sequence[int], answer: int) -> None:
    """A pilot must understand the order, and the decker's skill helps it to."""
    program, pilot = run.thing(number), run.thing(number).tag(gear.PILOT)
    label = run.label(program)
    if word and pilot:
        dice = pilot + min(pilot, run.decker.tag(gear.PROGRAMMING) or run.decker.computer)
        if not rolls.roll(
            run, (gear.UNDERSTANDS, label), dice, [(sheet.BASE, _DIFFICULTY)], SEEN | OPEN_TARGET
        ):
            run.say(SEEN, gear.CONFUSED, label)
            return
    program.set(gear.ORDER, word)
    program.set(gear.TARGET, targets[answer])
    run.say(SEEN, gear.OBEYS, label, (word or gear.STAND_BY,))
    run.every_turn(work.tick)
    if word and not pilot:
        run.then(work.act, number, 0)
