"""Defines a Savage Worlds scenario: networks, and the systems, programs and rival hackers on each."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import Field

from jackpoint.base.model import Mistake
from jackpoint.games.compiled_file import FULL_RULES
from jackpoint.games.kit import scenario
from jackpoint.games.kit.formats import FULL
from jackpoint.games.kit.scenario import MOST_FOES, Place, Things
from jackpoint.games.savage import story
from jackpoint.games.savage.sheets import (
    Assistant,
    Character,
    Decker,
    Defender,
    HouseRules,
    Network,
    Program,
    System,
)
from jackpoint.games.savage.vocabulary import ACCESS, DICE, INTERRUPTS, ROLES, TASKS
from jackpoint.games.story.subjects import Abilities, Subject
from jackpoint_rules.savage import marks, state
from jackpoint_rules.savage.state import Thing
from jackpoint_rules.savage.words import sheet

__all__ = ["Assistant", "Character", "Decker", "Defender", "Network", "Program", "Scenario", "System"]


class Scenario(scenario.Scenario):
    decker: Decker
    networks: list[Network] = Field(min_length=1, max_length=12)
    house_rules: HouseRules = HouseRules()
    players: Annotated[int, FULL] = Field(1, ge=0, le=9, description="The GM starts with a Benny for each.")

    @property
    def needs_full_rules(self) -> bool:
        return self.format >= FULL_RULES

    def story_subjects(self) -> Iterable[Subject]:
        return story.subjects_in(self.networks, self.has_new_defaults, bool(self.goals))

    def story_abilities(self) -> Abilities:
        return story.ABILITIES

    def build(self, things: Things) -> state.Decker:
        for index, network in enumerate(self.networks):
            _add_network(things, network, ("networks", index))
        decker = self.decker
        for n, program in enumerate(decker.programs):
            values = Character(name=program.name, hacking=program.hacking, edges=program.edges).values()
            things.add(
                Thing(kind=sheet.UTILITY, marks=marks.OWN | marks.KNOWN, **values), ("decker", "programs", n)
            )
        part = state.Decker(
            kind=sheet.HACKER, bennies=decker.bennies, wounds=decker.wounds, **decker.values()
        )
        part.marks = marks.WILD_CARD | marks.KNOWN | marks.WIRELESS * decker.wireless
        part.ratings = [*part.ratings, DICE[decker.vigor]]
        if self.needs_full_rules:
            self._add_full_rules(things, part)
        return part

    def _add_full_rules(self, things: Things, decker: state.Decker) -> None:
        """A trait that will never be rolled would only take up the deck's heap."""
        online = INTERRUPTS[self.house_rules.interrupts] == sheet.HACKING
        decker.gm_bennies, decker.bennies = self.players, decker.bennies + self.decker.luck
        decker.ratings = [*decker.ratings, *([] if online else _bodily(self.decker))]
        for thing in things.all:
            if isinstance(foe := things.sheets[thing.id], Defender):
                thing.ratings = [*thing.ratings, *[DICE[foe.vigor]] * (foe.wild_card or not online)]
                thing.ratings += [] if online else _bodily(foe)
                thing.bennies = (foe.bennies + foe.luck) * foe.wild_card

    def sections(self) -> list[list[Sequence[Any]]]:
        (lines,) = super().sections()
        rules = {"full": True, "way": INTERRUPTS[self.house_rules.interrupts]}
        return [[*lines, ("", "", rules)] if self.needs_full_rules else lines]


def _bodily(character: Character) -> list[int]:
    return [DICE[character.athletics], DICE[character.agility]]


def _add_files(things: Things, network: Network, part: Thing, systems: list[Thing], place: Place) -> None:
    added = systems[:]
    for n, file in enumerate(network.files):
        thing = Thing(kind=sheet.FILE, name=file.name, network=part.id, marks=marks.OUT * file.erased)
        thing.firewall, thing.paydata = file.firewall, file.worth
        if file.on:
            system = things.find(file.on, systems, "system on this network", (*place, "files", n, "on"))
            system.marks |= marks.HOLDS_FILES * (not file.hidden)
            thing.kept_on = system.id
        if not file.hidden:
            thing.marks |= marks.LISTED if file.on else marks.KNOWN
        added.append(things.add(thing, (*place, "files", n), among=added, sheet=file))


def _add_network(things: Things, network: Network, place: Place) -> None:
    if (
        len(network.rivals) + sum(ROLES[program.role] in sheet.FOES for program in network.programs)
        > MOST_FOES
    ):
        raise Mistake(f"a network has at most {MOST_FOES} security programs and rivals together", *place)
    mark = ACCESS[network.access] | marks.KNOWN * (not network.hidden)
    part = Thing(kind=sheet.NETWORK, name=network.name, marks=mark)
    things.add(part, place, among=things.of(sheet.NETWORK), sheet=network)
    systems: list[Thing] = []
    for n, system in enumerate(network.systems):
        mark = marks.READABLE * bool(system.contents.strip()) | marks.HAS_FEED * bool(system.feed.strip())
        mark |= marks.KNOWN * (not system.hidden) | (marks.OUT | marks.FOUND_OUT) * system.bricked
        thing = Thing(kind=sheet.SYSTEM, name=system.name, network=part.id, marks=mark)
        thing.firewall, thing.positions = system.firewall, system.settings
        if DICE[system.hacking]:
            thing.ratings = Character(name=system.name, hacking=system.hacking).values()["ratings"]
        systems.append(things.add(thing, (*place, "systems", n), among=systems, sheet=system))
        tokens, rounds = TASKS[system.task]
        thing.tokens_needed, thing.task_rounds = system.tokens or tokens, system.rounds or rounds
    _add_files(things, network, part, systems, place)
    for n, program in enumerate(network.programs):
        thing = things.add(program.part(ROLES[program.role], part), (*place, "programs", n), sheet=program)
        for index, name in enumerate(program.runs):
            where = (*place, "programs", n, "runs", index)
            things.find(name, systems, "system on this network", where).run_by = thing.id
    for n, rival in enumerate(network.rivals):
        things.add(rival.part(sheet.HACKER, part), (*place, "rivals", n), sheet=rival)
    for foe in things.of(*sheet.FOES) if network.on_guard else ():
        foe.marks |= marks.HOSTILE * (foe.network == part.id)
