"""Gives the table as the whole room may see it.

Everything here is something that the decker already knows.
"""

from jackpoint.console import views
from jackpoint.console.responses.table import PanelEntry
from jackpoint.console.responses.typed import Shape
from jackpoint.table import log
from jackpoint.table.place import Place
from jackpoint_rules.contract import GM, PLAYER

_NEWS = 5
_LOOK_BACK = 100  # records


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


def deck(place: Place) -> PublicDeck:
    about: PublicDeck = {"number": place.number, "label": views.title(place), "run": None}
    mirror = place.seat.run
    if not mirror or not mirror.state:
        return about
    view, text = mirror.rules.view(mirror.state, PLAYER), mirror.text.render
    records = place.seat.campaign.journals.records(mirror.name, mirror.length - _LOOK_BACK)
    news = [line.text for line in log.lines(records, mirror.text) if line.cue and not line.secret]
    about["run"] = {
        "title": mirror.scenario.name,
        "over": mirror.state.over,
        "place": text(view.place),
        "clock": text(view.clock),
        "damage": view.boxes,
        "board": views.entries(mirror, mirror.rules.view(mirror.state, GM).board),
        "news": news[-_NEWS:],
    }
    return about
