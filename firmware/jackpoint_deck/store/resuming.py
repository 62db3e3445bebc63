"""Resumes the run in play from its last snapshot, and replays the records after it.

A family: the rarely used half of `Game`, whose fields it fills in.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_deck.store import bookmark, current_run, reading, repair
from jackpoint_deck.store.game import Game
from jackpoint_deck.store.journal import COMMAND, DICE, FORMAT, kind_of
from jackpoint_link import messages
from jackpoint_rules import REVISION
from jackpoint_rules.dice import replaying
from jackpoint_rules.state import restore

if TYPE_CHECKING:
    from collections.abc import Iterator

    from jackpoint_deck.store.journal import Journal
    from jackpoint_deck.store.run_store import RunStore
    from jackpoint_rules.contract import Line


def resume(store: RunStore, news: int = 0) -> tuple[Game | None, int]:
    """The run, if there is one, and the word for the last repair that it needed."""
    try:
        journal = current_run.find(store.storage)
        if not journal:
            return None, news
        return opened(store, journal), news
    except Exception:
        news = repair.repair(store)
        if not news:
            raise
        return resume(store, news)


def opened(store: RunStore, journal: Journal) -> Game:
    """The bookmark is only for power-on, when no game has been loaded yet."""
    scenario, at_power_on, last_line, start = journal.scenario(), not store.ruleset, 0, 0
    current_run.make_way_for(store, scenario.ruleset)
    game = Game(journal, scenario, store.randomness.face)
    if at_power_on:
        last_line, start = bookmark.restore(journal, lambda lines: _take_state(game, lines))
    lines = reading.lines(game.journal, game.journal.segments[-1], start, last_line)
    if not start:
        _take_state(game, lines)
    if game.about["format"] > FORMAT or game.scenario.digest() != game.about["origin"][messages.DIGEST]:
        raise ValueError("damaged journal")
    for pieces in lines:
        record = reading.value(pieces)
        pieces.clear()
        game.note(record)
        command, dice = record[COMMAND], replaying(bytes(record[DICE]))
        record, dice.faces = None, bytearray()  # as in play, nothing long is held while the rules run
        game.state.offered = game.about["rules"] == REVISION  # these rules allowed it once already
        game.rules.apply(game.state, command, dice)
    return game


def _take_state(game: Game, lines: Iterator[list[bytes]]) -> None:
    """From the lines of a snapshot. It leaves those after it."""
    game.state = restore(game.rules, game.scenario, _state_lines(game, lines))


def _state_lines(game: Game, lines: Iterator[list[bytes]]) -> Iterator[Line]:
    for pieces in lines:
        line = reading.value(pieces)
        if kind_of(pieces) == messages.SNAPSHOT:
            del line["events"]
            game.about, game.records = line, line["records"]
            return
        yield line
