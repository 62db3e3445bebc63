"""The map: the way from the open Matrix to where the decker is, and what lies a step from there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import chart, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.rows import command_row
from jackpoint_rules.sr6 import marks, menus
from jackpoint_rules.sr6.words import screens
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.chart import Chart, Place
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sr6.state import Run, Thing


def menu(run: Run, who: int) -> Menu:
    return chart.menu(run, who, known(run))


def known(run: Run) -> Chart:
    """A host that is out of sight is left off, since the player is not told its area."""
    decker, behind = run.decker, _behind(run)
    places: list[Place] = [(kit.A_GRID, (screens.THE_MATRIX,), -1, None)]
    for thing in behind:
        way_out = rows.verbs(run, decker, (say.EXIT_HOST,))[0] if thing is behind[-2:][0] else None
        places.append(
            (kit.A_HOST if thing.kind == say.HOST else kit.AN_AREA, thing.name, len(places) - 1, way_out)
        )
    if decker.place:
        places.append((kit.AN_AREA, run.thing(decker.place).name, len(places) - 1, None))
    here = len(places) - 1
    for option, area in enumerate(menus.listed(run, say.MOVE)):
        places.append((kit.AN_AREA, area.name, here, command_row((say.MOVE,), (say.MOVE, 0, option))))
    for host in run.marked(say.HOST, marks.KNOWN):
        if menus.beside(run, host) and menus.in_sight(run, host):
            places.append((kit.A_HOST, host.name, here, rows.verbs(run, host, (say.ENTER,))[0]))
    return places, here


def _behind(run: Run) -> list[Thing]:
    """The area that the body is in, and each host from there to the decker's. None of it outside a host."""
    found: list[Thing] = []
    number = run.decker.system
    while number:
        found.insert(0, run.thing(number))
        number = found[0].system
    return [run.thing(run.decker.body_place)] + found if found else found
