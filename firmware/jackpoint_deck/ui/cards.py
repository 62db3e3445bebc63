"""Draws a card of plain text, hands any other to its painter, and says what the buttons do. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import BACK, OK
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import fight, panels, pictured, score
from jackpoint_deck.ui.card import BANNER, DICE, KIND, LINES
from jackpoint_rules import scenes

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_deck.ui.pen import Pen
    from jackpoint_rules.scenes import Shortcut

_FOOT: Final = 56
_MARGIN: Final = 3  # inside a box


def draw(pen: Pen, card: list[Any], shortcuts: Sequence[Shortcut] | None, more: bool) -> None:
    """`more` is whether another card comes after it."""
    kind = card[KIND]
    if kind == scenes.TEXT:
        pen.heading = (card[BANNER],)
        lines = card[LINES]
        boxed = len(lines) < 4 and max(map(pen.narrowest, lines + [""])) <= WIDTH - 2 * _MARGIN
        if boxed:
            pen.box(0, 17, WIDTH, 37)
        pen.lines(lines, _MARGIN * boxed, 16 + 2 * boxed, _FOOT - 2 * boxed, boxed)
    elif kind <= scenes.FAILURE:
        pictured.result(pen, card)
    elif kind == scenes.ARRIVAL:
        pictured.arrival(pen, card)
    elif kind in (scenes.FOE, scenes.ALERT):
        pictured.threat(pen, card)
    elif kind in (scenes.HIT, scenes.HURT):
        fight.draw(pen, card)
    elif kind in (scenes.EXIT, scenes.DUMPED):
        pictured.unplugged(pen, card)
    elif kind == scenes.SIGNAL:
        panels.signal(pen, card)
    elif kind == scenes.METER:
        panels.meter(pen, card)
    elif kind == scenes.RANK:
        score.rank(pen, card)
    elif not score.goals(pen, card, more):
        return
    if pen.frame or (shortcuts is None and not more):
        return
    labels: dict[int, Any] = {OK: None}
    if more and (kind != scenes.ARRIVAL or len(card[LINES]) < 2):
        hurts = kind == scenes.HURT and card[DICE] and fight.boxes_lost(card)
        labels[OK] = (words.TO_TAKE_IT if hurts else words.TO_READ_ON,)
    acts = False
    for button, label, _, _ in () if more else shortcuts or ():
        labels[button] = label
        if button == OK:
            acts = True
    if acts and kind != scenes.SIGNAL:
        labels[BACK] = (words.TO_THE_MENU,)
    pen.keys = (labels, acts, kind == scenes.ARRIVAL and bool(card[LINES]))
