"""Reads a decker from the SR3 web character generator's file. An illegal one is kept, with warnings."""

import re
from typing import Any

from pydantic import Field

from jackpoint.base import names, toml_file
from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.readers import foreign_json
from jackpoint.games.sr3.readers.foreign_json import Foreign
from jackpoint.games.sr3.readers.reading import Reading
from jackpoint.games.sr3.sheets.decker import MOST_PROGRAMS, Decker
from jackpoint.games.sr3.sheets.programs import Program

LARGEST = 4 * 1024 * 1024  # it may hold a portrait
_MOST_RESPONSE = 3


class _Program(Foreign):
    name: str
    rating: int = 0
    loaded: bool = False
    size: int = 0
    multiplyer: int = 0


class _Deck(Foreign):
    name: str = ""
    persona: int
    bod: int = 0
    evasion: int = 0
    masking: int = 0
    sensors: int = 0
    hardening: int = 0
    memory: int
    storage: int
    io_speed: int
    response_increase: int = 0
    programs_in_storage: list[_Program] = Field([], max_length=200)


class _Attributes(Foreign):
    body: int = 0
    quickness: int = 0
    charisma: int = 0
    intelligence: int = 0
    willpower: int = 0
    reaction: int = 0
    hacking_pool: int = 0


class _Skill(Foreign):
    name: str = ""
    rating: int = 0


class _Character(Foreign):
    name: str = "Decker"
    street_name: str = ""
    attributes: _Attributes
    race_bonuses: _Attributes = _Attributes()
    cyber_attribute_bonuses: _Attributes = _Attributes()
    skills: list[_Skill] = Field([])
    selected_deck_index: int = 0
    decks: list[Any] = Field([])

    def attribute(self, name: str) -> int:
        parts = (self.attributes, self.race_bonuses, self.cyber_attribute_bonuses)
        return sum(int(getattr(part, name)) for part in parts)

    def skill(self, name: str) -> int:
        return max((s.rating for s in self.skills if names.key(s.name).rstrip("s") == name), default=0)


def read(source: str, origin: str) -> tuple[Decker, list[str]]:
    """The sheet, and what could not be kept as it was written."""
    found = foreign_json.load(_Character, source, origin, "attributes", "a character generator's file")
    if not found.decks:
        raise Problem(f"{origin}: this character has no cyberdeck")
    if not 0 <= found.selected_deck_index < len(found.decks):
        raise Problem(
            f"{origin}: selectedDeckIndex is {found.selected_deck_index}, and there is no such deck"
        )
    deck = toml_file.check(_Deck, found.decks[found.selected_deck_index], f"{origin}: the selected deck")
    reading = Reading(origin)

    def within(what: str, value: int, least: int, most: int = 24) -> int:
        if not least <= value <= most:
            reading.warn(what, f"{value} cannot be played, so it becomes {min(max(value, least), most)}")
        return min(max(value, least), most)

    programs = _programs(deck, reading)
    needed = sum(program.megapulses for program in programs)
    if needed > deck.storage:
        reading.warn(
            "Storage", f"programs must fit in storage; it is raised from {deck.storage} to {needed} Mp"
        )
    natural_reaction = (found.attribute("quickness") + found.attribute("intelligence")) // 2
    sheet = {name: found.attribute(name) for name in ("intelligence", "willpower")} | {
        "name": reading.name("Name", found.street_name or found.name, []),
        "computer": within("Computer skill", found.skill("computer"), 1),
        "electronics": found.skill("electronic"),
        "body": within("Body", found.attribute("body"), 1),
        "charisma": within("Charisma", found.attribute("charisma"), 1),
        # Wired reflexes and the like do nothing in the Matrix.
        "reaction": found.attributes.reaction or natural_reaction,
        "pool_bonus": found.cyber_attribute_bonuses.hacking_pool,
        "programs": programs,
        "deck": deck.model_dump(include={"evasion", "masking", "hardening", "io_speed"})
        | {
            "model": deck.name,
            "mpcp": deck.persona,
            "bod": within("Bod", deck.bod, 1),
            "sensor": within("Sensor", deck.sensors, 1),
            "active_memory": deck.memory,
            "storage": max(deck.storage, needed),
            "response_increase": within("Response Increase", deck.response_increase, 0, _MOST_RESPONSE),
        },
    }
    return toml_file.check(Decker, sheet, origin), reading.warnings


def _programs(deck: _Deck, reading: Reading) -> list[Program]:
    programs: list[Program] = []
    for written in deck.programs_in_storage:
        name = re.sub(r"(?i)^erosion\W*|\)$", "", written.name)
        sheet: dict[str, Any] = {"name": name, "rating": written.rating, "loaded": written.loaded}
        if attack := re.fullmatch(r"attack([lmsd]?)[a-z]*", names.key(name)):
            by_multiplier = {vocabulary.attack_multiplier(level): level for level in vocabulary.DAMAGE}
            sheet |= {"name": "Attack", "damage": attack[1] or by_multiplier.get(written.multiplyer, "L")}
        try:
            program = Program.model_validate(sheet)
            if written.size not in (0, program.megapulses):
                program = Program.model_validate(sheet | {"size": written.size})
        except ValueError:
            reading.warn(
                written.name, f"not carried over: SR3 has no such utility at rating {written.rating}"
            )
            continue
        if len(programs) == MOST_PROGRAMS:
            reading.warn(written.name, f"not carried over: a deck holds {MOST_PROGRAMS} programs")
        else:
            programs.append(program)
    free = deck.memory
    for program in sorted(programs, key=lambda program: program.name != "Sleaze"):
        if program.loaded and program.megapulses > free:
            program.loaded = False
            reading.warn(
                program.name, f"loaded programs must fit in active memory ({deck.memory} Mp); it is stored"
            )
        free -= program.megapulses * program.loaded
    return programs
