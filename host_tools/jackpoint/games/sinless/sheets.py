"""Defines the parts of a Sinless scenario, as the GM writes them."""

import zlib
from typing import Annotated, Self

from pydantic import Field, model_validator

from jackpoint.base.model import Mistake, Model, Name
from jackpoint.games.kit.formats import FULL
from jackpoint.games.kit.scenario import MOST_FOES, MOST_THINGS, choice
from jackpoint.games.kit.story import Noted, OwnEmblem, Wired
from jackpoint.games.sinless import coordinates, stock
from jackpoint.games.sinless.coordinates import Spot
from jackpoint.games.sinless.decker import Decker, Macro
from jackpoint.games.sinless.vocabulary import (
    ENTITIES,
    HOST_RESTRICTIONS,
    MASKS,
    NODE_RESTRICTIONS,
    NODES,
    SITES,
)
from jackpoint.games.story.sheets import Document, Notes, Paragraph, Setting, Speaking
from jackpoint_rules.sinless import marks

__all__ = [
    "Decker",
    "Entity",
    "Findable",
    "Host",
    "Macro",
    "Nan",
    "Node",
    "Response",
    "Secured",
]

# A NAN with no coordinates is put within this many hexes of this one, by its name.
_DISTRICT = 400
_DOWNTOWN = (4812000, -9207000)
MOST_ALERT = 200
_A_CAMERAS = [Setting(name=name) for name in ("LIVE", "LOOPED", "OFF")]
Override = Annotated[int | None, FULL]
"""In place of the stock figure."""


class Nan(Model):
    name: Name
    at: Spot = Field("", description="Its hex: two or three grid words or numbers. Empty picks one.")

    @property
    def hex(self) -> coordinates.Hex:
        drawn = divmod(zlib.crc32(self.name.encode()) % _DISTRICT**2, _DISTRICT)
        somewhere = f"{_DOWNTOWN[0] + drawn[0]} {_DOWNTOWN[1] + drawn[1]}"
        return coordinates.read(self.at or somewhere)[0]

    def words(self) -> str:
        return coordinates.spell(self.hex)


class Secured(Model):
    name: Name
    security: int = Field(1, ge=1, le=12, description="The successes that it takes to analyze or force.")
    accepts: list[str] = Field([], max_length=8, description="NANs whose keys make it trust the decker.")


class Findable(Secured):
    hidden: bool = Field(False, description="It takes a Search to find.")
    sought: bool = Field(False, description="The decker was briefed, and can search for it by name.")
    appears_as: Annotated[str, choice(MASKS, "appearance")] = Field(
        "itself", description="What it passes for until it is analyzed."
    )


class Node(Noted, Wired, Findable):
    kind: Annotated[str, choice(NODES, "kind of node")] = "virtual"
    contents: Document = Field("", description="What Read shows.")
    effect: Name = Field("CONTROLLED", description="What Control makes of a physical node, such as OPEN.")
    forbids: list[Annotated[str, choice(NODE_RESTRICTIONS, "macro")]] = Field(
        [], max_length=len(NODE_RESTRICTIONS), description="Macros that take a key or Force Access first."
    )
    encrypted: bool = Field(False, description="It must be decrypted before it can be used.")
    cipher_known: bool = Field(False, description="The decker can decrypt it from the start.")
    points_to: str = Field("", description="A pointer's node, at most six hosts away.")
    world: str = Field("", description="The host that Connect enters from a virtual node.")
    secures: str = Field("", description="The host or node whose Modify Security is split off into this.")
    hardening: Annotated[int, FULL] = Field(2, ge=0, le=12, description="Working a device takes twice this.")
    camera: Annotated[bool, FULL] = Field(
        False, description="The site decides what Loop and Switch off take."
    )
    recording: Annotated[bool, FULL] = Field(False, description="A camera's: encrypted as the site decides.")
    file_security: Annotated[int, FULL] = Field(
        0, ge=0, le=6, description="It is encrypted, and cracking it takes six successes for each point."
    )

    @property
    def usual_settings(self) -> list[Setting]:
        return self.settings or _A_CAMERAS * self.camera

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        for key in ("feed", "settings", "lasts", "output", "camera"):
            if getattr(self, key) and self.kind != "physical":
                raise Mistake('this is for a device, so give the node kind = "physical"', key)
        if self.kind == "pointer" and self.notes:
            raise Mistake("put the notes on the node that this points to", "notes")
        if self.feed and self.contents:
            raise Mistake("Read shows a device's feed or its contents, so give only one of them", "feed")
        if self.usual_settings and self.effect != type(self).model_fields["effect"].default:
            raise Mistake("a device has settings or an effect, so make this one of its settings", "effect")
        return self


class Entity(Noted, Speaking, Findable):
    kind: Annotated[str, choice(ENTITIES, "kind of entity")] = "ice"
    nan: str = Field("", description="The NAN that it connects through, and so has a key from.")
    hostile: bool = Field(False, description="It attacks on sight. Other ICE waits for its host to wake.")
    logs_out: int = Field(0, ge=0, le=1000, description="The turn on which it leaves. 0 is never.")
    ice: Annotated[str, choice(stock.ICE, "stock ICE"), FULL] = Field("none", description="Which stock ICE.")
    shields: Annotated[str, FULL] = Field("", description="Whom a defensive daemon lends its defence to.")
    defence: Override = Field(None, ge=0, le=16, description="Its dice. Left out, the stock figure stands.")
    attack: Override = Field(None, ge=0, le=16, description="Its dice.")
    damage: Override = Field(None, ge=0, le=12)
    cohesion: Override = Field(None, ge=1, le=30)
    hardening: Override = Field(None, ge=0, le=12)
    initiative: Annotated[int, FULL] = Field(marks.ICE_INITIATIVE, ge=1, le=99)
    de_rez: Annotated[bool, FULL] = Field(False, description="It attacks the decker's deck, with De-Rez.")
    at: Annotated[Spot, FULL] = Field("", description="Where its user's body is. Empty is near its NAN.")

    @model_validator(mode="after")
    def _suits_its_kind(self) -> Self:
        if self.ice != "none" and self.kind != "ice":
            raise Mistake(f"an {self.kind} is no ICE, so give it figures of its own", "ice")
        if self.shields and self.ice != "defensive daemon":
            raise Mistake('this is for ice = "defensive daemon"', "shields")
        if self.at and not self.nan:
            raise Mistake("only its NAN can tell this, so name that too", "at")
        return self


class Response(Model):
    """What the site does when the alert reaches a total."""

    alert: int = Field(ge=1, le=MOST_ALERT)
    name: Name = Field(description="You are cued with it, and Alert Monitor shows it beforehand.")
    message: Paragraph = Field("", description="What the player reads.")
    sends: list[str] = Field([], max_length=MOST_FOES, description="Entities that come for the decker.")
    trace: int = Field(0, ge=0, le=20, description="Turns of the trace that it starts. 0 is none.")
    heat: int = Field(0, ge=0, le=4, description="Heat rises to at least this.")
    notes: Notes = ""


class Host(Noted, Secured):
    description: Paragraph = Field("", description="What the decker sees on coming in.")
    emblem: OwnEmblem = None
    nans: list[Nan] = Field([], max_length=16, description="None is a virtual host; several, a conglomerate.")
    private: bool = Field(
        False, description="Not linked to The Grid, as a host is if it has a NAN and requires no key."
    )
    links: list[str] = Field([], max_length=16, description="Hosts that it connects to, both ways.")
    hidden: bool = Field(False, description="It takes a Map or Search to find the connections to it.")
    requires: list[str] = Field([], max_length=8, description="Only keys from these NANs get in.")
    forbids: list[Annotated[str, choice(HOST_RESTRICTIONS, "macro")]] = Field(
        [], max_length=len(HOST_RESTRICTIONS), description="Macros that take a key or Force Access first."
    )
    trace: int = Field(0, ge=0, le=20, description="Turns of the trace that starts when it wakes. 0 is none.")
    site: Annotated[str, choice(SITES, "site"), FULL] = Field(
        "open", description="It lowers the decker's limit by 0, 1, 2 or 4, and makes cameras harder."
    )
    alert: Annotated[int, FULL] = Field(
        0,
        ge=0,
        le=MOST_ALERT,
        description="What is left from an earlier dive. The next starts with at least this.",
    )
    wakes_at: Annotated[int, FULL] = Field(
        10,
        ge=0,
        le=MOST_ALERT,
        description="The alert at which its ICE wakes and its trace starts. 0 is never.",
    )
    nodes: list[Node] = Field([], max_length=MOST_THINGS)
    entities: list[Entity] = Field([], max_length=MOST_FOES)
