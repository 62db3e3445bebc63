"""Menus and results as a deck lays them out and draws them, with no deck to play."""

import functools
import io
import types

from jackpoint.build import assets, pictures
from jackpoint.virtual.screen import Screen
from jackpoint_deck.canvas import Canvas
from jackpoint_deck.ui import help_pages, result
from jackpoint_deck.ui.card import LINES
from jackpoint_deck.ui.choice import Choice
from jackpoint_deck.ui.pen import Pen
from jackpoint_deck.ui.text import TextFile
from jackpoint_rules import sr3
from jackpoint_rules.contract import INFO, PLAYER, SEEN
from jackpoint_rules.scenes import FORM, MAP
from jackpoint_rules.story import words as story


@functools.cache
def text_of(rules):
    return TextFile(io.BytesIO(assets.everything()[rules.__name__.rpartition(".")[2]]))


def choice(rules, state, path):
    menu = rules.choices(state, PLAYER, path)
    scene = rules.present(state, path, menu) if hasattr(rules, "present") else None
    return Choice(menu, path, text_of(rules), scene)


def scene(rules, state, path):
    """All that a menu is drawn from, with the odds at both ends of its dial."""
    menu = rules.choices(state, PLAYER, path)
    shown = rules.present(state, path, menu)
    ends = menu.dial[1:3] if shown and menu.dial else ()
    return shown, menu.rows, [rules.odds(state, (*path, end)) for end in ends]


def pen(rules, state, screen=None, frame=0):
    navigator = types.SimpleNamespace(
        canvas=Canvas(types.SimpleNamespace(buffer=bytearray(1024)), assets.font()),
        text=text_of(rules),
        pictures=io.BytesIO(assets.everything()["all-pictures"]),
        store=types.SimpleNamespace(
            asset=lambda name: io.BytesIO(assets.everything()[name]),
            game=types.SimpleNamespace(rules=rules, state=state),
        ),
        frames=frame,
        linked=False,
        extras=(),
        screen=screen,
        choice=None,
    )
    return Pen(navigator, True)


def seen(drawing):
    return Screen(bytes(drawing.navigator.canvas.display.buffer))


def drawn(rules, state, screen, frame=0):
    drawing = pen(rules, state, screen, frame)
    if isinstance(screen, Choice):
        screen.reckon(drawing.navigator.store.game)
    screen.draw(drawing)
    drawing.finish()
    return seen(drawing)


def screens(rules, state, path):
    """All of a menu: a list at each window's worth of rows, a map at each place, a form at each stop."""
    made = choice(rules, state, path)
    one_by_one = made.scene and made.scene[0] in (MAP, FORM)
    stops = (
        made.menu.dial[1:3] if made.menu.dial else range(0, len(made.rows), 1 if one_by_one else made.window)
    )
    found = []
    for stop in (*stops, *(() if made.menu.dial else (-1,))):
        made.move_to(stop)
        found.append(drawn(rules, state, made))
    return found


def cards(rules, state, events, frame=0):
    """Each card of a record's result, with its shortcuts."""
    events = [event for event in events if event[0] & SEEN]
    events = rules.recount(state, events) if hasattr(rules, "recount") else events
    page = result.result(state.scenario, events, text_of(rules))
    if page and page.leads and not state.over and hasattr(rules, "shortcuts"):
        page.hints = rules.shortcuts(state, False)
    found = []
    for top in range(len(page.cards) if page else 0):
        page.top = top
        found.append(drawn(rules, state, page, frame))
    return found


def emblem(card):
    """Which one has been drawn on an arrival, which is higher if the place is described."""
    for name in (path.stem for path in (pictures.ART / "emblems").iterdir()):
        for top in (16, 19):
            drawing = pen(sr3, None)
            drawing.picture(name, 2, top)
            box = (2, top, 34, top + 32)
            if seen(drawing).picture(1).crop(box) == card.picture(1).crop(box):
                return name
    return None


def cut_short(rules, state, path, facts_only=False):
    """The lines of a menu that lose their ends. A form's facts are on the page that holding OK opens.

    The hint, and a message in the list of those kept, are the first words of what OK shows whole.
    """
    made = choice(rules, state, path)
    if made.menu.dial or (made.scene and made.scene[0] == FORM):
        navigator = pen(rules, state).navigator
        navigator.choice = made
        lines = [
            line for card in help_pages.explain(navigator, [made.menu.title]).cards for line in card[LINES]
        ]
        whole = "".join("".join(lines).split())
        facts = [
            text_of(rules).render(part)
            for row in made.menu.rows
            if row[0] == INFO
            for part in row[1:3]
            if part
        ]
        shown = [] if facts_only else drawn(rules, state, made).rows[2:]
        return [fact for fact in facts if "".join(fact.split()) not in whole] + [
            row for row in shown if "…" in row
        ]
    if story.LIBRARY in path:
        return []
    made.rows = [row for row in made.rows if row[1][0] != story.NEXT and (row[0] == INFO or not facts_only)]
    found = []
    for top in range(0, len(made.rows), made.window):
        made.cursor = made.top = top
        found += [row for row in drawn(rules, state, made).rows[2:] if "…" in row]
    return found
