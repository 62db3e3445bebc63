"""The fight as the player knows it: the foes, and the one command that attacks each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import api
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import turns, verbs
from jackpoint_rules.sr3.player import menus, reckoning
from jackpoint_rules.sr3.words import fighting, ops

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Row
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run, Thing

# The parts of a foe.
LETTER: Final = 0
NAME: Final = 1
KIND: Final = 2
HEALTH: Final = 3
IS_TARGET: Final = 4

_BEFORE_A: Final = 64


def _last_attack(run: Run) -> int:
    """The word of the last test, if that was an attack."""
    operation: Operation | None = verbs.look_up(run.again[0]) if run.again else None
    return operation.word if operation and operation.effect == decker_attacks.attack else 0


def _standing(run: Run) -> list[Thing]:
    """All that takes turns, and anything else that the player is attacking, in the order of their letters."""
    fighters, aim = turns.attackers(run), _last_attack(run) and run.again[1]
    found = [
        (ic.letter, ic.id)
        for ic in menus.targets(run, marks.IC)
        if ic in fighters or (ic.id == aim and ic.marks & marks.RUNNING)
    ]
    return [run.thing(number) for _, number in sorted(found)]


def _target(run: Run, standing: list[Thing]) -> Thing | None:
    for foe in standing:
        if run.again and foe.id == run.again[1]:
            return foe
    return standing[0] if standing else None


def is_on(run: Run) -> bool:
    """Whether the player has an attack to repeat."""
    return bool(_last_attack(run) and again(run))


def foes(run: Run, fallen: str = "") -> list[tuple[str, Any, int, int, bool]]:
    """Each one's letter, its name without that, the word for its kind or 0, its boxes left of ten, and
    whether `again` is aimed at it. Those with the letters in `fallen` are listed even if they have gone.

    A run from before revision 5 has no letters, and gives an empty one."""
    standing, found = _standing(run), []
    target = _target(run, standing)
    for ic in run.things:
        letter = chr(_BEFORE_A + ic.letter) if ic.kind == marks.IC and ic.letter else ""
        if ic in standing or (letter and letter in fallen):
            label = run.label(ic)
            kind = ic.type if ic.marks & marks.TYPE_KNOWN or run.open_numbers else 0
            foe = letter, label[1] if letter else label, kind, marks.BOXES - ic.damage, ic is target
            found.append((letter, ic.id, foe))
    return [foe for _, _, foe in sorted(found)]


def again(run: Run, letter: str = "") -> Path:
    """The command that attacks as before, with the pool of the standing order. Empty if none can.

    It is aimed at the foe with this letter, or else the last one, or when that has gone the first.
    """
    standing = _standing(run)
    foe = _target(run, [each for each in standing if not letter or each.letter == ord(letter) - _BEFORE_A])
    return _attack(run, foe) if foe else ()


def _attack(run: Run, foe: Thing) -> Path:
    for word in (_last_attack(run) or ops.STRIKE, ops.STRIKE):
        operation = verbs.find(word)
        if verbs.allows(run, operation, foe) and not menus.obstacle(run, operation, foe):
            return word, menus.targets(run, marks.IC).index(foe), reckoning.pool_for(run, operation, foe)
    return ()


def switch(run: Run) -> list[Row]:
    """Once the player is attacking, a row that turns on the next foe. The top menu has no room for all."""
    standing = _standing(run) if _last_attack(run) else []
    numbers = [foe.id for foe in standing]
    place = numbers.index(run.again[1]) + 1 if run.again[1] in numbers else 0
    for foe in standing[place:] + standing[: max(0, place - 1)]:
        path = foe.letter and _attack(run, foe)
        if path:
            return [api.command_row((fighting.TURN_ON, chr(_BEFORE_A + foe.letter)), path)]
    return []
