"""Defines an SR6 scenario: areas of the open Matrix, hosts, and what is to be spotted in them."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from pydantic import Field, model_validator

from jackpoint.base.model import Mistake, refuse
from jackpoint.games.compiled_file import FULL_RULES
from jackpoint.games.kit import formats, scenario
from jackpoint.games.kit.scenario import MOST_THINGS, Place, Things
from jackpoint.games.kit.story import as_a_line
from jackpoint.games.sr6 import equipping, personas, story
from jackpoint.games.sr6.house_rules import HouseRules
from jackpoint.games.sr6.sheets import (
    Area,
    Decker,
    Device,
    Host,
    HostDevice,
    Icon,
    Inside,
    Search,
    Surroundings,
    Target,
)
from jackpoint.games.story import subjects
from jackpoint.games.story.plot import Plot
from jackpoint.games.story.subjects import Abilities, Subject
from jackpoint_rules.sr6 import marks, sight, state
from jackpoint_rules.sr6.words import sheet

__all__ = ["Area", "Decker", "Host", "Icon", "Inside", "Scenario", "Search", "Surroundings", "Target"]

MOST_IN_SIGHT = 12  # one scan can spot them all, and the deck holds its whole result
MOST_HOSTS = 8  # under the full rules
_FOR_IC = 2000  # bytes of a deck's heap, for the IC that a host launches
_USES = marks.READABLE | marks.HAS_FEED | marks.WORKABLE


class Scenario(scenario.Scenario):
    house_rules: HouseRules = HouseRules()
    decker: Decker
    areas: list[Area] = Field(
        min_length=1, max_length=MOST_THINGS, description="Places in the world. The run starts in the first."
    )
    hosts: list[Host] = Field([], max_length=MOST_THINGS)
    searches: list[Search] = Field([], max_length=8, description="What a Matrix search can turn up.")

    @property
    def needs_full_rules(self) -> bool:
        return self.format >= FULL_RULES

    @property
    def most_bytes(self) -> int:
        return super().most_bytes - _FOR_IC * self.needs_full_rules

    @model_validator(mode="after")
    def _story_holds_together(self) -> Self:
        """What only the full rules can report is told so, and not that the game lacks it."""
        if not self.needs_full_rules:
            refuse([*formats.misplaced(self, False), *story.needing_full_rules(self.goals, self.triggers)])
        refuse(self.story_plot().mistakes)
        return self

    def story_subjects(self) -> Iterable[Subject]:
        is_full = self.needs_full_rules
        for subject in story.subjects_in(self.areas, self.hosts, self.searches, bool(self.goals), is_full):
            subject.text = self.as_told(subject.text) if subject.kind == subjects.FILE else subject.text
            yield subject

    def story_abilities(self) -> Abilities:
        return story.FULL_ABILITIES if self.needs_full_rules else story.ABILITIES

    def story_plot(self) -> Plot:
        """The run starts in the first area, so the player reads of it with the briefing."""
        plot, first = super().story_plot(), self.areas[0]
        if first.description.strip():
            plot.head.text += f"\n\n{first.name}: {first.description.strip()}"
        return plot

    def tie_to_story(self, things: Things, plot: Plot) -> None:
        super().tie_to_story(things, plot)
        for host, part in zip(self.hosts, things.of(sheet.HOST), strict=True):
            if not self.needs_full_rules:
                part.patrol_entry = plot.number(host.patrol)

    def warnings(self) -> list[str]:
        return self.decker.unfit()

    def sections(self) -> list[list[Sequence[Any]]]:
        sections = super().sections()
        if self.needs_full_rules:
            self.build(things := Things())
            sections[0][0][2].update(full=True, house=self.house_rules.bits())
            sections += equipping.later_sections(things, self.story_plot())
        return sections

    def build(self, things: Things) -> state.Decker:
        places: dict[int, Place] = {}
        for index, area in enumerate(self.areas):
            place = things.add(area.part(0), ("areas", index), sheet=area).id
            for n, device in enumerate(area.devices):
                part = device.part(sheet.DEVICE, place=place)
                things.add(_usable(part, device, None), ("areas", index, "devices", n), sheet=device)
                places[part.id] = "areas", index, "devices", n
        for index, host in enumerate(self.hosts):
            places[len(things.all) + 1] = "hosts", index
            self._add_host(things, host, ("hosts", index))
        for index, search in enumerate(self.searches):
            topic = state.Thing(kind=sheet.TOPIC, name=search.name, hits_needed=search.threshold)
            topic.finding, topic.marks = as_a_line(search.result), marks.OFF * search.hidden
            things.add(topic, ("searches", index), sheet=search)
        if self.needs_full_rules:
            return self._in_full(things, places)
        _check_sight(things)
        decker = self.decker
        return state.Decker(
            name=decker.name,
            electronics=decker.electronics,
            intuition=decker.intuition,
            logic=decker.logic * any(thing.marks & _USES for thing in things.all),
            bonus_dice=decker.bonus,
            willpower=decker.willpower,
            sleaze=decker.sleaze,
            place=1,
            body_place=1,
        )

    def _in_full(self, things: Things, places: dict[int, Place]) -> state.Decker:
        if len(self.hosts) > MOST_HOSTS:
            raise Mistake(f"a deck holds {MOST_HOSTS} hosts, and this is one too many", "hosts", MOST_HOSTS)
        equipping.equip(things, places, self.house_rules.thin_walls)
        _check_sight(things)
        for index, sprite in enumerate(self.decker.sprites):
            things.add(personas.registered_sprite(sprite, index + 1), ("decker", "sprites", index))
        return personas.decker(self.decker, self.house_rules.slots_by_data_processing)

    def _add_host(self, things: Things, host: Host, place: Place) -> None:
        part = host.part(
            sheet.HOST, marks.GUARDED * host.guarded, personas=host.personas, patrols=host.patrols
        )
        if host.within:
            outer = things.find(host.within, things.of(sheet.HOST), "earlier host", (*place, "within"))
            broadcasts = next(other.broadcasts for other in self.hosts if other.name == outer.name)
            part.system = outer.id
            part.marks |= marks.BROADCAST * (broadcasts and not (host.classified or host.silent))
        things.add(part, place, among=things.of(sheet.HOST), sheet=host)
        areas: list[state.Thing] = []
        for n, area in enumerate(host.areas):
            areas.append(things.add(area.part(part.id), (*place, "areas", n), among=areas, sheet=area))

        def add(item: HostDevice | Icon, kind: int, mark: int, *keys: Any) -> None:
            area = things.find(item.area, areas, "area", (*place, *keys, "area")).id if item.area else 0
            thing = item.part(kind, mark, system=part.id, place=area)
            things.add(_usable(thing, item, host), (*place, *keys), sheet=item)

        for n, device in enumerate(host.devices):
            add(device, sheet.DEVICE, marks.PHYSICAL, "devices", n)
        for n, icon in enumerate(host.icons):
            add(icon, sheet.ICON, marks.BROADCAST * icon.broadcast, "icons", n)


def _usable(thing: state.Thing, item: Device | Icon, host: Host | None) -> state.Thing:
    """Marks what can be done with it. What is in a host defends with the host's attributes."""
    if isinstance(item, Icon):
        thing.marks |= marks.READABLE * bool(item.contents.strip())
    else:
        settings = subjects.positions(item.name, item.settings, item.lasts, item.output_when)
        thing.marks |= marks.HAS_FEED * bool(item.feed.strip()) | marks.WORKABLE * bool(settings)
        thing.marks |= marks.FAKEABLE * any(each.alters_data for each in settings)
    if thing.marks & _USES:
        firewall = item.firewall or (host.firewall or host.rating if host else 2 * item.rating)
        sleaze = item.sleaze or (host.sleaze or host.rating if host else 0)
        willpower = item.willpower or (host.willpower if host else 0)
        thing.control_defence, thing.edit_defence = firewall + (willpower or firewall), firewall + sleaze
    return thing


def _check_sight(things: Things) -> None:
    """Stand in each area and host in turn, knowing of everything."""
    run = state.Run()
    run.things = [state.Thing(**vars(thing) | {"marks": thing.marks | marks.KNOWN}) for thing in things.all]
    for where in things.of(sheet.AREA, sheet.HOST):
        system, place = (where.system, where.id) if where.kind == sheet.AREA else (where.id, 0)
        run.decker = state.Decker(system=system, place=place)
        count = sum(thing.kind != sheet.AREA and sight.in_sight(run, thing) for thing in run.things)
        if count > MOST_IN_SIGHT:
            raise Mistake(
                f"{count} things can be seen from {where.name}, and one scan takes in {MOST_IN_SIGHT}: "
                "move some to another area",
                "hosts" if system else "areas",
            )
