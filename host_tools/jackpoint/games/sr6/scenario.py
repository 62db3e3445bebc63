"""Defines an SR6 scenario: areas of the open Matrix, hosts, and what is to be spotted in them."""

from typing import Any

from pydantic import Field

from jackpoint.base.model import Mistake, Model, Name
from jackpoint.games.kit import scenario
from jackpoint.games.kit.scenario import MOST_THINGS, Note, Place, Things
from jackpoint_rules.sr6 import marks, menus, state
from jackpoint_rules.sr6.words import sheet

MOST_IN_SIGHT = 12  # one scan can spot them all, and the deck holds its whole result


class Decker(Model):
    name: Name
    electronics: int = Field(4, ge=0, le=12, description="With Intuition, the dice of Matrix Perception.")
    intuition: int = Field(4, ge=1, le=12)
    bonus: int = Field(0, ge=0, le=12, description="Extra Perception dice, as from a specialization.")
    willpower: int = Field(4, ge=1, le=12, description="With Sleaze, the dice against Patrol IC.")
    sleaze: int = Field(4, ge=0, le=12)


class Target(Model):
    name: Name
    rating: int = Field(0, ge=0, le=12, description="Estimated for the player at two hits over.")
    detail: Note = Field("", description="Told at two hits over, such as the icons in a PAN.")
    silent: bool = Field(False, description="It hides behind the hits of Willpower + Sleaze.")
    willpower: int = Field(0, ge=0, le=12, description="Its owner's. 0 takes its rating.")
    sleaze: int = Field(0, ge=0, le=12)
    buy_hits: bool = Field(False, description="One hit for every four dice, in place of a roll.")
    hits: int | None = Field(None, ge=0, le=20, description="Its defence, if you have rolled it already.")
    known: bool = Field(False, description="The decker has researched this very device: -2.")
    modifier: int = Field(0, ge=-20, le=20, description="Any other change to its threshold.")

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


class Surroundings(Model):
    name: Name
    crowded: bool = Field(False, description="Thick with devices: +8 to spot anything here.")
    modifier: int = Field(0, ge=-20, le=20, description="Any other change to thresholds here.")

    def part(self, system: int) -> state.Thing:
        crowd = marks.CROWDED * self.crowded
        return state.Thing(
            kind=sheet.AREA, name=self.name, marks=crowd, modifier=self.modifier, system=system
        )


class Area(Surroundings):
    devices: list[Target] = Field([], max_length=MOST_THINGS, description="Devices and PANs.")


class Inside(Target):
    area: str = Field("", description="One of the host's areas. Empty is all of them.")


class Icon(Inside):
    broadcast: bool = Field(False, description="The host shows it to the outside.")


class Host(Target):
    rating: int = Field(4, ge=1, le=12, description="Patrol IC rolls twice this.")
    within: str = Field("", description="The host that holds this one. It must be listed earlier.")
    broadcasts: bool = Field(False, description="It shows the outside the hosts within it.")
    classified: bool = Field(False, description="Left out of the layout that its own host broadcasts.")
    guarded: bool = Field(False, description="The GM is asked whether the decker gets in.")
    personas: int = Field(
        20, ge=1, le=marks.MOST_PERSONAS, description="The crowd that Patrol IC has to check."
    )
    patrols: int = Field(1, ge=0, le=20, description="How many Patrol IC.")
    areas: list[Surroundings] = Field([], max_length=MOST_THINGS, description="The first is the way in.")
    devices: list[Inside] = Field([], max_length=MOST_THINGS, description="Cameras and locks.")
    icons: list[Icon] = Field([], max_length=MOST_THINGS, description="Files and personas.")


class Search(Model):
    name: Name
    threshold: int = Field(1, ge=0, le=20, description="The hits that it takes.")
    result: Note = Field(min_length=1, description="What the decker learns.")


class Scenario(scenario.Scenario):
    decker: Decker
    areas: list[Area] = Field(
        min_length=1, max_length=MOST_THINGS, description="Places in the world. The run starts in the first."
    )
    hosts: list[Host] = Field([], max_length=MOST_THINGS)
    searches: list[Search] = Field([], max_length=8, description="What a Matrix search can turn up.")

    def build(self, things: Things) -> state.Decker:
        for index, area in enumerate(self.areas):
            place = things.add(area.part(0), ("areas", index)).id
            for n, device in enumerate(area.devices):
                things.add(device.part(sheet.DEVICE, place=place), ("areas", index, "devices", n))
        for index, host in enumerate(self.hosts):
            self._add_host(things, host, ("hosts", index))
        for index, search in enumerate(self.searches):
            topic = state.Thing(
                kind=sheet.TOPIC, name=search.name, hits_needed=search.threshold, finding=search.result
            )
            things.add(topic, ("searches", index))
        _check_sight(things)
        decker = self.decker
        return state.Decker(
            name=decker.name,
            electronics=decker.electronics,
            intuition=decker.intuition,
            bonus_dice=decker.bonus,
            willpower=decker.willpower,
            sleaze=decker.sleaze,
            place=1,
            body_place=1,
        )

    def _add_host(self, things: Things, host: Host, place: Place) -> None:
        part = host.part(
            sheet.HOST, marks.GUARDED * host.guarded, personas=host.personas, patrols=host.patrols
        )
        if host.within:
            outer = things.find(host.within, things.of(sheet.HOST), "earlier host", (*place, "within"))
            broadcasts = next(other.broadcasts for other in self.hosts if other.name == outer.name)
            part.system = outer.id
            part.marks |= marks.BROADCAST * (broadcasts and not (host.classified or host.silent))
        things.add(part, place, among=things.of(sheet.HOST))
        areas: list[state.Thing] = []
        for n, area in enumerate(host.areas):
            areas.append(things.add(area.part(part.id), (*place, "areas", n), among=areas))

        def add(item: Inside, kind: int, mark: int, *keys: Any) -> None:
            area = things.find(item.area, areas, "area", (*place, *keys, "area")).id if item.area else 0
            things.add(item.part(kind, mark, system=part.id, place=area), (*place, *keys))

        for n, device in enumerate(host.devices):
            add(device, sheet.DEVICE, marks.PHYSICAL, "devices", n)
        for n, icon in enumerate(host.icons):
            add(icon, sheet.ICON, marks.BROADCAST * icon.broadcast, "icons", n)


def _check_sight(things: Things) -> None:
    """Stand in each area and host in turn, knowing of everything."""
    run = state.Run()
    run.things = [state.Thing(**vars(thing) | {"marks": thing.marks | marks.KNOWN}) for thing in things.all]
    for where in things.of(sheet.AREA, sheet.HOST):
        system, place = (where.system, where.id) if where.kind == sheet.AREA else (where.id, 0)
        run.decker = state.Decker(system=system, place=place)
        count = sum(thing.kind != sheet.AREA and menus.in_sight(run, thing) for thing in run.things)
        if count > MOST_IN_SIGHT:
            raise Mistake(
                f"{count} things can be seen from {where.name}, and one scan takes in {MOST_IN_SIGHT}: "
                "move some to another area",
                "hosts" if system else "areas",
            )
