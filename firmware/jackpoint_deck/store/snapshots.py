"""Writes a snapshot of a run, and resumes a run from its last one. A family."""

from __future__ import annotations

from binascii import crc32
from typing import TYPE_CHECKING, Any

from jackpoint_deck.store.game import Game
from jackpoint_deck.store.journal import FORMAT, Journal, listed, sealed, value
from jackpoint_link import messages
from jackpoint_link.frames import check
from jackpoint_rules import REVISION, loader
from jackpoint_rules.dice import replaying
from jackpoint_rules.state import freeze, restore

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.storage import Storage
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_rules.contract import Line


def _in_play(storage: Storage) -> Journal | None:
    """The file names a new journal and then the old one, which stands until the new has a segment."""
    for name in storage.read("current").decode().split():
        journal = Journal(storage, name)
        if journal.segments:
            return journal
    return None


def current(storage: Storage) -> str:
    journal = _in_play(storage)
    return journal.name if journal else ""


def resume(store: RunStore) -> None:
    try:
        journal = _in_play(store.storage)
        if journal:
            store.game = _replayed(Game(journal, store.randomness.face))
    except Exception:
        if not loader.family("jackpoint_deck.store.repair").repair(store):
            raise
        resume(store)


def _replayed(game: Game) -> Game:
    lines = game.journal.lines(game.journal.segments[-1])
    game.state = restore(game.rules, game.scenario, _state_lines(game, lines))
    if game.about["format"] > FORMAT or game.scenario.digest() != game.about["origin"][messages.DIGEST]:
        raise ValueError("damaged journal")
    for pieces in lines:
        record = loader.with_room(value, pieces)
        game.note(record)
        command, dice = record[1], replaying(bytes(record[2]))
        record, dice.faces = None, bytearray()  # as in play, nothing long is held while the rules run
        game.state.offered = game.about["rules"] == REVISION  # these rules allowed it once already
        game.rules.apply(game.state, command, dice)
    return game


def _state_lines(game: Game, lines: Iterator[list[bytes]]) -> Iterator[Line]:
    for pieces in lines:
        line = loader.with_room(value, pieces)
        if pieces[0][0] == messages.SNAPSHOT:
            del line["events"]
            game.about, game.records = line, line["records"]
            return
        yield line


def _in_pieces(own: dict[str, Any]) -> Iterator[bytes]:
    """The line of the state's own values. It grows with the run, past what a full heap has in one piece."""
    yield messages.pack(messages.STATE_LINE, ("", "", {}))[:-2]
    comma = b""
    for name, held in own.items():
        yield comma + messages.encode(name) + b":"
        yield from listed(held, 2) if isinstance(held, list) else (messages.encode(held),)
        comma = b","
    yield b"}]"


def segment(state: Any, about: dict[str, Any]) -> Iterator[bytes]:
    for line in freeze(state):
        if line[0]:
            yield from sealed([messages.pack(messages.STATE_LINE, line)])
            continue
        crc = 0
        for piece in _in_pieces(line[2]):
            crc = crc32(piece, crc)
        yield check(b"", crc)
        yield from _in_pieces(line[2])
        yield b"\n"
    about = dict(about, format=FORMAT, rules=REVISION)
    events = listed(about.pop("events"))
    yield from sealed([messages.pack(messages.SNAPSHOT, about)[:-1], b',"events":'] + events + [b"}"])


def snapshot(store: RunStore) -> bool:
    """Begin a new segment. False if the flash is full, or the segment is new already."""
    game = store.game
    if not game or game.records == game.journal.segments[-1]:
        return False
    try:
        events = game.journal.last_events()
    except (OSError, ValueError):
        events = []
    try:
        about = dict(game.about, records=game.records, events=events)
        store.storage.write(game.journal.path(game.records), segment(game.state, about))
    except OSError:
        loader.family("jackpoint_deck.store.free_space").make_room(store, True)
        return False
    game.journal.segments.append(game.records)
    return True
