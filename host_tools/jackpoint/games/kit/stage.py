"""Gives the TV the map and the fight of a game that is built on the kit.

It reads the player's top menu and the pages of the things on it, so it cannot show more than they do. The map
has the places where the decker has been, and what is in sight from the last.
"""

import itertools
import string
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from jackpoint.games.stage import MOST_CONTENTS, Foe, Node, Scene, Seen
from jackpoint_rules import hooks
from jackpoint_rules.contract import KIND, NOTE, OPEN, PATH
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.paths import SUBJECT, WORD

_A_DEVICE = "figures/big-device"


class Look(NamedTuple):
    """Each mapping is by the word for what a thing seems to be."""

    places: Mapping[int, str]
    """The pictures of what can be entered, or leads elsewhere."""
    contents: Mapping[int, str]
    """Those of other things. An empty one leaves it off the map."""
    outside: str = "Outside"
    """What to call place 0."""
    is_foe: Callable[[Any, Any], bool] = lambda run, thing: False
    """Whether the player can tell that a thing in sight is fighting them. One with a `letter` always is."""


class _Sighted(NamedTuple):
    thing: Any
    seems: int
    note: Any


def _in_sight(run: Any) -> Iterator[_Sighted]:
    things = rows.targets(run)
    for row in run.menus.top(run):
        if row[KIND] == OPEN and row[PATH][WORD] == kit.THING and row[PATH][SUBJECT]:
            thing = things[row[PATH][SUBJECT]]
            told = dict(hooks.facts(run, thing, run.open_numbers)).get(kit.KIND)
            yield _Sighted(thing, told[0] if told else thing.kind, row[NOTE] or "")


def scene(run: Any, seen: Seen, look: Look) -> Scene:
    """The trail is of the ids of things."""
    nodes, places, links = _travelled(run, seen.trail, look)
    here = places[seen.trail[-1]]
    column, foes, contents = nodes[here].column + 1, [], 0
    visited = {node.name for node in nodes}
    for thing, seems, note in _in_sight(run):
        letter = getattr(thing, "letter", 0)
        if letter or look.is_foe(run, thing):
            picture = look.contents.get(seems) or "foes/unknown"
            initial = string.ascii_uppercase[(letter - 1) % len(string.ascii_uppercase)] if letter else ""
            foes.append(Foe(thing.name, picture, initial, None, note))
        elif not (seems in look.places and thing.name in visited):
            is_place = seems in look.places
            picture = look.places[seems] if is_place else look.contents.get(seems, _A_DEVICE)
            contents += bool(picture) and not is_place
            if picture and (is_place or contents <= MOST_CONTENTS):
                links.append((here, len(nodes)))
                nodes.append(Node(thing.name, picture, column, False, is_place, note))
    return Scene(nodes, links, here, foes)


def _travelled(
    run: Any, trail: list[Any], look: Look
) -> tuple[list[Node], dict[Hashable, int], list[tuple[int, int]]]:
    nodes: list[Node] = []
    places: dict[Hashable, int] = {}
    for step, number in enumerate(trail):
        if number not in places:
            places[number], thing = len(nodes), run.thing(number)
            column = nodes[places[trail[step - 1]]].column + 1 if step else 0
            picture = look.places.get(thing.kind, "nodes/node-host") if number else "nodes/node-jack"
            nodes.append(Node(thing.name if number else look.outside, picture, column, True))
    moves = [(places[one], places[other]) for one, other in itertools.pairwise(trail)]
    return nodes, places, sorted({(min(move), max(move)) for move in moves})
