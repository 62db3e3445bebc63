"""Lists the scenarios on offer between runs, and starts one. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_deck import words
from jackpoint_deck.store import free_space, inventory, starting
from jackpoint_deck.store.scenario import ScenarioFile
from jackpoint_deck.ui.page import GO_BACK
from jackpoint_rules.contract import DO, INFO, PATH, PLAYER
from jackpoint_rules.menu import Menu
from jackpoint_rules.story.words import STORY

if TYPE_CHECKING:
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_rules.contract import Path, Phrase, Row

PRACTICE: Final = 0
_STAGED: Final = 1
_CARRY_ON: Final = 2
_PUT_ASIDE: Final = 3
LESSON: Final = 4


def practice(store: RunStore) -> ScenarioFile:
    return ScenarioFile(lambda: store.asset("practice"))


def _staged(store: RunStore, digest: str) -> ScenarioFile | None:
    return ScenarioFile(lambda: store.storage.open("staged-" + digest)) if digest else None


def menu(store: RunStore) -> Menu:
    rows: list[Row]
    if store.safe:
        rows = [(INFO, (words.SAFE_ABOUT,), None, ()), (DO, (words.CARRY_ON,), None, (_CARRY_ON,))]
        return Menu((words.SAFE_MODE,), rows + [(DO, (words.PUT_ASIDE,), None, (_PUT_ASIDE,))])
    staged = _staged(store, inventory.staged(store.storage))
    # The cursor starts on the first row, so one OK too many after an ending starts no run.
    rows = [(GO_BACK, (words.LAST_RESULT,), None, ())] if store.game else []
    rows += [(DO, (words.FROM_GM, staged.name), None, (_STAGED,))] if staged else []
    rows.append((DO, (words.BUILT_IN, practice(store).name), None, (PRACTICE,)))
    rows.append((DO, (words.LESSON,), None, (LESSON,)))
    if store.game:  # what its story has left to read
        rows += [
            row for row in store.game.rules.choices(store.game.state, PLAYER, ()).rows if STORY in row[PATH]
        ]
    return Menu((words.TITLE,), rows)


def pick(store: RunStore, path: Path) -> Phrase | None:
    """Put the player's choice on flash, for the store to reopen. Gives the reason if it fails."""
    if store.safe:
        if path[0] == _PUT_ASIDE:
            store.storage.discard("current")
        return None
    try:
        if path[0] != LESSON and starting.take_up(store, path[0] == _STAGED):
            return None
        lesson = path[0] == LESSON and ScenarioFile(lambda: store.asset("first-steps"))
        staged = path[0] == _STAGED and _staged(store, inventory.staged(store.storage))
        starting.start(store, lesson or staged or practice(store))
    except OSError:
        return (words.TRY_AGAIN if free_space.make_room(store, True) else words.NOT_SAVED,)
    return None
