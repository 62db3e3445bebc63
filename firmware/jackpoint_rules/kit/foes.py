"""The parts of a foe, as a game's `fight.foes(run)` lists whatever the player could trade blows with."""

from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    Foe = tuple[Any, str, Any, int, int, object]

THING: Final = 0
LETTER: Final = 1
NAME: Final = 2  # text, or a phrase that has its picture
DAMAGE: Final = 3
BOXES: Final = 4  # the damage that puts it out, or 0 if the player does not know that
IS_FIGHTING: Final = 5

SEGMENTS: Final = 10  # of a health bar
