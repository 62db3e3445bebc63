"""The map as the player knows it.

A way is on it once the player has seen it. A satellite and a public grid also publish the ways that need no
search, so those are known before the decker gets there. Whether such a way is scrambled is not.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.places import LEFT_THINGS
from jackpoint_rules.sr3.systems import sections
from jackpoint_rules.sr3.words import jackpoints, satlink, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

    Way = tuple[int, Any, int]
    Node = list[Any]
    Chart = tuple[list[Node], list[tuple[int, int]], int]

# The parts of a node.
NAME: Final = 0  # text, or a phrase
KIND: Final = 1  # the word JACKPOINT, SATELLITE, AN_RTG, AN_LTG or A_HOST
DEPTH: Final = 2  # how many logons it lies from the jackpoint
VISITED: Final = 3
LOCKED: Final = 4  # the way to it was last seen scrambled
BEFORE: Final = 5  # the node before it on the shortest open route from here, or NO_ROUTE
NO_ROUTE: Final = -1


def seen_from(run: Run, section: int) -> list[Way]:
    """The ways that the player has seen in a system: where each leads, its name and its marks."""
    if section == run.system.id:
        return _known([(link.to, link.name, link.marks) for link in run.things if link.to])
    left = run.left[section]
    return _written(run, section, {place: held for place, held, _ in left[LEFT_THINGS]}) if left else []


def _known(ways: list[Way]) -> list[Way]:
    return [way for way in ways if way[2] & (marks.KNOWN | marks.GONE) == marks.KNOWN]


def _written(run: Run, section: int, changed: dict[int, int]) -> list[Way]:
    found = []
    for place, values in enumerate(line[2] for line in sections.lines(run, section) if line[0] == "things"):
        if values.get("to"):
            found.append((values["to"], values["name"], changed.get(place, values.get("marks", 0))))
    return _known(found)


def _ways(run: Run, section: int) -> list[Way]:
    word = run.uplink.constellation
    if not section:
        return [(1 + satlink.CONSTELLATIONS.index(word), (word,), marks.TO_RTG)] if word else []
    if section == run.system.id or run.left[section]:
        return seen_from(run, section)
    system = sections.peek(run, section)
    if system.realm == marks.SATELLITE or (system.realm == marks.GRID and all(system.seen)):
        return [(to, name, held & ~marks.LOCKED) for to, name, held in _written(run, section, {})]
    return []


def _kind(name: Any, held: int) -> int:
    if not isinstance(name, str):
        return jackpoints.SATELLITE
    return (
        systems.AN_RTG if held & marks.TO_RTG else systems.AN_LTG if held & marks.TO_LTG else systems.A_HOST
    )


def survey(run: Run) -> tuple[Chart, list[int]]:
    """With each node's section, which is not for the player: its number tells of hidden systems."""
    way, system = run.uplink.way, run.system
    found = [1 if way else 0]
    nodes: list[Node] = [[(way or satlink.OFFLINE,), jackpoints.JACKPOINT, 0, True, False, NO_ROUTE]]
    links: list[tuple[int, int]] = []
    onward: list[list[int]] = []
    for place, node in enumerate(nodes):
        onward.append([])
        for to, name, held in _ways(run, found[place]):
            if to not in found:
                found.append(to)
                visited = to == system.id or bool(run.left[to])
                nodes.append([name, _kind(name, held), node[DEPTH] + 1, visited, False, NO_ROUTE])
            other = found.index(to)
            if (place, other) not in links and (other, place) not in links:
                links.append((place, other))
            if held & marks.LOCKED:
                nodes[other][LOCKED] = True
            elif not held & marks.ESCAPE:
                onward[place].append(other)
        if place + 1 == len(nodes) and system.id and system.id not in found:  # the way in has gone
            found.append(system.id)
            kind = systems.A_HOST if system.realm == marks.HOST else systems.AN_LTG
            nodes.append([system.name, kind, node[DEPTH] + 1, True, False, NO_ROUTE])
    here = found.index(system.id) if system.id else 0
    reached = [here] if run.bandwidth else []
    for place in reached:
        for other in onward[place]:
            if other not in reached:
                reached.append(other)
                nodes[other][BEFORE], nodes[other][LOCKED] = place, False
    return (nodes, links, here), found


def known(run: Run) -> Chart:
    """The nodes, with the jackpoint first; the pairs that are linked; and the one the decker is in."""
    return survey(run)[0]


def route(run: Run, nodes: list[Node], place: int) -> list[int]:
    """The nodes to log on to, in order. Empty if the decker is there, or knows no open way."""
    found: list[int] = []
    while nodes[place][BEFORE] != NO_ROUTE:
        found.insert(0, place)
        place = nodes[place][BEFORE]
    return found
