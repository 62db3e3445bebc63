"""Defines an SR6 character: a decker, or with Resonance a technomancer."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from jackpoint.base.model import Mistake, Model, Name, refuse
from jackpoint.games.kit.formats import FULL, Only
from jackpoint.games.kit.scenario import choice
from jackpoint.games.sr6 import stock, vocabulary
from jackpoint.games.sr6.stock import Gear
from jackpoint_rules.sr6.core.persona import track
from jackpoint_rules.sr6.marks import MOST_EDGE, MOST_REGISTERED

Number = Annotated[int, FULL]
Switch = Annotated[bool, FULL]
Program = Annotated[str, choice(vocabulary.PROGRAMS, "program")]
Specialty = Annotated[str, choice(vocabulary.SPECIALTIES, "specialization")]
Attributes = Annotated[list[Annotated[int, Field(ge=0, le=24)]], FULL]
_MOST_BONUS = 4  # points, on one attribute of a living persona
_FROM_THE_DECK = Only(False, "under the full rules Sleaze comes from the deck, so give deck and arrangement")


class Sprite(Model):
    type: Annotated[str, choice(vocabulary.SPRITES, "sprite")]
    level: int = Field(3, ge=1, le=24)
    tasks: int = Field(2, ge=0, le=50, description="How many it owes.")


class Decker(Model):
    name: Name
    cracking: Number = Field(4, ge=0, le=12, description="With Logic, the dice of most illegal actions.")
    electronics: int = Field(4, ge=0, le=12, description="With Intuition, the dice of Matrix Perception.")
    intuition: int = Field(4, ge=1, le=12)
    logic: int = Field(4, ge=1, le=12, description="With Electronics, the dice that use a file or device.")
    bonus: int = Field(0, ge=0, le=12, description="Extra Perception dice, as from a quality.")
    willpower: int = Field(4, ge=1, le=12, description="With Sleaze, the dice against Patrol IC.")
    sleaze: Annotated[int, _FROM_THE_DECK] = Field(4, ge=0, le=12, description="Only in formats 1 and 2.")
    charisma: Number = Field(3, ge=1, le=12)
    reaction: Number = Field(3, ge=1, le=12)
    body: Number = Field(3, ge=1, le=12)
    edge: Number = Field(3, ge=1, le=MOST_EDGE)
    deck: Annotated[str, choice(stock.DECKS, "deck"), FULL] = "MCT 360"
    """It gives Attack and Sleaze."""
    cyberjack: Number = Field(2, ge=0, le=6, description="Its rating. It gives Data Processing and Firewall.")
    commlink: Annotated[str, choice(stock.COMMLINKS, "commlink"), FULL] = "none"
    """It gives those two if there is no cyberjack, and adds its slots."""
    arrangement: Attributes = Field([], max_length=4)
    """Attack, Sleaze, Data Processing and Firewall as the run starts. Left out, they are as sold."""
    stored_arrangement: Attributes = Field([], max_length=4)
    """The one that Configurator loads."""
    programs: Annotated[list[Program], FULL] = Field([], max_length=len(vocabulary.PROGRAMS))
    """As many as there are slots for are running at the start, from the first."""
    mode: Annotated[str, choice(vocabulary.MODES, "mode"), FULL] = "hot sim"
    silent: Switch = Field(True, description="Running silent as the run starts.")
    control_rig: Switch = False
    specializations: Annotated[list[Specialty], FULL] = Field([], max_length=3, description="+2 dice.")
    expertise: Annotated[list[Specialty], FULL] = Field([], max_length=3, description="+3 dice.")
    matrix_damage: Number = Field(0, ge=0, le=11, description="Boxes on the deck, until it is repaired.")
    stun: Number = Field(0, ge=0, le=14)
    physical: Number = Field(0, ge=0, le=14)
    resonance: Number = Field(0, ge=0, le=12, description="A technomancer's. They then use no gear.")
    tasking: Number = Field(0, ge=0, le=12, description="With Resonance, the dice for sprites.")
    forms: Annotated[list[Annotated[str, choice(vocabulary.FORMS, "complex form")]], FULL] = Field(
        [], max_length=len(vocabulary.FORMS)
    )
    sprites: Annotated[list[Sprite], FULL] = Field([], max_length=MOST_REGISTERED)
    """Those that are registered."""

    @property
    def gear(self) -> tuple[Gear, Gear, Gear]:
        """The deck, the cyberjack and the commlink."""
        if self.resonance:
            return stock.NOTHING, stock.NOTHING, stock.NOTHING
        return stock.DECKS[self.deck], stock.CYBERJACKS[self.cyberjack], stock.COMMLINKS[self.commlink]

    @property
    def device_rating(self) -> int:
        deck, cyberjack, commlink = self.gear
        return self.resonance or deck.rating or commlink.rating or cyberjack.rating

    @property
    def attributes(self) -> list[int]:
        """Attack, Sleaze, Data Processing and Firewall. Bonus points go round them in turn."""
        if self.arrangement or not self.resonance:
            return self.arrangement or self._unarranged
        bases = self._unarranged
        room = [place for point in range(_MOST_BONUS) for place in range(4) if point < _room(bases[place])]
        return [base + room[: self.resonance].count(place) for place, base in enumerate(bases)]

    @property
    def _unarranged(self) -> list[int]:
        if self.resonance:
            return [self.charisma, self.intuition, self.logic, self.willpower]
        deck, cyberjack, commlink = self.gear
        return [*deck.attributes, *(cyberjack if self.cyberjack else commlink).attributes]

    def unfit(self) -> list[str]:
        """Why no run could begin, each as a sentence for the GM."""
        tracks = [
            (
                self.matrix_damage * (not self.resonance),
                self.device_rating,
                "deck is bricked",
                "matrix_damage",
            ),
            (self.stun, self.willpower, "Stun track is full", "stun"),
            (self.physical, self.body, "Physical track is full", "physical"),
        ]
        return [
            f"{self.name}'s {what}. Lower {key} once that has been seen to."
            for boxes, rating, what, key in tracks
            if boxes >= track(rating)
        ]

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        refuse(self._mistakes())
        return self

    def _mistakes(self) -> Iterator[Mistake]:
        if not self._unarranged[2]:
            yield Mistake("a persona needs Data Processing, so give a cyberjack or a commlink", "cyberjack")
        for key in ("arrangement", "stored_arrangement"):
            if getattr(self, key) and (fault := self._misarranged(getattr(self, key))):
                yield Mistake(fault, key)
        for key in ("programs", "stored_arrangement") if self.resonance else ("forms", "sprites"):
            if getattr(self, key):
                who = "a technomancer runs no programs" if self.resonance else "this needs resonance"
                yield Mistake(who, key)
        if self.resonance and self.mode == "cold sim":
            yield Mistake("a technomancer is in AR or in hot sim", "mode")
        if len(self.sprites) > self.resonance > 0:
            yield Mistake(f"Resonance {self.resonance} holds no more registered sprites than that", "sprites")
        for index, sprite in enumerate(self.sprites):
            if sprite.level > 2 * self.resonance > 0:
                yield Mistake("a sprite's level is at most twice Resonance", "sprites", index, "level")

    def _misarranged(self, given: list[int]) -> str:
        bases = self._unarranged
        if len(given) < len(bases):
            return "give four numbers: Attack, Sleaze, Data Processing and Firewall"
        pairs = list(zip(given, bases, strict=True))
        if not self.resonance:
            fits = sorted(given) == sorted(bases) and all(bool(value) == bool(base) for value, base in pairs)
            return "" if fits else f"the gear gives {bases}, which may be put in any order but for a 0"
        is_shared_out = all(0 <= value - base <= _room(base) for value, base in pairs)
        if is_shared_out and sum(given) - sum(bases) <= self.resonance:
            return ""
        return (
            f"the living persona is {bases}, with {self.resonance} points to share out, "
            f"and on each no more than half of it or {_MOST_BONUS}"
        )


def _room(base: int) -> int:
    return min(_MOST_BONUS, (base + 1) // 2)
