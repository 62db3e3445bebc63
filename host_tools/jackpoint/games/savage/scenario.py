"""Defines a Savage Worlds scenario: networks, and the systems, programs and rival hackers on each."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, WithJsonSchema

from jackpoint.base.model import Mistake, Model, Name
from jackpoint.games.kit import scenario
from jackpoint.games.kit.scenario import MOST_FOES, MOST_THINGS, Place, Things, choice
from jackpoint.games.savage.vocabulary import ACCESS, DICE, ROLES
from jackpoint_rules.savage import marks, state
from jackpoint_rules.savage.state import Thing
from jackpoint_rules.savage.words import sheet


def _die(given: Any) -> str:
    """8 is a d8."""
    text = str(given).strip().lower()
    spellings = {spelling: name for name, sides in DICE.items() for spelling in (name, str(sides))}
    if text not in spellings:
        raise ValueError(f"a trait is one of {', '.join(DICE)}, not '{given}'")
    return spellings[text]


Die = Annotated[str, BeforeValidator(_die), WithJsonSchema({"type": "string", "enum": list(DICE)})]
Firewall = Annotated[int, Field(ge=0, le=8, description="The Strength of its built-in firewall. 0 is none.")]


class Character(Model):
    name: Name
    hacking: Die = "d6"
    notice: Die = "untrained"
    smarts: Die = "d6"
    electronics: Die = "untrained"
    spirit: Die = "d6"
    initiative: int = Field(0, ge=0, le=54, description="The highest acts first, and the player wins ties.")

    def values(self) -> dict[str, Any]:
        """Its `ratings` follow `sheet.TRAITS`. They stop before Vigor, which only the decker rolls."""
        traits = (self.hacking, self.notice, self.smarts, self.electronics, self.spirit)
        return {"name": self.name, "ratings": [DICE[die] for die in traits], "initiative": self.initiative}


class Assistant(Model):
    name: Name
    hacking: Die = "d6"


class Decker(Character):
    notice: Die = "d4"
    vigor: Die = "d6"
    bennies: int = Field(3, ge=0, le=9)
    wounds: int = Field(0, ge=0, le=marks.MOST_WOUNDS)
    wireless: bool = Field(True, description="The computer can join a wireless network without a cable.")
    programs: list[Assistant] = Field([], max_length=4, description="Utility programs that can Assist.")


class Defender(Character):
    firewall: Firewall = 0
    wild_card: bool = Field(False, description="It rolls a Wild Die, and drops at four Wounds, not one.")
    watchful: bool = Field(False, description="It attacks whoever connects, without waiting for a hack.")
    hidden: bool = Field(False, description="The player does not see it until it wakes.")

    def part(self, kind: int, network: Thing) -> Thing:
        mark = marks.WILD_CARD * self.wild_card | marks.KNOWN * (not self.hidden)
        mark |= marks.HOSTILE * (self.watchful and kind != sheet.UTILITY)
        return Thing(kind=kind, network=network.id, firewall=self.firewall, marks=mark, **self.values())


class Program(Defender):
    role: Annotated[str, choice(ROLES, "role")] = Field(
        "utility", description="A utility can Assist whoever controls it. Security attacks intruders."
    )
    runs: list[str] = Field([], max_length=16, description="Systems that come with control of it.")


class System(Model):
    name: Name
    firewall: Firewall = 0
    hacking: Die = Field("untrained", description="With no skill it resists at 4, and ignores Shaken.")
    settings: list[Name] = Field(["ON", "OFF"], min_length=1, max_length=6, description="What Use offers.")


class Network(Model):
    name: Name
    access: Annotated[str, choice(ACCESS, "access")] = Field(
        "wireless", description="For a wired one, you are asked whether the hacker is at a port."
    )
    hidden: bool = Field(False, description="The player does not see it until the GM reveals it.")
    systems: list[System] = Field([], max_length=MOST_THINGS)
    programs: list[Program] = Field([], max_length=16)
    rivals: list[Defender] = Field([], max_length=MOST_FOES, description="Human hackers.")


class Scenario(scenario.Scenario):
    decker: Decker
    networks: list[Network] = Field(min_length=1, max_length=12)

    def build(self, things: Things) -> state.Decker:
        for index, network in enumerate(self.networks):
            _add_network(things, network, ("networks", index))
        decker = self.decker
        for n, program in enumerate(decker.programs):
            values = Character(name=program.name, hacking=program.hacking).values()
            things.add(
                Thing(kind=sheet.UTILITY, marks=marks.OWN | marks.KNOWN, **values), ("decker", "programs", n)
            )
        part = state.Decker(
            kind=sheet.HACKER, bennies=decker.bennies, wounds=decker.wounds, **decker.values()
        )
        part.marks = marks.WILD_CARD | marks.KNOWN | marks.WIRELESS * decker.wireless
        part.ratings = [*part.ratings, DICE[decker.vigor]]
        return part


def _add_network(things: Things, network: Network, place: Place) -> None:
    if (
        len(network.rivals) + sum(ROLES[program.role] in sheet.FOES for program in network.programs)
        > MOST_FOES
    ):
        raise Mistake(f"a network has at most {MOST_FOES} security programs and rivals together", *place)
    mark = ACCESS[network.access] | marks.KNOWN * (not network.hidden)
    part = Thing(kind=sheet.NETWORK, name=network.name, marks=mark)
    things.add(part, place, among=things.of(sheet.NETWORK))
    systems: list[Thing] = []
    for n, system in enumerate(network.systems):
        thing = Thing(kind=sheet.SYSTEM, name=system.name, network=part.id, marks=marks.KNOWN)
        thing.firewall, thing.positions = system.firewall, system.settings
        if DICE[system.hacking]:
            thing.ratings = Character(name=system.name, hacking=system.hacking).values()["ratings"]
        systems.append(things.add(thing, (*place, "systems", n), among=systems))
    for n, program in enumerate(network.programs):
        thing = things.add(program.part(ROLES[program.role], part), (*place, "programs", n))
        for index, name in enumerate(program.runs):
            where = (*place, "programs", n, "runs", index)
            things.find(name, systems, "system on this network", where).run_by = thing.id
    for n, rival in enumerate(network.rivals):
        things.add(rival.part(sheet.HACKER, part), (*place, "rivals", n))
