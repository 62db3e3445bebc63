"""What the deck shows with a menu: an icon for each thing, a thing's picture, the odds, and the map."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import scenes
from jackpoint_rules.contract import BARRED, INFO, LABEL
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns
from jackpoint_rules.sr3.player import chart, menus, odds
from jackpoint_rules.sr3.words import jackpoints, results, satlink, screens, sheet
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sr3.state import Run

_ICONS: Final = {
    marks.IC: results.AN_ICON,
    marks.SLAVE: results.A_DEVICE,
    marks.FILE: results.A_FILE,
    marks.LINK: results.A_WAY,
    marks.TOPIC: say.SEARCH,
    marks.PROGRAM: say.PROGRAMS,
    marks.USER: results.A_USER,
    marks.SUBSYSTEM: say.SUBSYSTEMS,
}


def present(run: Run, path: Path, menu: Menu) -> scenes.Scene | None:
    if menu.dial:
        label = menu.dial[0]
        for place, row in enumerate(menu.rows):
            if row[LABEL][0] == say.NEXT_PASS and not turns.attackers(run):  # so it is no warning
                menu.rows[place] = INFO, (say.THING, row[LABEL]), None, ()
        return scenes.form(label[1]) if path and label[0] == say.DICE_AND_POOL else None
    if path and path[0] == say.MAP:
        return _map(run, menu)
    rows: list[Any] = menu.rows
    aiming = path and path[0] == satlink.CONTACT
    for place, (kind, label, note, to) in enumerate(rows):
        if kind == INFO and note and aiming:
            rows[place] = scenes.ASIDE, label, note, to
        if kind in (INFO, BARRED):
            continue
        if to[0] == say.THING:
            rows[place] = kind, label, note, to, _ICONS[to[1]]
        elif label[0] == say.THING:  # it has one verb
            rows[place] = kind, label, note, to, to[0]
        elif to[0] == satlink.CONTACT:
            chance = odds.percent(run, (tuple(to) + (max(run.uplink.antennas),))[:3])
            rows[place] = kind, label, (sheet.PERCENT, chance), to, satlink.SATLINK
    if aiming:
        return scenes.pictured((screens.A_LARGE_DISH,))
    return _thing(run, path[1], path[2]) if len(path) == 3 and path[0] == say.THING else None


def _thing(run: Run, kind: int, place: int) -> scenes.Scene | None:
    thing = menus.targets(run, kind)[place]
    if kind == marks.IC:
        return scenes.pictured((say.THING, run.label(thing)))
    if kind not in (marks.FILE, marks.SLAVE):
        return None
    usual = screens.A_LARGE_FILE if kind == marks.FILE else screens.A_LARGE_DEVICE
    return scenes.pictured((screens.A_LOCKED_THING if thing.marks & marks.LOCKED else usual,))


def _map(run: Run, menu: Menu) -> scenes.Scene | None:
    leads_to = [to[1] for kind, _, _, to in menu.rows if kind != INFO]
    if not leads_to:
        return None
    nodes, links, here = chart.known(run)
    places = []
    for place, node in enumerate(nodes):
        before = min([min(link) for link in links if max(link) == place] or [-1])
        word = (
            screens.THE_VAN
            if node[chart.KIND] == jackpoints.JACKPOINT and not run.uplink.way
            else node[chart.KIND]
        )
        places.append((word, node[chart.NAME], before, leads_to.index(place) if place in leads_to else -1))
    return scenes.network(places, here)
