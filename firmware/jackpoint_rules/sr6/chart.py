"""The map: the way from the open Matrix to where the decker is, and what lies a step from there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import chart, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.rows import command_row, menu_row
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.player import paths
from jackpoint_rules.sr6.words import screens, verbs
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Row
    from jackpoint_rules.kit.chart import Chart, Place
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.scenes import Scene
    from jackpoint_rules.sr6.state import Run, Thing


def menu(run: Run, who: int) -> Menu:
    return chart.menu(run, who, _known(run))


def scene(run: Run) -> Scene | None:
    return chart.scene(_known(run))


def _known(run: Run) -> Chart:
    """A host that is out of sight is left off, since the player is not told its area."""
    decker, behind = run.decker, _behind(run)
    places: list[Place] = [(kit.A_GRID, (screens.THE_MATRIX,), -1, None)]
    for thing in behind:
        way_out = _row(run, say.EXIT_HOST, verbs.EXIT_HOST, decker, 0) if thing is behind[-2] else None
        places.append(
            (kit.A_HOST if thing.kind == say.HOST else kit.AN_AREA, thing.name, len(places) - 1, way_out)
        )
    if decker.place:
        places.append((kit.AN_AREA, run.thing(decker.place).name, len(places) - 1, None))
    here = len(places) - 1
    areas = [
        area for area in run.marked(say.AREA) if area.system == decker.system and area.id != decker.place
    ]
    for option, area in enumerate(areas):
        places.append((kit.AN_AREA, area.name, here, _row(run, say.MOVE, verbs.MOVE, decker, option)))
    for host in run.marked(say.HOST, marks.KNOWN):
        if sight.in_sight(run, host) and (sight.beside(run, host) or host.options & marks.WIRED):
            places.append((kit.A_HOST, host.name, here, _row(run, say.ENTER, verbs.ENTER, host, 0)))
    return places, here


def _row(run: Run, scanners: int, word: int, thing: Thing, option: int) -> Row:
    """A host that has still to be hacked opens its page."""
    place = rows.targets(run).index(thing)
    if not run.full:
        return command_row((scanners,), (scanners, place, option))
    if thing.id and thing.access < thing.entry_level:
        return menu_row((kit.THING, thing.name), (kit.THING, place))
    return paths.row(run, word, thing, option)


def _behind(run: Run) -> list[Thing]:
    """The body's area, and each host from there to the decker's. A cable skips the outer ones."""
    found: list[Thing] = []
    number = run.decker.system
    while number:
        found.insert(0, run.thing(number))
        number = 0 if number == run.decker.cabled_to else found[0].system
    return [run.thing(run.decker.body_place)] + found if found else found
