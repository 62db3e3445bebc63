"""Staging, the three damage tracks, and what happens when one is full."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import ending
from jackpoint_rules.sr3.core.book_tables import BOXES_FOR
from jackpoint_rules.sr3.systems import visits
from jackpoint_rules.sr3.words import combat, fighting, gear, haul, settings, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run


def staged(run: Run, level: int, up: int, down: int) -> tuple[int, int]:
    """The level and its boxes after the attacker's successes and then the defender's; 0 if none is left."""
    if run.settings.tag(settings.NET_STAGING):
        up, down = max(0, up - down), max(0, down - up)
    stage = min(len(sheet.DAMAGE_LEVELS) - 1, sheet.DAMAGE_LEVELS.index(level) + up // 2) - down // 2
    if stage < 0:
        return 0, 0
    level = sheet.DAMAGE_LEVELS[stage]
    return level, BOXES_FOR[level]


def mark(run: Run, track: int, level: int, boxes: int) -> None:
    decker = run.decker
    if track == sheet.ICON:
        decker.icon = min(marks.BOXES, decker.icon + boxes)
        run.say(SEEN | ALARM, combat.ICON_HIT, (level,), decker.icon)
    elif track == sheet.STUN:
        decker.physical += max(0, decker.stun + boxes - marks.BOXES)
        decker.stun = min(marks.BOXES, decker.stun + boxes)
        run.say(SEEN | ALARM | CUE, combat.STUNNED, (level,), decker.stun)
    else:
        decker.physical += boxes
        run.say(SEEN | ALARM | CUE, fighting.WOUNDED, (level,), decker.physical)


def hurt(run: Run, track: int, boxes: int) -> None:
    """Damage from outside the fight, which is not resisted here."""
    mark(run, track, [level for level, least in BOXES_FOR.items() if boxes >= least][-1], boxes)
    run.then(check)


@saved_step
def suffer(run: Run, track: int, level: int, up: int, down: int) -> None:
    level, boxes = staged(run, level, up, down)
    if level:
        mark(run, track, level, boxes)
    else:
        run.say(SEEN, combat.SHRUGGED)


def is_down(run: Run) -> bool:
    return max(run.decker.stun, run.decker.physical) >= marks.BOXES


@saved_step
def check(run: Run) -> None:
    decker = run.decker
    if is_down(run):
        run.say(SEEN | CUE, combat.KNOCKED_OUT)
        if decker.physical > marks.BOXES + decker.tag(gear.BODY):
            run.say(SEEN | CUE, fighting.DEAD)
            run.haul.append((haul.KILLED,))
        elif decker.physical >= marks.BOXES:
            run.say(SEEN | CUE, fighting.DYING)
        visits.let_go(run)
        ending.finish(run)
    elif decker.icon == marks.BOXES and not run.marks & marks.HOOKED:
        run.say(SEEN | CUE, combat.ICON_CRASHED)
        ending.dump(run, True)
