"""Intercept Data: uploading a sniffer, setting it on a subsystem, and disguising it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import system_test, verbs
from jackpoint_rules.sr3.frames import work
from jackpoint_rules.sr3.operations import files, transfers
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import new_things
from jackpoint_rules.sr3.words import advanced, gear, haul, results, sheet, systems, utilities

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run


def _copies(run: Run) -> list[Thing]:
    """On the host, or on their way there."""
    return [file for file in run.things if file.tag(advanced.UPLOAD_SNIFFER) and not file.marks & marks.GONE]


def obstacle(run: Run, word: int) -> Phrase | None:
    copies = _copies(run)
    if word == advanced.UPLOAD_SNIFFER:
        return verbs.not_offered() if copies or not run.utility(utilities.SNIFFER) else None
    return (
        None if copies and not copies[0].marks & marks.MOVING else (results.FIRST, (advanced.UPLOAD_SNIFFER,))
    )


def upload(run: Run, subsystem: Thing, net: int) -> None:
    copy = Thing(name=(utilities.SNIFFER,), size=run.program(utilities.SNIFFER).size or 1)
    copy.marks, copy.tags = marks.KNOWN | marks.COPIED, [(advanced.UPLOAD_SNIFFER, 1)]
    transfers.send(run, new_things.make(run, copy), net)


def intercept(run: Run, subsystem: Thing, net: int) -> None:
    """The Control Test that disguises it is part of the same action. A superuser's needs no disguise."""
    files.leave_behind(run, subsystem, net, haul.LEFT_BEHIND, (utilities.SNIFFER,))
    run.visit.set(advanced.INTERCEPT, subsystem.id)
    if not run.corrected:
        files.cover(run, (utilities.SNIFFER,), sheet.CONTROL)
        return
    for copy in _copies(run):
        copy.marks |= marks.GONE
    program, run.doing = run.thing(run.using), advanced.DISGUISE
    if program.marks & marks.FRAME or program.tag(gear.ORDER):
        work.attempt(run, program, subsystem, work.skill(run, program), 0)
    elif run.system.tag(systems.ACCOUNT) == systems.SUPERUSER:
        disguised(run, subsystem, net)
    else:
        system_test.make(run, subsystem, 0, [])
    run.then(check)


def disguised(run: Run, subsystem: Thing, net: int) -> None:
    files.forge(run, subsystem, net)
    if run.corrected:
        run.visit.set(advanced.INTERCEPT, 0)


@saved_step
def check(run: Run) -> None:
    if run.visit.tag(advanced.INTERCEPT):
        run.say(SEEN, results.SNIFFER_EXPOSED)
        files.cover(run, (utilities.SNIFFER,), sheet.CONTROL)
