"""Leaving the Matrix: Graceful Logoff, jacking out, dump shock, and what the run leaves behind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import CUE, END, KEEP, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import wounds
from jackpoint_rules.sr3.core import rolls, security, system_test
from jackpoint_rules.sr3.frames import travel
from jackpoint_rules.sr3.ic import trace as trace_ic
from jackpoint_rules.sr3.systems import sections, visits
from jackpoint_rules.sr3.words import combat, frames, gear, haul, ops, shared, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


_SHOCK: Final = {
    sheet.BLUE: sheet.LIGHT,
    sheet.GREEN: sheet.MODERATE,
    sheet.ORANGE: sheet.SERIOUS,
    sheet.RED: sheet.DEADLY,
}


def _traces(run: Run) -> list[Thing]:
    return [ic for ic in run.marked(marks.IC, marks.LOCATING) if ic.marks & marks.RUNNING]


def shake_traces(run: Run, thing: Thing, pool: int) -> None:
    system_test.make(run, thing, pool, [(trace.type, trace.rating) for trace in _traces(run)])


def log_off(run: Run, thing: Thing, net: int) -> None:
    if _traces(run):
        run.say(SECRET, combat.TRACE_SHAKEN)
    run.say(SEEN, ops.LOGGED_OFF)
    visits.let_go(run)
    finish(run)


@saved_step
def jack_out(run: Run, thing: Thing | None = None, amount: int = 0) -> None:
    run.say(SEEN, ops.JACKED_OUT)
    dump(run, True)


def pack_up(run: Run, thing: Thing, amount: int) -> None:
    run.say(SEEN, ops.PACKED_UP)
    finish(run)


@saved_step
def dump(run: Run, final: bool) -> None:
    """Throw the decker out with shock, which a tortoise is spared. Unless it is `final`, the run goes on."""
    run.cancel()
    if run.marked(marks.IC, marks.LOCATING):
        trace_ic.linger(run)
    visits.let_go(run)
    if run.system.realm != marks.OFFLINE and not run.marks & marks.ICONLESS:
        _shock(run)
    run.then(come_to, final)


def _shock(run: Run) -> None:
    power, level = security.rating(run.system, sheet.SECURITY), _SHOCK[run.system.code]
    if run.marks & marks.ULTRAVIOLET:
        filtered = run.decker.tag(gear.ICCM)
        power, level = power + 4 - 2 * filtered, sheet.SERIOUS if filtered else sheet.DEADLY
    step = awaiting(wounds.suffer, sheet.STUN, level, 0)
    rolls.decker_roll(run, (combat.DUMP_SHOCK,), run.decker.willpower, [(sheet.POWER, power)], 0, *step)


@saved_step
def come_to(run: Run, final: bool) -> None:
    if wounds.is_down(run):
        wounds.check(run)
    elif final or run.decker.icon == marks.BOXES:
        finish(run)
    else:
        visits.go_offline(run)


def finish(run: Run) -> None:
    run.cancel()
    run.over = True
    decker = run.decker
    run.tell(shared.LEFT, decker.name)
    if any(program.tag(frames.AWAY) for program in run.programs):
        travel.leave_behind(run)
    for phrase in run.haul:
        run.say(KEEP | (SECRET if phrase[0] in haul.SECRETS else SEEN), *phrase)
    for tag, word in ((gear.BURNT, haul.BURNT_MPCP), (gear.KARMA_USED, haul.KARMA_SPENT)):
        if decker.tag(tag):
            run.say(SEEN | KEEP, word, decker.tag(tag))
    if decker.stun or decker.physical:
        run.say(SEEN | KEEP, ops.TOOK_WOUNDS, decker.stun, decker.physical)
    for section, tally in enumerate(run.tallies):
        here = section == run.system.id
        if section and (tally or here or run.left[section]):
            system = run.system if here else sections.peek(run, section)
            tally = run.tallies[system.tally_place]
            if isinstance(system.name, str) and (
                tally or system.alert != sheet.NO_ALERT or system.tag(systems.DOWN)
            ):
                run.say(KEEP, haul.LEFT_SYSTEM, system.name, tally, (system.alert,))
    run.say(SEEN | CUE | END, words.RUN_OVER)
