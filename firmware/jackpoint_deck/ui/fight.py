"""Draws one blow of a fight: who struck whom, how hard, and what each has left. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.canvas import WIDTH
from jackpoint_deck.ui import dice, trim
from jackpoint_deck.ui.card import DATA, DICE, KIND, LINES, NAME, PICTURE
from jackpoint_deck.ui.text import BANNER
from jackpoint_deck.ui.text import PICTURE as ITS_PICTURE
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.scenes import HIT

if TYPE_CHECKING:
    from jackpoint_deck.ui.pen import Pen

_BOXES: Final = 10
_FOE_AT: Final = 96
_MIDDLE: Final = 33
_BETWEEN: Final = 62
_TABS: Final = 110  # the room for them
_DRAINING: Final = 3  # frames, after those in which the chevrons fly
_LETTER: Final = 0
_NAME: Final = 1
_DAMAGE: Final = 2


def draw(pen: Pen, card: list[Any]) -> None:
    """Without foes from the ruleset, the card's lines take the place of their tabs."""
    game, text, yours = pen.navigator.store.game, pen.text, card[KIND] == HIT
    assert game
    foes, which, damage, wounds, note = card[DATA]
    boxes, lost = _BOXES, boxes_lost(card)
    if pen.whole or not foes:
        view = game.rules.view(game.state, PLAYER)
        if not foes:
            wounds, boxes = view.boxes
    if pen.whole:
        if foes:
            _tabs(pen, foes, which)
            for number, gauge in enumerate(view.gauges[-2:]):
                line = text.plain(gauge)
                pen.write(line, WIDTH + 1 - 6 * len(line), 8 * number)
                pen.picture(text.look(gauge[0], ITS_PICTURE), WIDTH - 8 - 6 * len(line), 8 * number)
        for number, line in enumerate(card[LINES]):
            pen.centre(line, 0, 8 * number + 4 * (len(card[LINES]) == 1), WIDTH)
        pen.picture("decker-hurt" if lost and not yours else "decker", 0, 16)
        pen.picture(
            _face(pen, foes[which][_NAME]) if foes else pen.suited(card[PICTURE], card[NAME]), _FOE_AT, 16
        )
        caption = card[NAME] if foes else text.render((words.YOUR_BLOW if yours else words.THEIR_BLOW,))
        pen.centre(caption, _MIDDLE, 16, _BETWEEN)
        if card[DICE] and not pen.frame:
            dice.in_a_row(pen, card[DICE], 0, 7, _MIDDLE, 40, _BETWEEN)
        if note and not pen.frame:
            pen.centre(text.plain(note), _MIDDLE, 48, _BETWEEN)
    _chevrons(
        pen, text.plain(damage) if isinstance(damage, tuple) else "-{}".format(lost) if lost else "0", yours
    )
    to_drain = lost * min(pen.frame, _DRAINING) // _DRAINING
    if 0 < boxes <= _BOXES:
        hollow = 0 if yours else lost
        trim.health(pen, 1, 49, 30 // boxes, boxes, wounds - to_drain * (not yours), hollow - to_drain)
    if foes and foes[which][_DAMAGE] is None:
        pen.write("?", _FOE_AT + 14, 48)
    elif foes:
        hollow = lost if yours else 0
        trim.health(
            pen, _FOE_AT + 2, 49, 3, _BOXES, foes[which][_DAMAGE] - to_drain * yours, hollow - to_drain
        )


def boxes_lost(card: list[Any]) -> int:
    _, _, damage, _, _ = card[DATA]
    return damage if isinstance(damage, int) else sum(damage[1:2])


def _chevrons(pen: Pen, amount: str, yours: bool) -> None:
    """They fly across, and then the damage shows between them and their wake."""
    pen.fill(_MIDDLE, 24, _BETWEEN, 16, 0)
    name = "blow-right" if yours else "blow-left"
    if pen.frame:
        flown = 40 - 8 * (pen.frame - 1)
        pen.picture(name, 35 + flown if yours else 75 - flown, 24)
    elif pen.large_width(amount) > 28:
        pen.headline(amount, _MIDDLE, 24, _BETWEEN, True)
    else:
        pen.picture(name, 76 if yours else 34, 24)
        pen.picture("speed", 35 if yours else 83, 24)
        pen.headline(amount, 46 if yours else 53, 24, 29, True)


def _known_as(pen: Pen, name: Any) -> tuple[str, str]:
    """The picture of the word in a name that has one, and the name after it or else its own short one."""
    if isinstance(name, str):
        return "", name
    picture = pen.text.look(name[0], ITS_PICTURE)
    if picture:
        own = name[-1] if isinstance(name[-1], str) else pen.text.look(name[0], BANNER)
        return picture, own or pen.text.plain(name)
    for value in name[1:]:
        if isinstance(value, (list, tuple, str)):
            return _known_as(pen, value)
    return "", pen.text.plain(name)


def _face(pen: Pen, name: Any) -> str:
    picture, short = _known_as(pen, name)
    return picture or pen.suited("daemon", short)


def _tabs(pen: Pen, foes: Any, which: int) -> None:
    """The foe of this blow is solid and has its name. Of a crowd, only the six around it are shown."""
    name = foes[which][_LETTER] + " " + _known_as(pen, foes[which][_NAME])[1]
    first = max(0, which - 4)
    shown = foes[first : first + 6]
    x, room = 0, min(6 * len(name) + 7, _TABS - 14 * (len(shown) - 1))
    for number, (letter, _, damage) in enumerate(shown):
        chosen = first + number == which
        width = room if chosen else 13
        if not chosen:
            pen.box(x, 0, width, 15)
        pen.write(name if chosen else letter, x + 4, 2, width - 7)
        length = min(30, width - 6)
        if damage is None:
            pen.dots(x + 3, 12, length)
        else:
            pen.fill(x + 3, 11, (length * (_BOXES - damage) + _BOXES - 1) // _BOXES, 2)
        if chosen:
            pen.bar(x, 0, width, 15)
        x += width + 1
