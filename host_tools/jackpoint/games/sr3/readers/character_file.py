"""Defines the shapes of the SR3 web character generator's files, and of Matrixrun's deckers."""

from typing import Any, ClassVar

from pydantic import Field

from jackpoint.games.sr3.readers.foreign_json import Foreign


class Program(Foreign):
    other_keys: ClassVar = {"multiplyer": "multiplier", "sizemp": "size", "damagecode": "damage"}

    name: str
    rating: int = 0
    loaded: bool = False
    size: int = 0
    multiplier: int = 0
    damage: str = ""


class Deck(Foreign):
    """A stock deck, one from the generator's designer, or Matrixrun's. Each has its own keys."""

    other_keys: ClassVar = (
        {"mpcp": "persona", "sensor": "sensors", "iospeedmeps": "io_speed", "programsinstorage": "programs"}
        | dict.fromkeys(("activememory", "activememorymp"), "memory")
        | dict.fromkeys(("storagememory", "storagememorymp"), "storage")
    )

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
    asist_type: str = "hot"
    iccm_filter: bool = False
    reality_filter: bool = False
    programs: list[Program] = Field([], max_length=200)


class Attributes(Foreign):
    body: int = 0
    quickness: int = 0
    charisma: int = 0
    intelligence: int = 0
    willpower: int = 0
    reaction: int = 0
    hacking_pool: int = 0


class Skill(Foreign):
    other_keys: ClassVar = {"specialisation": "specialization"}

    name: str = ""
    rating: int = 0
    specialization: Any = ""
    """The generator writes `false` for none."""


class Character(Foreign):
    name: str = "Decker"
    street_name: str = ""
    attributes: Attributes
    race_bonuses: Attributes = Attributes()
    cyber_attribute_bonuses: Attributes = Attributes()
    skills: list[Skill] = Field([])
    selected_deck_index: int = 0
    decks: list[Any] = Field([])
    custom_decks: list[Any] = Field([])
    is_otaku: bool = False

    # Matrixrun has these in place of the skills and the decks, and has worked them out already.
    deck: Any = None
    programs: list[Program] = Field([], max_length=200)
    computer_skill: int = 0
    electronics_skill: int = 0
    hacking_pool: int | None = None

    def attribute(self, name: str) -> int:
        parts = (self.attributes, self.race_bonuses, self.cyber_attribute_bonuses)
        return sum(int(getattr(part, name)) for part in parts)
