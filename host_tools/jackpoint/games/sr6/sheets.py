"""Defines the parts of an SR6 scenario, as the GM writes them."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from jackpoint.base.model import Mistake, Model, Name
from jackpoint.games.kit.formats import FULL
from jackpoint.games.kit.scenario import MOST_THINGS, Note, choice
from jackpoint.games.kit.story import Noted, OwnEmblem, Wired
from jackpoint.games.sr6 import vocabulary
from jackpoint.games.sr6.decker import Decker, Number, Switch
from jackpoint.games.sr6.defenders import GuardSprite, Ic, Spider
from jackpoint.games.sr6.noise import Signal
from jackpoint.games.story.sheets import Document, Notes, Paragraph, Speaking
from jackpoint_rules.sr6 import marks, state
from jackpoint_rules.sr6.words import sheet

__all__ = ["Area", "AreaDevice", "Decker", "Device", "Host", "HostDevice", "Icon", "Inside", "Network"]
__all__ += ["Patrol", "Search", "Surroundings", "Target"]

MOST_SPIDERS = 3
MOST_GUARD_SPRITES = 2
Access = Annotated[str, choice(vocabulary.ACCESS, "level of access"), FULL]
Location = Annotated[Note, FULL]


class Target(Model):
    name: Name
    rating: int = Field(0, ge=0, le=12, description="Estimated for the player at two hits over.")
    detail: Note = Field("", description="Told at two hits over, such as the icons in a PAN.")
    silent: bool = Field(False, description="It hides behind the hits of Willpower + Sleaze.")
    willpower: int = Field(0, ge=0, le=12, description="Its owner's. 0 takes its rating.")
    sleaze: int = Field(0, ge=0, le=12)
    firewall: int = Field(
        0, ge=0, le=24, description="0 takes its host's, the usual for a host, or twice a device's rating."
    )
    buy_hits: bool = Field(False, description="One hit for every four dice, in place of a roll.")
    hits: int | None = Field(None, ge=0, le=20, description="Its defence, if you have rolled it already.")
    known: bool = Field(False, description="The decker has researched this very device: -2.")
    modifier: int = Field(0, ge=-20, le=20, description="Any other change to its threshold.")
    signature: Switch = Field(False, description="It bears a Matrix signature.")
    notes: Notes = ""

    def part(self, kind: int, mark: int = 0, **values: int) -> state.Thing:
        mark |= marks.SILENT * self.silent | marks.BUYS_HITS * self.buy_hits | marks.RESEARCHED * self.known
        return state.Thing(
            kind=kind,
            name=self.name,
            marks=mark,
            rating=self.rating,
            detail=self.detail,
            willpower=self.willpower or self.rating,
            sleaze=self.sleaze,
            defence_hits=marks.UNROLLED if self.hits is None else self.hits,
            modifier=self.modifier,
            **values,
        )


class Network(Model):
    """What access is held to: a host, or a device outside any."""

    attack: Number = Field(0, ge=0, le=24, description="0 takes a host's rating + 1.")
    data_processing: Number = Field(0, ge=0, le=24, description="0 takes a host's rating + 2.")
    access: Access = Field("outsider", description="What the decker has lawfully, as by an account.")
    signal: Annotated[Signal, FULL] = Signal()
    spiders: Annotated[list[Spider], FULL] = Field([], max_length=MOST_SPIDERS)
    """The first lends it their mind."""
    sprites: Annotated[list[GuardSprite], FULL] = Field([], max_length=MOST_GUARD_SPRITES)
    alarmed: Switch = Field(False, description="It is on alarm as the run starts.")
    backdoor_minutes: Number = Field(0, ge=0, le=600, description="How long an earlier Probe has left.")
    backdoor_dice: Number = Field(0, ge=0, le=200, description="That Probe's net hits.")


class Device(Wired, Target):
    needs_admin: Switch = Field(False, description="Control Device takes Admin access.")
    pilot: Number = Field(0, ge=0, le=12, description="A drone's. It stands for the mental attributes.")
    adapted: Switch = Field(False, description="A decker with a control rig can jump in.")
    rigged: Switch = Field(False, description="A rigger is jumped in, so it cannot be controlled.")
    location: Location = Field("", description="What Trace Icon tells.")

    @model_validator(mode="before")
    @classmethod
    def _from_a_plain_target(cls, data: Any) -> Any:
        return data.model_dump() if isinstance(data, Target) and not isinstance(data, cls) else data

    @model_validator(mode="after")
    def _has_settings_to_follow(self) -> Self:
        if self.output and not self.settings:
            raise Mistake("an output follows a device's setting, so give this some settings", "output")
        return self


class AreaDevice(Network, Device):
    slaved_to: Annotated[str, FULL] = Field("", description="The device that heads its PAN.")


class Surroundings(Model):
    name: Name
    description: Paragraph = Field("", description="What the decker sees on coming here.")
    emblem: OwnEmblem = None
    crowded: bool = Field(False, description="Thick with devices: +8 to spot anything here.")
    modifier: int = Field(0, ge=-20, le=20, description="Any other change to thresholds here.")
    notes: Notes = ""

    def part(self, system: int) -> state.Thing:
        crowd = marks.CROWDED * self.crowded
        return state.Thing(
            kind=sheet.AREA, name=self.name, marks=crowd, modifier=self.modifier, system=system
        )


class Area(Surroundings):
    noise: Number = Field(0, ge=0, le=24, description="The rating of a spam or static zone here.")
    devices: list[AreaDevice] = Field([], max_length=MOST_THINGS, description="Devices and PANs.")


class Inside(Target):
    area: str = Field("", description="One of the host's areas. Empty is all of them.")


class HostDevice(Device, Inside):
    pass


class Icon(Inside):
    contents: Document = Field("", description="What the decker reads.")
    broadcast: bool = Field(False, description="The host shows it to the outside.")
    encryption: Number = Field(0, ge=0, le=12)
    bomb: Number = Field(0, ge=0, le=12, description="The rating of its data bomb.")
    bomb_erases: Switch = Field(False, description="The bomb takes the file with it.")
    passcode: Switch = Field(False, description="The decker has the bomb's.")
    buried: Switch = Field(False, description="No scan shows it. Hash Check does.")


class Patrol(Noted, Speaking):
    """It shows itself when it spots the decker."""

    name: Name = "Patrol IC"


class Host(Network, Target):
    description: Paragraph = Field("", description="What the decker sees on coming in.")
    emblem: OwnEmblem = None
    rating: int = Field(4, ge=1, le=12, description="Patrol IC rolls twice this.")
    within: str = Field("", description="The host that holds this one. It must be listed earlier.")
    broadcasts: bool = Field(False, description="It shows the outside the hosts within it.")
    classified: bool = Field(False, description="Left out of the layout that its own host broadcasts.")
    guarded: bool = Field(False, description="The GM is asked whether the decker gets in.")
    personas: int = Field(
        20, ge=1, le=marks.MOST_PERSONAS, description="The crowd that Patrol IC has to check."
    )
    patrols: int = Field(1, ge=0, le=20, description="How many Patrol IC.")
    patrol: Patrol | None = None
    entry: Access = Field("user", description="The access that it takes to go in.")
    ic: Annotated[list[Ic], FULL] = Field([], max_length=len(vocabulary.IC))
    """What it launches once it has spotted the decker, in order."""
    hash_known: Switch = Field(False, description="The decker has the hash of a buried file.")
    virtual: Switch = Field(False, description="It is nowhere in the world, for Trace Icon.")
    location: Location = Field("", description="What Trace Icon tells.")
    areas: list[Surroundings] = Field([], max_length=MOST_THINGS, description="The first is the way in.")
    devices: list[HostDevice] = Field([], max_length=MOST_THINGS, description="Cameras and locks.")
    icons: list[Icon] = Field([], max_length=MOST_THINGS, description="Files and personas.")

    @model_validator(mode="after")
    def _has_one_of_each_ic(self) -> Self:
        for index, each in enumerate(self.ic):
            if each.type in [other.type for other in self.ic[:index]]:
                raise Mistake(f"a host runs one of each type, and has {each.type} IC already", "ic", index)
        return self


class Search(Model):
    name: Name
    threshold: int = Field(1, ge=0, le=20, description="The hits that it takes.")
    result: Document = Field(min_length=1, description="What the decker learns.")
    hidden: bool = Field(False, description="It is not on the menu until it is revealed.")
    notes: Notes = ""
