"""The decker's attacks: Data Spike, Tarpit and Resonance Spike."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.combat import damage
from jackpoint_rules.sr6.core import conditions, edge, persona
from jackpoint_rules.sr6.hosts import alarms
from jackpoint_rules.sr6.words import news, resonance, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_HOGGED: Final = 2  # Data Processing


def strike(run: Run, target: Thing, option: int, net: int) -> None:
    decker, word = run.decker, run.test.verb
    alarms.provoke(run, target)
    if word == resonance.RESONANCE_SPIKE:
        target.marks |= marks.SIGNED
    if net < 0:
        run.say(SEEN, news.MISSES, decker.name, target.name)
        return
    if word == resonance.RESONANCE_SPIKE:
        damage.inflict(run, decker, target, net)
        return
    value = net + 1 if word == verbs.TARPIT else net + half_attack(run, decker)
    if word == verbs.TARPIT:
        conditions.add(target, word, stats.DATA_PROCESSING, -value)
        run.say(SEEN, news.DRAINS, (word,), value, (stats.DATA_PROCESSING,))
    if run.test.boost == verbs.HOG:
        _hog(run, target)
    is_spider = target.kind == software.SPIDER
    if is_spider and (persona.runs(decker, software.BIOFEEDBACK) or persona.runs(decker, software.BLACKOUT)):
        damage.shock(run, target, value)
        return
    taken = damage.soaked(run, target, stats.FIREWALL, value)
    if taken and is_spider and persona.runs(decker, software.LOCKDOWN) and not target.marks & marks.LOCKED:
        target.marks |= marks.LOCKED
        run.say(SEEN, news.LINK_LOCKS, decker.name, target.name)
    damage.inflict(run, decker, target, taken)


def half_attack(run: Run, attacker: Thing) -> int:
    return (persona.stat(run, attacker, stats.ATTACK) + 1) // 2


def _hog(run: Run, target: Thing) -> None:
    """It loses the slot of its first program. Another Hog only makes this last longer."""
    until = run.seconds + marks.TURN * edge.attack_rating(run, run.decker)
    conditions.remove(target, verbs.HOG)
    conditions.add(target, verbs.HOG, stats.DATA_PROCESSING, -_HOGGED, until)
    conditions.add(target, verbs.HOG, verbs.HOG, target.programs & -target.programs, until)
    run.say(SEEN, news.DRAINS, (verbs.HOG,), _HOGGED, (stats.DATA_PROCESSING,))
