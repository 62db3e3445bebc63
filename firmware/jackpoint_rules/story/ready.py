"""An action that the player chooses now, and that is done when the team gives the cue.

Its menus are the game's own, with two more numbers in front of each path.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import words
from jackpoint_rules.contract import (
    ALARM,
    CUE,
    DO,
    HIGHEST,
    INFO,
    KIND,
    LABEL,
    LOWEST,
    OPEN,
    PATH,
    PLAYER,
    SEEN,
)
from jackpoint_rules.menu import Refused
from jackpoint_rules.story import words as say
from jackpoint_rules.story.places import READIED

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase
    from jackpoint_rules.engine import Menus
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.state import State

_IN_FRONT: Final = 2
_MOST_FOES: Final = 26


def menu(run: State, path: Path, menus: Menus) -> Menu:
    found = menus(run, PLAYER, tuple(path[_IN_FRONT:]))
    found.title = found.title or (say.READYING,)
    found.rows = [
        (kind, label, note, (say.STORY, say.READY) + tuple(to) if kind in (OPEN, DO) else to)
        for kind, label, note, to in found.rows
        if say.STORY not in to
    ]
    return found


def _label(found: Menu, path: Path) -> Phrase | None:
    """What the command does, and to what if its form begins by naming that. None if it is not offered."""
    rows = found.rows
    label = found.title if found.dial else None
    for row in rows:
        if row[KIND] == DO and tuple(row[PATH]) == tuple(path):
            label = row[LABEL]
    about = rows[0][LABEL] if rows and rows[0][KIND] == INFO else found.title
    named = label and about and about is not label and about[0] == words.NAME
    return (say.SPOKEN, label, about) if named else label


def _plain(phrase: Any) -> Any:
    """As a snapshot gives it back."""
    return [_plain(part) for part in phrase] if isinstance(phrase, (list, tuple)) else phrase


def _gist(label: Any) -> Any:
    """A foe whose name ends in a letter is known by that alone, since the rest changes as a fight goes on."""
    name = label[2][-1] if label[0] == say.SPOKEN else ""
    letter = name[-1] if isinstance(name, list) and len(name) > 2 else ""
    return [label[1], letter] if isinstance(letter, str) and len(letter) == 1 else label


def hold(run: State, path: Path, menus: Menus) -> None:
    path = path[_IN_FRONT:]
    label = _label(menus(run, PLAYER, tuple(path[:-1])), path) or (say.READYING,)
    run.storyline[READIED] = [list(path), _plain(label)]
    run.say(SEEN | CUE, say.READIED, label)


def let_go(run: State, cued: bool, menus: Menus) -> Path:
    """Gives the command to carry out, if the menus still offer the same thing at its path."""
    (path, label), run.storyline[READIED] = run.storyline[READIED], None
    if not cued:
        run.say(SEEN, say.STOOD_DOWN, label)
        return ()
    wanted = _gist(label)
    # Others may have come or gone before a foe in the list, whose place in it is the path's last but one.
    for place in [None] + list(range(_MOST_FOES * (wanted is not label and len(path) > 2))):
        tried = path if place is None else path[:-2] + [place] + path[-1:]
        try:
            found = menus(run, PLAYER, tuple(tried[:-1]))
        except Refused:
            continue
        now = _plain(_label(found, tried) or (say.READYING,))
        if _gist(now) == wanted:
            if found.dial and isinstance(tried[-1], int):
                tried = tried[:-1] + [max(found.dial[LOWEST], min(found.dial[HIGHEST], tried[-1]))]
            run.say(SEEN, say.ON_CUE, now)
            return tuple(tried)
    run.say(SEEN | CUE | ALARM, say.TOO_LATE, label)
    return ()
