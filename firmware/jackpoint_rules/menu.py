"""What `choices` and `view` return, and how a ruleset says no."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase, Row


class Refused(Exception):
    """Its one argument is the phrase that says why."""


class Menu:
    def __init__(
        self, title: Phrase | None, rows: list[Row], dial: tuple[Phrase, int, int, Any] | None = None
    ) -> None:
        """With a `dial` of (label, lowest, highest, default) it is a form, and its rows only inform.

        The dial's value is the last argument of its label. With no title, the view's place heads it.
        A dial whose default is text takes text of that many characters.
        """
        self.title = title
        self.rows = rows
        self.dial = dial


class View:
    panels: Sequence[tuple[Phrase, list[tuple[Phrase, Phrase | None, bool]]]] = ()
    """Headed lists of (label, value, whether it stands out), for a screen larger than the deck's."""
    board: Sequence[tuple[Phrase, Phrase | None, bool]] = ()
    """What stands now, for the GM. The TV shows it only for a game whose companion side has no `board`."""
    track: tuple[Phrase, int, list[tuple[int, Phrase]]] | None = None
    """A label, a count, and what happens as the count rises."""
    alert: Phrase | None = None
    """How alarmed the place is, as far as the player knows. It takes the clock's corner of the header."""
    gauges: Sequence[Phrase] = ()
    """A few letters each, after their pictures. They take the place of `status` in the header."""

    def __init__(self, place: Phrase, clock: Phrase, status: Phrase, boxes: tuple[int, int]) -> None:
        """The deck's two header lines. `boxes` is a damage track: how many are filled, of how many."""
        self.place = place
        self.clock = clock
        self.status = status
        self.boxes = boxes
