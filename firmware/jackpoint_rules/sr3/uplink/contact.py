"""Reaching a constellation: the contact test, the time that it takes, and the card that gets in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from jackpoint_rules import api, words
from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import OPEN_TARGET, PLAYER, SEEN, SWEEP
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks, plot
from jackpoint_rules.sr3.core import rolls, turns
from jackpoint_rules.sr3.places import BASE_BANDWIDTH, IO_SPEED
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import visits
from jackpoint_rules.sr3.uplink import jackpoint
from jackpoint_rules.sr3.words import jackpoints, menus, settings, sheet
from jackpoint_rules.sr3.words import satlink as sky

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.state import Run, Uplink


class Constellation(NamedTuple):
    access: int
    base_bandwidth: int
    contact_target: int
    primary: tuple[int, ...] = ()
    """The places that it serves best. A worldwide service lists none."""
    limited: tuple[int, ...] = ()
    restricted: tuple[int, ...] = ()


# fmt: off
CONSTELLATIONS = {
    sky.ANGEL_SATCOMM: Constellation(
        access=9, base_bandwidth=10, contact_target=2,
        primary=(sky.UCAS, sky.CAS, sky.NAN, sky.CALIFORNIA, sky.TIR_TAIRNGIRE, sky.TSIMSHIAN),
        limited=(sky.GERMANY, sky.QUEBEC, sky.TRANS_POLAR_ALEUT),
        restricted=(sky.AZTLAN, sky.TIR_NA_NOG, sky.CARIBBEAN_LEAGUE, sky.GREAT_BRITAIN),
    ),
    sky.RENRAKU_GLOBALLINK: Constellation(
        access=10, base_bandwidth=10, contact_target=2, limited=(sky.TIR_NA_NOG,), restricted=(sky.AZTLAN,)
    ),
    sky.IRIDIUM_GLOBAL: Constellation(
        access=10, base_bandwidth=20, contact_target=3, restricted=(sky.AZTLAN,)
    ),
    sky.NOVA_TELEDYNE: Constellation(
        access=10, base_bandwidth=30, contact_target=3,
        limited=(sky.GERMANY, sky.GREAT_BRITAIN, sky.TIR_NA_NOG), restricted=(sky.AZTLAN,),
    ),
    sky.IRIDIUM_PRIME: Constellation(access=11, base_bandwidth=50, contact_target=2, limited=(sky.AZTLAN,)),
    sky.ARES_SKYFIRE: Constellation(
        access=12, base_bandwidth=60, contact_target=4,
        limited=(sky.NAN,), restricted=(sky.AZTLAN, sky.CARIBBEAN_LEAGUE),
    ),
}
# fmt: on
_TERRAIN: Final = {
    sky.OPEN_CLEAR: -1,
    sky.OPEN_OBSTRUCTED: 0,
    sky.MOUNTAINS: 2,
    sky.SUBURBAN: 1,
    sky.DOWNTOWN: 2,
}
_MOVEMENT: Final = {sky.STILL: 0, sky.SLOW: 1, sky.FAST: 2}
_ANTENNA: Final = {sky.STANDARD: 0, sky.PORTABLE: -1, sky.FIXED: -2}
_LOCK_MINUTES: Final = 3


def conditions(uplink: Uplink, constellation: int, antenna: int) -> Modifiers:
    row, place = CONSTELLATIONS[constellation], uplink.place
    zone = sky.PRIMARY_ZONE, -1
    if place in row.limited:
        zone = sky.LIMITED_ZONE, 2
    elif place in row.restricted or (row.primary and place not in row.primary):
        zone = sky.RESTRICTED_ZONE, 3
    return [
        (constellation, row.contact_target),
        zone,
        (uplink.terrain, _TERRAIN[uplink.terrain]),
        (uplink.movement, _MOVEMENT[uplink.movement]),
        (antenna, _ANTENNA[antenna]),
    ]


def modifiers(run: Run, constellation: int, antenna: int) -> Modifiers:
    extra = [(sky.INTERFERENCE, run.uplink.interference), rolls.wounds(run)]
    return conditions(run.uplink, constellation, antenna) + extra


def _target(run: Run, constellation: int, antenna: int) -> Phrase:
    return sky.TARGET_NUMBER, rolls.target_number(modifiers(run, constellation, antenna))


def black_box(run: Run, constellation: int = 0) -> Thing:
    """The Black Box for a constellation, by default the locked one, or one of rating 0."""
    constellation = constellation or run.uplink.constellation
    boxes = [box for box in run.programs if box.constellation == constellation]
    return boxes[0] if boxes else Thing()


def no_black_box(run: Run, constellation: int) -> Phrase | None:
    box = black_box(run, constellation)
    if not box.rating:
        return sky.NO_CARD, (constellation,)
    if box.marks & marks.OBSOLETE:
        return sky.BOX_OBSOLETE, (constellation,)
    return None if box.marks & marks.RUNNING else (sky.BOX_NOT_LOADED, (constellation,))


def _no_card(run: Run, constellation: int) -> Phrase | None:
    return None if constellation in run.uplink.accounts else no_black_box(run, constellation)


def constellations(run: Run) -> list[Row]:
    """Each with its target for the best antenna; those that the decker can enter come first."""
    usable: list[Row] = []
    barred: list[Row] = []
    for word in sky.CONSTELLATIONS:
        why_not, target = _no_card(run, word), _target(run, word, max(run.uplink.antennas))
        if why_not:
            barred.append(api.barred_row((word,), why_not, note=target))
        else:
            usable.append(api.menu_row((word,), (sky.CONTACT, word), note=target))
    if run.again and run.again[0] == sky.CONTACT and not _no_card(run, run.again[1]):
        usable.insert(
            0,
            api.command_row(
                (menus.AGAIN, (sky.CONTACT,)), note=_target(run, *run.again[1:]), path=tuple(run.again)
            ),
        )
    return usable + barred


def menu(run: Run, who: int, path: Path) -> Menu:
    named = len(path) == 2 and path[1] in sky.CONSTELLATIONS
    if who != PLAYER or not named or run.uplink.constellation or run.uplink.way:
        raise Refused((words.NOT_NOW,))
    word = path[1]
    why_not = _no_card(run, word)
    if why_not:
        raise Refused(why_not)
    antennas = sorted(run.uplink.antennas, reverse=True)
    rows: list[Row] = [
        api.command_row((kind,), (sky.CONTACT, word, kind), note=_target(run, word, kind))
        for kind in antennas
    ]
    base, *rest = modifiers(run, word, sky.STANDARD)
    rows.append(api.info_row((sheet.BASE,), (words.NAME, base[1])))
    rows += [api.info_row((part,), (words.SIGNED, amount)) for part, amount in rest if amount]
    rows.append(api.info_row((sheet.IO_SPEED,), (words.NAME, _io_speed(run, word))))
    rows.append(api.info_row((sheet.ACCESS,), (words.NAME, CONSTELLATIONS[word].access)))
    return Menu((word,), rows)


def _io_speed(run: Run, constellation: int) -> int:
    speed = min(run.decker.io_speed, 10 * CONSTELLATIONS[constellation].base_bandwidth)
    return min(speed, run.uplink.line[IO_SPEED] or speed)


def perform(run: Run, path: Path) -> None:
    """The decker is not in the Matrix yet, so the Hacking Pool cannot help."""
    _, word, antenna = path
    run.again = path
    label, dice = (sky.CONTACT,), run.decker.computer
    step = awaiting(lock, word, antenna)
    rolls.decker_roll(run, label, dice, modifiers(run, word, antenna), OPEN_TARGET | SWEEP, *step)


@saved_step
def lock(run: Run, word: int, antenna: int, successes: int) -> None:
    minutes = max(1, _LOCK_MINUTES + 1 - successes) if successes else run.dice.roll()
    plot.pass_time(run, 60 * (minutes if successes else _LOCK_MINUTES + minutes))
    run.say(SEEN, sky.LOCKED if successes else sky.NO_CONTACT, minutes)
    if not successes:
        return
    run.again = ()
    run.uplink.constellation, run.uplink.antenna = word, antenna
    run.bandwidth = _io_speed(run, word)
    if run.settings.tag(settings.BANDWIDTH):
        base = CONSTELLATIONS[word].base_bandwidth
        run.decker.set(
            jackpoints.BANDWIDTH, jackpoint.overload(run, min(base, run.uplink.line[BASE_BANDWIDTH] or base))
        )
    section = 1 + sky.CONSTELLATIONS.index(word)
    run.things = [Thing(id=1, kind=marks.LINK, name=(word,), to=section, marks=marks.KNOWN | marks.TO_RTG)]
    run.then(turns.begin)
    if word in run.uplink.accounts:
        cards: list[Phrase] = [] if no_black_box(run, word) else [(sky.ACCOUNT,), (sheet.BLACK_BOX,)]
        run.ask(PLAYER, (sky.WHICH_CARD,), cards, 0, insert_card, section)


@saved_step
def insert_card(run: Run, section: int, hacked: int) -> None:
    if not hacked:
        visits.enter(run, section)
