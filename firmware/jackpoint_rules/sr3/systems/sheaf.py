"""The security sheaf: steps that raise alerts and wake IC, and the decker's chance to notice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SECRET, SEEN
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.combat import blows, enemy_attacks, jacking_out
from jackpoint_rules.sr3.core import rolls, turns
from jackpoint_rules.sr3.ic import bomb, construct, rivals
from jackpoint_rules.sr3.ic import scout as scout_ic
from jackpoint_rules.sr3.places import SENSOR
from jackpoint_rules.sr3.state import IC, Thing
from jackpoint_rules.sr3.systems import new_things, shutdown, tortoise
from jackpoint_rules.sr3.words import combat, gear, ops, shared, sheet, systems
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run


def fire(run: Run) -> None:
    """Fire every step that the tally has reached."""
    system = run.system
    for step, alert in system.sheaf[system.fired :]:
        if step > run.tallies[system.tally_place]:
            break
        system.fired += 1
        run.say(SECRET, ops.SHEAF_STEP, step)
        run.happen(story.STEP, system.story_entry, step)
        raise_alert(run, alert)
        if run.marks & marks.ICONLESS:
            if not tortoise.trigger(run, alert):
                return
            continue
        for ic in run.things:
            if (
                ic.kind == marks.IC
                and ic.step == step
                and not ic.marks & (marks.RUNNING | marks.GONE | marks.SUPPRESSED)
            ):
                wake(run, ic)


def raise_alert(run: Run, alert: int) -> None:
    if alert == sheet.SHUTDOWN:
        shutdown.begin(run)
    elif alert > run.system.alert:
        go_on_alert(run, alert)
        run.tell(shared.ALERT, alert)


def go_on_alert(run: Run, alert: int) -> None:
    system = run.system
    if alert > system.alert:
        system.alert = alert
        overt = alert == sheet.ACTIVE_ALERT or run.open_numbers
        if alert == sheet.ACTIVE_ALERT and revisions.is_guided(run):
            system.set(systems.SEEN_ALERT, alert)
        run.say(CUE | (SEEN | ALARM if overt else 0), ops.ALERT_RAISED, system.name, (alert,))
        run.happen(story.ALERT, system.story_entry, sheet.ALERTS.index(alert))
        if alert == sheet.ACTIVE_ALERT and system.tag(systems.ACCOUNT):
            system.set(systems.ACCOUNT, 0)
            run.say(SEEN, systems.ACCOUNT_LOST)
        for scout in run.marked(marks.IC, marks.LURKING):
            scout_ic.rouse(run, scout)


def spawn(run: Run, kind: int, rating: int) -> Thing:
    """IC or a persona that the scenario does not have."""
    ic = new_things.make(run, Thing(kind=marks.IC, type=kind, rating=rating))
    if IC[kind].traits & marks.PERSONA:
        rivals.equip(run, ic)
    wake(run, ic)
    return ic


@saved_step
def spring(run: Run, number: int) -> None:
    wake(run, run.thing(number))


def wake(run: Run, ic: Thing) -> None:
    traits = IC[ic.type].traits
    if ic.type == combat.SCOUT and run.system.alert == sheet.NO_ALERT:
        ic.marks |= marks.LURKING
    proactive = traits & marks.PROACTIVE and not ic.marks & marks.LURKING
    if proactive and not turns.attackers(run):
        enemy_attacks.roll_decker(run)
    ic.marks |= marks.RUNNING
    run.say(CUE, shared.PEER_HERE if ic.type == combat.PEER else combat.WAKES, run.label(ic, True))
    sensor = run.decker.persona[SENSOR]
    hidden_by = ic.tag(sheet.MASKING) + ic.tag(sheet.SLEAZE) or ic.rating
    successes = rolls.roll(
        run,
        (combat.SENSOR_TEST, run.label(ic, True)),
        sensor,
        [(sheet.RATING, hidden_by), rolls.wounds(run)] + rolls.burdens(run),
    )
    if successes and ic.type == combat.PEER:
        ic.marks |= marks.KNOWN | marks.TYPE_KNOWN
    if successes >= 2:
        ic.marks |= marks.TYPE_KNOWN
    if successes >= 3 or run.open_numbers:
        ic.marks |= marks.RATING_KNOWN | marks.TYPE_KNOWN | marks.KNOWN
    if proactive:
        ic.marks |= marks.KNOWN
        blows.letter(run, ic)
        run.say(SEEN | ALARM, combat.APPEARS, run.label(ic))
        enemy_attacks.roll_ic(run, ic)
        if ic.type == combat.CONSTRUCT:
            construct.unfold(run, ic)
    elif traits & marks.BOMB:
        bomb.explode(run, ic)
    elif ic.marks & marks.TYPE_KNOWN:
        run.say(SEEN | ALARM, combat.NOTICED, run.label(ic))
    elif successes:
        run.say(SEEN, combat.SENSED)
    if ic.marks & (marks.KNOWN | marks.TYPE_KNOWN):
        run.happen(story.MET, ic.story_entry)


def remove(run: Run, ic: Thing) -> None:
    """Take IC away, with nothing added to the tally."""
    ic.marks = ic.marks & ~(marks.RUNNING | marks.LOCATING | marks.SUPPRESSED | marks.LURKING) | marks.GONE
    disband(run, ic)


def disband(run: Run, ic: Thing) -> None:
    """End what it carried, and its hold on the decker."""
    for part in run.marked(marks.IC, marks.CARRIED):
        if part.carrier == ic.id:
            part.marks = marks.CARRIED | marks.GONE
    for word in (gear.RESTRICTED, gear.EXPOSED):
        run.visit.add(word, -ic.tag(word))
        ic.set(word, 0)
    if run.marks & marks.HOOKED:
        jacking_out.unhook(run)
