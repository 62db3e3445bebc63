"""Defines what defends a host or a PAN under the full rules: IC, spiders and sprites."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from jackpoint.base.model import Mistake, Name
from jackpoint.games.kit.scenario import Note, choice
from jackpoint.games.kit.story import Noted
from jackpoint.games.sr6 import vocabulary
from jackpoint.games.sr6.decker import Program, Sprite
from jackpoint.games.sr6.stock import SPIDERS, SPIDERS_PROGRAMS
from jackpoint.games.story.sheets import Speaking
from jackpoint_rules.sr6.marks import MOST_EDGE

Rating = Annotated[int, Field(ge=0, le=12)]


class Ic(Noted, Speaking):
    """It may be given by its type alone."""

    type: Annotated[str, choice(vocabulary.IC, "IC")]
    name: Name = "IC"
    """Left as it is, the IC is called by its type."""

    @model_validator(mode="before")
    @classmethod
    def _by_its_type(cls, data: Any) -> Any:
        return {"type": data} if isinstance(data, str) else data

    @property
    def title(self) -> str:
        return f"{self.type.title()} IC" if self.name == "IC" else self.name


class Guard(Noted, Speaking):
    name: Name
    responds: int = Field(2, ge=0, le=1000)
    """The rounds from an alarm or a sighting until they come. With 0 they are there already."""
    silent: bool = False
    edge: int = Field(0, ge=0, le=MOST_EDGE)


class Spider(Guard):
    """Any number that is 0 is taken from the stock spider."""

    stock: Annotated[str, choice(SPIDERS, "stock spider")] = "spider"
    tactic: Annotated[str, choice(("attack", "trace", "tarpit"), "tactic")] = "attack"
    """Attack is Data Spike. With the other two it comes once the decker is traced, or stuck."""
    skill: Rating = 0
    """Cracking and Electronics."""
    willpower: Rating = 0
    logic: Rating = 0
    intuition: Rating = 0
    charisma: Rating = 0
    rating: Rating = 0
    """Of their deck."""
    initiative_dice: int = Field(0, ge=0, le=5)
    arrangement: list[Annotated[int, Field(ge=0, le=24)]] = Field([], max_length=4)
    """Attack, Sleaze, Data Processing and Firewall."""
    uses_host: bool = False
    """They use the four attributes of what they guard."""
    programs: list[Program] = Field(SPIDERS_PROGRAMS, max_length=len(vocabulary.PROGRAMS))
    technomancer: bool = False
    """Five net hits on Study show it."""
    location: Note = ""
    """What Trace Icon tells."""

    @model_validator(mode="after")
    def _has_four_attributes(self) -> Self:
        if 0 < len(self.arrangement) < 4:
            raise Mistake("give four numbers: Attack, Sleaze, Data Processing and Firewall", "arrangement")
        return self

    @property
    def mind(self) -> list[int]:
        given = self.willpower, self.logic, self.intuition, self.charisma
        return [own or usual for own, usual in zip(given, SPIDERS[self.stock].mind, strict=True)]


class GuardSprite(Sprite, Guard):
    owners_resonance: Rating = 0
    """If it is registered. It adds to its dice against Decompile."""
