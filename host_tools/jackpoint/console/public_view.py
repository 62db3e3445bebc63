"""Gives the table as the whole room may see it.

Everything here is something that the decker already knows.
"""

from jackpoint.console import views
from jackpoint.console.views import Json
from jackpoint.table import log
from jackpoint.table.place import Place
from jackpoint_rules.contract import GM, PLAYER

_NEWS = 5
_LOOK_BACK = 100  # records


def deck(place: Place) -> Json:
    about: Json = {"number": place.number, "label": views.title(place), "run": None}
    mirror = place.seat.run
    if not mirror or not mirror.state:
        return about
    view, text = mirror.rules.view(mirror.state, PLAYER), mirror.text.render
    records = place.seat.campaign.journals.records(mirror.name, mirror.length - _LOOK_BACK)
    news = [line.text for line in log.lines(records, mirror.text) if line.cue and not line.secret]
    return about | {
        "run": {
            "title": mirror.scenario.name,
            "over": mirror.state.over,
            "place": text(view.place),
            "clock": text(view.clock),
            "damage": view.boxes,
            "board": views.entries(mirror, mirror.rules.view(mirror.state, GM).board),
            "news": news[-_NEWS:],
        }
    }
