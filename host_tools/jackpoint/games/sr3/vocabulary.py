"""Defines the keywords that files and commands use for SR3's words.

A keyword is made from the name of its word's constant, so that rewording what the deck shows changes no file.
A new member of one of the rules' groups gets its keyword with no edit here.
"""

import functools
from collections.abc import Callable

from jackpoint.base import catalogue
from jackpoint.base.catalogue import Catalogue
from jackpoint.games.sr3.utility_table import UTILITIES
from jackpoint_rules.sr3 import marks, state
from jackpoint_rules.sr3.words import combat, jackpoints, satlink, sheet, systems, utilities

# The keywords that do not follow from their names. Files hold them, so none may change.
_IRREGULAR = {
    combat.CONDITIONING: "positive conditioning",
    combat.IC_ARMOR: "armor",
    combat.IC_SHIELD: "shield",
    combat.NON_LETHAL: "non-lethal",
    jackpoints.ANGEL_SATCOM: "Angel SatCom",
    jackpoints.FREESAT: "FreeSat",
    jackpoints.ILLEGAL_FAST: "illegal high-speed",
    jackpoints.LEGAL_FAST: "legal high-speed",
    jackpoints.NEWSNET: "NewsNet SatNet",
    jackpoints.SKYLINK: "UCAS Skylink",
    jackpoints.TELEDYNE: "Nova Teledyne",
    jackpoints.TRICOM_GLOBAL: "TriCom Global",
    jackpoints.TRICOM_PRIME: "TriCom Prime",
    satlink.ANGEL_SATCOMM: "Angel SatComm",
    satlink.ARES_SKYFIRE: "Ares SkyFire",
    satlink.CAS: "CAS",
    satlink.NAN: "NAN",
    satlink.RENRAKU_GLOBALLINK: "Renraku GlobalLink",
    satlink.TIR_NA_NOG: "Tir na nOg",
    satlink.TRANS_POLAR_ALEUT: "Trans-Polar Aleut",
    satlink.UCAS: "UCAS",
    sheet.READ_WRITE: "Read/Write",
    systems.SECURITY_ACCOUNT: "security",
    utilities.BATTLETAC: "BattleTac Matrixlink",
    utilities.LOCK_ON: "Lock-On",
}

MULTIPLIERS = {word: multiplier for _, _, group in UTILITIES for word, multiplier in group.items()}
_PROGRAMS = tuple(MULTIPLIERS)
FRAMES = {"dumb": utilities.DUMB_FRAME, "smart": utilities.SMART_FRAME, "agent": utilities.AGENT}
DAMAGE = {"L": sheet.LIGHT, "M": sheet.MODERATE, "S": sheet.SERIOUS, "D": sheet.DEADLY}
ALERTS = {"passive": sheet.PASSIVE_ALERT, "active": sheet.ACTIVE_ALERT, "shutdown": sheet.SHUTDOWN}


@functools.cache
def text() -> Catalogue:
    """What the deck shows. It is for people to read: never store it or match against it."""
    return Catalogue("sr3")


def _spaced(name: str) -> str:
    return name.lower().replace("_", " ")


def _hyphenated(name: str) -> str:
    return name.lower().replace("_", "-")


def _titled(name: str) -> str:
    return _spaced(name).title()


@functools.cache
def _keywords(group: tuple[int, ...], spell: Callable[[str], str]) -> dict[str, int]:
    words = catalogue.words("sr3")
    return {_IRREGULAR.get(word) or spell(words[word].name): word for word in group}


def keyword(word: int, among: dict[str, int]) -> str:
    """The keyword for a word, among those that one of the functions below gives."""
    return {number: name for name, number in among.items()}[word]


def constellations() -> dict[str, int]:
    return _keywords(satlink.CONSTELLATIONS, _titled)


def sourcebook_constellations() -> dict[str, int]:
    """A decker's account on one of them is kept under its keyword."""
    return _keywords(jackpoints.CONSTELLATIONS, _titled)


def places() -> dict[str, int]:
    return _keywords(satlink.PLACES, _titled)


def terrains() -> dict[str, int]:
    return _keywords(satlink.TERRAINS, _hyphenated)


def antennas() -> dict[str, int]:
    return _keywords(satlink.ANTENNAS, _hyphenated)


def codes() -> dict[str, int]:
    return _keywords(sheet.CODES, _spaced)


def programs() -> dict[str, int]:
    return _keywords(_PROGRAMS, _titled)


def utility_class(word: int) -> str:
    return next(name for name, _, group in UTILITIES if word in group)


def legal_options(word: int) -> tuple[str, ...]:
    return next(options for _, options, group in UTILITIES if word in group)


def attack_multiplier(damage: str) -> int:
    """Each level of damage above Light adds 1."""
    return MULTIPLIERS[sheet.ATTACK] + sheet.DAMAGE_LEVELS.index(DAMAGE[damage])


def utility_classes() -> dict[str, int]:
    return _keywords(utilities.CLASSES, _spaced)


def utility_options() -> dict[str, int]:
    return _keywords(utilities.OPTIONS, _hyphenated)


def responses() -> dict[str, int]:
    return _keywords(utilities.RESPONSES, _spaced)


def ic_types() -> dict[str, int]:
    return _keywords(combat.KINDS_OF_IC, _spaced)


def _ic_with(trait: int) -> list[str]:
    return [name for name, word in ic_types().items() if state.IC[word].traits & trait]


def black_ic() -> list[str]:
    return _ic_with(marks.BLACK)


def tar_ic() -> list[str]:
    return _ic_with(marks.TAR)


def ic_options() -> dict[str, int]:
    return _keywords(combat.IC_OPTIONS, _spaced)


def effects() -> dict[str, int]:
    return _keywords(combat.PSYCHOTROPIC_EFFECTS, _spaced)


def bombs() -> dict[str, int]:
    return _keywords(combat.BOMBS, _spaced)


def worms() -> dict[str, int]:
    return _keywords(combat.WORMS, _spaced)


def attributes() -> dict[str, int]:
    return _keywords(sheet.PERSONA_RATINGS, _spaced)


def subsystems() -> dict[str, int]:
    return _keywords(sheet.SUBSYSTEMS, _spaced)


def accounts() -> dict[str, int]:
    return _keywords(systems.ACCOUNTS, _spaced)


def vanishing_sans() -> dict[str, int]:
    return _keywords(systems.VANISHING_SANS, _spaced)


def jackpoint_kinds() -> dict[str, int]:
    return _keywords(jackpoints.KINDS, _spaced)
