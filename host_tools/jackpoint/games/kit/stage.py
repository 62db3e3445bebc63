"""Gives the TV the map and the fight of a game that is built on the kit.

It reads the player's top menu and the pages of the things on it, so it cannot show more than they do. The map
has the places where the decker has been, and what is in sight from the last.
"""

import itertools
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from jackpoint.base import catalogue
from jackpoint.games.stage import MOST_CONTENTS, Blow, Foe, Node, Scene, Seen
from jackpoint_rules import hooks, loader, words
from jackpoint_rules.contract import KIND, NOTE, OPEN, PATH, SEEN
from jackpoint_rules.kit import recounting, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import BOXES, DAMAGE, IS_FIGHTING, LETTER, NAME, SEGMENTS, THING
from jackpoint_rules.kit.paths import SUBJECT, WORD
from jackpoint_rules.menu import Menu

_A_DEVICE = "figures/big-device"


class Look(NamedTuple):
    """Each mapping is by the word for what a thing seems to be."""

    places: Mapping[int, str]
    """The pictures of what can be entered, or leads elsewhere."""
    contents: Mapping[int, str]
    """Those of other things. An empty one leaves it off the map."""
    outside: str = "Outside"
    """What to call place 0."""
    top: Callable[[Any], Menu] = lambda run: rows.menu(run, ())
    """The player's top menu, even while a question hides it."""
    foes: Callable[[Any], Sequence[Any]] = lambda run: ()
    """The game's `fight.foes`, which the deck draws too."""


class _Sighted(NamedTuple):
    thing: Any
    seems: int
    note: Any


def _in_sight(run: Any, look: Look) -> Iterator[_Sighted]:
    things = rows.targets(run)
    menu = look.top(run)
    _rules(run).present(run, (), menu)
    for row in menu.rows:
        if row[KIND] == OPEN and row[PATH][WORD] == kit.THING and row[PATH][SUBJECT]:
            thing = things[row[PATH][SUBJECT]]
            told = dict(hooks.facts(run, thing, run.open_numbers)).get(kit.KIND)
            yield _Sighted(thing, told[0] if told else thing.kind, row[NOTE] or "")


def scene(run: Any, seen: Seen, look: Look) -> Scene:
    """The trail is of the ids of things."""
    nodes, places, links = _travelled(run, seen.trail, look)
    here = places[seen.trail[-1]]
    column, contents = nodes[here].column + 1, 0
    foes = [foe for foe in look.foes(run) if foe[IS_FIGHTING]]
    sighted = {each.thing.id: each for each in _in_sight(run, look)}
    fighters = [
        _fighter(run, foe, sighted.pop(foe[THING].id), look) for foe in foes if foe[THING].id in sighted
    ]
    visited = {node.name for node in nodes}
    for thing, seems, note in sighted.values():
        if not (seems in look.places and thing.name in visited):
            is_place = seems in look.places
            picture = look.places[seems] if is_place else look.contents.get(seems, _A_DEVICE)
            contents += bool(picture) and not is_place
            if picture and (is_place or contents <= MOST_CONTENTS):
                links.append((here, len(nodes)))
                nodes.append(Node(thing.name, picture, column, False, is_place, note))
    return Scene(nodes, links, here, fighters, _blows(run, seen) if fighters else ())


def _fighter(run: Any, foe: Any, sighted: _Sighted, look: Look) -> Foe:
    """Its health is the deck's bar. A note that only marks it as hostile is left out."""
    thing, lost = foe[THING], recounting.segments(foe[DAMAGE], foe[BOXES])
    known = catalogue.words(run.package.rpartition(".")[2])
    own = "" if isinstance(foe[NAME], str) else f"foes/{known[foe[NAME][0]].looks.picture}"
    return Foe(
        thing.name,
        own or look.contents.get(sighted.seems) or "foes/unknown",
        foe[LETTER],
        None if lost is None else (SEGMENTS - lost, SEGMENTS),
        "" if sighted.note and sighted.note[0] == words.NAME else sighted.note,
        bool(run.again) and run.again[1] == thing.id,
    )


def _blows(run: Any, seen: Seen) -> list[Blow]:
    """Those that the deck has a card for, but for one that leaves a condition and does no damage."""
    found = []
    for _, phrase, *detail in _rules(run).recount(run, [(SEEN, phrase) for phrase in seen.told]):
        if phrase[0] in kit.BLOWS:
            foes, which, damage, _, _ = detail[0]
            if not damage or damage[0] in (kit.LOSS, kit.A_MISS):
                boxes = sum(damage[2:]) if damage else 0
                found.append(Blow(foes[which][0], phrase[0] not in kit.BLOWS_GIVEN, boxes))
    return found


def _rules(run: Any) -> Any:
    return loader.module(run.package)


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
