"""A test's target number as far as the player can tell, and the pool dice that OK gives it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import rolls, security, system_test, turns, verbs
from jackpoint_rules.sr3.operations import for_others
from jackpoint_rules.sr3.places import SENSOR
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.words import advanced, fighting, results, settings, sheet

if TYPE_CHECKING:
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run, Thing


def parts(run: Run, operation: Operation, thing: Thing) -> Modifiers:
    """The first is the base, which is 0 if it has not been learned. A verb that shows no target has none."""
    system, subsystem = security.opponent(run, thing), verbs.tested(operation, thing)
    if subsystem:
        base = subsystem, security.believed(run, system, subsystem)
        rest = system_test.help_and_hurt(run, operation, thing, system)
        if run.corrected and operation.before == for_others.choose:
            rest.append((results.FOR_ANOTHER, for_others.HARDER))
            if subsystem == sheet.ACCESS:  # it is that of the system which is picked next
                base = subsystem, 0
        elif revisions.is_guided(run) and operation.word in advanced.BY_SENSOR:
            rest.append((sheet.SENSOR, -run.decker.persona[SENSOR]))
    elif operation.word == advanced.CLEAN_FILE:
        base = sheet.RATING, thing.rating if thing.marks & marks.RATING_KNOWN or run.open_numbers else 0
        rest = [(operation.utility, -run.utility(operation.utility))] + rolls.computer_hindrances(run)
    elif operation.effect == decker_attacks.attack:
        known = thing.tag(fighting.ANALYZED) or run.open_numbers
        base, *rest = decker_attacks.to_hit(run, thing, run.program(operation.utility), bool(known))
        if not security.believed(run, system, sheet.SECURITY):
            base = sheet.SECURITY, 0
    else:
        return []
    return [base] + rest + [(settings.NUDGE, run.nudge)]


def target(run: Run, known: Modifiers) -> int | None:
    return rolls.target_number(known) if known and known[0][1] else None


def usual_pool(run: Run, dice: int, target: int | None) -> int:
    """By the standing order, which always leaves a die. A run that has no such order spends more freely."""
    if not revisions.is_guided(run):
        return min(dice, run.pool) // (2 if turns.attackers(run) else 1)
    order = run.settings.tag(settings.POOL_ORDER)
    if target == rolls.LOWEST_TARGET or order == settings.NO_DICE:
        return 0
    return min(dice, max(0, run.pool - 1) if order == settings.ALL_BUT_ONE else run.pool // 2)


def pool_for(run: Run, operation: Operation, thing: Thing) -> int:
    return usual_pool(run, menus.dice(run, operation), target(run, parts(run, operation, thing)))
