"""A sprite's tasks: its powers and its fights. The deck rolls for it, and it does one thing at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE, OPEN_TARGET, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import attacks, damage, tactics
from jackpoint_rules.sr6.core import conditions, ending, persona, pooling
from jackpoint_rules.sr6.hosts import alarms
from jackpoint_rules.sr6.operations import devices
from jackpoint_rules.sr6.words import news, resonance, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


# The two parts of the defence against each power that has one.
_RESISTED: Final = {
    resonance.COOKIE: (stats.INTUITION, stats.FIREWALL),
    resonance.ELECTRON_STORM: (stats.INTUITION, stats.FIREWALL),
    resonance.TRAP: (stats.WILLPOWER, stats.FIREWALL),
    resonance.OVERRIDE: (kit.RATING, stats.FIREWALL),
    verbs.DATA_SPIKE: (stats.DATA_PROCESSING, stats.FIREWALL),
}
_STORM_NOISE: Final = 2
_HASH_ROUNDS: Final = 10  # for each level
_SHOWN: Final = SEEN | OPEN_TARGET


def kept_up(run: Run, sprite: Thing) -> list[tuple[Thing, list[int]]]:
    return [
        (thing, condition)
        for thing in [run.decker] + run.things
        for condition in thing.conditions
        if condition[marks.BY] == sprite.id and condition[marks.SOURCE] in resonance.POWERS
    ]


def end(run: Run, sprite: Thing, only: int) -> None:
    """Ends that power of its, or with 0 any."""
    for thing, condition in kept_up(run, sprite):
        if only in (0, condition[marks.SOURCE]):
            conditions.drop(thing, condition)
            run.say(SEEN, resonance.FORM_ENDS, (condition[marks.SOURCE],))


def order(run: Run, sprite: Thing, number: int, net: int) -> None:
    word, target = run.test.verb, run.thing(number)
    sprite.tasks -= 1
    sprite.marks &= ~marks.CONTROLLED
    end(run, sprite, 0)
    if word not in resonance.POWERS:
        sprite.marks |= marks.CONTROLLED * (word == resonance.FIGHT)
        run.say(SEEN | CUE * (word == resonance.ERRAND), resonance.ORDERED, sprite.name)
        return
    if word in _RESISTED or word in (resonance.PHANTOM, resonance.DIAGNOSTICS):
        net = _test(run, sprite, target, word)
    if word in (resonance.ELECTRON_STORM, resonance.TRAP):
        alarms.provoke(run, target)
    if net < 0:
        run.say(SEEN, news.RESISTS, target.name)
    else:
        _use(run, sprite, target, word, net)
    _watch(run, sprite)


def _use(run: Run, sprite: Thing, target: Thing, word: int, net: int) -> None:
    told = (
        resonance.POWER_HITS if word in (resonance.PHANTOM, resonance.DIAGNOSTICS) else resonance.USES_POWER
    )
    run.say(SEEN | CUE * bool(target.id), told, sprite.name, (word,), target.name, net)
    if word in (resonance.COOKIE, resonance.CAMOUFLAGE, resonance.WATERMARK):
        target.keep(resonance.KEPT_POWER, [word])
    elif word == resonance.SUPPRESSION:
        target.due_at = max(target.due_at, run.seconds + marks.TURN) + marks.TURN * ((sprite.rating + 1) // 2)
    elif word == resonance.OVERRIDE:
        devices.takes_over(run, target)
    elif word == resonance.ELECTRON_STORM:
        conditions.add(target, word, stats.NOISE, _STORM_NOISE, 0, sprite.id)
        _storm(run, sprite, target)
    else:
        until = run.seconds + marks.TURN * _HASH_ROUNDS * sprite.rating if word == resonance.HASH else 0
        conditions.add(target, word, word, net, until, sprite.id)


def _storm(run: Run, sprite: Thing, target: Thing) -> None:
    damage.inflict(run, sprite, target, damage.soaked(run, target, stats.FIREWALL, sprite.rating))


def _test(run: Run, actor: Thing, target: Thing, word: int) -> int:
    """Gives the net hits. A sprite has an Overwatch Score of its own."""
    pool = tactics.dice(run, actor, stats.CRACKING, stats.LOGIC)
    hits = pools.roll(
        run, (kit.SETS, actor.name, (word,)), pool, marks.HIT, _SHOWN * bool(actor.options & marks.OWN)
    )
    if word not in _RESISTED:
        return hits
    pool = [
        (each, target.rating if each == kit.RATING else persona.stat(run, target, each))
        for each in _RESISTED[word]
    ]
    against = pools.roll(run, (sheet.DEFENDS, target.name), pool + pooling.hindrance(run, target), marks.HIT)
    if actor.options & marks.OWN:
        actor.overwatch += against
    return hits - against


def _watch(run: Run, sprite: Thing) -> None:
    if sprite.overwatch >= marks.CONVERGENCE:
        ending.located(run)
        damage.take_out(run, sprite, news.CONVERGENCE)


def _spike(run: Run, attacker: Thing, target: Thing) -> None:
    net = _test(run, attacker, target, verbs.DATA_SPIKE)
    if net < 0:
        run.say(SEEN, news.MISSES, attacker.name, target.name)
        return
    value = attacker.rating if attacker.kind == software.IC else attacks.half_attack(run, attacker)
    damage.inflict(run, attacker, target, damage.soaked(run, target, stats.FIREWALL, value + net))


def fight(run: Run, sprite: Thing) -> None:
    """It goes for whoever has the decker link-locked, or else for the foe that is most hurt."""
    foes = persona.foes(run)
    if foes:
        target = max(foes, key=lambda foe: (foe.marks & marks.LOCKING, foe.damage, -foe.letter))
        target.grudge = sprite.id
        _spike(run, sprite, target)
        _watch(run, sprite)


def intervene(run: Run, foe: Thing, word: int) -> bool:
    """Whether a storm, a sprite or a decoy keeps this foe's attack from the technomancer."""
    decker = run.decker
    for condition in foe.conditions:
        if condition[marks.SOURCE] == resonance.ELECTRON_STORM and not foe.marks & marks.OFF:
            sprite = run.thing(condition[marks.BY])
            foe.grudge = sprite.id
            _storm(run, sprite, foe)
    if foe.marks & marks.OFF:
        return True
    sprite, foe.grudge = run.thing(foe.grudge), 0
    if sprite.options & marks.OWN and word in (verbs.DATA_SPIKE, software.KILLER, software.BLACK):
        _spike(run, foe, sprite)
        return True
    decoy = persona.shift(decker, resonance.MIRRORED_PERSONA)
    if not decoy:
        return False
    pool = tactics.dice(run, foe, stats.ELECTRONICS, stats.INTUITION)
    if pools.roll(run, (resonance.SEES_THROUGH, foe.name), pool, marks.HIT) >= decoy:
        return False
    conditions.remove(decker, resonance.MIRRORED_PERSONA)
    run.say(SEEN, resonance.DECOY_HIT, foe.name)
    return True
