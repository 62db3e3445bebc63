"""Defines a Sinless scenario, and the things that it becomes: the root, hosts, NANs, nodes and entities."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from pydantic import Field

from jackpoint.base import names
from jackpoint.base.model import Mistake
from jackpoint.games.compiled_file import FULL_RULES
from jackpoint.games.kit import scenario
from jackpoint.games.kit.formats import FULL
from jackpoint.games.kit.scenario import Place, Things, choice
from jackpoint.games.kit.story import as_a_line
from jackpoint.games.sinless import full_rules, story, vocabulary
from jackpoint.games.sinless.decker import Decker, HouseRules
from jackpoint.games.sinless.sheets import MOST_ALERT, Entity, Findable, Host, Node, Response
from jackpoint.games.story.subjects import Abilities, Subject
from jackpoint_rules.sinless import marks, rounds, state, turns
from jackpoint_rules.sinless.state import Thing
from jackpoint_rules.sinless.words import sheet

ROOT = "The Grid"
_FARTHEST_POINTER = 6
_NODES = (sheet.PHYSICAL, sheet.VIRTUAL)


class Scenario(scenario.Scenario):
    decker: Decker
    hosts: list[Host] = Field(min_length=1, max_length=16, description=f"The dive starts outside, in {ROOT}.")
    house_rules: HouseRules = HouseRules()
    difficulty: Annotated[str, choice(vocabulary.DIFFICULTIES, "difficulty"), FULL] = Field(
        "veteran", description="The player's dice succeed on 4, 5 or 6."
    )
    alert: Annotated[int, FULL] = Field(0, ge=0, le=MOST_ALERT, description="The total as the dive begins.")
    heat: Annotated[int, FULL] = Field(0, ge=0, le=4, description="The same.")
    responses: Annotated[list[Response], FULL] = Field([], max_length=8)

    @property
    def needs_full_rules(self) -> bool:
        return self.format >= FULL_RULES

    def opening(self) -> list[list[Any]]:
        return [[rounds.begin if self.needs_full_rules else turns.begin, 1]]

    def story_subjects(self) -> Iterable[Subject]:
        return story.subjects_in(self.hosts, self.as_told, bool(self.goals), self.responses)

    def story_abilities(self) -> Abilities:
        return story.FULL_ABILITIES if self.needs_full_rules else story.ABILITIES

    def warnings(self) -> list[str]:
        return self.decker.full_tracks()

    def sections(self) -> list[list[Sequence[Any]]]:
        (lines,) = super().sections()
        if not self.needs_full_rules:
            return [lines]
        things = Things()
        rules = {
            "full": True,
            "size": vocabulary.DIFFICULTIES[self.difficulty],
            "tags": self.house_rules.bits(),
        }
        return [[*lines, ("", "", rules)], list(full_rules.spots(things, self.build(things), self.decker))]

    def build(self, things: Things) -> state.Decker:
        root = things.add(Thing(kind=sheet.HOST, name=ROOT, marks=marks.KNOWN), ())
        hosts = [_add_host(things, host, ("hosts", index)) for index, host in enumerate(self.hosts)]
        placed: list[tuple[Findable, Thing, Place]] = []
        for index, (host, part) in enumerate(zip(self.hosts, hosts, strict=True)):
            part.accounts = _nans(things, host.accepts, ("hosts", index, "accepts"))
            for field in ("nodes", "entities"):
                for n, item in enumerate(getattr(host, field)):
                    place: Place = ("hosts", index, field, n)
                    placed.append((item, _add_findable(things, item, part, place), place))
        self._connect(things, root, hosts)
        for item, thing, place in placed:
            if isinstance(item, Node):
                _aim(things, item, thing, place)
            if item.sought:
                things.add(Thing(kind=sheet.TOPIC, name=item.name, marks=marks.KNOWN, seeks=thing.id), place)
        for n, name in enumerate(self.decker.contacts):
            contact = Thing(kind=sheet.AVATAR, name=name, marks=marks.KNOWN | marks.CONTACT, system=-1)
            things.add(contact, ("decker", "contacts", n))
        things.add(Thing(kind=sheet.POINTER, name="Shortcut", marks=marks.ONE_TIME), ("hosts",))
        decker = self._decker(things, root)
        if self.needs_full_rules:
            full_rules.equip(decker, self.decker, self.house_rules)
            decker.alert_total, decker.heat = max(self.alert, *(host.alert for host in self.hosts)), self.heat
            for host, part in zip(self.hosts, hosts, strict=True):
                full_rules.fit_host(part, host)
            for item, thing, place in placed:
                if isinstance(item, Node):
                    full_rules.fit_node(things, thing, item)
                elif isinstance(item, Entity):
                    full_rules.fit_entity(things, thing, item, place)
            full_rules.add_responses(things, self.responses)
        return decker

    def _decker(self, things: Things, root: Thing) -> state.Decker:
        decker = self.decker
        if not things.of(sheet.NAN):
            raise Mistake("no host has a NAN yet; add one to a host, and name it here", "decker", "nan")
        rated = {vocabulary.MACROS[macro.name]: macro.rating for macro in decker.macros}
        return state.Decker(
            name=decker.name,
            interface=vocabulary.WAYS_IN[decker.connection],
            hacking=decker.hacking,
            full_focus=decker.focus,
            ratings=[rated.get(macro, max(1, decker.hacking)) for macro in sheet.MACROS],
            nan=things.find(decker.nan, things.of(sheet.NAN), "NAN", ("decker", "nan")).id,
            system=root.id,
        )

    def _connect(self, things: Things, root: Thing, hosts: list[Thing]) -> None:
        """A connection node at each end of every link, and one out of each virtual world."""
        pairs = []
        for index, (host, part) in enumerate(zip(self.hosts, hosts, strict=True)):
            public = bool(host.nans) and not (host.requires or host.private)
            others = [root] * public + [
                things.find(name, [root, *hosts], "host", ("hosts", index, "links", n))
                for n, name in enumerate(host.links)
            ]
            pairs += [pair for other in others if other != part for pair in ((part, other), (other, part))]
            for n, node in enumerate(host.nodes):
                if node.world:
                    pairs.append(
                        (things.find(node.world, hosts, "host", ("hosts", index, "nodes", n, "world")), part)
                    )
        for start, end in dict.fromkeys(pairs):
            link = Thing(
                kind=sheet.CONNECTION, name=end.name, system=start.id, leads_to=end.id, marks=marks.KNOWN
            )
            if end != root:
                index = hosts.index(end)
                link.accounts = _nans(things, self.hosts[index].requires, ("hosts", index, "requires"))
                link.marks = 0 if self.hosts[index].hidden else marks.KNOWN
            things.add(link, ("hosts",))


def _bits(macros: list[str]) -> int:
    return sum(marks.macro_bit(vocabulary.MACROS[macro]) for macro in set(macros))


def _nans(things: Things, wanted: list[str], place: Place) -> tuple[int, ...]:
    return tuple(
        things.find(name, things.of(sheet.NAN), "NAN", (*place, n)).id for n, name in enumerate(wanted)
    )


def _add_host(things: Things, host: Host, place: Place) -> Thing:
    part = Thing(
        kind=sheet.HOST, name=host.name, marks=marks.KNOWN, security=host.security, trace_turns=host.trace
    )
    part.forbidden_bits = _bits(host.forbids)
    things.add(part, place, among=things.of(sheet.HOST), sheet=host)
    for n, nan in enumerate(host.nans):
        access = Thing(kind=sheet.NAN, name=nan.name, system=part.id, coordinates=nan.words())
        things.add(access, (*place, "nans", n), among=things.of(sheet.NAN), sheet=nan)
    return part


def _add_findable(things: Things, item: Findable, host: Thing, place: Place) -> Thing:
    thing = Thing(
        name=item.name, system=host.id, security=item.security, passes_for=vocabulary.MASKS[item.appears_as]
    )
    thing.marks = 0 if item.hidden else marks.KNOWN
    thing.accounts = _nans(things, item.accepts, (*place, "accepts"))
    if isinstance(item, Node):
        thing.kind, thing.contents, thing.forbidden_bits = (
            vocabulary.NODES[item.kind],
            as_a_line(item.feed or item.contents),
            _bits(item.forbids),
        )
        # On a deck that knows no story, Control switches between the first two settings.
        effect = item.usual_settings[:2][-1].name if item.usual_settings else item.effect
        thing.effect = effect if thing.kind == sheet.PHYSICAL else ""
        thing.marks |= (
            marks.ENCRYPTED | marks.LOCKED
        ) * item.encrypted | marks.MAY_DECRYPT * item.cipher_known
    elif isinstance(item, Entity):
        thing.kind, thing.logs_out_on = vocabulary.ENTITIES[item.kind], item.logs_out
        thing.marks |= marks.RUNNING * item.hostile | marks.GUARD * (thing.kind == sheet.ICE)
        if item.nan:
            thing.nan = things.find(item.nan, things.of(sheet.NAN), "NAN", (*place, "nan")).id
    # A pointer takes the name of the node that it stands in for.
    among = (
        [] if thing.kind == sheet.POINTER else [each for each in things.of(*_NODES) if each.system == host.id]
    )
    return things.add(thing, place, among, sheet=item)


def _the_one(things: Things, name: str, among: list[Thing], what: str, place: Place) -> Thing:
    """Nodes of different hosts may share a name, so long as nothing has to tell them apart."""
    found, nodes = (
        things.find(name, among, what, place),
        [names.key(each.name) for each in things.of(*_NODES)],
    )
    if found.kind != sheet.HOST and nodes.count(names.key(found.name)) > 1:
        raise Mistake(f"two hosts have a node named '{found.name}'; rename one", *place)
    return found


def _aim(things: Things, node: Node, thing: Thing, place: Place) -> None:
    uses = {"points_to": "pointer", "world": "virtual", "secures": "virtual"}
    given = [field for field in uses if getattr(node, field)]
    for field in given:
        if node.kind != uses[field] or len(given) > 1:
            raise Mistake(f"this is for a {uses[field]} node that leads nowhere else", *place, field)
    if thing.kind == sheet.POINTER:
        target = _the_one(
            things, node.points_to or node.name, things.of(*_NODES), "node", (*place, "points_to")
        )
        if target.system not in _within(things, thing.system, _FARTHEST_POINTER):
            raise Mistake(f"{target.name} is not within {_FARTHEST_POINTER} hosts", *place, "points_to")
        thing.points_at, thing.passes_for = target.id, thing.passes_for or target.kind
    elif node.world:
        thing.leads_to = things.find(node.world, things.of(sheet.HOST), "host", (*place, "world")).id
        if any(link.leads_to == thing.leads_to and link.accounts for link in things.of(sheet.CONNECTION)):
            raise Mistake(f"{node.world} requires a NAN key, so link to it instead", *place, "world")
    elif node.secures:
        among = things.of(sheet.HOST, *_NODES)
        secured = _the_one(things, node.secures, among, "host or node", (*place, "secures"))
        if secured == thing:
            raise Mistake("a node holds its own security unless another secures it", *place, "secures")
        thing.secures, secured.secured_by = secured.id, thing.id
        thing.marks |= marks.SECURES


def _within(things: Things, host: int, steps: int) -> set[int]:
    reached = {host}
    for _ in range(steps):
        reached |= {link.leads_to for link in things.of(sheet.CONNECTION) if link.system in reached}
    return reached
