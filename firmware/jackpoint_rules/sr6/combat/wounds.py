"""Harm to the decker: Matrix damage, soaked with Firewall, and biofeedback, soaked with Willpower."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import news, software, stats

if TYPE_CHECKING:
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.state import Run


def _soak(run: Run, usual: int, program: int) -> Pool:
    """With the program running, the device's rating or Body may stand in."""
    decker = run.decker
    choices = [(usual, persona.stat(run, decker, usual))]
    if program and persona.runs(decker, program):
        choices += [(kit.RATING, decker.rating), (stats.BODY, persona.stat(run, decker, stats.BODY))]
    return [max(choices, key=lambda part: part[1])]


@saved_step
def matrix_damage(run: Run, source: Any, value: int) -> None:
    """`source` is a foe's name, or the phrase for a bomb."""
    is_bomb = source[0] == stats.BOMB_RATING
    program = software.BIOFEEDBACK_FILTER if run.house & marks.FILTER_SOAKS_MATRIX_DAMAGE else 0
    pool = _soak(run, stats.FIREWALL, software.DEFUSE if is_bomb else program)
    more = int(not is_bomb and persona.runs(run.decker, software.VIRTUAL_MACHINE))
    pools.decker_roll(run, (news.SOAK,), pool, marks.HIT, take, source, stats.MATRIX_DAMAGE, value, more)


@saved_step
def biofeedback(run: Run, source: Any, value: int, is_blackout: int) -> None:
    mode = run.decker.mode
    if mode != stats.AR:
        program = 0 if run.house & marks.FILTER_SOAKS_MATRIX_DAMAGE else software.BIOFEEDBACK_FILTER
        kind = stats.PHYSICAL if mode == stats.HOT_SIM and not is_blackout else stats.STUN
        pool = _soak(run, stats.WILLPOWER, program)
        pools.decker_roll(run, (news.SOAK,), pool, marks.HIT, take, source, kind, value, 0)


@saved_step
def take(run: Run, source: Any, kind: int, value: int, unsoakable: int, hits: int) -> None:
    """A technomancer has no deck, and takes Matrix damage as Stun."""
    decker, boxes = run.decker, max(0, value - hits) + unsoakable
    if kind == stats.MATRIX_DAMAGE and not decker.options & marks.TECHNOMANCER:
        decker.damage = min(persona.boxes(decker), decker.damage + boxes)
        run.say(SEEN | ALARM * bool(boxes), news.BLOW, source, decker.name, boxes)
    else:
        kind = stats.PHYSICAL if kind == stats.PHYSICAL else stats.STUN
        hurt(run, kind, boxes)
        run.say(SEEN | (ALARM | CUE) * bool(boxes), news.BURNS, source, decker.name, boxes, (kind,))


def hurt(run: Run, kind: int, boxes: int) -> None:
    decker = run.decker
    if kind == stats.STUN:
        decker.stun = min(persona.track(persona.stat(run, decker, stats.WILLPOWER)), decker.stun + boxes)
    else:
        decker.physical = min(persona.track(persona.stat(run, decker, stats.BODY)), decker.physical + boxes)
