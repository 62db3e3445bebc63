"""What only the GM can judge: a decker who defies a sculpted system, and a stranger who tries the deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import api
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.menu import Menu
from jackpoint_rules.sr3.gm.paths import PAGE, WHAT
from jackpoint_rules.sr3.systems import sculpture
from jackpoint_rules.sr3.words import gear, gm, results, settings, utilities

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run


def rows(run: Run) -> list[Row]:
    found: list[Row] = []
    if sculpture.next_move(run):
        found.append(api.menu_row((gm.DEFIANCE,), (gm.MENUS, gm.DEFIANCE, run.system.id)))
    if run.corrected and any(program.type == utilities.GUARDIAN for program in run.programs):
        found.append(api.menu_row((gm.STRANGER,), (gm.MENUS, gm.STRANGER, 0)))
    return found


def _checks(run: Run) -> int:
    return run.utility(utilities.GUARDIAN) // 2


def menu(run: Run, path: tuple[int, ...]) -> Menu:
    if path[PAGE] == gm.STRANGER:
        return Menu((gm.STRANGER,), [], api.dial((gm.CHECKS_PASSED,), 0, _checks(run), 0))
    word = settings.OFF if run.visit.tag(gear.DEFIANT) else settings.ON
    return Menu((gm.DEFIANCE,), [api.command_row((settings.SET, (gear.DEFIANT,), (word,)), path + (word,))])


def perform(run: Run, path: Path) -> None:
    guardian = run.program(utilities.GUARDIAN)
    if path[PAGE] == gm.DEFIANCE:
        sculpture.switch(run, run.thing(0), 0)
    elif path[WHAT] >= _checks(run):
        run.say(CUE, results.GUARDIAN_PASSED)
    else:
        run.say(CUE, results.GUARDIAN_DENIES)
        if guardian.response == utilities.ALARM:
            run.say(SEEN | ALARM | CUE, results.GUARDIAN_ALARM)
        elif guardian.response == utilities.DEVICE:
            run.say(CUE, results.GUARDIAN_DEVICE)
        elif guardian.response == utilities.JOLT:
            run.say(CUE, results.GUARDIAN_JOLT, run.utility(utilities.GUARDIAN))
