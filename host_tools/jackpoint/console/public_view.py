"""Gives the table as the whole room may see it.

Everything here comes from the player's view, and from what the player has seen and been told.
"""

import asyncio

from jackpoint.console import views
from jackpoint.console.responses.table import PanelEntry
from jackpoint.console.responses.typed import Shape
from jackpoint.table.place import Place
from jackpoint.table.screens import audience_of
from jackpoint.table.table import Table
from jackpoint_rules.contract import PLAYER

_AT_A_TIME = 8  # records to follow before the decks have their turn


class PublicRun(Shape):
    """Declared apart from the GM's `Run`, so that a field that is added there does not reach a guest."""

    title: str
    over: bool
    place: str
    clock: str
    damage: tuple[int, int]
    """How many boxes are filled, of how many."""
    board: list[PanelEntry]
    news: list[str]
    """The latest cues that the player saw, oldest first."""


class PublicDeck(Shape):
    number: int
    label: str
    run: PublicRun | None


async def catch_up(place: Place) -> None:
    """Lets `deck` answer at once, however long the run is."""
    while (audience := audience_of(place)) and audience.behind:
        audience.follow(_AT_A_TIME)
        await asyncio.sleep(0)


async def catch_up_for_handouts(table: Table) -> None:
    """Only one that is tied to a file or a system needs the runs to be followed."""
    for place in list(table.places.values()) if table.campaign.handouts.tied() else ():
        await catch_up(place)


def deck(place: Place) -> PublicDeck:
    about: PublicDeck = {"number": place.number, "label": place.title, "run": None}
    if not (audience := audience_of(place)):
        return about
    mirror = audience.mirror
    audience.follow(mirror.length)
    view, text = mirror.rules.view(mirror.state, PLAYER), mirror.text.render
    about["run"] = {
        "title": mirror.scenario.name,
        "over": mirror.state.over,
        "place": text(view.place),
        "clock": text(view.clock),
        "damage": view.boxes,
        "board": views.entries(mirror, audience.entries()),
        "news": list(audience.news),
    }
    return about
