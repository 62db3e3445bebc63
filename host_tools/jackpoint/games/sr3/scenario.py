"""Defines an SR3 scenario and its sections: the first state, six for the way in, then the systems."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self

from pydantic import Field, model_validator

from jackpoint.base import names
from jackpoint.base.errors import Problem
from jackpoint.base.model import Mistake, Model, refuse
from jackpoint.games import scenario
from jackpoint.games.sr3.sections import persona, story
from jackpoint.games.sr3.sections.layout import Layout
from jackpoint.games.sr3.sections.way_in import WayIn
from jackpoint.games.sr3.sheets.decker import Decker
from jackpoint.games.sr3.sheets.jackpoint import Jackpoint
from jackpoint.games.sr3.sheets.satlink import Satlink
from jackpoint.games.sr3.sheets.system import System
from jackpoint.games.story.subjects import Abilities, Subject
from jackpoint_rules.sr3 import marks, state
from jackpoint_rules.sr3.ic import worms
from jackpoint_rules.sr3.words import combat, gear, settings
from jackpoint_rules.state import line

MOST_SYSTEMS = 16
MOST_THINGS = 48  # in one system, which the deck holds whole


class HouseRules(Model):
    open_numbers: bool = False
    """The player sees every rating and the tally."""
    real_dice: bool = False
    """The player rolls real dice, and enters the successes."""
    table_pace: bool = False
    """The run stops after each Initiative pass until the GM goes on."""
    bandwidth: bool = False
    """An icon that is too large for the jackpoint's bandwidth takes a penalty."""
    host_wins_ties: bool = False
    """A tied System Test fails."""
    gross_interrogation: bool = False
    """A search counts every success, not only the net ones."""
    net_staging: bool = False
    """Damage is staged by net successes, not up and then down."""
    lower_cascade: bool = False
    """Cascading IC stops at the lower of its two caps."""
    stun_sparky: bool = False
    """Sparky IC does Stun damage, not Physical."""
    cerebropathic_mind: bool = False
    """Cerebropathic IC rolls against the better of Willpower and Intelligence, not the MPCP."""
    secret_names: bool | None = None
    """The Search menu names only topics, never a hidden file, device or system. On in a new scenario."""
    verdict_first: bool | None = None
    """The player learns how a roll has gone before Karma is offered. On in a new scenario."""

    def settings(self, new_defaults: bool = False) -> state.Tagged:
        """A house rule that is on becomes a tag: the word in `words/settings.py` that has its name."""
        chosen = [name.upper() for name, on in self if on and name not in ("open_numbers", "secret_names")]
        tags = {getattr(settings, name): settings.ON for name in chosen}
        if new_defaults and self.verdict_first is None:
            tags[settings.VERDICT_FIRST] = settings.ON
        if new_defaults or self.verdict_first:
            tags[settings.BRISK] = settings.ON
        return persona.tagged(state.Tagged(), tags)


class Scenario(scenario.Scenario):
    house_rules: HouseRules = HouseRules()
    decker: Decker
    jackpoint: Jackpoint = Jackpoint()
    satlink: Satlink = Satlink()
    systems: list[System] = Field(min_length=1, max_length=MOST_SYSTEMS)

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        refuse(self._mistakes())
        return self

    def _mistakes(self) -> Iterator[Mistake]:
        layout = Layout(self.systems, self.decker, secret_names=self.secret_names)
        misnamed = list(self._misnamed(layout))
        yield from misnamed
        yield from WayIn(self.jackpoint, self.satlink, layout).mistakes()
        for index, system in enumerate(() if misnamed else self.systems):
            if (count := len(layout.things(index))) > MOST_THINGS:
                yield Mistake(
                    f"{system.name} has {count} files, devices, links, searches, users and IC; "
                    f"a deck holds {MOST_THINGS} at once",
                    "systems",
                    index,
                )

    def _misnamed(self, layout: Layout) -> Iterator[Mistake]:
        keys = [names.key(system.name) for system in self.systems]
        for index, system in enumerate(self.systems):
            if keys[index] in keys[:index]:
                yield Mistake(f"two systems are named '{system.name}'", "systems", index, "name")
        for name, place in self._references():
            try:
                layout.index(name)
            except Problem as problem:
                yield Mistake(str(problem), *place)

    @property
    def secret_names(self) -> bool:
        chosen = self.house_rules.secret_names
        return self.has_new_defaults if chosen is None else chosen

    def story_subjects(self) -> Iterable[Subject]:
        return story.subjects_in(self.systems, self.secret_names)

    def story_abilities(self) -> Abilities:
        return story.ABILITIES

    def warnings(self) -> list[str]:
        return list(WayIn(self.jackpoint, self.satlink, Layout(self.systems, self.decker)).warnings())

    def _references(self) -> Iterator[tuple[str, tuple[str | int, ...]]]:
        """Each name of a system that is used, and where."""
        if self.jackpoint.system:
            yield self.jackpoint.system, ("jackpoint", "system")
        for index, system in enumerate(self.systems):
            doors = [door.to for door in system.trap_doors]
            for key, given in (("links", system.links), ("one_way", system.one_way), ("trap_doors", doors)):
                yield from ((name, ("systems", index, key, place)) for place, name in enumerate(given))
            if system.virtual_in:
                yield system.virtual_in, ("systems", index, "virtual_in")

    def sections(self) -> list[list[Sequence[Any]]]:
        layout = Layout(self.systems, self.decker, self.story_plot().number, self.secret_names)
        way_in = WayIn(self.jackpoint, self.satlink, layout)
        systems = way_in.first_sections()
        systems += [
            (layout.system(n), layout.things(n) + way_in.uplinks(n)) for n in range(len(self.systems))
        ]
        systems += way_in.last_sections()
        for _, things in systems:
            for number, thing in enumerate(things, 1):
                thing.id = number
        return [self._first_state(layout, way_in, 1 + len(systems))] + [
            [line("system", system), *(line("things", t) for t in things)] for system, things in systems
        ]

    def _first_state(self, layout: Layout, way_in: WayIn, count: int) -> list[Sequence[Any]]:
        tallies = [0] * count
        for index, system in enumerate(self.systems):
            place = layout.system(index).tally_place
            tallies[place] = max(tallies[place], system.tally)
        own: dict[str, Any] = {"sections": count, "tallies": tallies, "left": [None] * count}
        if self.house_rules.open_numbers:
            own["open_numbers"] = True
        if self.decker.interface == "tortoise":
            own["marks"] = marks.ICONLESS
        decker, uplink = persona.decker(self.decker), way_in.uplink()
        if decker.tag(combat.SPAWNWORM):
            own["ticks"] = [worms.spawn]
        first = [("", "", own), line("decker", decker), line("uplink", uplink)]
        if uplink.way:
            decker.set(gear.JAMMING, self.jackpoint.jamming * uplink.jammable)
            first.append(line("system", state.System(name=[uplink.way])))
        first.append(line("settings", self.house_rules.settings(self.has_new_defaults)))
        return first + [line("programs", part) for part in persona.programs(self.decker)]
