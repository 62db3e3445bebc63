"""Defines the names that files and commands use for SR3's words."""

import functools

from jackpoint.base.catalogue import Catalogue
from jackpoint_rules.sr3.words import combat, jackpoints, satlink, sheet, systems, utilities

_ANY = ("adaptive", "bug-ridden", "crashguard", "optimization")
_AIMED = (*_ANY, "one-shot", "selective", "targeting")

# Utilities by their class and the options that they can take. A size is the rating squared, times the number.
_UTILITIES: tuple[tuple[str, tuple[str, ...], dict[int, int]], ...] = (
    (
        "operational",
        (*_ANY, "dinab", "noise", "one-shot", "sensitive", "sneak", "squeeze"),
        dict.fromkeys((sheet.BROWSE, utilities.COMMLINK, sheet.DECRYPT, utilities.ENCRYPT), 1)
        | dict.fromkeys((sheet.DECEPTION, utilities.DEFUSE, utilities.DOORSTOP, utilities.EVALUATE), 2)
        | dict.fromkeys((utilities.PURGE, sheet.READ_WRITE, utilities.REDECORATE, utilities.RELOCATE), 2)
        | dict.fromkeys((utilities.SNOOPER, utilities.TRIANGULATION), 2)
        | dict.fromkeys((sheet.ANALYZE, utilities.CAMO, utilities.CRASH, utilities.MIRRORS), 3)
        | dict.fromkeys((utilities.SCANNER, utilities.SNIFFER, sheet.SPOOF, utilities.SWERVE), 3)
        | {utilities.VALIDATE: 4},
    ),
    (
        "special",
        (*_ANY, "squeeze"),
        dict.fromkeys((utilities.CELLULAR_LINK, utilities.LASER_LINK, utilities.MASER_LINK), 1)
        | dict.fromkeys((utilities.MICROWAVE_LINK, utilities.RADIO_LINK), 1)
        | dict.fromkeys((utilities.COMPRESSOR, utilities.GUARDIAN, utilities.SATELLITE_LINK), 2)
        | {utilities.REMOTE_CONTROL: 3, sheet.SLEAZE: 3, utilities.BATTLETAC: 5}
        | {sheet.BLACK_BOX: 5, utilities.TRACK: 8},
    ),
    (
        "offensive",
        (*_AIMED, "area", "chaser", "dinab", "limit", "penetration", "stealth"),
        {sheet.ATTACK: 2},  # Light; each level above adds 1
    ),
    ("offensive", _AIMED, {utilities.BLACK_HAMMER: 20, utilities.KILLJOY: 10}),
    (
        "offensive",
        (*_AIMED, "area", "dinab"),
        dict.fromkeys(range(utilities.POISON, utilities.BLINDER + 1), 3) | {utilities.SLOW: 4},
    ),
    ("offensive", (*_AIMED, "dinab"), {utilities.HOG: 3}),
    ("offensive", (*_ANY, "dinab", "one-shot", "stealth", "targeting"), {utilities.STEAMROLLER: 3}),
    ("defensive", _ANY, {sheet.ARMOR: 3, utilities.SHIELD: 4}),
    ("defensive", (*_ANY, "one-shot"), {utilities.CLOAK: 3, utilities.LOCK_ON: 3}),
    ("defensive", (*_ANY, "dinab"), {utilities.MEDIC: 4}),
    ("defensive", (*_ANY, "dinab", "one-shot"), {utilities.RESTORE: 3}),
    (
        "worm",
        ("optimization", "selective"),
        dict.fromkeys(range(combat.CRASHWORM, combat.TAPEWORM + 1), 2) | {combat.DATAWORM: 3},
    ),
)
MULTIPLIERS = {word: multiplier for _, _, group in _UTILITIES for word, multiplier in group.items()}
FRAMES = {"dumb": utilities.DUMB_FRAME, "smart": utilities.SMART_FRAME, "agent": utilities.AGENT}
DAMAGE = {"L": sheet.LIGHT, "M": sheet.MODERATE, "S": sheet.SERIOUS, "D": sheet.DEADLY}
ALERTS = {"passive": sheet.PASSIVE_ALERT, "active": sheet.ACTIVE_ALERT, "shutdown": sheet.SHUTDOWN}


@functools.cache
def text() -> Catalogue:
    return Catalogue("sr3")


def _lower(first: int, last: int) -> dict[str, int]:
    return {name.lower().replace(" ", "-"): word for name, word in text().span(first, last).items()}


def constellations() -> dict[str, int]:
    return text().span(satlink.ANGEL_SATCOMM, satlink.ARES_SKYFIRE)


def places() -> dict[str, int]:
    return text().span(satlink.ELSEWHERE, satlink.UCAS)


def terrains() -> dict[str, int]:
    return _lower(satlink.OPEN_CLEAR, satlink.DOWNTOWN)


def antennas() -> dict[str, int]:
    return _lower(satlink.STANDARD, satlink.FIXED)


def codes() -> dict[str, int]:
    return _lower(sheet.BLUE, sheet.RED)


@functools.cache
def programs() -> dict[str, int]:
    return {text().render((word,)): word for word in MULTIPLIERS}


def utility_class(word: int) -> str:
    return next(name for name, _, group in _UTILITIES if word in group)


def legal_options(word: int) -> tuple[str, ...]:
    return next(options for _, options, group in _UTILITIES if word in group)


@functools.cache
def _spaced(first: int, last: int) -> dict[str, int]:
    return {name.lower(): word for name, word in text().span(first, last).items()}


def utility_classes() -> dict[str, int]:
    return _spaced(utilities.OPERATIONAL, utilities.SPECIAL)


def utility_options() -> dict[str, int]:
    return _spaced(utilities.ADAPTIVE, utilities.TARGETING)


def ic_types() -> dict[str, int]:
    return _spaced(combat.PROBE, combat.CONSTRUCT)


def ic_options() -> dict[str, int]:
    return _spaced(combat.IC_ARMOR, combat.SHIFT)


def effects() -> dict[str, int]:
    return _spaced(combat.CYBERPHOBIA, combat.CONDITIONING)


def bombs() -> dict[str, int]:
    return _spaced(combat.DATA_BOMB, combat.PAVLOV)


def worms() -> dict[str, int]:
    return _spaced(combat.CRASHWORM, combat.TAPEWORM)


def attributes() -> dict[str, int]:
    return _spaced(sheet.BOD, sheet.SENSOR)


def subsystems() -> dict[str, int]:
    return _spaced(sheet.ACCESS, sheet.SLAVE)


def accounts() -> dict[str, int]:
    return _spaced(systems.PERSONAL, systems.SUPERUSER)


def vanishing_sans() -> dict[str, int]:
    return _spaced(systems.TIMED, systems.TRIGGERED)


def jackpoint_kinds() -> dict[str, int]:
    return _spaced(jackpoints.CONSOLE, jackpoints.SATELLITE)
