"""Says how a game gives the TV its map and its fight.

A game's `stage` module has `scene(run, seen)`, which gives a `Scene`. The whole room sees that, so it may
hold only what the player's menus show, or what they have been told. If the state does not say where the
decker has been, the module also has `place(run)`, and `seen.trail` keeps its answers.

A name or a note is text or a phrase. A picture is a file under `art`, such as `foes/killer`.
"""

import functools
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, NamedTuple

from jackpoint.base import discovery
from jackpoint.games.board import Phrase

MOST_CONTENTS = 8
"""Of the things in the decker's place, a map has room for so many."""


class Node(NamedTuple):
    name: Any
    picture: str
    column: int
    """How many steps it lies from where the run began."""
    visited: bool = False
    is_place: bool = True
    """False for a thing in a place, such as a file."""
    note: Any = ""


class Foe(NamedTuple):
    name: Any
    picture: str
    letter: str = ""
    health: tuple[int, int] | None = None
    """Boxes left, of how many. None if the player cannot tell."""
    note: Any = ""
    is_target: bool = False


class Blow(NamedTuple):
    letter: str
    taken: bool
    """By the decker."""
    boxes: int


class Scene(NamedTuple):
    nodes: Sequence[Node]
    links: Sequence[tuple[int, int]]
    here: int
    foes: Sequence[Foe] = ()
    """With any, the TV shows the fight."""
    blows: Sequence[Blow] = ()
    """The latest, in order."""
    health: tuple[int, int] | None = None
    """The decker's, if it is not yet what the view says."""


@dataclass
class Seen:
    told: list[Phrase] = field(default_factory=list)
    """What the player read in the last record that showed them anything."""
    trail: list[Hashable] = field(default_factory=list)
    """Each place that the decker has moved to, in order."""

    def follow(self, ruleset: str, run: Any) -> None:
        place = getattr(_module(ruleset), "place", None)
        if place and self.trail[-1:] != [place(run)]:
            self.trail.append(place(run))


@functools.cache
def _module(ruleset: str) -> ModuleType | None:
    return discovery.module_in(f"jackpoint.games.{ruleset}", "stage")


def scene(ruleset: str, run: Any, seen: Seen) -> Scene | None:
    """None for a maker's ruleset that has no `stage` module."""
    module = _module(ruleset)
    return module.scene(run, seen) if module else None
