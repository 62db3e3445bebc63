"""Other players' decks on the same host. Each keeps its own tally and IC, and resists its own damage.

`Run.tell` says what this deck has caused, and the companion brings it to the others' `hear`, perhaps late.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import RELAY, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import enemy_attacks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.ic import rivals
from jackpoint_rules.sr3.operations import for_others, personas
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import claims, corrections, new_things, shared_host, sheaf
from jackpoint_rules.sr3.words import advanced, combat, fighting, shared, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

_SHOWN = (
    sheet.BOD,
    sheet.EVASION,
    sheet.MASKING,
    sheet.SENSOR,
    sheet.SLEAZE,
    sheet.COMPUTER,
    fighting.INTRUDING,
)


def hear(run: Run, word: int, host: str, *facts: Any) -> None:
    if word in shared.CORRECTIONS:
        corrections.hear(run, word, host, *facts)
    elif word == shared.SET:
        corrections.set_device(run, 0, *facts[2:5])
    elif word not in shared.ABOUT_A_DECKER:
        if word == shared.TAKEN and run.regained:
            claims.contest(run, host, *facts)
        shared_host.hear(run, word, host, facts[0] if facts else 0)
    elif host == run.system.name:
        present = [
            icon for icon in run.ic_with(marks.PERSONA) if icon.type == combat.PEER and icon.name == facts[0]
        ]
        if word == shared.ARRIVED:
            announce(run)
        elif word == shared.PRESENT:
            _meet(run, present, *facts)
        elif present and word == shared.LEFT:
            if present[0].marks & marks.KNOWN:
                run.say(SEEN, shared.PEER_GONE, run.label(present[0]))
            sheaf.remove(run, present[0])
        elif present and facts[1] == run.decker.name:
            if word == shared.ATTACK:
                _attacked(run, present[0], *facts[2:])
            else:
                _acted_on(run, present[0], *facts[2:])


def tell_of_setting(run: Run, entry: int, setting: int, rest: int) -> None:
    """A trigger may set a device of any host. The companion looks up which, and fills in the names."""
    run.say(RELAY, shared.SET, "", "", "", entry, setting, rest)


@saved_step
def announce(run: Run) -> None:
    decker, intruding = run.decker, int(not run.system.tag(systems.ACCOUNT))
    levels = list(decker.persona) + [run.utility(sheet.SLEAZE), decker.computer, intruding]
    if not run.marks & marks.ICONLESS:
        run.tell(shared.PRESENT, decker.name, decker.icon, rolls.mpcp(run), *levels)


def _meet(run: Run, present: list[Thing], name: str, damage: int, mpcp: int, *levels: int) -> None:
    icon = present[0] if present else new_things.make(run, Thing(kind=marks.IC, type=combat.PEER, name=name))
    if damage != icon.damage and icon.marks & marks.KNOWN:
        run.say(SEEN, shared.PEER_DAMAGE, run.label(icon), damage)
    icon.rating, icon.damage = mpcp, damage
    for word, level in zip(_SHOWN, levels):
        icon.set(word, level)
    if not present:
        sheaf.wake(run, icon)
        announce(run)


def strike(run: Run, icon: Thing, kind: int, power: int, level: int, successes: int) -> None:
    run.say(SEEN, shared.HIT_SENT, run.label(icon))
    kind = sheet.ATTACK if kind == fighting.IMPROVISED else kind
    run.tell(shared.ATTACK, run.decker.name, icon.name, kind, power, level, successes)


def _attacked(run: Run, icon: Thing, kind: int, power: int, level: int, successes: int) -> None:
    icon.marks |= marks.KNOWN | marks.TYPE_KNOWN
    enemy_attacks.connect(run, rivals.arm(run, icon, kind, power, level), power, successes)
    run.then(announce)


def _acted_on(run: Run, icon: Thing, word: int, name: str, amount: int) -> None:
    icon.marks |= marks.KNOWN | marks.TYPE_KNOWN
    if word in (advanced.RESTRICT_ICON, advanced.EXPOSE_ICON):
        personas.suffer(run, icon, word, amount)
    else:
        for_others.receive(run, icon, word, name, amount)
