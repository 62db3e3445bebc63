"""Picking any operation as a step of a command set: what it is about, the operation, and its target."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import verbs
from jackpoint_rules.sr3.operations import command_sets
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import advanced, gear, ops, results
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run

_ABOUT: Final = {
    marks.FILE: results.A_FILE,
    marks.SLAVE: results.A_DEVICE,
    marks.TOPIC: say.SEARCH,
    marks.LINK: results.A_WAY,
    marks.IC: results.AN_ICON,
    marks.USER: results.A_USER,
    marks.SUBSYSTEM: say.SUBSYSTEMS,
    marks.SYSTEM: say.THIS_SYSTEM,
    marks.ADMIN: say.ADMIN,
    marks.COMMS: say.COMMS,
}
# A set has no icon to move or hide, and no deck to transfer to or from.
_IN_PERSON: Final = (
    ops.LOGON_RTG,
    ops.LOGON_LTG,
    ops.LOGON_HOST,
    ops.DOWNLOAD,
    advanced.BREAK_OUT,
    advanced.DECOY,
    advanced.RELOCATE_TRACE,
    advanced.NULL_OPERATION,
    advanced.ACTIVATE,
    advanced.UPLOAD_SNIFFER,
)
_MOST_ANSWERS: Final = 24  # as many files as a system holds


def _fits(run: Run, operation: Operation, thing: Thing) -> bool:
    """What an earlier step decrypts or edits counts as that."""
    later = Thing(id=thing.id, kind=thing.kind, type=thing.type, marks=thing.marks)
    for word, number in run.script:
        if number == thing.id and word in (ops.DECRYPT_FILE, ops.DECRYPT_SLAVE):
            later.marks &= ~marks.LOCKED
        elif number == thing.id and word == ops.EDIT_FILE:
            later.marks |= marks.EDITED
    if operation.word in _IN_PERSON or not (
        verbs.tested(operation, thing) and verbs.allows(run, operation, later)
    ):
        return False
    return verbs.table_for(operation.on).obstacle(run, operation, thing) != verbs.not_offered()


def steps_for(run: Run, aim: int, things: Sequence[Thing]) -> list[int]:
    rows = [row for row in verbs.table_for(aim).TABLE if row.on == aim]
    return [row.word for row in rows if any(_fits(run, row, thing) for thing in things)]


def choose(run: Run, thing: Thing, amount: int) -> None:
    aims = [aim for aim in _ABOUT if steps_for(run, aim, menus.targets(run, aim))]
    answers: list[Phrase] = [(_ABOUT[aim],) for aim in aims]
    if aims:
        run.ask(PLAYER, (results.WHAT_ABOUT,), answers, 0, which_step, aims)
    else:  # an icon that has crashed can name no operation
        run.say(SEEN, ops.TOO_LATE, (run.doing,))


@saved_step
def which_step(run: Run, aims: Sequence[int], answer: int) -> None:
    steps = steps_for(run, aims[answer], menus.targets(run, aims[answer]))
    if steps:  # the GM may have taken the last of them away meanwhile
        run.ask(PLAYER, (results.WHICH_STEP,), [(word,) for word in steps], 0, which_target, steps)


@saved_step
def which_target(run: Run, steps: Sequence[int], answer: int) -> None:
    operation = verbs.find(steps[answer])
    things = [thing for thing in menus.targets(run, operation.on) if _fits(run, operation, thing)][
        :_MOST_ANSWERS
    ]
    answers: list[Phrase] = [(say.THING, run.label(thing)) for thing in things]
    numbers = [thing.id for thing in things]
    if things:
        run.ask(
            PLAYER, (gear.WHICH_TARGET,), answers if len(things) > 1 else 0, 0, add, operation.word, numbers
        )


@saved_step
def add(run: Run, word: int, numbers: Sequence[int], answer: int) -> None:
    command_sets.write(run, numbers[answer], [word], 0)
