"""Scout IC. It probes until it is attacked or an alert starts; then its hits lend dice to other IC."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import ALARM, SECRET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import blows, enemy_attacks
from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.ic import probe
from jackpoint_rules.sr3.state import IC, Kind
from jackpoint_rules.sr3.words import combat, fighting

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing


def watch(run: Run, scout: Thing) -> None:
    if scout.marks & marks.LURKING:
        probe.watch(run, scout)


def rouse(run: Run, scout: Thing) -> None:
    if scout.marks & marks.RUNNING:
        if not turns.attackers(run):
            enemy_attacks.roll_decker(run)
        scout.marks = scout.marks & ~marks.LURKING | marks.KNOWN
        blows.letter(run, scout)
        run.say(SEEN | ALARM, fighting.TURNS_ON_YOU, run.label(scout))
        enemy_attacks.roll_ic(run, scout)


def hit(run: Run, scout: Thing, power: int, successes: int) -> None:
    loan = run.visit.tag(fighting.LOAN)
    run.visit.set(fighting.LOAN, max(loan, min(power, loan + successes)))
    run.say(SECRET, fighting.LENDS, run.label(scout, True), run.visit.tag(fighting.LOAN))


IC[combat.SCOUT] = Kind(traits=marks.PROACTIVE | marks.WATCHES, hit=hit, watch=watch)
