"""What a ruleset may tell the deck about how things look. It is all data, and all of it is optional.

`looks.toml` gives a word a picture, plain words, a banner, and one of the kinds below, which is the kind of
card that shows an event with that word. A ruleset may also have any of four functions. None of them changes
the state, and like the menus they use only what the player knows.

    present(state, path, menu)  a scene for a menu, or None. It may reword rows, give one an `ICON`, make a
                                fact an `ASIDE`, and add a row that opens a menu which `choices` gives
    recount(state, events)      the events to show for a record. It may give one a third part, `DETAIL`
    odds(state, path)           the percentage for a form's command, or None if a number is unknown
    shortcuts(state, hinted)    what buttons do on the last card of a result. If `hinted`, the player has
                                picked the story's hint, and the first says what that does
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.building import inline

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase

    Scene = Sequence[Any]
    Shortcut = tuple[int, Phrase, int, Sequence[Any]]

# Kinds of card.
TEXT: Final = 0
RESULT: Final = 1  # a roll or a change that has no verdict
SUCCESS: Final = 2
FAILURE: Final = 3
ARRIVAL: Final = 4
FOE: Final = 5
ALERT: Final = 6
HIT: Final = 7  # the player's blow
HURT: Final = 8  # a foe's
SIGNAL: Final = 9
METER: Final = 10
EXIT: Final = 11
DUMPED: Final = 12
RANK: Final = 13
GOAL: Final = 14
# Kinds of word that make no card.
OFFER: Final = 15  # the foot of a result
WARNING: Final = 16  # a fact that heads its form
BUTTON: Final = 17  # the label of a shortcut, which no menu has

# Kinds of scene.
LIST: Final = 20
FORM: Final = 21
MAP: Final = 22
TITLE: Final = 23

ICON: Final = 4
"""Of a row: a word whose picture it shows."""
DETAIL: Final = 2
"""Of an event that is no roll: a `blow` for HIT and HURT, and otherwise the phrase that names its card."""
EMBLEM: Final = 3
"""Of an ARRIVAL that has a `DETAIL`: the name of its picture."""
ASIDE: Final = 4
"""In place of a row's kind: a list shows this fact only behind a held OK."""

UNOPPOSED: Final = -1
"""In place of the odds of a roll that has nothing to beat."""

# The buttons that a shortcut can take.
UP: Final = 1
DOWN: Final = 2
OK: Final = 4


@inline
def pictured(subject: Phrase) -> Scene:
    """A list beside the large picture of this phrase. A name among its arguments may pick a better one."""
    return LIST, subject


@inline
def form(dice: int) -> Scene:
    """A form that shows its `odds`. Its dial adds to these dice."""
    return FORM, dice


@inline
def rolls(ways: Sequence[tuple[int | str, Phrase | None, int | None]]) -> Scene:
    """A form for a menu with no dial, whose commands are ways to make one roll, the usual one first.

    Each way has its dice, any line to go under them, and its odds, None or `UNOPPOSED`. A row's note is
    its book name.
    """
    return FORM, ways


@inline
def network(places: Sequence[tuple[int, Phrase, int, int]], here: int) -> Scene:
    """Each place has a word for its picture, its name, the place before it or -1, and its row or -1."""
    return MAP, places, here


@inline
def blow(
    foes: Sequence[tuple[str, Phrase, int | None]],
    which: int,
    damage: int | Phrase,
    wounds: int,
    note: Phrase | None,
) -> Scene:
    """Each foe has a letter, a name and its boxes of damage, or None. `wounds` is the player's. Ten are full.

    If `damage` is a phrase, its first argument, if it has any, is the boxes that were lost.
    """
    return foes, which, damage, wounds, note


@inline
def shortcut(button: int, label: Phrase, kind: int, path: Sequence[Any]) -> Shortcut:
    """It does what picking a row of this kind and path would, so take both from a menu as it stands."""
    return button, label, kind, path
