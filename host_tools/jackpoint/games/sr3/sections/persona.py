"""Compiles the decker's sheet for the deck."""

from collections.abc import Mapping
from typing import TypeVar

from jackpoint.base import names
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets.decker import Cargo, Decker
from jackpoint.games.sr3.sheets.programs import Frame, Program
from jackpoint_rules.sr3 import marks, state
from jackpoint_rules.sr3.frames import payload
from jackpoint_rules.sr3.words import combat, frames, gear, sheet, utilities

_TORTOISE_PERSONA = [1, 0, 0, 1]
_Part = TypeVar("_Part", bound=state.Tagged)


def tagged(part: _Part, levels: Mapping[int, int]) -> _Part:
    for word, level in levels.items():
        if level:
            part.set(word, int(level))
    return part


def makes(given: Decker) -> dict[str, int]:
    """A number for each make of system that a sensitive program needs."""
    needed = sorted({names.key(program.make) for program in given.programs if program.make})
    carried = {names.key(each.make) for frame in given.frames for each in frame.programs if each.make}
    needed += sorted(carried.difference(needed))
    return {make: number for number, make in enumerate(needed, 1)}


def _options(program: Program, known_makes: Mapping[str, int]) -> dict[int, int]:
    levels = {vocabulary.utility_options()[name]: level for name, level in program.options.items()}
    levels.pop(utilities.OPTIMIZATION, None)  # it changes only the size
    if utilities.LIMIT in levels:
        levels[utilities.LIMIT] = marks.PERSONA if program.target == "personas" else 1
    if utilities.SENSITIVE in levels:
        levels[utilities.SENSITIVE] = known_makes[names.key(program.make)] if program.make else 0
    return levels


def _program(given: Program, owner: Decker) -> state.Thing:
    adept = bool(owner.otaku and owner.otaku.path == "cyberadept")
    part = state.Thing(type=given.word, rating=given.rating + adept, size=given.megapulses)
    part.marks = marks.RUNNING * given.loaded | marks.OBSOLETE * given.obsolete
    if "dinab" in given.options:
        part.marks |= marks.HAS_DINAB
    if "adaptive" in given.options:
        part.rating = min(part.rating, owner.deck.mpcp + adept)
    if given.damage:
        part.level = vocabulary.DAMAGE[given.damage]
    if given.response:
        part.response = vocabulary.responses()[given.response]
    if given.constellation:
        part.constellation = vocabulary.constellations()[given.constellation]
    return tagged(part, _options(given, makes(owner)))


def _frame(given: Frame, owner: Decker) -> state.Thing:
    """Its ratings and programs become tags. Of several utilities of one kind, only the best is kept."""
    part = state.Thing(name=given.name, type=vocabulary.FRAMES[given.kind], marks=marks.FRAME)
    part.rating, part.size = given.core, given.megapulses
    ratings = (given.bod, given.evasion, given.masking, given.sensor)
    levels = dict(zip(sheet.PERSONA_RATINGS, ratings, strict=True))
    levels |= {gear.PILOT: given.pilot, gear.INITIATIVE_DICE: given.initiative_dice}
    options = vocabulary.utility_options() | vocabulary.ic_options()
    levels |= {options[name]: level for name, level in given.options.items()}
    best = {each.word: each for each in sorted(given.programs, key=lambda program: program.rating)}
    for program in best.values():
        levels[program.word] = (
            min(program.rating, given.core) if "adaptive" in program.options else program.rating
        )
        for option, level in _options(program, makes(owner)).items():
            levels[payload.option_tag(program.word, option)] = level
            levels[frames.HAS_OPTIONS] = 1
        if program.damage:
            part.level = vocabulary.DAMAGE[program.damage]
            aiming = (utilities.CHASER, utilities.PENETRATION, utilities.STEALTH, utilities.TARGETING)
            levels |= {word: program.options.get(name, 0) for name, word in options.items() if word in aiming}
    return tagged(part, levels)


def _cargo(given: Cargo) -> state.Thing:
    part = state.Thing(name=given.name, size=given.size, marks=marks.CARGO)
    if given.steps:
        part.steps = given.steps
    return part


def programs(given: Decker) -> list[state.Thing]:
    parts = [_program(program, given) for program in given.programs]
    parts += [_frame(frame, given) for frame in given.frames]
    parts += map(_cargo, given.files)
    for number, part in enumerate(parts, 1):
        part.id, part.kind = -number, marks.PROGRAM
    return parts


def _gear(given: Decker) -> dict[int, int]:
    deck, simsense = given.deck, given.interface != "tortoise"
    hot = simsense and deck.asist == "hot"
    return {
        gear.BODY: given.body,
        gear.INTELLIGENCE: given.intelligence,
        gear.REACTION: given.reaction,
        gear.PROGRAMMING: given.programming or 0,
        gear.TACTICS: given.tactics,
        gear.KARMA: given.karma,
        gear.POOL_BONUS: given.pool_bonus,
        gear.HARDENING: deck.hardening,
        gear.RESPONSE: deck.response_increase,
        gear.ICCM: deck.iccm,
        gear.HOT: hot,
        gear.CAN_RUN_HOT: hot and not given.otaku,
        gear.PURE_DNI: given.interface == "pure dni" and not given.otaku,
        gear.TRODES: given.interface == "trodes",
        gear.FILTER: simsense and deck.reality_filter,
        gear.HAS_FILTER: simsense and deck.reality_filter,
    }


def _gifts(given: Decker) -> dict[int, int]:
    otaku = given.otaku
    if not otaku:
        return {}
    channels = {
        gear.CHANNEL_FOR[word]: getattr(otaku, name) for name, word in vocabulary.subsystems().items()
    }
    return channels | {
        gear.OTAKU: gear.TECHNOSHAMAN if otaku.path == "technoshaman" else 1,
        gear.REACTION: given.initiative[0],
        gear.INITIATIVE_DICE: "overclock" in otaku.echoes,
        sheet.DETECTION: 1 + 2 * ("ghosting" in otaku.echoes),  # in halves of a point
    }


def infections(given: Decker) -> dict[int, int]:
    worms = {} if given.otaku else {vocabulary.worms()[worm.type]: worm.rating for worm in given.worms}
    return worms | {gear.SLUGGISH: worms.get(combat.DEATHWORM, 0) // 2}


def decker(given: Decker) -> state.Decker:
    deck = given.deck
    part = state.Decker(
        name=given.name,
        computer=given.computer,
        willpower=given.willpower,
        full_pool=given.hacking_pool,
        mpcp=deck.mpcp,
        persona=[deck.bod, deck.evasion, deck.masking, deck.sensor],
        active_memory=deck.active_memory,
        storage=given.free_storage,
        io_speed=deck.io_speed,
        stun=given.stun,
        physical=given.physical,
    )
    part.reaction, part.initiative_dice = given.initiative
    if given.interface == "tortoise":
        part.persona = _TORTOISE_PERSONA
    return tagged(part, _gear(given) | _gifts(given) | infections(given))
