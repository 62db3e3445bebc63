"""Jacking in by cable, by a wireless link, or by satellite under the sourcebook's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, GM, OPEN_TARGET, SEEN, SWEEP
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks, plot
from jackpoint_rules.sr3.core import ending, rolls, turns
from jackpoint_rules.sr3.cyberdeck import interface
from jackpoint_rules.sr3.places import BASE_BANDWIDTH, IO_SPEED
from jackpoint_rules.sr3.systems import visits
from jackpoint_rules.sr3.words import gear, jackpoints, ops, satlink, settings, sheet, utilities
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.state import Run

_MOST_JAMMING: Final = 12
_LAG: Final = 2
_SECTION: Final = 1


def _no_utility(run: Run) -> Phrase | None:
    for word in run.uplink.needs:
        if not run.utility(word):
            return say.NO_UTILITY, (word,)
    return None


def ways(run: Run) -> list[Row]:
    rows: list[Row] = []
    why_not = _no_utility(run)
    for place, (word, _, target) in enumerate(run.uplink.ways):
        note = (satlink.TARGET_NUMBER, _target(run, word, target)) if target else None
        rows.append(
            api.barred_row((word,), why_not, note=note)
            if why_not
            else api.command_row((word,), (jackpoints.LINE, place), note=note)
        )
    return rows


def modifiers(run: Run, word: int, target: int) -> Modifiers:
    return [(word, target), (gear.JAMMING, run.decker.tag(gear.JAMMING)), rolls.wounds(run)]


def _target(run: Run, word: int, target: int) -> int:
    return rolls.target_number(modifiers(run, word, target))


def menu(run: Run, who: int, path: Path) -> Menu:
    uplink = run.uplink
    if not uplink.way or len(path) > 1 + (who == GM and path[-1] == satlink.JAM):
        raise Refused((words.NOT_NOW,))
    if len(path) > 1:
        return Menu(
            (satlink.JAM,),
            [],
            api.dial((satlink.JAM_AMOUNT,), 0, _MOST_JAMMING, run.decker.tag(gear.JAMMING)),
        )
    rows: list[Row] = [] if run.bandwidth or who == GM else ways(run)
    if who == GM and uplink.jammable:
        rows.append(api.menu_row((satlink.JAM,), (jackpoints.LINE, satlink.JAM)))
    if run.bandwidth and (who == GM or run.system.realm == marks.OFFLINE):
        word = satlink.CUT if who == GM else jackpoints.UNPLUG
        rows.append(api.command_row((word,), (jackpoints.LINE, word)))
    for word, value in zip((sheet.ACCESS, jackpoints.TRACE_MODIFIER), uplink.line):
        rows.append(api.info_row((word,), (words.SIGNED, value)))
    return Menu((uplink.way,), rows + [api.info_row((sheet.IO_SPEED,), (words.NAME, _io_speed(run)))])


def _io_speed(run: Run) -> int:
    beams = [100 * run.utility(word) for word in run.uplink.needs if word in utilities.BEAM_LINKS]
    return min([run.decker.io_speed, run.uplink.line[IO_SPEED]] + beams)


def perform(run: Run, path: Path) -> None:
    if path[1] == satlink.JAM:
        run.decker.set(gear.JAMMING, path[2])
        run.say(SEEN, ops.LEARNED, (gear.JAMMING,), path[2])
        interface.tune(run)
    elif path[1] in (satlink.CUT, jackpoints.UNPLUG):
        run.say(SEEN | CUE, satlink.LINK_LOST)
        ending.dump(run, False)
    else:
        word, dice, target = run.uplink.ways[path[1]]
        if target:
            plot.pass_time(run, 60)
            target += run.dice.roll(word == jackpoints.FREESAT)  # its few satellites are wherever they are
            rolls.decker_roll(
                run,
                (jackpoints.AIM,),
                dice,
                modifiers(run, word, target),
                OPEN_TARGET | SWEEP,
                connect,
                path[1],
            )
        else:
            connect(run, path[1], 1)


@saved_step
def connect(run: Run, place: int, successes: int) -> None:
    if not successes:
        run.say(SEEN, jackpoints.NO_LINE)
        return
    decker = run.decker
    visits.enter(run, _SECTION)
    for link in run.things:
        if link.to:
            link.marks = link.marks & ~marks.KNOWN | marks.KNOWN * (link.id == place + 1)
    run.bandwidth = _io_speed(run)
    run.say(SEEN, jackpoints.ON_LINE, run.bandwidth)
    decker.set(jackpoints.BANDWIDTH, overload(run, run.uplink.line[BASE_BANDWIDTH]))
    decker.set(gear.SATELLITE_LAG, _LAG * (utilities.SATELLITE_LINK in run.uplink.needs))
    interface.tune(run)
    run.then(turns.begin)


def overload(run: Run, base: int) -> int:
    """Under the bandwidth rule, how many times the persona and its utilities exceed what a link carries."""
    used = sum(run.decker.persona) + sum(each.rating for each in run.programs if each.marks & marks.RUNNING)
    counted = run.settings.tag(settings.BANDWIDTH) and not run.decker.tag(gear.OTAKU)
    return used // base if counted and used > base else 0
