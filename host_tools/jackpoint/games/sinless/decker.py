"""Defines a Sinless character, and the house rules that bear on them."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from jackpoint.base.model import Mistake, Model, Name
from jackpoint.games.kit import scenario
from jackpoint.games.kit.formats import FULL
from jackpoint.games.kit.scenario import choice
from jackpoint.games.sinless import stock
from jackpoint.games.sinless.coordinates import Spot
from jackpoint.games.sinless.vocabulary import MACROS, PROGRAMS, WAYS_IN
from jackpoint_rules.sinless import marks

_USUAL_FOCUS = 8
Part = Annotated[int | None, FULL]
"""Of the deck, in place of the stock deck's own."""


class HouseRules(scenario.HouseRules):
    """Each is a point on which printings differ."""

    focus_rounds_the_sum: Annotated[bool, FULL] = Field(False, description="And not each of its parts.")
    hacking_program_rounds_up: Annotated[bool, FULL] = Field(False, description="Its least is half the MCP.")
    acid_burn_counts_all: Annotated[bool, FULL] = Field(
        False, description="It burns net + rating / 2, and not (net + rating) / 2."
    )
    shadow_takes_one: Annotated[bool, FULL] = Field(
        False, description="Running, Shadow Protocols take 1 off each rise, and not their rating."
    )
    red_cameras_take_three: Annotated[bool, FULL] = Field(False, description="To switch off, and not four.")
    force_counts_extra: Annotated[bool, FULL] = Field(
        False, description="Taking a NAN by force gains nothing for the first success."
    )
    vermin_do_one: Annotated[bool, FULL] = Field(False, description="Damage, whatever Vermin Call's rating.")

    def bits(self) -> int:
        return (
            marks.HALVED_RATING_BURNS * self.acid_burn_counts_all
            | marks.SHADOW_TAKES_ONE * self.shadow_takes_one
            | marks.RED_CAMERAS_THREE * self.red_cameras_take_three
            | marks.FORCE_COUNTS_EXTRA * self.force_counts_extra
            | marks.VERMIN_DO_ONE * self.vermin_do_one
        )


class Macro(Model):
    name: Annotated[str, choice(MACROS, "macro")]
    rating: int = Field(ge=1, le=20)


class Program(Model):
    name: Annotated[str, choice(PROGRAMS, "program")]
    rating: int = Field(1, ge=1, le=12)


class Decker(Model):
    name: Name
    hacking: int = Field(4, ge=0, le=20, description="The rating of each macro, unless it is set below.")
    electronic_warfare: Annotated[int, FULL] = Field(0, ge=0, le=20, description="0 is untrained.")
    focus: int = Field(
        _USUAL_FOCUS, ge=1, le=40, description="The pool, which returns every turn. Or give Intelligence."
    )
    deck: Annotated[str, choice(stock.DECKS, "deck"), FULL] = "none"
    connection: Annotated[str, choice(WAYS_IN, "connection")] = Field(
        "datajack", description="A nerve rig has no penalty, a datajack -2, and the others -3."
    )
    nan: str = Field(description="The NAN that the decker connects through.")
    at: Annotated[Spot, FULL] = Field("", description="Where their body is. Empty is near the NAN.")
    intelligence: Annotated[int, FULL] = Field(0, ge=0, le=20, description="With it, Focus is worked out.")
    reaction: Annotated[int, FULL] = Field(4, ge=1, le=20)
    willpower: Annotated[int, FULL] = Field(4, ge=1, le=20)
    body: Annotated[int, FULL] = Field(4, ge=1, le=20)
    charisma: Annotated[int, FULL] = Field(0, ge=0, le=20, description="0 unless it is assigned to Focus.")
    kismet_earned: Annotated[int, FULL] = Field(0, ge=0, le=190, description="Each 10 is one more die.")
    hacking_program: Annotated[int, FULL] = Field(
        0, ge=0, le=12, description="Its rating. 0 is the least that the deck needs."
    )
    software: Annotated[list[Program], FULL] = Field(
        [], max_length=len(PROGRAMS), description="The first are loaded, as far as the threads go."
    )
    mcp: Part = Field(None, ge=0, le=16, description="In place of the stock deck's, as the next four are.")
    hardening: Part = Field(None, ge=0, le=12)
    threads: Part = Field(None, ge=0, le=len(PROGRAMS))
    cores: Part = Field(None, ge=0, le=6)
    io: Part = Field(None, ge=0, le=6)
    physical: Annotated[int, FULL] = Field(0, ge=0, le=16, description="Boxes of damage already taken.")
    stun: Annotated[int, FULL] = Field(0, ge=0, le=16)
    deck_damage: Annotated[int, FULL] = Field(0, ge=0, le=16)
    macros: list[Macro] = Field([], max_length=len(MACROS), description="Those not rated at Hacking.")
    contacts: list[Name] = Field([], max_length=8, description="People who can be called from anywhere.")

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.intelligence and self.focus != _USUAL_FOCUS:
            raise Mistake("Focus is worked out from Intelligence, so give only one of them", "focus")
        listed = [program.name for program in self.software]
        for index, name in enumerate(listed):
            if name in listed[:index]:
                raise Mistake(f"{name} is listed twice", "software", index)
        if listed and not self.gear.threads:
            raise Mistake('software needs a deck to run on, such as deck = "Shingo Activa"', "software")
        return self

    def full_tracks(self) -> list[str]:
        """A sentence for each."""
        return [
            f"{self.name} has all {boxes} boxes of {key.replace('_', ' ')} filled. "
            "Mend some, or the dive starts with one free."
            for key, boxes in self.tracks.items()
            if getattr(self, key) >= boxes
        ]

    @property
    def gear(self) -> stock.Deck:
        own = {key: value for key in stock.Deck._fields if (value := getattr(self, key)) is not None}
        return stock.DECKS[self.deck]._replace(**own)

    @property
    def tracks(self) -> dict[str, int]:
        """The boxes of each."""
        cohesion = self.gear.mcp or marks.BARE_COHESION
        return {"physical": 6 + self.body // 2, "stun": 6 + self.willpower // 2, "deck_damage": cohesion}

    def pool(self, rules: HouseRules) -> int:
        if not self.intelligence:
            return self.focus
        quarters = [4 * self.intelligence, 2 * self.reaction, self.willpower, self.charisma]
        if rules.focus_rounds_the_sum:
            return sum(quarters) // 4
        return sum(max(1, part // 4) for part in quarters if part)

    def least_hacking_program(self, rules: HouseRules) -> int:
        mcp = self.gear.mcp
        return mcp and max(1, (mcp + rules.hacking_program_rounds_up) // 2)
