"""What every ruleset shares: checking a command against the menus, questions, and running the agenda.

The menus are the only judge of what is legal, so a refusal can reveal nothing that they do not.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import hooks, words
from jackpoint_rules.contract import DEFAULT, DO, GM, HIGHEST, INFO, KIND, LOWEST, OPEN, PATH, PEER, PLAYER
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.state import ASKED, thaw
from jackpoint_rules.story import pages as story_pages
from jackpoint_rules.story import telling, top_rows
from jackpoint_rules.story.places import DUE, PENDING, READIED, SHOWS
from jackpoint_rules.story.words import STORY

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_rules.contract import Event, Path, Row, Scenario
    from jackpoint_rules.dice import Dice
    from jackpoint_rules.state import State

    Menus = Callable[[Any, int, Path], Menu]
    Perform = Callable[[Any, int, Path], None]


def start(state: State, scenario: Scenario, dice: Dice) -> None:
    """Fill a new state from section 0 and run whatever is on its agenda."""
    state.scenario = scenario
    thaw(state, scenario.section(0))
    state.dice = dice
    _run(state)


def choices(state: State, who: int, path: Path, menus: Menus) -> Menu:
    """The game's own menus, and the story's. A question for the player leaves room for nothing else."""
    story = state.storyline
    if story and path and path[0] == STORY:
        return story_pages.menu(state, who, path, menus)
    menu = _of_the_game(state, who, path, menus)
    if story and not (path or menu.dial):
        if who != GM:
            if story[SHOWS] and not (state.agenda and state.agenda[0][ASKED] == who):
                top_rows.add(state, menu)
        elif not state.over:
            menu.rows.append((OPEN, (STORY,), None, (STORY,)))
    return menu


def _of_the_game(state: State, who: int, path: Path, menus: Menus) -> Menu:
    """A pending question is the whole of the player's menu. The GM can still act around one."""
    if state.over:
        if path:
            raise Refused((words.RUN_OVER,))
        return Menu(None, [(INFO, (words.RUN_OVER,), None, ())])
    if not state.agenda or (who == GM and (path or state.agenda[0][ASKED] != GM)):
        return menus(state, who, path)
    if path:
        raise Refused((words.NOT_NOW,))
    asked, question, answers, default, _ = state.agenda[0]
    if asked != who:
        return Menu((words.ASKING_GM,), [(DO, (words.GO_ON,), None, (0,))])
    rows: list[Row] = [(INFO, question, None, ())]
    if isinstance(answers, int):
        return Menu((words.QUESTION,), rows, ((words.AMOUNT,), int(answers < 0), abs(answers), default))
    for index, answer in enumerate(answers):
        rows.insert(1 if index == default else len(rows), (DO, answer, None, (index,)))
    return Menu((words.QUESTION,), rows + (menus(state, GM, ()).rows if who == GM else []))


def apply(state: State, command: Path, dice: Dice, menus: Menus, perform: Perform) -> list[Event]:
    """`perform(state, who, path)` carries out, or queues, a command that the menus offer."""
    relayed = len(command) > 1 and command[0] == PEER and not state.over
    offered, state.offered = state.offered, False
    who, path = (command[0], tuple(command[1:])) if relayed or offered else _checked(state, command, menus)
    state.dice = dice
    state.queued = 0
    if relayed:
        hooks.hear_peer(state, *path)
    elif len(path) == 1:
        asked, _, _, default, step = state.agenda[0]
        state.agenda[0] = step + [path[0] if asked == who else default]
    elif state.storyline and path[0] == STORY:
        path = story_pages.perform(state, who, path, menus)
        if path:
            perform(state, PLAYER, path)
    else:
        if state.storyline and who == PLAYER:
            state.storyline[READIED] = None
        perform(state, who, path)
    return _run(state)


def _checked(state: State, command: Path, menus: Menus) -> tuple[int, Path]:
    if (
        len(command) > 1
        and all(type(number) is int for number in command[:-1])
        and command[0] in (PLAYER, GM)
    ):
        who, path = command[0], tuple(command[1:])
        menu = choices(state, who, path[:-1], menus)
        last: Any = path[-1]
        dial, size = menu.dial, len(last) if isinstance(last, str) else last
        if dial and type(last) is type(dial[DEFAULT]) and dial[LOWEST] <= size <= dial[HIGHEST]:
            return who, path
        for row in menu.rows:
            if row[KIND] == DO and row[PATH] == path and type(last) is int:
                return who, path
    raise Refused((words.NOT_NOW,))


def _run(state: Any) -> list[Event]:
    """The story takes its turn between two steps. Only a game that has a `turn` can have anything due."""
    agenda, story = state.agenda, state.storyline
    while True:
        if story and (
            story[PENDING] or (state.over and story[SHOWS]) or (story[DUE] and story[DUE] <= state.turn)
        ):
            telling.catch_up(state)
        if not (agenda and isinstance(agenda[0][0], str)):
            break
        state.queued = 0
        state.call(*agenda.pop(0))
    events: list[Event] = state.events
    state.events = []
    return events
