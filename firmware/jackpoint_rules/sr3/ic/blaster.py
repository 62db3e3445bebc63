"""Blaster and sparky IC: gray killers that burn the MPCP when the icon crashes. Sparky burns the body."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import awaiting
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import icon_damage, wounds
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.cyberdeck import interface
from jackpoint_rules.sr3.ic import black
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat, fighting, gear, ops, settings, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def hit(run: Run, weapon: Thing, power: int, successes: int) -> None:
    icon_damage.icon(run, weapon, power, successes)


def burn(run: Run, weapon: Thing, dice: int) -> None:
    decker, sparky = run.decker, weapon.type == combat.SPARKY
    hardening = decker.tag(gear.HARDENING)
    modifiers = [(sheet.MPCP, rolls.mpcp(run)), (gear.HARDENING, hardening), (combat.SPARKY, 2 * sparky)]
    successes = rolls.roll(run, (fighting.BURNS, run.label(weapon, True)), dice, modifiers)
    lost = min(decker.mpcp, successes // 2)
    if lost:
        _lose(run, lost)
    else:
        run.say(SEEN, fighting.CHIPS_HOLD)
    if sparky:
        track = sheet.STUN if run.settings.tag(settings.STUN_SPARKY) else sheet.PHYSICAL
        step = awaiting(wounds.suffer, track, sheet.MODERATE, successes)
        run.then(black.resist, track, gear.BODY, dice - hardening, *step)


def _lose(run: Run, lost: int) -> None:
    """A utility cannot run above the MPCP, unless it is adaptive. With no MPCP, the downloads go too."""
    decker = run.decker
    before = decker.mpcp
    decker.mpcp -= lost
    decker.add(gear.BURNT, lost)
    run.say(SEEN | ALARM | CUE, fighting.BURNT, decker.mpcp)
    interface.tune(run)
    for program in run.programs:
        if decker.mpcp < program.rating <= before and not program.marks & (marks.FRAME | marks.CARGO):
            if program.tag(utilities.ADAPTIVE) and decker.mpcp:
                program.rating = decker.mpcp
                program.damage = min(program.damage, program.rating)
            elif decker.mpcp and decker.icon < marks.BOXES:
                program.marks = program.marks & ~(marks.RUNNING | marks.MOVING) | marks.RUINED
                run.say(SEEN, fighting.TOO_BIG, run.label(program))
    if not decker.mpcp:
        run.haul = [phrase for phrase in run.haul if phrase[0] not in (ops.TOOK_FILE, ops.TOOK_PAYDATA)]
        decker.icon = marks.BOXES
        run.then(wounds.check)


IC[combat.BLASTER] = IC[combat.SPARKY] = Kind(traits=marks.PROACTIVE | marks.GRAY, hit=hit)
