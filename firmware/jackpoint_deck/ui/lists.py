"""Draws a menu as rows, each with an icon, plain words and a note. A family."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_deck import words
from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.canvas import HEADER, WIDTH
from jackpoint_deck.framebuf import MONO_VLSB, FrameBuffer
from jackpoint_deck.ui import panels, trim
from jackpoint_deck.ui.layout import PITCH
from jackpoint_deck.ui.text import PICTURE
from jackpoint_rules.contract import BARRED, INFO, KIND, LABEL, NOTE, PATH
from jackpoint_rules.scenes import ICON, TITLE
from jackpoint_rules.story.places import PINNED
from jackpoint_rules.story.words import NEXT

if TYPE_CHECKING:
    from jackpoint_deck.ui.choice import Choice
    from jackpoint_deck.ui.pen import Pen

_TOP: Final = 16
_END: Final = 123  # of a row's text
_BESIDE: Final = 36  # where rows start beside a picture
_BRIEF: Final = 3  # the letters of a note that stays in its row beside a picture
_ICON: Final = 13  # the room that one takes


def draw(pen: Pen, choice: Choice) -> None:
    scene, rows = choice.scene, choice.rows
    if scene and scene[0] == TITLE:
        panels.title(pen, pen.text.plain(rows[choice.cursor][LABEL]), len(rows) > 1)
        return
    left, pitch = (_BESIDE, 11) if scene else (0, PITCH)
    top = _TOP if scene else 64 - PITCH * choice.window
    if pen.whole:
        pen.heading = (pen.text.plain(choice.menu.title) if choice.menu.title else "",)
        for number, line in enumerate(choice.question):
            pen.write(line, 0, (_TOP + top) // 2 + 8 * number - 4 * len(choice.question))
        if scene:
            name = _picture(pen, scene[1], 32) or "daemon"
            pen.picture(pen.suited(name, pen.text.render(choice.menu.title or scene[1])), 0, _TOP)
            state: Any = pen.navigator.store.game and pen.navigator.store.game.state
            if name == "big-device" and state.storyline:  # the team's request is most likely for a device
                pen.heading += "", state.storyline[PINNED]
            pen.keys = ({BACK: (words.TO_GO_BACK,), UP | DOWN: (words.TO_PICK,), OK: None},)
    if rows and not pen.whole:
        _bar(pen, left, top + pitch * (choice.drawn_cursor - choice.drawn_top))
    if pen.whole or choice.top != choice.drawn_top:
        _window(pen, choice, left, top, pitch)
    if rows:
        _bar(pen, left, top + pitch * (choice.cursor - choice.top))
    if scene and rows:  # the row's note or the book's name for it, as a caption
        row = rows[choice.cursor]
        line = pen.text.render(row[NOTE] or row[LABEL])
        line = line if len(line) > _BRIEF or not row[NOTE] else pen.text.render(row[LABEL])
        pen.fill(0, 48, WIDTH, 8, 0)
        if row[KIND] != INFO and line != pen.text.plain(row[LABEL]):
            x = max(0, WIDTH + 1 - 6 * len(line)) // 2
            pen.write(line, x, 48)
            pen.dots(0, 51, x - 5)
            pen.dots(WIDTH + 5 - x, 51, x - 5)


def _bar(pen: Pen, left: int, y: int) -> None:
    pen.bar(left, y, _END + 2 - left, 10 if left else PITCH)


def _window(pen: Pen, choice: Choice, left: int, top: int, pitch: int) -> None:
    """A plain list that has scrolled by one slides, so that only the new row is read from flash."""
    count, by = len(choice.rows), choice.drawn_top - choice.top
    first, end = choice.top, min(count, choice.top + choice.window)
    if abs(by) == 1 and not (pen.whole or left or choice.question):
        pixels = memoryview(pen.navigator.canvas.display.buffer)[HEADER * WIDTH :]
        FrameBuffer(pixels, WIDTH, 64 - _TOP, MONO_VLSB).scroll(0, pitch * by)
        first, end = choice.cursor, choice.cursor + 1
        pen.fill(WIDTH - 2, top, 2, 64 - _TOP, 0)
        pen.fill(0, top + pitch * (first - choice.top), WIDTH, pitch, 0)
    else:
        pen.fill(left, top, WIDTH, pitch * choice.window, 0)
    for index in range(first, end):
        _row(pen, choice, index, left, top + pitch * (index - choice.top) + pitch - 9)
    if count > choice.window:
        trim.scroll_bar(pen, top, pitch * choice.window - bool(left), choice.top, choice.window, count)


def _picture(pen: Pen, phrase: Any, width: int = 8) -> str:
    """Its own picture of that width, or else the first inside it."""
    name = pen.text.look(phrase[0], PICTURE)
    name = name if name and pen.size(name)[0] == width else ""
    for value in phrase[1:]:
        if not name and isinstance(value, (list, tuple)):
            name = _picture(pen, value, width)
    return name


def _icon(pen: Pen, row: Any, line: str) -> str:
    """Every row that can be picked has one. A fact with a value has none."""
    kind, label, note = row[KIND], row[LABEL], row[NOTE]
    if kind == BARRED:
        return "no"
    if kind == INFO:
        return _picture(pen, label[:1]) if not note or label[0] == NEXT else ""
    icon = _picture(pen, row[ICON:] or label) or (note and _picture(pen, note)) or "dot"
    return pen.suited(icon, line) if label[1:] else icon


def _row(pen: Pen, choice: Choice, index: int, left: int, y: int) -> None:
    """When room is short, a note becomes its icon, and then the row's icon goes unless it has a meaning."""
    row, text = choice.rows[index], pen.text
    kind, label, noted = row[KIND], row[LABEL], row[NOTE]
    line = row[PATH] if isinstance(row[PATH], str) else text.plain(label)
    icon = _icon(pen, row, line)
    note = text.render(noted) if noted else ""
    note = "" if left and kind != INFO and len(note) > _BRIEF else note
    end, needed = _END, kind == BARRED or label[0] == NEXT or (kind == INFO and icon)
    spare = _END - left - pen.narrowest(line) - 4
    if note and (kind != INFO or pen.narrowest(note) > spare):
        note = text.plain(noted)
    if note and pen.narrowest(note) > spare - _ICON:
        if kind == BARRED or note == line:
            note = ""
        elif _picture(pen, noted) and kind != INFO:
            note, end = "", end - 10
            pen.picture(_picture(pen, noted), end + 3, y)
    if note:
        width = 6 * len(note) - 1
        width = width if width <= spare - _ICON else pen.narrowest(note)
        end -= width + 4
        pen.write(note, end + 4, y, width)
    spare = end - left - pen.narrowest(line)
    icon = icon if needed or spare >= _ICON - 2 else ""
    x = left + (1 if spare < (_ICON if icon else 3) else 3)
    if icon and not (index and choice.rows[index - 1][LABEL] is label and kind == INFO):
        pen.picture(icon, x, y)
    x += 10 * bool(icon) - (x == left + 1 and bool(icon))
    pen.write(line, x, y, end - x)
