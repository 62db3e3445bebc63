"""A thing's page, which has its likely verbs and what is known of it, and the pages of the decker's own."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.contract import BARRED, EXIT, KIND
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu
from jackpoint_rules.rows import info_row, menu_row
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.operations import devices
from jackpoint_rules.sr6.player import facts, living_offers, offers, paths
from jackpoint_rules.sr6.words import labels, verbs
from jackpoint_rules.story.places import SETTING_NAME, VERB

if TYPE_CHECKING:
    from jackpoint_rules.contract import Row
    from jackpoint_rules.sr6.state import Run, Thing


_BESIDE_ITS_MEANS: Final = 12  # the longest verb that leaves room on its row
_MEANS: Final = {
    verbs.CONTROL_DEVICE: labels.BY_CONTROL,
    verbs.SPOOF_COMMAND: labels.BY_SPOOF,
    verbs.FALSIFY: labels.BY_EDIT,
}


def of_a_thing(run: Run, page: int, thing: Thing) -> Menu:
    likely, others = offers.for_thing(run, thing)
    living = living_offers.for_thing(run, thing) if run.decker.options & marks.TECHNOMANCER else []
    title, place = (words.NAME, thing.name), rows.targets(run).index(thing)
    if page != kit.THING:
        found = [paths.row(run, word, thing) for word in (others if page == labels.MORE else living)]
        open_first = [row for row in found if row[KIND] != BARRED] + [
            row for row in found if row[KIND] == BARRED
        ]
        return Menu(title, open_first or [info_row((labels.NOTHING_TO_PICK,))])
    found = _settings(run, thing) if others else []
    found += [paths.row(run, word, thing) for word in likely]
    if living:
        found.append(menu_row((labels.USE_RESONANCE,), (labels.USE_RESONANCE, place)))
    if others:
        found.append(menu_row((labels.MORE,), (labels.MORE, place)))
    return Menu(title, found + rows.info(facts.of(run, thing, run.open_numbers)))


def _settings(run: Run, device: Thing) -> list[Row]:
    """A verb for each setting that it is not at, by the means that the decker has."""
    found: list[Row] = []
    for index, setting in enumerate(devices.settings(run, device)):
        if index == device.position:
            found.insert(0, info_row((kit.AT_PRESENT, setting[SETTING_NAME])))
        else:
            word = offers.means(run, device, setting)
            kind, label, _, path = paths.row(run, word, device, index + 1, (kit.VERB, setting[VERB]))
            found.append(
                (kind, label, (_MEANS[word],) if len(setting[VERB]) <= _BESIDE_ITS_MEANS else None, path)
            )
    return found


def of_the_decker(run: Run, page: int) -> Menu:
    decker = run.decker
    if page != labels.USE_RESONANCE:
        offered = offers.for_the_decker(run, page)
    else:
        offered = living_offers.for_thing(run, decker) if decker.options & marks.TECHNOMANCER else []
    found = [paths.row(run, word, decker) for word in offered]
    if page == kit.THING:
        return Menu((words.NAME, decker.name), found + rows.info(facts.of(run, decker, run.open_numbers)))
    if page == labels.SPEND_EDGE and decker.boost:
        found.insert(0, info_row((labels.PRIMED, (decker.boost,))))
    return Menu((kit.LEAVE if page == EXIT else page,), found or [info_row((labels.NOTHING_TO_PICK,))])
