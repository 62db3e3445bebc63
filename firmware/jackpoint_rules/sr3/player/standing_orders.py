"""The player's standing orders, and the GM's say over pace, dice and defenders."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import api, words
from jackpoint_rules.contract import GM, SECRET, SEEN
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks, revisions
from jackpoint_rules.sr3.words import combat, fighting, settings

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.state import Run

# Each setting, then the word for it when it is 0 and those for its other values.
_SWITCH = (settings.OFF, settings.ON)
_PLAYERS = (
    (settings.SUPPRESSION, (settings.ASK, settings.ALWAYS, settings.NEVER)),
    (settings.IMPROVISING, (settings.NEVER, settings.ASK)),
    (settings.REROLLS, (settings.ASK, settings.NEVER)),
    (settings.REAL_DICE, _SWITCH),
)
_GMS = ((settings.TABLE_PACE, _SWITCH), (settings.REAL_DICE, _SWITCH))


def _orders(run: Run) -> tuple[tuple[int, tuple[int, ...]], ...]:
    if not revisions.is_guided(run):
        return ((settings.DEFENCE, (settings.ASK, settings.ALWAYS, settings.NEVER)),) + _PLAYERS
    first = (settings.HALF, settings.ASK) if revisions.is_brisk(run) else (settings.ASK, settings.HALF)
    defence = first + (settings.ALWAYS, settings.NEVER)
    pool = settings.HALF, settings.NO_DICE, settings.ALL_BUT_ONE
    return ((settings.POOL_ORDER, pool), (settings.DEFENCE, defence)) + _PLAYERS


def _chosen(run: Run, word: int) -> int:
    newer = word == settings.DEFENCE and revisions.is_guided(run)
    return run.settings.tag(word) or (run.settings.tag(settings.NEWER_DEFENCE) if newer else 0)


def menu(run: Run, who: int, path: Path) -> Menu:
    page = path[0]
    if len(path) > 1 or (who == GM) != (page == settings.GM_PLAY):
        raise Refused((words.NOT_NOW,))
    rows: list[Row] = [
        api.command_row((word,), (page, word), note=(_chosen(run, word) or values[0],))
        for word, values in (_GMS if who == GM else _orders(run))
    ]
    for rival in run.ic_with(marks.PERSONA) if who == GM else ():
        if rival.type != combat.PEER:
            verb = settings.HAND_BACK if rival.tag(fighting.GM_RUNS) else settings.TAKE_OVER
            rows.append(api.command_row((verb, run.label(rival, True)), (page, rival.id)))
    return Menu((page,), rows)


def perform(run: Run, path: Path) -> None:
    """Picking a setting moves it on to its next value."""
    for word, values in _orders(run) + _GMS:
        if word == path[1]:
            index = (values.index(_chosen(run, word) or values[0]) + 1) % len(values)
            value = index and values[index]
            newer = word == settings.DEFENCE and value in (settings.ASK, settings.HALF)
            run.settings.set(word, 0 if newer else value)
            if word == settings.DEFENCE:
                run.settings.set(settings.NEWER_DEFENCE, value if newer else 0)
            run.say(SEEN, settings.SET, (word,), (values[index],))
            return
    rival = run.thing(path[1])
    rival.set(fighting.GM_RUNS, 1 - rival.tag(fighting.GM_RUNS))
    run.say(
        SECRET,
        settings.TAKE_OVER if rival.tag(fighting.GM_RUNS) else settings.HAND_BACK,
        run.label(rival, True),
    )
