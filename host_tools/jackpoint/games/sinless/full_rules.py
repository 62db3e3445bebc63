"""Gives a scenario's things the numbers that only the full rules use, and lists where everybody is."""

from collections.abc import Iterator, Sequence
from typing import Any

from jackpoint.base.model import Mistake
from jackpoint.games.kit.scenario import MOST_FOES, Place, Things
from jackpoint.games.sinless import coordinates, stock, vocabulary
from jackpoint.games.sinless.decker import Decker, HouseRules
from jackpoint.games.sinless.sheets import Entity, Host, Nan, Node, Response
from jackpoint_rules.sinless import marks, state
from jackpoint_rules.sinless.state import Thing
from jackpoint_rules.sinless.words import full, programs, sheet

_MOST_FILE_SECURITY = 6


def equip(part: state.Decker, decker: Decker, rules: HouseRules) -> None:
    if not (decker.hacking or decker.electronic_warfare):
        raise Mistake("a dive takes training in Hacking or in Electronic Warfare", "decker", "hacking")
    least = decker.least_hacking_program(rules)
    if 0 < decker.hacking_program < least:
        raise Mistake(f"this deck needs a rating of at least {least}", "decker", "hacking_program")
    rated = {vocabulary.MACROS[macro.name]: macro.rating for macro in decker.macros}
    part.ratings = [rated.get(macro, 0) for macro in sheet.MACROS] if rated else ()
    part.full_focus, part.warfare = decker.pool(rules), decker.electronic_warfare
    part.reaction, part.willpower, part.body = decker.reaction, decker.willpower, decker.body
    part.physical, part.stun, part.damage = (
        min(getattr(decker, key), boxes - 1) for key, boxes in decker.tracks.items()
    )
    part.kismet = part.full_kismet = 1 + decker.kismet_earned // 10
    part.mcp, part.hardening, part.threads, part.cores, part.io_slots = decker.gear
    part.hacking_program = decker.hacking_program or least
    owned = {vocabulary.PROGRAMS[program.name]: program.rating for program in decker.software}
    part.programs = [owned.get(word, 0) for word in programs.PROGRAMS] if owned else ()
    part.loaded_bits = sum(1 << programs.PROGRAMS.index(word) for word in list(owned)[: part.threads])


def fit_host(part: Thing, host: Host) -> None:
    part.site, part.wakes_at = full.SITES.index(vocabulary.SITES[host.site]), host.wakes_at


def fit_node(things: Things, part: Thing, node: Node) -> None:
    part.hardening = node.hardening
    part.marks |= marks.CAMERA * node.camera
    recording = stock.RECORDINGS[things.all[part.system - 1].site] * node.recording
    unsaid = min(_MOST_FILE_SECURITY, node.security) * node.encrypted
    if security := node.file_security or recording or unsaid:
        part.file_security = security
        part.marks |= marks.ENCRYPTED | marks.LOCKED


def fit_entity(things: Things, part: Thing, entity: Entity, place: Place) -> None:
    own = {key: value for key in stock.Fighter._fields if (value := getattr(entity, key, None)) is not None}
    *ratings, part.hardening, part.breed = stock.ICE[entity.ice]._replace(**own)
    part.ratings, part.initiative = ratings, entity.initiative
    part.marks |= marks.DE_REZZES * entity.de_rez
    if entity.shields:
        others = [each for each in things.of(*sheet.ENTITIES) if each.system == part.system and each != part]
        part.shields = things.find(
            entity.shields, others, "other entity in this host", (*place, "shields")
        ).id


def add_responses(things: Things, responses: Sequence[Response]) -> None:
    entities = [each for each in things.of(*sheet.ENTITIES) if each.ratings]
    sent: set[int] = set()
    for index, response in sorted(enumerate(responses), key=lambda each: each[1].alert):
        place: Place = ("responses", index)
        if any(each.wakes_at == response.alert for each in things.of(full.RESPONSE)):
            raise Mistake(f"two responses are at alert {response.alert}", *place, "alert")
        part = Thing(kind=full.RESPONSE, name=response.name, trace_turns=response.trace, heat=response.heat)
        part.wakes_at = part.story_step = response.alert
        part.sends = tuple(
            things.find(name, entities, "entity", (*place, "sends", n)).id
            for n, name in enumerate(response.sends)
        )
        things.add(part, place)
        sent.update(part.sends)
        for host in things.of(sheet.HOST):
            if len(sent | {each.id for each in entities if each.system == host.id}) > MOST_FOES:
                crowd = f"this could put more than {MOST_FOES} entities in {host.name}"
                raise Mistake(crowd, *place, "sends")


def spots(things: Things, part: state.Decker, decker: Decker) -> Iterator[Sequence[Any]]:
    """The lines that `jackpoint_rules.sinless.whereabouts` reads."""

    def of_user(user: Decker | Entity, nan: int) -> coordinates.Hex:
        access = things.sheets[nan]
        assert isinstance(access, Nan)
        return coordinates.read(user.at)[0] if user.at else coordinates.near(access.hex, user.name)

    places = {0: of_user(decker, part.nan)}
    for thing in things.all:
        written = things.sheets[thing.id]
        if isinstance(written, Nan):
            places[thing.id] = written.hex
        elif isinstance(written, Entity) and thing.nan:
            places[thing.id] = of_user(written, thing.nan)
    for number, place in places.items():
        yield "", "", {"place": [number, coordinates.spell(place), *coordinates.way(places[0], place)]}
