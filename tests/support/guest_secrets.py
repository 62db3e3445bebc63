"""Everything that guests are shown of one deck, as text to search for a secret or to compare."""

import json

from jackpoint.console import public_stage, public_story, public_view, sockets
from jackpoint.table import report, screens
from jackpoint.table.place import Place


def tv(place):
    return json.dumps(public_view.deck(place) | public_stage.deck(place) | story(place), ensure_ascii=False)


def story(place):
    """What the TV and the player's phone are sent of the story, with the handouts."""
    now = screens.Screens(place.seat.campaign, [place])
    return {
        "tv": public_story.tv(now, [place]),
        "phone": public_story.phone(now, screens.phone_of(place), place),
    }


def reports(campaign, run):
    """The players' copies, each after its file's name."""
    return "\n".join(
        f"{report.filename(campaign, run, form, False)}\n{report.write(campaign, run, form, False)}"
        for form in report.Format
    )


def shown(seat, deck=None):
    """What the TV and a phone get, with the display, and the players' reports of the run in play.

    Give a `Place`, or a `Seat` and its `VirtualDeck`. A `Place` that is kept between calls is quicker.
    """
    place = seat if isinstance(seat, Place) else Place(1, deck, seat)
    screen, run = sockets.screen(place), place.seat.run
    display = f"{screen}\n{screen.pixels.hex()}" if screen else ""
    return "\n".join([tv(place), display, reports(place.seat.campaign, run.name) if run else ""])
