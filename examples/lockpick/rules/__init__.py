"""Lockpick, the smallest whole ruleset: open a lock's pins before the guard comes back."""

from __future__ import annotations

from typing import Final

from jackpoint_rules.lockpick import state
from jackpoint_rules.lockpick.words import lock

from jackpoint_rules import api
from jackpoint_rules.api import CUE, END, EXIT, OPEN_TARGET, PLAYER, SEEN, Menu, View, engine, words

_PICK: Final = 2


def start(scenario: api.Scenario, dice: api.Dice) -> state.Run:
    run = state.Run()
    engine.start(run, scenario, dice)
    return run


def choices(run: state.Run, who: int, path: api.Path) -> Menu:
    return engine.choices(run, who, path, _menu)


def apply(run: state.Run, command: api.Path, dice: api.Dice) -> list[api.Event]:
    return engine.apply(run, command, dice, _menu, _perform)


def view(run: state.Run, who: int) -> View:
    return View((words.NAME, run.name), (lock.TRIES, run.tries), (lock.PINS, run.pins), (0, 0))


def _menu(run: state.Run, who: int, path: api.Path) -> Menu:
    """A command is a menu's path and one more number. The engine keeps paths of one for its questions."""
    if who != PLAYER:
        return Menu(None, [])
    if not path:
        return Menu(None, [api.menu_row((lock.PICK,), (_PICK,))])
    if path[0] == EXIT:
        return Menu(None, [api.command_row((lock.GIVE_UP,), (EXIT, 0))])
    return Menu((lock.PICK,), [api.command_row((lock.ROLL_DICE, run.skill), (_PICK, 0))])


def _perform(run: state.Run, who: int, path: api.Path) -> None:
    if path[0] == _PICK:
        faces = [run.dice.roll() for _ in range(run.skill)]
        hits = sum(face >= run.rating for face in faces)
        working = [(lock.RATING, run.rating)]
        run.events.append(api.roll_event(SEEN | OPEN_TARGET, (lock.PICK,), faces, run.rating, hits, working))
        run.pins, run.tries = max(0, run.pins - hits), run.tries - 1
    if path[0] == EXIT or not run.pins or not run.tries:
        run.over = True
        run.say(SEEN | CUE | END, lock.STILL_SHUT if run.pins else lock.OPENED)
