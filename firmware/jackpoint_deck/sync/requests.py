"""Carries out the companion's requests. A family, so it is not in memory during play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_deck import words
from jackpoint_deck.store.journal import Journal
from jackpoint_link import messages
from jackpoint_rules import loader
from jackpoint_rules import words as rules_words

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.sync.session import Sync
    from jackpoint_link.channel import Message
    from jackpoint_rules.contract import Path, Phrase


def obey(sync: Sync, message: bytes) -> None:
    kind = message[0]
    if kind == messages.FOLLOW:
        name, held, wants_scenario, wants_state, brief = messages.value(message)
        sync.outbox.append(_follow(sync, str(name), int(held), wants_scenario, wants_state, brief))
    elif kind == messages.REQUEST:
        request_id, what, arguments = messages.value(message)
        family = loader.family(
            "jackpoint_deck.sync." + ("requests", "incoming_files", "settings")[min(what // 10, 2)]
        )
        try:
            outcome = family.carry_out(sync, request_id, what, arguments)
        except OSError:
            freed = loader.family("jackpoint_deck.store.free_space").make_room(sync.store, True)
            outcome = (words.TRY_AGAIN if freed else words.NOT_SAVED,)
        except (ValueError, TypeError, LookupError, AttributeError):  # the arguments were wrong
            outcome = (words.FAULTED,)
        sync.outbox.append(iter((messages.pack(messages.OUTCOME, [request_id, outcome]),)))
    elif kind in (messages.NEW_FILE, messages.FILE_PIECE):
        loader.family("jackpoint_deck.sync.incoming_files").take(sync, message)


def carry_out(sync: Sync, request_id: str, what: int, arguments: list[Any]) -> Phrase | None:
    store = sync.store
    in_play = store.game and store.game.journal.name in arguments
    if what == messages.COMMAND:
        return _command(sync, request_id, arguments[1]) if in_play else (rules_words.RUN_OVER,)
    if what == messages.WATCH:
        sync.watched, sync.navigator.canvas.unsent = True, 0xFF
    elif what == messages.RELEASE and in_play:
        store.storage.discard("current")
        store.news = words.RELEASED
        store.reopen()
        sync.navigator.reopen()
    return None


def _command(sync: Sync, command_id: str, command: Path) -> Phrase | None:
    """One that breaks the rules code is refused, or the companion would send it again after every restart."""
    store = sync.store
    assert store.game
    try:
        return None if command_id in store.game.about["applied"] else sync.navigator.play(command, command_id)
    except Exception as error:
        store.reopen()
        sync.navigator.reopen()
        sync.health = -1
        store.storage.write("crash", ("{!r} from the command {}".format(error, command).encode(),))
        return (words.FAULTED,)


def _turn_to(sync: Sync, journal: Journal, held: int) -> None:
    sync.segment = max(journal.segments[:1] + [first for first in journal.segments if first <= held])
    sync.live, sync.sent, sync.offset, sync.number = journal.name, held, 0, sync.segment


def _follow(
    sync: Sync, name: str, held: int, wants_scenario: bool, wants_state: bool, brief: bool
) -> Iterator[Message]:
    """Send a journal from after the records that the companion holds, and go on as it grows."""
    store = sync.store
    journal = store.game.journal if store.game else None
    try:
        if not journal or journal.name != name:
            journal = Journal(store.storage, name)
        elif wants_state and held:
            loader.family("jackpoint_deck.store.snapshots").snapshot(store)
        _turn_to(sync, journal, held)
        yield messages.pack(messages.LINES_OF, name)
        if wants_scenario:
            with store.storage.open(name + "/scenario") as file:
                for line in file:
                    yield bytes((messages.FILE_LINE,)) + line[:-1]
    except (OSError, ValueError):  # it has been deleted since it was listed
        return
    if brief:
        yield from loader.once("jackpoint_deck.sync.backlog").send(sync, journal)
        _turn_to(sync, journal, sync.sent)
    yield from sync.records(journal, wants_state)
