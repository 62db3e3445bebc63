"""Carries out the companion's requests.

A family: the rarely used half of `Sync`, whose fields it sets.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.store import free_space, snapshots
from jackpoint_deck.store.journal import Journal, kind_of
from jackpoint_deck.sync import backlog, incoming_files, screen_copy, settings
from jackpoint_link import messages
from jackpoint_rules import words as rules_words

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.sync.session import Sync
    from jackpoint_link.channel import Message
    from jackpoint_rules.contract import Path, Phrase

_COMMAND: Final = 1  # among that request's arguments, after the journal's name


def obey(sync: Sync, message: bytes) -> None:
    kind = message[messages.KIND]
    if kind == messages.FOLLOW:
        name, held, wants_scenario, wants_state, brief = messages.value(message)
        sync.outbox.append(_follow(sync, str(name), int(held), wants_scenario, wants_state, brief))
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
        return None if command_id in store.game.about["applied"] else sync.navigator.play(command, command_id)
    except Exception as error:
        sync.navigator.reopen(store.reopen())
        sync.announce()
        store.storage.write("crash", ("{!r} from the command {}".format(error, command).encode(),))
        return (words.FAULTED,)


def _turn_to(sync: Sync, journal: Journal, held: int) -> None:
    """Read on from the start of the segment that has the record after those `held`."""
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
            snapshots.write(store)
        _turn_to(sync, journal, held)
        yield messages.pack(messages.LINES_OF, name)
        if wants_scenario:
            with store.storage.open(name + "/scenario") as file:
                for line in file:
                    yield bytes((messages.FILE_LINE,)) + line[:-1]
    except (OSError, ValueError):  # it has been deleted since it was listed
        return
    if brief:
        if sync.sent < sync.segment:  # gists are replayed, which needs the snapshot before them
            for message in sync.records(journal, False):
                kind = kind_of(message)  # sending it empties it
                yield message
                if kind == messages.RECORD:
                    break
        for sent, gists in backlog.gists_of(journal, sync.segment, sync.sent):
            sync.sent = sent
            yield gists
        _turn_to(sync, journal, sync.sent)
    yield from sync.records(journal, wants_state)
