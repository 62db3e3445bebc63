"""Menus and results as a deck lays them out and draws them, with no deck to play."""

import functools
import io
import types

from jackpoint.build import assets
from jackpoint.virtual.screen import Screen
from jackpoint_deck.canvas import Canvas
from jackpoint_deck.ui import result
from jackpoint_deck.ui.choice import Choice
from jackpoint_deck.ui.pen import Pen
from jackpoint_deck.ui.text import TextFile
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.scenes import MAP


@functools.cache
def text_of(rules):
    return TextFile(io.BytesIO(assets.everything()[rules.__name__.rpartition(".")[2]]))


def choice(rules, state, path):
    menu = rules.choices(state, PLAYER, path)
    scene = rules.present(state, path, menu) if hasattr(rules, "present") else None
    return Choice(menu, path, text_of(rules), scene)


def pen(rules, state, screen=None, frame=0):
    navigator = types.SimpleNamespace(
        canvas=Canvas(types.SimpleNamespace(buffer=bytearray(1024)), assets.font()),
        pictures=io.BytesIO(assets.everything()["pictures"]),
        text=text_of(rules),
        store=types.SimpleNamespace(game=types.SimpleNamespace(rules=rules, state=state)),
        frames=frame,
        linked=False,
        screen=screen,
        choice=None,
    )
    return Pen(navigator, True)


def seen(drawing):
    return Screen(bytes(drawing.navigator.canvas.display.buffer))


def drawn(rules, state, screen, frame=0):
    drawing = pen(rules, state, screen, frame)
    screen.draw(drawing)
    return seen(drawing)


def screens(rules, state, path):
    """All of a menu: a list at each window's worth of rows, a map at each place, a form at each end."""
    made = choice(rules, state, path)
    on_a_map = made.scene and made.scene[0] == MAP
    stops = made.menu.dial[1:3] if made.menu.dial else range(0, len(made.rows), 1 if on_a_map else made.window)
    found = []
    for stop in (*stops, *(() if made.menu.dial else (-1,))):
        made.move_to(stop)
        found.append(drawn(rules, state, made))
    return found


def cards(rules, state, events):
    """Each card of a record's result, with its shortcuts."""
    page = result.result(types.SimpleNamespace(rules=rules, state=state), events, text_of(rules))
    if page and page.leads and not state.over and hasattr(rules, "shortcuts"):
        page.hints = rules.shortcuts(state)
    found = []
    for top in range(len(page.cards) if page else 0):
        page.top = top
        found.append(drawn(rules, state, page))
    return found
