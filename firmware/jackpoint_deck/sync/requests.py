"""Carries out the companion's requests.

A family: the rarely used half of `Sync`, whose fields it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.store import free_space
from jackpoint_deck.sync import following, incoming_files, screen_copy, settings
from jackpoint_link import messages
from jackpoint_rules import words as rules_words

if TYPE_CHECKING:
    from jackpoint_deck.sync.session import Sync
    from jackpoint_deck.ui.navigator import Navigator
    from jackpoint_rules.contract import Path, Phrase

_COMMAND: Final = 1  # among that request's arguments, after the journal's name
_LONG_MENU: Final = 20  # lines


def obey(sync: Sync, message: bytes) -> None:
    kind = message[messages.KIND]
    if kind == messages.FOLLOW:
        name, held, wants_scenario, wants_state, brief = messages.value(message)
        sync.outbox.append(following.follow(sync, str(name), int(held), wants_scenario, wants_state, brief))
    elif kind == messages.REQUEST:
        request_id, what, arguments = messages.value(message)
        try:
            outcome = _carry_out(sync, request_id, what, arguments)
        except OSError:
            freed = free_space.make_room(sync.store, True)
            outcome = (words.TRY_AGAIN if freed else words.NOT_SAVED,)
        except (ValueError, TypeError, LookupError, AttributeError):  # the arguments were wrong
            outcome = (words.FAULTED,)
        sync.outbox.append(iter((messages.pack(messages.OUTCOME, [request_id, outcome]),)))
    elif kind in (messages.NEW_FILE, messages.FILE_PIECE):
        sync.staging = incoming_files.take(sync.store.storage, sync.staging, message)


def _carry_out(sync: Sync, request_id: str, what: int, arguments: list[Any]) -> Any:
    if what in messages.ABOUT_A_FILE:
        staging, sync.staging = sync.staging, None
        return incoming_files.carry_out(sync, staging, what, arguments)
    if what not in messages.ABOUT_PLAY:
        return settings.carry_out(sync, what, arguments)
    store = sync.store
    in_play = store.game and store.game.journal.name in arguments
    if what == messages.COMMAND:
        return _command(sync, request_id, arguments[_COMMAND]) if in_play else (rules_words.RUN_OVER,)
    if what == messages.WATCH:
        sync.watched = True
        screen_copy.start(sync.navigator.canvas)
    elif what == messages.RELEASE and in_play:
        store.storage.discard("current")
        sync.navigator.reopen(store.reopen() or words.RELEASED)
    return None


def _command(sync: Sync, command_id: str, command: Path) -> Phrase | None:
    """A command that raises is refused, or the companion would send it again after every restart."""
    store = sync.store
    assert store.game
    try:
        return (
            None if command_id in store.game.about["applied"] else _play(sync.navigator, command, command_id)
        )
    except Exception as error:
        sync.navigator.reopen(store.reopen())
        sync.announce()
        store.storage.write("crash", ("{!r} from the command {}".format(error, command).encode(),))
        return (words.FAULTED,)


def _play(navigator: Navigator, command: Path, command_id: str) -> Phrase | None:
    """The rules need the room that a long menu takes. All that is kept is what tells it from another."""
    choice: Any = navigator.choice
    if not choice or len(choice.rows) < _LONG_MENU:
        return navigator.play(command, command_id)
    del choice.menu.rows[1:]  # in place, or what is left on the stack could keep the old list alive
    choice.rows = ()
    why_not = navigator.play(command, command_id)
    place = choice.path, choice.value
    if navigator.choice is choice:  # it was refused, so no other has been made
        page = navigator.screen
        navigator.show_menu(*place)
        if page is not choice:
            navigator.show(page)
    return why_not
