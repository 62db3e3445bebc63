"""Compiles a scenario's systems for the deck: each is a section, with all the things that are in it."""

import functools
from typing import Any

from anyascii import anyascii

from jackpoint.base import names
from jackpoint.games.sr3 import vocabulary
from jackpoint.games.sr3.sections import defenders, persona, story
from jackpoint.games.sr3.sections.defenders import EntryOf, in_the_story
from jackpoint.games.sr3.sheets.decker import Decker
from jackpoint.games.sr3.sheets.system import LEADS_TO, Findable, Guarded, System, Worm
from jackpoint_rules.sr3 import marks, state
from jackpoint_rules.sr3.words import combat, results, sheet, systems, utilities

FIRST_SECTION = 7
_SUCCESSES_TO_FIND = {marks.SEEKS_FILE: 5, marks.SEEKS_SLAVE: 3, marks.SEEKS_NODE: 5}
_ANYTHING = marks.SEEKS_FILE | marks.SEEKS_SLAVE | marks.SEEKS_NODE
_TRANSLATED = {
    "name",
    "code",
    "sheaf",
    "alert",
}  # the sheet and the state both have these, and `system` sets them


class Layout:
    def __init__(
        self,
        given: list[System],
        decker: Decker,
        entry_of: EntryOf = lambda sheet: 0,
        secret_names: bool = False,
    ) -> None:
        """With `secret_names`, a search is named by its topic, and never by what it finds."""
        self.systems = given
        self.decker = decker
        self.entry_of = entry_of
        self.secret_names = secret_names

    def index(self, name: str) -> int:
        return names.look_up(name, {each.name: index for index, each in enumerate(self.systems)}, "system")

    def _indexes(self, *given: str | None) -> set[int]:
        return {self.index(name) for name in given if name}

    @functools.cached_property
    def _linked(self) -> list[set[int]]:
        return [self._indexes(*each.links, *each.one_way, each.virtual_in) for each in self.systems]

    def _neighbours(self, index: int) -> list[int]:
        """Links go both ways. Hosts are listed before grids, as a decker is usually heading for one."""
        linked = self._linked
        near = (linked[index] | {other for other, links in enumerate(linked) if index in links}) - {index}
        return sorted(near, key=lambda other: (list(LEADS_TO).index(self.systems[other].kind), -other))

    def reached_from(self, starts: list[int]) -> set[int]:
        """By any way, even a trap door, or back against a one-way link, which is only harder."""
        reached = list(starts)
        for index in reached:
            doors = self._indexes(*(door.to for door in self.systems[index].trap_doors))
            reached += doors.union(self._neighbours(index)).difference(reached)
        return set(reached)

    def link(self, index: int, known: bool = False) -> state.Thing:
        target = self.systems[index]
        leads = LEADS_TO[target.kind] | marks.KNOWN * known
        link = state.Thing(kind=marks.LINK, name=target.name, to=FIRST_SECTION + index, marks=leads)
        in_the_story(link, self.entry_of(target))
        return link

    def system(self, index: int) -> state.System:
        system = self.systems[index]
        parents = [other for other in self._neighbours(index) if self.systems[other].kind == "rtg"]
        part = state.System(
            id=FIRST_SECTION + index,
            name=system.name,
            realm=marks.HOST if system.kind == "host" else marks.GRID,
            code=vocabulary.codes()[system.code],
            ratings=system.ratings,
            sheaf=sorted([step.step, vocabulary.ALERTS.get(step.alert or "", 0)] for step in system.sheaf),
            tally_place=FIRST_SECTION + (min(parents) if system.kind == "ltg" and parents else index),
        )
        part.update(_plain_fields(system))
        in_the_story(part, self.entry_of(system))
        if system.public:
            part.seen = system.ratings
        if system.alert:
            part.alert = vocabulary.ALERTS[system.alert]
        return persona.tagged(part, _tricks(system) | self._advantages(system))

    def _advantages(self, system: System) -> dict[int, int]:
        """The tags that depend on the decker: an account here, and familiarity with the system's make."""
        make = names.key(system.make or "")
        familiar = {names.key(name): skill for name, skill in self.decker.familiarity.items()}
        accounts = {names.key(name): kind for name, kind in self.decker.accounts.items()}
        account = system.account or accounts.get(names.key(system.name), "")
        return {
            systems.ACCOUNT: vocabulary.accounts().get(account, 0),
            systems.FAMILIAR: familiar.get(make, 0),
            systems.MAKE: persona.makes(self.decker).get(make, 0),
        }

    def topic(self, item: Findable, seeks: int) -> str:
        return story.topic_of(item, seeks, self.secret_names)

    def _briefing(self, system: System) -> dict[tuple[int, str], int]:
        """Each topic and its query. They are the same in every host, so a search menu gives nothing away."""
        sought: list[tuple[int, Findable]] = []
        if system.kind == "host":
            sought += [(marks.SEEKS_FILE, file) for each in self.systems for file in each.data]
            sought += [(marks.SEEKS_SLAVE, device) for each in self.systems for device in each.devices]
        sought += [(marks.SEEKS_NODE, each) for each in self.systems]
        briefed = [(seeks, item) for seeks, item in sought if item.briefed and not item.known]
        found = {(seeks, self.topic(item, seeks)): item.query for seeks, item in briefed}
        if system.topic or not self.secret_names:
            found.pop((marks.SEEKS_NODE, system.topic or system.name), None)
        return found

    def things(self, index: int) -> list[state.Thing]:
        system, contents = self.systems[index], _Contents(self)
        for (seeks, name), query in self._briefing(system).items():
            topic = _topic(name, seeks, _SUCCESSES_TO_FIND[seeks])
            contents.topics[seeks, name] = contents.add(persona.tagged(topic, {systems.QUERY: query}))
        evaluates = self.decker.otaku or any(each.word == utilities.EVALUATE for each in self.decker.programs)
        if system.kind == "host" and evaluates:
            contents.add(_topic([results.PAYDATA], marks.SEEKS_PAYDATA, 0))
        anything = _ANYTHING if system.kind == "host" else marks.SEEKS_NODE
        contents.add(_topic([results.ASK_THE_GM], anything, _SUCCESSES_TO_FIND[marks.SEEKS_FILE]))
        for file in system.data:
            thing = state.Thing(name=file.name, size=file.size, paydata=file.paydata)
            contents.place(thing, file, marks.SEEKS_FILE, sheet.FILES)
        for device in system.devices:
            wired = {"output": anyascii(device.output).lower()} if device.output else {}
            thing = state.Thing(kind=marks.SLAVE, name=device.name, **wired)
            contents.place(thing, device, marks.SEEKS_SLAVE, sheet.SLAVE)
        self._add_links(contents, index)
        for user in system.users:
            contents.add(state.Thing(kind=marks.USER, name=user.name, marks=marks.TORTOISE * user.tortoise))
        for worm in system.worms:
            subsystem = vocabulary.subsystems()[worm.subsystem]
            contents.infest(worm, subsystem, subsystem)
        for step in system.sheaf:
            defenders.add_step(contents.add, step, self.entry_of)
        return contents.things

    def _add_links(self, contents: "_Contents", index: int) -> None:
        system = self.systems[index]
        for other in self._neighbours(index):
            target, link = self.systems[other], self.link(other)
            if other in self._indexes(system.virtual_in):
                link.marks = marks.ESCAPE
                contents.add(link)
                continue
            persona.tagged(link, {systems.ONE_WAY: index in self._indexes(*target.one_way)})
            listed = target.known and not target.topic and self.secret_names  # others share its topic
            if target.briefed and (
                listed or (marks.SEEKS_NODE, self.topic(target, marks.SEEKS_NODE)) not in contents.topics
            ):
                link.marks |= marks.KNOWN
            contents.place(link, target, marks.SEEKS_NODE, sheet.ACCESS)
        for door in system.trap_doors:
            link = self.link(self.index(door.to))
            link.subsystem = vocabulary.subsystems()[door.subsystem]
            contents.add(link)


def _topic(name: object, seeks: int, size: int) -> state.Thing:
    return state.Thing(kind=marks.TOPIC, name=name, marks=marks.KNOWN | seeks, size=size)


def _plain_fields(system: System) -> dict[str, Any]:
    """The sheet's values for fields that the state has under the same name. A default costs no memory."""
    shared = {name for name in System.model_fields if hasattr(state.System, name)} - _TRANSLATED
    values = system.model_dump(mode="json", include=shared, exclude_none=True)
    return {name: value for name, value in values.items() if value != getattr(state.System, name)}


def _tricks(system: System) -> dict[int, int]:
    levels: dict[int, int] = {
        systems.INHERITS: system.kind == "pltg",
        systems.VANISHING: vocabulary.vanishing_sans().get(system.vanishing or "", 0),
        systems.VIRTUAL: bool(system.virtual_in),
        systems.ULTRAVIOLET: system.ultraviolet,
        systems.SCULPTED: system.sculpted,
        systems.WIRELESS: system.wireless,
    }
    if bouncer := system.bouncer:
        levels[systems.BOUNCER] = bouncer.step
        levels[systems.BOUNCER_CODE] = vocabulary.codes()[bouncer.code]
        levels[systems.BOUNCER_VALUE] = bouncer.security
    if old := system.archaic:
        levels |= {
            systems.FEEDBACK: old.feedback,
            systems.POOR_FIT: old.incompatibility,
            systems.PRE_SIMSENSE: old.pre_simsense,
            systems.POOR_TRACKING: old.poor_tracking,
            systems.WEAK_BANDWIDTH: old.weak_bandwidth,
            systems.WEAK_INTERFACE: old.weak_interface,
        }
    return levels


class _Contents:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.things: list[state.Thing] = []
        self.topics: dict[tuple[int, str], int] = {}

    def add(self, thing: state.Thing) -> int:
        self.things.append(thing)
        thing.id = len(self.things)
        return thing.id

    def _guard(self, kind: int, rating: int, guarded: int, subsystem: int) -> None:
        values = {"type": kind, "rating": rating, "guards": guarded, "subsystem": subsystem}
        self.add(state.Thing(kind=marks.IC, marks=marks.RUNNING, **values))

    def infest(self, worm: Worm, guarded: int, subsystem: int) -> None:
        self._guard(vocabulary.worms()[worm.type], worm.rating, guarded, subsystem)
        if worm.size:
            self.things[-1].size = worm.size

    def place(self, thing: state.Thing, item: Findable, seeks: int, subsystem: int) -> None:
        thing.marks |= marks.KNOWN * item.known | marks.LOCKED * bool(item.scramble)
        in_the_story(thing, self.layout.entry_of(item))
        topic = self.topics.get((seeks, self.layout.topic(item, seeks)))
        if topic and item.briefed and not item.known:
            thing.topic = topic
        self.add(thing)
        if item.scramble:
            self._guard(combat.SCRAMBLE, item.scramble, thing.id, subsystem)
        if isinstance(item, Guarded) and item.bomb:
            self._guard(vocabulary.bombs()[item.bomb.type], item.bomb.rating, thing.id, subsystem)
        if isinstance(item, Guarded) and item.worm:
            self.infest(item.worm, thing.id, subsystem)
