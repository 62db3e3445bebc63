"""Defines a grid or host, as a scenario gives it."""

import functools
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from jackpoint.base import names
from jackpoint.base.model import Mistake, Model, Name, ShortName, empty, one_of, refuse
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sheets.programs import (
    Megapulses,
    Program,
    Rating,
    RatingOrZero,
    options_of,
    refuse_together,
)
from jackpoint.games.story.sheets import Document, Emblem, Notes, Paragraph, Speaking, Workable
from jackpoint_rules.sr3 import marks

LEADS_TO = {"host": marks.TO_HOST, "pltg": marks.TO_LTG, "ltg": marks.TO_LTG, "rtg": marks.TO_RTG}

Code = Annotated[str, one_of(vocabulary.codes, "security code")]
Subsystem = Annotated[str, one_of(vocabulary.subsystems, "subsystem")]

MOST_LINKS = 1000  # on the map, where one grid may hold every host. A scenario keeps those to its own systems
_MOST_EXPERTISE = 3
_NICKNAMES = {"bod": "acid acid", "evasion": "binder bind", "masking": "marker mark", "sensor": "jammer jam"}
_USUAL = {"attribute": "bod", "effect": "cyberphobia", "utility": "operational"}
_DETAILS = {"crippler": "attribute", "ripper": "attribute", "psychotropic": "effect"}
_DETAILS |= dict.fromkeys(vocabulary.tar_ic(), "utility")


@functools.cache
def other_ic_names() -> dict[str, dict[str, str]]:
    found = {"black": {"type": "lethal"}}
    found |= {names.key(f"{kind} black"): {"type": kind} for kind in vocabulary.black_ic()}
    found |= {
        names.key(effect): {"type": "psychotropic", "effect": effect} for effect in vocabulary.effects()
    }
    for attribute, nicknames in _NICKNAMES.items():
        crippler, ripper = nicknames.split()
        found[crippler] = {"type": "crippler", "attribute": attribute}
        found[ripper + "rip"] = {"type": "ripper", "attribute": attribute}
    return found


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, dict | Model) else value or []


class Ic(Speaking):
    type: Annotated[str, one_of(vocabulary.ic_types, "IC")]
    rating: Rating = 0
    """Only a construct may leave it out."""
    name: Name | None = None
    """What the player sees it as, even before knowing what it is."""
    attribute: Annotated[str, one_of(vocabulary.attributes, "persona rating")] | None = None
    """What a crippler or a ripper attacks."""
    effect: Annotated[str, one_of(vocabulary.effects, "psychotropic effect")] | None = None
    """Of psychotropic black IC."""
    utility: Annotated[str, one_of(vocabulary.utility_classes, "class of utility")] | None = None
    """What a tar baby or a tar pit crashes."""
    options: Annotated[dict[str, Rating], options_of(vocabulary.ic_options)] = empty(dict)
    """Only the expert options have a level above 1."""
    trap: Annotated[list["Ic"], BeforeValidator(_listed)] = empty(list, max_length=3)
    """The IC that this one sets off."""
    payload: list["Ic"] = empty(list, max_length=6)
    """The IC that a construct holds."""

    @model_validator(mode="before")
    @classmethod
    def _by_another_name(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        key = next((key for key in data if names.key(key) == "type"), "type")
        meant = other_ic_names().get(names.key(str(data.get(key))).removesuffix("ic"))
        return {name: value for name, value in data.items() if name != key} | meant if meant else data

    @model_validator(mode="after")
    def _has_what_its_kind_needs(self) -> Self:
        if self.type == "scramble":
            raise Mistake(
                "scramble IC guards something: give a file, a device or a host a scramble rating", "type"
            )
        for key, usual in _USUAL.items():
            if _DETAILS.get(self.type) == key:
                setattr(self, key, getattr(self, key) or usual)
            elif getattr(self, key):
                raise Mistake(f"{self.type} IC takes no {key}", key)
        if (self.type == "construct") != bool(self.payload):
            raise Mistake("a construct needs a payload, and other IC has none", "payload")
        if any(ic.options or ic.payload or ic.trap for ic in self.payload):
            raise Mistake("IC in a construct has no options, trap or payload of its own", "payload")
        if any(ic.description or ic.says or ic.answers for ic in self.payload):
            raise Mistake("IC in a construct is never seen; describe the construct", "payload")
        self.rating = self.rating or min(24, (sum(ic.rating for ic in self.payload) + 1) // 2)
        if not self.rating:
            raise Mistake(f"{self.type} IC needs a rating", "rating")
        refuse_together(self.options, "shield", "shift")
        refuse_together(self.options, "expert offense", "expert defense")
        if any(level > _MOST_EXPERTISE for level in self.options.values()):
            raise Mistake(f"an IC option has at most {_MOST_EXPERTISE} levels", "options")
        return self


class Rival(Speaking):
    """A security decker or a knowbot. What is left out follows from the MPCP."""

    name: Name | None = None
    kind: Annotated[str, one_of(lambda: {"decker": 0, "knowbot": 0}, "kind of defender")] = "decker"
    mpcp: Rating
    computer: Rating | None = None
    bod: Rating | None = None
    evasion: Rating | None = None
    masking: Rating | None = None
    sensor: Rating | None = None
    hardening: RatingOrZero = 0
    initiative_dice: int = Field(2, ge=1, le=6)
    programs: list[Program] = Field([], max_length=8)


class Step(Model):
    step: int = Field(ge=0, le=200, description="the tally that fires it; 0 is on arrival")
    alert: Annotated[str, one_of(lambda: vocabulary.ALERTS, "alert")] | None = None
    ic: list[Ic] = empty(list, max_length=8)
    deckers: list[Rival] = empty(list, max_length=3)
    """Security deckers and knowbots that arrive at this step."""
    message: Paragraph = ""
    """What the player notices when it fires."""
    notes: Notes = ""


class Worm(Model):
    type: Annotated[str, one_of(vocabulary.worms, "worm")]
    rating: Rating
    subsystem: Subsystem = "files"
    """Where it lies in wait, if not on a file or a device."""
    size: Megapulses | None = None
    """What it adds to a file, in place of the size that the rules give."""

    @property
    def megapulses(self) -> int:
        return self.size or self.rating**2 * vocabulary.MULTIPLIERS[vocabulary.worms()[self.type]]


class Bomb(Model):
    type: Annotated[str, one_of(vocabulary.bombs, "bomb")] = "data bomb"
    rating: Rating


class Findable(Model):
    name: Name
    known: bool = False
    """The decker needs no search to find it."""
    topic: Name | None = None
    """What the decker was told to look for. In a new scenario, the Search menu names nothing else."""
    briefed: bool = True
    """Without a briefing, only Locate Paydata or the GM leads to it."""
    query: int = Field(0, ge=-2, le=2)
    """What a vague or an exact briefing adds to the target of a search."""
    scramble: Rating | None = None
    """The rating of the scramble IC that guards it."""
    notes: Notes = ""


class Guarded(Findable):
    bomb: Bomb | None = None
    worm: Worm | None = None


class File(Guarded):
    size: Megapulses
    """In Mp."""
    paydata: int = Field(0, ge=0, le=100)
    """Points, which the decker can sell."""
    contents: Document = ""
    """What the decker reads, once it is downloaded."""


class Device(Workable, Guarded):
    output: ShortName | None = None
    """The board's output that follows it."""


class User(Model):
    name: Name
    tortoise: bool = False


class TrapDoor(Model):
    to: Name
    """The system that it leads to."""
    subsystem: Subsystem = "slave"
    """Where it is hidden."""


class Bouncer(Model):
    code: Code
    security: Rating
    step: int = Field(ge=1, le=200, description="the tally that sets it off")


class Archaic(Model):
    feedback: bool = False
    incompatibility: int = Field(0, ge=0, le=6)
    pre_simsense: bool = False
    poor_tracking: int = Field(0, ge=0, le=6)
    weak_bandwidth: bool = False
    weak_interface: bool = False


class System(Findable):
    """Its `known`, `topic` and `scramble` are about the ways into it."""

    # A field that `state.System` also has reaches the deck as it is written, with no other edit.

    known: bool = True
    """The decker needs no search to find the way in."""
    description: Paragraph = ""
    """What the decker sees on arriving."""
    emblem: Emblem | None = None
    """Its picture then. Left out, a word of its name picks one."""
    kind: Annotated[str, one_of(lambda: LEADS_TO, "kind of system")] = "host"
    code: Code
    security: Rating
    """The Security Value."""
    access: Rating
    control: Rating
    index: Rating
    files: Rating
    slave: Rating
    public: bool = False
    """The decker knows its ratings from the start. A public grid also shows its known links on the map."""
    links: list[Name] = Field([], max_length=MOST_LINKS)
    sheaf: list[Step] = Field([], max_length=24)
    """What happens as the tally rises."""
    data: list[File] = Field([], max_length=24)
    """The host's files."""
    devices: list[Device] = Field([], max_length=16)
    """What its Slave subsystem runs."""
    users: list[User] = Field([], max_length=8)
    """Others who are logged on."""
    worms: list[Worm] = Field([], max_length=5)
    bouncer: Bouncer | None = None
    """It raises its Security Rating at a step."""
    trap_doors: list[TrapDoor] = Field([], max_length=4)
    one_way: list[Name] = Field([], max_length=16)
    """Systems that it leads to, with no way back."""
    vanishing: Annotated[str, one_of(vocabulary.vanishing_sans, "vanishing SAN")] | None = None
    """The way in is open for only a few turns."""
    virtual_in: Name | None = None
    """The real host that runs this virtual one."""
    archaic: Archaic | None = None
    """What is wrong with an old system."""
    ultraviolet: bool = False
    sculpted: bool = False
    """Its imagery fights a reality filter."""
    wireless: bool = False
    """It runs a network of phones or radios."""
    make: Name | None = None
    """For System Familiarity, and utilities with the sensitive option."""
    account: Annotated[str, one_of(vocabulary.accounts, "account")] | None = None
    """The account that the decker has here."""
    tally: int = Field(0, ge=0, le=1000)
    """What an earlier intruder left, like `alert`."""
    alert: Annotated[str, one_of(lambda: {"passive": 0, "active": 0}, "alert")] | None = None
    """An alert that is already on when the decker arrives."""

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        refuse(self._contradictions())
        return self

    def _contradictions(self) -> Iterator[Mistake]:
        if self.kind != "host" and (self.data or self.devices):
            yield Mistake("only a host has data and devices", "data" if self.data else "devices")
        steps = [step.step for step in self.sheaf]
        for index, step in enumerate(steps):
            if step in steps[:index]:
                yield Mistake(f"step {step} comes twice; put its IC together in one", "sheaf", index, "step")
            if self.kind != "host" and self.sheaf[index].alert == "shutdown":
                yield Mistake("only a host shuts down", "sheaf", index, "alert")

    @property
    def subsystem_ratings(self) -> list[int]:
        return [self.access, self.control, self.index, self.files, self.slave]

    @property
    def ratings(self) -> list[int]:
        """In the order of `sheet.SYSTEM_RATINGS`."""
        return [*self.subsystem_ratings, self.security]
