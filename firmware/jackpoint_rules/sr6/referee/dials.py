"""What the GM can change. A number names its stored field, since a board knows no alias."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.kit import control
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.hosts import alarms, ic
from jackpoint_rules.sr6.referee import overruling
from jackpoint_rules.sr6.words import gm, sheet, software, stats

if TYPE_CHECKING:
    from jackpoint_rules.kit.control import Control
    from jackpoint_rules.sr6.state import Run, Thing


_MOST_INITIATIVE: Final = 99
_MOST_BOXES: Final = 20


def controls(run: Run, thing: Thing) -> list[Control]:
    if not thing.id:
        return _of_the_decker(run)
    if thing.marks & marks.DOWN or not thing.kind:
        return []
    if thing.kind == sheet.TOPIC:
        hidden = [control.switch(kit.HIDDEN, marks.OFF)] if thing.marks & marks.OFF else []
        return [control.number(sheet.THRESHOLD, "level", 0, 20)] + hidden
    if thing.kind in software.FOES:
        return _of_a_foe(thing)
    found: list[Control] = [control.number(sheet.MODIFIER, "modifier", -20, 20)]
    noise = control.number(stats.NOISE, "noise", 0, marks.NO_SIGNAL)
    if thing.kind == sheet.AREA:
        return found + [control.switch(sheet.CROWDED, marks.CROWDED)] + [noise] * (not thing.system)
    if persona.network(run, thing) is thing:
        found = _of_a_network(run, thing) + [noise] + found
    if thing.kind == sheet.ICON:
        found += [
            control.number(stats.ENCRYPTION_RATING, "size", 0, 20),
            control.number(stats.BOMB_RATING, "guards", 0, 20),
        ]
    elif thing.kind == sheet.DEVICE:
        found += [
            control.number(stats.MATRIX_DAMAGE, "damage", 0, _MOST_BOXES),
            control.switch(gm.RIGGED, marks.RIGGED),
        ]
    return found + [
        control.action(gm.REVEAL, overruling.reveal),
        control.switch(sheet.SILENT, marks.SILENT),
        control.number(sheet.DEFENCE_HITS, "level", marks.UNROLLED, 20),
        control.switch(sheet.RESEARCHED, marks.RESEARCHED),
        control.action(sheet.HIDES, overruling.hide),
        control.action(sheet.REBOOTS, overruling.reboot),
        control.switch(sheet.POWERED_OFF, marks.OFF),
    ]


def _of_the_decker(run: Run) -> list[Control]:
    found: list[Control] = [
        control.number(stats.OVERWATCH, "overwatch", 0, marks.CONVERGENCE),
        control.number(stats.EDGE, "edge", 0, marks.MOST_EDGE),
        control.number(stats.INITIATIVE, "initiative", 0, _MOST_INITIATIVE),
        control.number(stats.STUN, "stun", 0, _MOST_BOXES),
        control.number(stats.PHYSICAL, "physical", 0, _MOST_BOXES),
        control.number(stats.NOISE, "noise", 0, marks.NO_SIGNAL),
        control.number(sheet.MODIFIER, "modifier", -20, 20),
        control.action(gm.UNPLUG, overruling.unplug),
    ]
    if not run.decker.options & marks.TECHNOMANCER:
        found.insert(3, control.number(stats.MATRIX_DAMAGE, "damage", 0, _MOST_BOXES))
    if not run.agenda:
        found.append(control.action(gm.PASS_A_ROUND, overruling.end_turn))
        found += [control.action(sheet.PASS_AN_HOUR, overruling.pass_an_hour)] * (not persona.foes(run))
    return found


def _of_a_network(run: Run, network: Thing) -> list[Control]:
    found: list[Control] = [control.number(gm.ACCESS, "access", 0, marks.ADMIN)]
    if network.marks & marks.ALARMED:
        found.append(control.action(sheet.END_ALARM, overruling.end_alarm))
    else:
        found.append(control.action(sheet.RAISE_ALARM, alarms.raise_alarm))
    if network.remembers_until > run.seconds:
        found.append(control.action(gm.LOSE, overruling.lose_sight))
    else:
        found.append(control.action(gm.SPOT, overruling.spot))
    if network.id == run.decker.system and ic.unlaunched(run, network):
        found.append(control.action(gm.LAUNCH, overruling.launch))
    if network.kind == sheet.HOST:
        found.append(control.number(sheet.PERSONAS, "size", 1, marks.MOST_PERSONAS))
        found.append(control.number(sheet.PATROL, "guards", 0, 20))
    return found + [control.number(stats.EDGE, "edge", 0, marks.MOST_EDGE)]


def _of_a_foe(foe: Thing) -> list[Control]:
    found: list[Control] = [
        control.number(stats.MATRIX_DAMAGE, "damage", 0, _MOST_BOXES),
        control.number(stats.INITIATIVE, "initiative", 0, _MOST_INITIATIVE),
        control.action(gm.TAKE_OUT, overruling.take_out),
    ]
    if foe.kind != software.IC and not foe.options & marks.OWN:
        found += [
            control.number(stats.EDGE, "edge", 0, marks.MOST_EDGE),
            control.action(gm.SEND_IN, overruling.send_in),
        ]
    return found + [control.action(gm.UNLOCK, overruling.unlock)] * bool(foe.marks & marks.LOCKING)
