"""Savage Worlds: electronic warfare."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import REVISION, engine
from jackpoint_rules.building import gather
from jackpoint_rules.kit import actions as kit
from jackpoint_rules.kit import noticing
from jackpoint_rules.kit.actions import SHARES, apply, view
from jackpoint_rules.kit.words import MAP
from jackpoint_rules.savage import chart, pictured, recounting, state
from jackpoint_rules.savage import shortcuts as buttons

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Path, Scenario
    from jackpoint_rules.dice import Dice
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.scenes import Scene, Shortcut

__all__ = ["SHARES", "apply", "choices", "present", "recount", "shortcuts", "start", "view"]


def start(scenario: Scenario, dice: Dice) -> state.Run:
    run = state.Run()
    run.rules = REVISION
    engine.start(run, scenario, dice)
    noticing.begin(run)
    return run


def choices(run: state.Run, who: int, path: Path) -> Menu:
    return chart.menu(run, who) if tuple(path) == (MAP,) else kit.choices(run, who, path)


def present(run: state.Run, path: Path, menu: Menu) -> Scene | None:
    return pictured.present(run, path, menu)


def recount(run: state.Run, events: Sequence[Event]) -> list[Event]:
    return recounting.recount(run, events)


def shortcuts(run: state.Run, hinted: bool) -> Sequence[Shortcut]:
    return buttons.offered(run, hinted)


gather(__name__)
