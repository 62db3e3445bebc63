"""What the deck shows with a menu: an icon for each thing, the foes' letters, the map and a roll's form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import scenes
from jackpoint_rules.contract import LABEL
from jackpoint_rules.kit import chart as drawing
from jackpoint_rules.kit import pictured, rows, workings
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.paths import SUBJECT, WORD
from jackpoint_rules.rows import info_row
from jackpoint_rules.sinless import chart, fight, limits, menus
from jackpoint_rules.sinless.words import full, screens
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
_NOISES: Final = (full.RAISES_ALERT, full.RAISES_ALERT_EACH, full.RAISES_ALERT_A_HIT)


def present(run: Run, path: Path, menu: Menu) -> scenes.Scene | None:
    if run.agenda or run.over or STORY in path:
        return None
    if menu.dial:
        return _form(run, path, menu)
    if not path:
        things = rows.targets(run)
        kinds, usual = [menus.seems(thing) for thing in things], kit.USER_ICON
        icons = [_ICONS.get(kind, usual) for kind in kinds]
        pictured.top(menu, things, icons, fight.foes(run))
    return drawing.scene(chart.known(run)) if tuple(path) == (kit.MAP,) else None


def _form(run: Run, path: Path, menu: Menu) -> scenes.Scene:
    """What it adds to the alert heads the form, with its target, unless it must wait for the next turn."""
    thing = rows.targets(run)[path[SUBJECT]]
    word = workings.verb_of(run, thing, path)
    if path[WORD] == kit.VERB:  # a setting's form has the macro's name second
        menu.rows.insert(1, info_row((word,)))
    for index, (_, label, _, _) in enumerate(menu.rows):
        if label[0] in _NOISES and menu.rows[-1][LABEL][0] != say.NEXT_TURN:
            menu.rows[index] = info_row((screens.NOISY, label, thing.name if thing.id else ""))
    return scenes.form(limits.reckon(run, word)[2] if run.full else menus.penalty(run))
