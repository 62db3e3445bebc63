"""The map: the hosts that connections were seen to lead to, here and wherever the decker has been."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.kit import chart, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.rows import menu_row
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story import entries
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.contract import Row
    from jackpoint_rules.kit.chart import Chart
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sinless.state import Run, Thing


def menu(run: Run, who: int) -> Menu:
    return chart.menu(run, who, known(run))


def known(run: Run) -> Chart:
    """A connection has the name of its host. Only the story says where the decker has been."""
    root, here = run.thing(1), run.thing(run.decker.system)
    visited = {
        host.name: host.id
        for host in run.marked(say.HOST)
        if host is here or (host.story_entry and entries.has(run, host.story_entry, story.DONE))
    }
    links = [
        thing for thing in run.things if thing.marks & marks.KNOWN and menus.seems(thing) == say.CONNECTION
    ]
    names, befores = [here.name], [-1]
    ways: list[Any] = [None]
    for index, name in enumerate(names):
        for link in links:
            if link.system == visited.get(name) and link.name not in names and not link.marks & marks.GONE:
                names.append(link.name)
                befores.append(index)
                ways.append(_through(run, link) if menus.beside(run, link) else None)
    place, after = names.index(root.name) if root.name in names else -1, -1
    while place >= 0:  # so that it is drawn from where the dive began
        before, befores[place] = befores[place], after
        place, after = before, place
    pictures = [kit.A_GRID if name == root.name else kit.A_HOST for name in names]
    return list(zip(pictures, names, befores, ways)), 0


def _through(run: Run, link: Thing) -> Row:
    """One that is encrypted, or has asked for a key, opens its page."""
    if say.CONNECT in menus.verbs(run, link) and not (link.marks & marks.WANTS_KEY and not link.accepted_key):
        return rows.verbs(run, link, (say.CONNECT,))[0]
    return menu_row((kit.THING, link.name), (kit.THING, rows.targets(run).index(link)))
