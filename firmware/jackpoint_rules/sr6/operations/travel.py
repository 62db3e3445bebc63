"""Moves the decker between areas and hosts, and out of them all by a reboot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import GM, SEEN
from jackpoint_rules.kit import noticing
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, spotting
from jackpoint_rules.sr6.core import conditions, edge, persona, waiting
from jackpoint_rules.sr6.hosts import ic, patrols
from jackpoint_rules.sr6.operations import access, devices
from jackpoint_rules.sr6.words import sheet
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def move(run: Run, _: Thing, number: int, net: int) -> None:
    decker, area = run.decker, run.thing(number)
    decker.place, decker.scans = number, 0
    run.say(SEEN, kit.YOU_ARE_IN, area.name)
    run.happen(story.ENTERED, area.story_entry)
    if not decker.system:
        decker.body_place = number
    elif run.patrol_due:
        run.patrol_due = run.seconds or 1
    _bring_sprites(run)
    spotting.settle(run)


def enter(run: Run, host: Thing, option: int, net: int) -> None:
    if host.marks & marks.GUARDED:
        question = (sheet.GETS_IN, run.decker.name, host.name)
        run.say(SEEN, *question)
        run.ask(GM, question, [(words.YES,), (words.NO,)], 0, admit, host.id)
    else:
        run.then(admit, host.id, 0)


@saved_step
def admit(run: Run, number: int, refused: int) -> None:
    decker, host = run.decker, run.thing(number)
    host.tried_at = run.seconds + 1
    if refused or host.marks & marks.OFF:
        run.say(SEEN, sheet.KEPT_OUT, host.name)
        return
    if host.system != decker.system:
        decker.cabled_to = number
    arrive(run, number)


def exit_host(run: Run, _: Thing, option: int, net: int) -> None:
    """A host that a cable has led to is left by the same way."""
    decker = run.decker
    arrive(run, 0 if decker.cabled_to == decker.system else run.thing(decker.system).system)
    edge.expire(run)


def arrive(run: Run, system: int) -> None:
    """IC cannot see out of its host, but the host still has in sight a decker who comes back in time."""
    decker = run.decker
    ic.stand_down(run)
    for foe in persona.lockers(run):
        foe.marks ^= marks.LOCKING
    areas = [area.id for area in run.marked(sheet.AREA) if area.system == system] + [0]
    decker.system, decker.place, decker.scans = system, areas[0] if system else decker.body_place, 0
    run.say(SEEN, kit.YOU_ARE_IN, run.thing(system or decker.body_place).name)
    run.patrol_due = 0
    if system:
        host = run.thing(system)
        host.spotted_until = max(host.spotted_until, run.seconds + marks.seconds_visible(0))
        patrols.post(run)
    else:
        decker.cabled_to = 0
    _bring_sprites(run)
    spotting.settle(run)
    run.happen(story.ENTERED, run.thing(system).story_entry)
    noticing.enter(run, run.thing(decker.place))


def _bring_sprites(run: Run) -> None:
    for sprite in run.things:
        if sprite.options & marks.OWN:
            sprite.system = run.decker.system


def reboot(run: Run, _: Thing, option: int, net: int) -> None:
    """The decker is offline until the next round ends. Damage stays, and so does any alarm."""
    decker = run.decker
    run.say(SEEN, sheet.REBOOTED)
    for thing in run.things:
        access.lose(run, thing)
        if thing.kind == sheet.DEVICE:
            devices.release(run, thing)
        if thing.kind in (sheet.HOST, sheet.DEVICE) and thing.remembers_until:
            thing.remembers_until = 0
        if thing.probe and run.house & marks.BACKDOORS_CLOSE_OFFLINE:
            thing.probe = ()
    for thing, condition in conditions.sustained(run):
        conditions.drop(thing, condition)
    decker.overwatch = decker.checked_overwatch = decker.access = decker.crashed = 0
    if decker.system:
        arrive(run, 0)
    edge.expire(run)
    waiting.begin(run, 2 * marks.TURN)
