"""Shadowrun 6: the Matrix. A scenario of format 1 or 2 plays only `scanner`, on the kit's menus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import engine
from jackpoint_rules.building import gather
from jackpoint_rules.contract import GM
from jackpoint_rules.kit import actions as kit
from jackpoint_rules.kit import gm as controls
from jackpoint_rules.kit import noticing
from jackpoint_rules.kit import recounting as verdicts
from jackpoint_rules.kit.actions import SHARES
from jackpoint_rules.kit.words import MAP
from jackpoint_rules.sr6 import chart, plot, state
from jackpoint_rules.sr6.core import commands, persona, rounds
from jackpoint_rules.sr6.player import home, paths, pictured, recounting
from jackpoint_rules.sr6.player import shortcuts as buttons
from jackpoint_rules.sr6.referee import overview
from jackpoint_rules.sr6.scanner import pictured as scanner
from jackpoint_rules.sr6.scanner import shortcuts as scanner_buttons
from jackpoint_rules.sr6.words.sheet import HITS

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Path, Scenario
    from jackpoint_rules.dice import Dice
    from jackpoint_rules.menu import Menu, View
    from jackpoint_rules.scenes import Scene, Shortcut

__all__ = ["SHARES", "apply", "choices", "present", "recount", "shortcuts", "start", "view"]


def start(scenario: Scenario, dice: Dice) -> state.Run:
    run = state.Run()
    engine.start(run, scenario, dice)
    plot.begin(run)
    if run.full:
        rounds.refresh(run)
    return run


def choices(run: state.Run, who: int, path: Path) -> Menu:
    if tuple(path) == (MAP,):
        return chart.menu(run, who)
    if not run.full:
        return kit.choices(run, who, path)
    menu = engine.choices(run, who, path, _menu)
    if not (path or who == GM or run.agenda):
        home.suggest(run, menu)
    return menu


def apply(run: state.Run, command: Path, dice: Dice) -> list[Event]:
    if not run.full:
        return kit.apply(run, command, dice)
    events = engine.apply(run, command, dice, _menu, _perform)
    noticing.catch_up(run, events)
    return events


def view(run: state.Run, who: int) -> View:
    if not run.full:
        return kit.view(run, who)
    header = persona.header(run)
    if who == GM:
        overview.describe(run, header)
    return header


def present(run: state.Run, path: Path, menu: Menu) -> Scene | None:
    if run.agenda or run.over:
        return None
    if tuple(path) == (MAP,):
        return chart.scene(run)
    return pictured.present(run, path, menu) if run.full else scanner.present(run, path, menu)


def recount(run: state.Run, events: Sequence[Event]) -> list[Event]:
    return recounting.recount(run, events) if run.full else verdicts.with_verdicts(events, HITS)


def shortcuts(run: state.Run, hinted: bool) -> Sequence[Shortcut]:
    return buttons.offered(run, hinted) if run.full else scanner_buttons.offered(run)


def _menu(run: state.Run, who: int, path: Path) -> Menu:
    return controls.menu(run, path) if who == GM else paths.menu(run, path)


def _perform(run: state.Run, who: int, path: Path) -> None:
    if who == GM:
        controls.perform(run, path)
    else:
        commands.perform(run, path)


gather(__name__)
