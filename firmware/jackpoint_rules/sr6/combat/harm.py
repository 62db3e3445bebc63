"""What each kind of IC, and each of a spider's attacks, does on a hit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import attacks, wounds
from jackpoint_rules.sr6.core import conditions, ending, persona
from jackpoint_rules.sr6.operations import devices
from jackpoint_rules.sr6.words import news, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


@saved_step
def do(run: Run, number: int, word: int, net: int) -> None:
    decker, foe = run.decker, run.thing(number)
    if word in software.DRAINING_IC:
        _drain(run, foe, word, stats.MATRIX_ATTRIBUTES[software.DRAINING_IC.index(word)], net)
    elif word in verbs.ATTACKS:
        _spike(run, foe, word, net)
    elif word in (software.TRACK, verbs.TRACE_ICON):
        run.say(SEEN | ALARM | CUE, news.TRACKED, foe.name, decker.name)
        ending.located(run)
    elif word == verbs.FORCE_ADMIN:
        decker.access = marks.ADMIN
        run.say(SEEN | ALARM, news.BREAKS_IN, foe.name)
    elif word == software.SCRAMBLE:
        decker.options |= marks.SCRAMBLED
        run.say(SEEN | ALARM, news.SCRAMBLED, foe.name)
    elif word == software.CRASH:
        _crash_a_program(run)
    else:
        _wound(run, foe, word, net)


def _wound(run: Run, foe: Thing, word: int, net: int) -> None:
    value = foe.rating + net * bool(word != software.BLASTER or run.house & marks.BLASTER_ADDS_NET)
    if word in (software.BLACK, software.BLASTER, software.KILLER):
        run.then(wounds.matrix_damage, foe.name, value)
    if word in (software.BLACK, software.SPARKY):
        run.then(wounds.biofeedback, foe.name, value, 0)
    if word in (software.BLASTER, software.TAR_BABY):
        run.then(lock, foe.id, -1)


@saved_step
def lock(run: Run, number: int, harm_before: int) -> None:
    """Only if the decker has more Matrix damage or Stun now than `harm_before`."""
    decker, foe = run.decker, run.thing(number)
    if decker.damage + decker.stun > harm_before and not foe.marks & (marks.LOCKING | marks.OFF):
        foe.marks |= marks.LOCKING
        run.say(SEEN | ALARM | CUE, news.LINK_LOCKS, foe.name, decker.name)


def _drain(run: Run, foe: Thing, word: int, attribute: int, amount: int) -> None:
    decker = run.decker
    amount = min(amount, persona.stat(run, decker, attribute))
    if amount:
        conditions.add(decker, word, attribute, -amount, run.seconds + marks.MINUTE, decker.system)
    run.say(SEEN, news.DRAINS, foe.name, amount, (attribute,))


def _spike(run: Run, foe: Thing, word: int, net: int) -> None:
    """A spider who has both programs locks the link first, and then turns to biofeedback."""
    decker = run.decker
    value = net + 1 if word == verbs.TARPIT else net + attacks.half_attack(run, foe)
    if word == verbs.TARPIT:
        _drain(run, foe, word, stats.DATA_PROCESSING, value)
    locks = persona.runs(foe, software.LOCKDOWN) and not foe.marks & marks.LOCKING
    is_blackout = persona.runs(foe, software.BLACKOUT)
    if (is_blackout or persona.runs(foe, software.BIOFEEDBACK)) and decker.mode != stats.AR and not locks:
        run.then(wounds.biofeedback, foe.name, value, int(is_blackout))
        return
    run.then(wounds.matrix_damage, foe.name, value)
    if locks:
        run.then(lock, foe.id, decker.damage + decker.stun)


def _crash_a_program(run: Run) -> None:
    running = [place for place in range(len(software.PROGRAMS)) if run.decker.programs >> place & 1]
    if running:
        chosen = run.dice.roll(1, len(running)) - 1 if running[1:] else 0
        devices.crash_program(run, run.decker, running[chosen], 0)
