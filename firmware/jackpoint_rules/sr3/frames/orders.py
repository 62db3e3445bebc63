"""Giving a frame its order, or setting a utility with DINAB to work."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import OPEN_TARGET, PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, verbs
from jackpoint_rules.sr3.frames import pace, payload, work
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.words import advanced, frames, gear, ops, results, sheet, utilities
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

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


def _equipped(run: Run, program: Thing, operation: Operation) -> bool:
    utility = operation.utility
    if (
        not utility
        or utility in _PERSONAL
        or operation.before
        or operation.word in (advanced.SCAN_ICON, advanced.UPLOAD_SNIFFER)
    ):
        return False
    if not program.marks & marks.FRAME:
        return bool(utility == program.type and program.tag(utilities.DINAB) > program.tag(gear.DEGRADES))
    errand = utility in _ERRANDS or operation.word in (ops.DOWNLOAD, ops.ANALYZE_SECURITY)
    return bool(payload.rating(run, program, utility) or (errand and program.tag(gear.PILOT)))


def can(run: Run, program: Thing, word: int, thing: Thing) -> bool:
    operation = verbs.find(word)
    asks_the_gm = thing.kind == marks.TOPIC and thing.name[0] == results.ASK_THE_GM
    held = thing.kind == marks.SLAVE and thing.marks & marks.RUNNING
    if (
        asks_the_gm
        or held
        or not _equipped(run, program, operation)
        or (thing.id and not menus.in_sight(thing))
    ):
        return False
    if not verbs.allows(run, operation, thing, marks.LOADED):
        return False
    # Otherwise the obstacle is that the deck lacks the utility, or that the decker's hands are full.
    independent = word in (ops.STRIKE, advanced.LOCATE_PAYDATA) or operation.utility == sheet.SPOOF
    if word == advanced.INTERCEPT and program.marks & marks.FRAME:  # its sniffer is on the host already
        return True
    return independent or not verbs.table_for(operation.on).obstacle(run, operation, thing)


def targets(run: Run, program: Thing, word: int) -> list[Thing]:
    return [thing for thing in menus.targets(run, verbs.find(word).on) if can(run, program, word, thing)]


def abilities(run: Run, program: Thing) -> list[int]:
    found = []
    for aim in _THINGS + _PAGES:
        found += [
            row.word for row in verbs.table_for(aim).TABLE if row.on == aim and _equipped(run, program, row)
        ]
    return found


def give(run: Run, program: Thing, amount: int) -> None:
    tasks = [gear.STAND_BY] + [word for word in abilities(run, program) if targets(run, program, word)][
        :_MOST_ANSWERS
    ]
    answers: list[Phrase] = [(word,) for word in tasks]
    run.ask(PLAYER, (gear.WHAT_ORDER,), answers, min(1, len(tasks) - 1), point, program.id, tasks)


@saved_step
def point(run: Run, number: int, tasks: Sequence[int], answer: int) -> None:
    word = tasks[answer] if answer else 0
    pick(run, targets(run, run.thing(number), word) if word else [], hear, number, word)


def pick(
    run: Run,
    things: list[Thing],
    step: Callable[[Run, int, int, Sequence[int], int], None],
    number: int,
    word: int,
) -> None:
    """Ask which target, if there are several."""
    things = things[:_MOST_ANSWERS]
    answers: list[Phrase] = [(say.THING, run.label(thing)) for thing in things]
    numbers = [thing.id for thing in things] or [0]
    run.ask(PLAYER, (gear.WHICH_TARGET,), answers if len(answers) > 1 else 0, 0, step, number, word, numbers)


def understands(run: Run, program: Thing) -> bool:
    """A pilot must understand an order, and the decker's skill helps it to."""
    pilot, label = program.tag(gear.PILOT), run.label(program)
    dice = (
        pilot
        + min(pilot, run.decker.tag(gear.PROGRAMMING) or run.decker.computer)
        + pace.pool(run, program, pilot)
    )
    if rolls.roll(run, (gear.UNDERSTANDS, label), dice, [(sheet.BASE, _DIFFICULTY)], SEEN | OPEN_TARGET):
        return True
    run.say(SEEN, gear.CONFUSED, label)
    return False


@saved_step
def hear(run: Run, number: int, word: int, targets: Sequence[int], answer: int) -> None:
    program, pilot = run.thing(number), run.thing(number).tag(gear.PILOT)
    label = run.label(program)
    if word and pilot and not understands(run, program):
        return
    if program.ways:
        program.ways = ()
    if not word:
        program.set(frames.CONDITION, 0)
    program.set(gear.ORDER, word)
    program.set(gear.TARGET, targets[answer])
    run.say(SEEN, gear.OBEYS, label, (word or gear.STAND_BY,))
    run.every_turn(work.tick)
    if word and not pilot:
        run.then(work.act, number, 0)
