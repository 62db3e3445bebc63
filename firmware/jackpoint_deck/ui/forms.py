"""Draws a form: what is about to be rolled, its odds, and the dial. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.canvas import COLUMNS, WIDTH
from jackpoint_deck.ui import help_text, trim
from jackpoint_deck.ui.text import BANNER, SHOWN_AS, wrap
from jackpoint_rules.contract import LABEL, NOTE
from jackpoint_rules.scenes import UNOPPOSED, WARNING
from jackpoint_rules.words import NAME, QUESTION

if TYPE_CHECKING:
    from jackpoint_deck.ui.choice import Choice
    from jackpoint_deck.ui.pen import Pen

_GAUGE_AT: Final = 88
_BESIDE: Final = 14  # the letters that fit beside the gauge
_GAUGE_STEPS: Final = 8
_KEY: Final = 16  # the room for a button at each end of the bar


def draw(pen: Pen, choice: Choice) -> None:
    menu, text, scene = choice.menu, pen.text, choice.scene
    assert menu.dial
    label, low, high, _ = menu.dial
    dial, asked = tuple(label) + (choice.value,), menu.title == (QUESTION,)
    subject: Any = menu.rows[0][LABEL] if asked else menu.title or dial
    verb = text.look(subject[0], BANNER) or ("" if asked else text.plain(subject))
    lines = wrap(text.plain(subject if asked else dial), _BESIDE)
    pen.fill(0, 16, WIDTH, 48, 0)
    if pen.whole:
        _header(pen, choice, asked)
    if (low == high and not scene) or len(lines) > (3 if verb else 5):
        _facts(pen, choice, text.plain(dial))
        return
    pen.headline(verb, 0, 16, _GAUGE_AT - 2)
    if scene:
        _under(pen, verb, text.render(subject if len(subject) == 1 else menu.rows[1][LABEL]), _GAUGE_AT - 2)
        _odds(pen, choice.odds)
        count = str(scene[1] + choice.value)
        pen.write(count, 105 - 3 * len(count) + pen.picture("pool", 104 - 3 * len(count), 47), 47)
    else:
        for row in () if asked else menu.rows:
            fact = row[NOTE] and text.plain(row[LABEL]) + " " + text.plain(row[NOTE])
            if fact and len(fact) <= _BESIDE and len(lines) < 2:
                lines.insert(-1, fact)
        for number, line in enumerate(lines):
            pen.write(line, 0, (32 if verb else 36 - 4 * len(lines)) + 8 * number)
    adds = text.look(label[0], BANNER) or (asked and verb and text.look(subject[0], BANNER))
    _gauge(pen, choice.value, low, high, bool(adds))
    labels: dict[int, Any] = {OK: (words.TO_ROLL if adds else words.TO_CONFIRM,)}
    labels[UP | DOWN] = (
        (NAME, text.look(label[0], BANNER)) if text.look(label[0], BANNER) else (words.TO_SET,)
    )
    if not asked:
        labels[BACK] = (words.TO_GO_BACK,)
    pen.keys = (labels, True)


def draw_ways(pen: Pen, choice: Choice) -> None:
    """A roll that has no dial. Its gauge shows the dice."""
    assert choice.scene
    text, first, row = pen.text, choice.rows[0][LABEL], choice.rows[choice.cursor]
    dice, under, percent = choice.scene[1][choice.cursor]
    verb, book = text.look(first[0], BANNER) or text.plain(first), text.render(row[NOTE] or row[LABEL])
    pen.fill(0, 16, WIDTH, 48, 0)
    if pen.whole:
        _header(pen, choice, False)
    pen.headline(verb, 0, 16, _GAUGE_AT - 2)
    _under(pen, verb, book, _GAUGE_AT)
    if percent != UNOPPOSED:
        _odds(pen, percent)
    pen.picture("gauge-8", _GAUGE_AT, 16)
    pen.headline(str(dice), _GAUGE_AT + 4, 28, 32, True)
    if under:
        pen.centre(text.plain(under), _GAUGE_AT, 47, WIDTH - _GAUGE_AT)
    labels: dict[int, Any] = {BACK: (words.TO_GO_BACK,), OK: (words.TO_ROLL,)}
    if choice.rows[1:]:
        labels[UP | DOWN] = (words.TO_PICK,)
    pen.keys = (labels, True)


def _under(pen: Pen, verb: str, book: str, width: int) -> None:
    """The book's name for the verb, with its last word shortened if need be."""
    if book.lower() != verb.lower():
        pen.write(book if pen.narrowest(book) <= width else book[: book.rfind(" ") + 4] + ".", 0, 32, width)


def _header(pen: Pen, choice: Choice, asked: bool) -> None:
    """It has the first warning among the facts, or else the name of what the roll is aimed at."""
    title = pen.text.render((QUESTION,)) if asked else ""
    for row in choice.menu.rows:
        if pen.text.look(row[LABEL][0], SHOWN_AS) == str(WARNING):
            pen.heading = (pen.text.plain(row[LABEL]), "alert")
            return
        if row[LABEL][0] == NAME and not title:
            title = pen.text.plain(row[LABEL])
    pen.heading = (title,)


def _gauge(pen: Pen, value: int, low: int, high: int, adds: bool) -> None:
    lit = ((value - low) * _GAUGE_STEPS + high - low - 1) // (high - low) if high > low else 0
    pen.picture("gauge-{}".format(lit), _GAUGE_AT, 16)
    adds = adds and value < 10
    pen.headline(str(value), _GAUGE_AT + 4 + 3 * adds, 28, 32, True)
    if adds:
        pen.write("+", _GAUGE_AT + 10, 32)


def _odds(pen: Pen, percent: Any) -> None:
    if not isinstance(percent, int):
        pen.box(0, 41, _GAUGE_AT - 2, 13)
        pen.centre(pen.text.render((words.ODDS_UNKNOWN,)), 3, 44, _GAUGE_AT - 8)
        return
    pen.box(0, 42, 58, 11)
    pen.fill(2, 44, 54 * percent // 100, 7)
    pen.write("{}%".format(percent), 61, 44, WIDTH, 1)


def _facts(pen: Pen, choice: Choice, dial: str) -> None:
    """For a form with nothing to set, or with too much to say beside a gauge. Holding OK shows all of it."""
    menu, text = choice.menu, pen.text
    lines: list[str] = []
    for row in menu.rows:
        lines += wrap(text.plain(row[LABEL]) + (" " + text.plain(row[NOTE]) if row[NOTE] else ""), COLUMNS)
    if menu.title and menu.title != (QUESTION,):
        pen.heading = ()
        trim.banner(pen, text.plain(menu.title), "trim-bars")
        about = help_text.help_on(text, menu.title)
        while about and len(lines + wrap(about, COLUMNS)) > 4:  # as many of its sentences as fit
            about = about[: about.rfind(". ") + 1]
        lines += wrap(about, COLUMNS)
    if len(lines) > 4:
        lines[3:] = [text.render((words.MORE_FACTS, len(lines) - 3))]
    for number, line in enumerate(lines):
        pen.centre(line, 0, 34 - 4 * len(lines) + 8 * number, WIDTH)
    edge = _KEY * (6 * len(dial) < WIDTH - 2 * _KEY - 4)
    if edge:
        pen.picture("key-ok", WIDTH - 13, 55)
        pen.picture("" if menu.title == (QUESTION,) else "key-back", 0, 55)
    pen.centre(dial, edge + 2, 55, WIDTH - 4 - 2 * edge)
    pen.bar(edge, 52, WIDTH - 2 * edge, 12)
