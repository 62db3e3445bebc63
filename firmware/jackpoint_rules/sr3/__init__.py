"""Shadowrun 3: the Matrix and the satlink."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import REVISION, engine
from jackpoint_rules.building import gather
from jackpoint_rules.contract import GM
from jackpoint_rules.sr3 import state
from jackpoint_rules.sr3.core import actions
from jackpoint_rules.sr3.gm import panels
from jackpoint_rules.sr3.player import heat, menus, pictured, recounting
from jackpoint_rules.sr3.player import odds as chances
from jackpoint_rules.sr3.player import shortcuts as buttons

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Path, Scenario
    from jackpoint_rules.dice import Dice
    from jackpoint_rules.menu import Menu, View
    from jackpoint_rules.scenes import Scene, Shortcut
    from jackpoint_rules.sr3.state import Run


def start(scenario: Scenario, dice: Dice) -> Run:
    run = state.Run()
    run.rules = REVISION
    engine.start(run, scenario, dice)
    run.pool = run.decker.full_pool
    return run


def choices(run: Run, who: int, path: Path) -> Menu:
    return engine.choices(run, who, path, menus.menu)


def apply(run: Run, command: Path, dice: Dice) -> list[Event]:
    return engine.apply(run, command, dice, menus.menu, actions.perform)


def view(run: Run, who: int) -> View:
    header = menus.header(run)
    if who == GM:
        panels.describe(run, header)
    elif run.system.ratings:
        heat.show(run, header)
    return header


def present(run: Run, path: Path, menu: Menu) -> Scene | None:
    return pictured.present(run, path, menu)


def odds(run: Run, path: Path) -> int | None:
    return chances.percent(run, path)


def recount(run: Run, events: Sequence[Event]) -> list[Event]:
    return recounting.recount(run, events)


def shortcuts(run: Run, hinted: bool) -> Sequence[Shortcut]:
    return buttons.offered(run, hinted)


gather(__name__)
