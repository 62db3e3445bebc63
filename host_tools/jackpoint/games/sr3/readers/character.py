"""Reads a decker from the SR3 web character generator or Matrixrun. An illegal one is kept, with warnings."""

import re
from typing import Any

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import character_file, foreign_json, other_games, program_names
from jackpoint.games.sr3.readers.character_file import Character, Deck
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.sheets.decker import MOST_PROGRAMS, Decker
from jackpoint.games.sr3.sheets.programs import Program

LARGEST = 4 * 1024 * 1024  # it may hold a portrait
_MOST_RESPONSE = 3
_SECOND_EDITION = (
    "this character is for Shadowrun's second edition (SR2), whose decks and programs are rated differently; "
    "its numbers are taken as they stand, so check memory, I/O Speed and program sizes"
)


def read(source: str, origin: str) -> tuple[Decker, list[str]]:
    """The sheet, and what could not be kept as it was written."""
    reading = Reading(origin)
    found = _character(source, reading)
    deck = _deck(found, reading)

    def within(what: str, value: int, least: int, most: int = 24) -> int:
        if not least <= value <= most:
            reading.warn(what, f"{value} cannot be played, so it becomes {min(max(value, least), most)}")
        return min(max(value, least), most)

    memory = within("Active memory", deck.memory, 1, 100_000)
    programs = _programs(deck.programs or found.programs, memory, reading)
    needed = sum(program.megapulses for program in programs)
    if needed > deck.storage:
        reading.warn(
            "Storage", f"programs must fit in storage; it is raised from {deck.storage} to {needed} Mp"
        )
    natural_reaction = (found.attribute("quickness") + found.attribute("intelligence")) // 2
    computer = found.computer_skill or _skill(found, "computer", "decking")
    programming = _skill(found, "computer", "programming")
    asist = names.key(deck.asist_type)
    sheet = {name: found.attribute(name) for name in ("intelligence", "willpower")} | {
        "name": reading.name("Name", found.street_name or found.name, []),
        "computer": within("Computer skill", computer, 1),
        "programming": programming if programming not in (0, computer) else None,
        "electronics": found.electronics_skill or _skill(found, "electronic", ""),
        "body": within("Body", found.attribute("body"), 1),
        "charisma": within("Charisma", found.attribute("charisma"), 1),
        # Wired reflexes and the like do nothing in the Matrix.
        "reaction": found.attributes.reaction or natural_reaction,
        "pool_bonus": _pool_bonus(found, deck, reading),
        "interface": "tortoise" if asist == "none" else "datajack",
        "programs": programs,
        "deck": deck.model_dump(include={"evasion", "masking", "hardening", "reality_filter"})
        | {
            "model": deck.name[:60],
            "mpcp": deck.persona,
            "bod": within("Bod", deck.bod, 1),
            "sensor": within("Sensor", deck.sensors, 1),
            "active_memory": memory,
            "storage": within("Storage", max(deck.storage, needed), 1, 100_000),
            "io_speed": within("I/O Speed", deck.io_speed, 1, 100_000),
            "response_increase": within("Response Increase", deck.response_increase, 0, _MOST_RESPONSE),
            "asist": "cold" if asist in ("cold", "cool") else "hot",
            "iccm": deck.iccm_filter,
        },
    }
    return toml_file.check(Decker, sheet, origin), reading.warnings


def _character(source: str, reading: Reading) -> Character:
    origin = reading.origin
    game = other_games.of_text(source)
    data = None if game else foreign_json.parse(source, origin)
    keys = foreign_json.by_key(data)
    if "design" in keys and "attributes" not in keys:
        raise Problem(f"{origin}: this is a deck with no decker; save it to a character, and import that")
    if game := game or other_games.other_game(data):
        raise Problem(f"{origin}: this character is for {game}, and cannot be imported as an SR3 decker")
    if "attributes" not in keys:
        hint = "; it looks like a run, so import it on the map" * ("hosts" in keys)
        raise Problem(f"{origin}: not a character generator's file: it has no 'attributes'{hint}")
    if not isinstance(keys["attributes"], dict):
        raise Problem(f"{origin}: this character is from another game or program, and is not an SR3 decker")
    if other_games.edition(data) == 2:
        reading.warn("Edition", _SECOND_EDITION)
    return toml_file.check(Character, data, origin)


def _deck(found: Character, reading: Reading) -> Deck:
    """The generator keeps the decks that were designed apart from those that were bought."""
    decks = [found.deck] if found.deck else found.decks + found.custom_decks
    index = 0 if found.deck else found.selected_deck_index
    if not decks:
        hint = "; an otaku's living persona is not imported, so make the sheet by hand" * found.is_otaku
        raise Problem(f"{reading.origin}: this character has no cyberdeck{hint}")
    if not 0 <= index < len(decks) and len(decks) > 1:
        raise Problem(f"{reading.origin}: selectedDeckIndex is {index}, and there is no such deck")
    chosen = decks[index % len(decks)]
    design = foreign_json.by_key(chosen).get("design", chosen)
    deck = toml_file.check(Deck, design, f"{reading.origin}: the selected deck")
    for other in found.custom_decks:
        if other is not chosen:
            name = foreign_json.by_key(other).get("name", "Unnamed")
            reading.warn(
                str(name), f"a custom deck is left out, since a decker has one deck, here '{deck.name}'"
            )
        elif not deck.programs:
            reading.warn(deck.name or "Deck", "a custom deck comes with no programs; add them on the sheet")
    return deck


def _skill(found: Character, name: str, use: str) -> int:
    """The generator stores a skill as it was bought. Its specialization is 1 higher, and the rest 1 lower."""
    ratings = [0]
    for skill in found.skills:
        base, _, named = skill.name.partition("(")
        special = skill.specialization if isinstance(skill.specialization, str) else ""
        if names.key(base).rstrip("s") != name:
            continue
        if special:
            ratings.append(skill.rating + (1 if use and use in names.key(special) else -1))
        elif not named or (use and re.match(rf"(?i){use}", named)):
            ratings.append(skill.rating)
    return max(ratings)


def _pool_bonus(found: Character, deck: Deck, reading: Reading) -> int:
    if found.hacking_pool is None:
        return found.cyber_attribute_bonuses.hacking_pool
    natural = (found.attribute("intelligence") + deck.persona) // 3
    if found.hacking_pool < natural:
        reading.warn("Hacking Pool", f"Intelligence and MPCP give {natural}, not {found.hacking_pool}")
    return max(0, found.hacking_pool - natural)


def _program(written: character_file.Program) -> Program:
    name = program_names.resolve(written.name)
    sheet: dict[str, Any] = {"name": name, "rating": written.rating, "loaded": written.loaded}
    if attack := re.fullmatch(r"Attack(?:-(.))?", name):
        by_multiplier = {vocabulary.attack_multiplier(level): level for level in vocabulary.DAMAGE}
        damage = attack[1] or written.damage[:1] or by_multiplier.get(written.multiplier, "L")
        sheet |= {"name": "Attack", "damage": damage}
    program = Program.model_validate(sheet)
    is_usual = written.size in (0, program.megapulses)
    return program if is_usual else Program.model_validate(sheet | {"size": written.size})


def _programs(listed: list[character_file.Program], memory: int, reading: Reading) -> list[Program]:
    programs: list[Program] = []
    for written in listed:
        try:
            program = _program(written)
        except ValueError:
            why = f"SR3 has no such utility at rating {written.rating}"
            if names.key(written.name) == "erosion":
                why = "it does not say whether it is Blinder, Poison, Restrict or Reveal"
            reading.warn(written.name, f"not carried over: {why}")
            continue
        if len(programs) == MOST_PROGRAMS:
            reading.warn(written.name, f"not carried over: a deck holds {MOST_PROGRAMS} programs")
        else:
            programs.append(program)
    free = memory
    for program in sorted(programs, key=lambda program: program.name != "Sleaze"):
        if program.loaded and program.megapulses > free:
            program.loaded = False
            reading.warn(
                program.name, f"loaded programs must fit in active memory ({memory} Mp); it is stored"
            )
        free -= program.megapulses * program.loaded
    return programs
