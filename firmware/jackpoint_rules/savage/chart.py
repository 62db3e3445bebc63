"""The map: every network that the hacker knows of. Each is one action away."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.kit import chart, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.savage import marks
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.chart import Chart, Place
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.savage.state import Run


def menu(run: Run, who: int) -> Menu:
    return chart.menu(run, who, known(run))


def known(run: Run) -> Chart:
    places: list[Place] = [(kit.A_JACK, (say.OFFLINE,), -1, None)]
    if run.decker.network:
        places.append((kit.A_GRID, run.thing(run.decker.network).name, 0, None))
    here = len(places) - 1
    for network in run.marked(say.NETWORK, marks.KNOWN):
        if network.id != run.decker.network:
            places.append((kit.A_GRID, network.name, here, rows.verbs(run, network, (say.CONNECT,))[0]))
    return places, here
