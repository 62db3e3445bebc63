"""Harm to anything but the decker, and its end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.hosts import ic, spiders
from jackpoint_rules.sr6.operations import access, devices
from jackpoint_rules.sr6.technomancy import powers, sprites
from jackpoint_rules.sr6.words import news, resonance, sheet, software, stats

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def soaked(run: Run, target: Thing, attribute: int, value: int) -> int:
    pool = [(attribute, persona.stat(run, target, attribute))]
    return max(0, value - pools.roll(run, (news.SOAKS, target.name), pool, marks.HIT))


def inflict(run: Run, attacker: Thing, target: Thing, boxes: int) -> None:
    """Matrix damage, after any soaking."""
    boxes += persona.runs(target, software.VIRTUAL_MACHINE)
    target.damage += boxes
    if target.options & marks.OWN:
        run.say(SEEN, news.BLOW, attacker.name, target.name, boxes)
    else:
        run.say(SEEN, news.DEALT, target.name, attacker.name, boxes)
    if boxes and target.options & marks.OWN:
        powers.end(run, target, resonance.ELECTRON_STORM)
    if target.damage >= persona.boxes(target):
        take_out(run, target, news.CRASHES if target.kind in software.FOES else news.IS_BRICKED)


def shock(run: Run, spider: Thing, value: int) -> None:
    """Biofeedback. A spider is in hot sim, so it is Physical unless it comes from Blackout."""
    boxes = soaked(run, spider, stats.WILLPOWER, value)
    kind = stats.STUN if persona.runs(run.decker, software.BLACKOUT) else stats.PHYSICAL
    spider.stun += boxes
    run.say(SEEN, news.SHOCKED, spider.name, run.decker.name, boxes, (kind,))
    if spider.stun >= persona.track(persona.stat(run, spider, stats.WILLPOWER)):
        take_out(run, spider, news.KNOCKED_OUT if kind == stats.STUN else news.DYING)


def take_out(run: Run, thing: Thing, word: int) -> None:
    """For good. `word` tells how."""
    run.say(SEEN * bool(thing.marks & marks.KNOWN) | CUE * (thing.kind != software.IC), word, thing.name)
    disconnect(run, thing)
    if thing.kind == software.IC:
        ic.crash(run, thing)
    elif thing.options & marks.OWN:
        sprites.dissolve(run, thing)
    else:
        thing.marks |= marks.DOWN
        thing.keep(word)
        if thing.kind == software.SPIDER:
            spiders.leave_post(run, thing)


def disconnect(run: Run, thing: Thing) -> None:
    """It drops off the Matrix, with all that it held and all that was held of it."""
    was_locking = thing.marks & marks.LOCKING
    access.lose(run, thing)
    if thing.kind == sheet.DEVICE:
        devices.release(run, thing)
        thing.remembers_until = 0
    thing.marks = thing.marks & ~(marks.KNOWN | marks.LOCKING | marks.LOCKED) | marks.OFF
    thing.spotted_until, thing.defence_hits = 0, marks.UNROLLED
    if thing.probe or thing.conditions:
        thing.probe, thing.conditions = (), ()
    if thing.kind in software.FOES:
        thing.initiative = 0
    if thing.options & marks.TRACES:
        run.decker.access = 0
    if was_locking and not persona.lockers(run):
        run.say(SEEN, news.LOCK_ENDS)
