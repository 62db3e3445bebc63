"""Defines the decker's sheet, as a scenario gives it."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, model_validator

from jackpoint.base import names
from jackpoint.base.model import Mistake, Model, Name, one_of, refuse
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets.programs import Frame, Megapulses, Program, Rating, RatingOrZero
from jackpoint.games.sr3.sheets.satlink import MOST_LISTED, Antenna
from jackpoint.games.sr3.sheets.system import Worm
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import sheet

__all__ = ["MOST_PROGRAMS", "Cargo", "Deck", "Decker", "Megapulses", "Otaku", "Program", "Rating"]

MOST_PROGRAMS = 32
MOST_FRAMES = 3
MOST_FILES = 4
INTERFACES = ("datajack", "pure dni", "trodes", "tortoise")
ECHOES = (
    *("mpcp", "bod", "evasion", "masking", "sensor", "hardening", "io-speed", "reaction"),
    *("neurofilter", "ghosting", "overclock"),
    *("daemon-summoning", "info-sortilage", "resonance-link", "switch", "traceroute"),
)
_LIMITLESS = 100_000


def _offer_constellations(schema: dict[str, Any]) -> None:
    schema["x-names"] = list(vocabulary.constellations())


class Deck(Model):
    model: str = Field("", max_length=60)
    mpcp: Rating
    bod: Rating
    evasion: RatingOrZero
    masking: RatingOrZero
    sensor: Rating
    active_memory: Megapulses
    """In Mp."""
    storage: Megapulses
    """In Mp."""
    io_speed: Megapulses
    """In Mp a turn."""
    response_increase: int = Field(0, ge=0, le=3)
    hardening: RatingOrZero = 0
    asist: Annotated[str, one_of(lambda: {"hot": 0, "cold": 0}, "ASIST")] = "hot"
    iccm: bool = False
    reality_filter: bool = False


class Otaku(Model):
    """The path, and the five channels."""

    path: Annotated[str, one_of(lambda: {"technoshaman": 0, "cyberadept": 0}, "path")]
    access: RatingOrZero = 0
    control: RatingOrZero = 0
    index: RatingOrZero = 0
    files: RatingOrZero = 0
    slave: RatingOrZero = 0
    echoes: list[Annotated[str, one_of(lambda: dict.fromkeys(ECHOES), "echo")]] = Field([], max_length=24)
    """One for each grade of submersion."""


class Cargo(Model):
    """A file that the decker brings, to upload or send."""

    name: Name
    size: Megapulses
    steps: RatingOrZero = 0
    """If it is a command set that was written in advance, how many operations it holds."""


class _Mind(Model):
    model_config = ConfigDict(extra="ignore")

    intelligence: Rating
    willpower: Rating
    charisma: Rating = 3
    otaku: Otaku

    def living_persona(self) -> Deck:
        gained = self.otaku.echoes.count
        return Deck(
            mpcp=(self.intelligence + self.willpower + self.charisma + 2) // 3 + gained("mpcp"),
            bod=self.willpower + gained("bod"),
            evasion=self.intelligence + gained("evasion"),
            masking=(self.willpower + self.charisma + 1) // 2 + gained("masking"),
            sensor=self.intelligence + gained("sensor"),
            hardening=(self.willpower + 1) // 2 + gained("hardening"),
            iccm=bool(gained("neurofilter")),
            io_speed=100 * (self.intelligence + gained("io-speed")),
            active_memory=_LIMITLESS,
            storage=_LIMITLESS,
        )


class Decker(Model):
    name: Name
    computer: Rating
    intelligence: Rating
    willpower: Rating
    reaction: Rating
    body: Rating = 3
    charisma: Rating = 3
    electronics: RatingOrZero = 0
    programming: Rating | None = None
    """Computer (Programming), if it is not the Computer skill."""
    tactics: RatingOrZero = 0
    karma: RatingOrZero = 0
    """The Karma Pool that is left for rerolls."""
    pool_bonus: RatingOrZero = 0
    """Hacking Pool dice from cyberware."""
    stun: int = Field(0, ge=0, lt=marks.BOXES)
    """Boxes of Stun damage."""
    physical: int = Field(0, ge=0, lt=marks.BOXES)
    """Boxes of Physical damage."""
    interface: Annotated[str, one_of(lambda: dict.fromkeys(INTERFACES), "interface")] = "datajack"
    familiarity: dict[Name, Rating] = Field({}, max_length=16)
    """System Familiarity skills, by make."""
    antennas: list[Antenna] = Field([], max_length=MOST_LISTED)
    accounts: dict[Name, Annotated[str, one_of(vocabulary.accounts, "account")]] = Field(
        {}, max_length=32, json_schema_extra=_offer_constellations
    )
    """By the name of a system or a constellation."""
    otaku: Otaku | None = None
    """An otaku's living persona is worked out, and takes the place of the deck."""
    deck: Deck
    programs: list[Program] = Field([], max_length=MOST_PROGRAMS)
    frames: list[Frame] = Field([], max_length=MOST_FRAMES)
    files: list[Cargo] = Field([], max_length=MOST_FILES)
    """What the decker brings, to upload or send."""
    worms: list[Worm] = Field([], max_length=6)
    """Those that infect the deck."""

    @model_validator(mode="before")
    @classmethod
    def _an_otaku_is_the_deck(cls, data: Any) -> Any:
        if isinstance(data, dict) and any(names.key(key) == "otaku" and data[key] for key in data):
            rest = {key: value for key, value in data.items() if names.key(key) != "deck"}
            return rest | {"deck": _Mind.model_validate(data).living_persona()}
        return data

    @model_validator(mode="after")
    def _programs_fit(self) -> Self:
        refuse(self._misfits())
        return self

    def _misfits(self) -> Iterator[Mistake]:
        deck, loaded = self.deck, sum(program.megapulses for program in self.programs if program.loaded)
        if loaded > deck.active_memory:
            advice = f"and there is room for {deck.active_memory}; leave some of them unloaded"
            yield Mistake(f"the loaded programs take {loaded} Mp, {advice}", "deck", "active_memory")
        if self.free_storage < 0:
            stored, advice = deck.storage - self.free_storage, f"and there is room for {deck.storage}"
            yield Mistake(f"the programs take {stored} Mp, {advice}", "deck", "storage")
        boxes = [program.constellation for program in self.programs]
        for index, program in enumerate(self.programs):
            if program.constellation and program.constellation in boxes[:index]:
                yield Mistake(f"a second Black Box for {program.constellation}; keep one", "programs", index)
            if self.otaku and vocabulary.utility_class(program.word) == "operational":
                yield Mistake(f"an otaku has channels in place of {program.name}", "programs", index)

    @property
    def free_storage(self) -> int:
        programs = sum(program.megapulses for program in self.programs)
        frames = sum(frame.megapulses for frame in self.frames)
        return self.deck.storage - programs - frames - sum(file.size for file in self.files)

    @property
    def detection_factor(self) -> int:
        if self.interface == "tortoise":
            return 1
        sleaze = max((p.rating for p in self.programs if p.word == sheet.SLEAZE and p.loaded), default=0)
        if sleaze and self.otaku and self.otaku.path == "cyberadept":
            sleaze += 1
        ghosting = bool(self.otaku and "ghosting" in self.otaku.echoes)
        return (self.deck.masking + sleaze + (2 if self.otaku else 1)) // 2 + ghosting

    @property
    def initiative(self) -> tuple[int, int]:
        """Matrix Reaction, and the dice that are added to it."""
        deck, pure = self.deck, self.interface == "pure dni"
        if self.otaku:
            echoes = self.otaku.echoes
            return self.intelligence + echoes.count("reaction"), 4 + ("overclock" in echoes)
        if self.interface == "tortoise":
            return self.reaction, 1
        boosts = deck.reality_filter + (deck.response_increase + pure) * (deck.asist == "hot")
        reaction = (self.intelligence if pure else self.reaction) + 2 * boosts
        return (
            (max(1, reaction // 2), min(2, 1 + boosts))
            if self.interface == "trodes"
            else (reaction, 1 + boosts)
        )

    @property
    def hacking_pool(self) -> int:
        if self.deck.asist == "cold" or self.interface == "tortoise":
            return 0
        return (self.intelligence + self.deck.mpcp - self.deck.reality_filter) // 3 + self.pool_bonus
