"""What the deck shows with a menu: an icon for each thing, the foes' letters, the map and a roll's form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import scenes
from jackpoint_rules.kit import chart as drawing
from jackpoint_rules.kit import pictured, rows, workings
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.paths import SUBJECT, WORD
from jackpoint_rules.rows import info_row
from jackpoint_rules.sinless import chart, fight, menus
from jackpoint_rules.sinless.words import sheet as say
from jackpoint_rules.story.words import STORY

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sinless.state import Run

_ICONS: Final = {
    say.HOST: kit.HOST_ICON,
    say.CONNECTION: say.CONNECT,
    say.POINTER: say.CONNECT,
    say.TOPIC: say.SEARCH,
    say.PHYSICAL: kit.DEVICE_ICON,
    say.VIRTUAL: kit.FILE_ICON,
    say.ICE: kit.FOE_ICON,
    say.AI: kit.PROGRAM_ICON,
}


def present(run: Run, path: Path, menu: Menu) -> scenes.Scene | None:
    if run.agenda or run.over or STORY in path:
        return None
    if menu.dial:
        if path[WORD] == kit.VERB:  # a setting's form has the macro's name second
            menu.rows.insert(1, info_row((workings.verb_of(run, rows.targets(run)[path[SUBJECT]], path),)))
        return scenes.form(menus.penalty(run))
    if not path:
        things = rows.targets(run)
        kinds, usual = [menus.seems(thing) for thing in things], kit.USER_ICON
        icons = [_ICONS.get(kind, usual) for kind in kinds]
        pictured.top(menu, things, icons, fight.foes(run))
    return drawing.scene(chart.known(run)) if tuple(path) == (kit.MAP,) else None
