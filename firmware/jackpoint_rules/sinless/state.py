"""Everything that a Sinless dive remembers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import alias
from jackpoint_rules.kit import parts
from jackpoint_rules.sinless import marks
from jackpoint_rules.sinless import menus as _menus
from jackpoint_rules.sinless.words import sheet

if TYPE_CHECKING:
    from collections.abc import Sequence


class Thing(parts.Thing):
    """A host, NAN, node, entity or search topic. A host's `system` is 0."""

    rating = 1
    security: int = alias("rating")  # the successes that it takes; for an entity, its dice too
    type = 0
    passes_for: int = alias("type")  # the kind that it looks like until it is analyzed, or 0
    topic = ""
    contents: str = alias("topic")  # of a node
    coordinates: str = alias("topic")  # of a NAN
    to = 0
    leads_to: int = alias("to")  # of a connection or a virtual world: the id of a host
    points_at: int = alias("to")  # of a pointer: the id of a node
    secures: int = alias("to")  # of a node marked SECURES: the id of the thing whose security it sets
    seeks: int = alias("to")  # of a search topic: the id of what it finds
    level = 0
    forbidden_bits: int = alias("level")  # the `marks.macro_bit` of each macro that it forbids
    guards = 0
    secured_by: int = alias("guards")  # the id of the node that holds its Modify Security, or 0
    accounts: Sequence[int] = ()  # the NANs whose keys it accepts; a connection takes no others
    progress = 0
    accepted_key: int = alias("progress")  # the id of the avatar whose key it took, or `marks.OWN_KEY`
    place = 0
    nan: int = alias("place")  # of an avatar: the id of the NAN that it connects through
    step = 0
    trace_turns: int = alias("step")  # of a host: how long a trace that it starts will take
    logs_out_on: int = alias("step")  # of an entity: a turn, or 0
    # The rest are for the full rules.
    hardening = 2
    ratings: Sequence[int] = ()  # of an entity, as `marks` lays them out
    initiative = marks.ICE_INITIATIVE
    shields: int = alias("to")  # of a defensive daemon: the id of the entity that it lends its defence to
    sends: Sequence[int] = alias("accounts")  # of a response: the ids of the entities that come
    story_step: int = alias("rating")  # of a response: the alert by which the story knows it
    heat = 0  # of the decker, or the least that a response makes it
    code = 0
    site: int = alias("code")  # of a host: its place in `full.SITES`
    file_security: int = alias("code")  # of a node
    breed: int = alias("code")  # of stock ICE: its word
    alert = 0
    wakes_at: int = alias("alert")  # of a host or a response: the alert that sets it off, or 0
    left = 0
    influence: int = alias("left")  # of a host: the decker's, in metres
    loop_test: int = alias("left")  # of a camera: how many of a loop's three have been passed
    letter: int = alias("left")  # of a foe, from 1, in the order that they were first fought
    doing = 0
    gathering_for: int = alias("doing")  # what the successes below are towards
    size = 0
    gathered: int = alias("size")


class Decker(Thing):
    disguised_as: int = alias("to")  # the id of a thing, or 0
    disguise_successes: int = alias("progress")
    trace_left: int = alias("step")  # the turns until a trace locks on, or 0 if none is running
    interface = sheet.DATAJACK
    computer = 1
    hacking: int = alias("computer")
    full_pool = 1
    full_focus: int = alias("full_pool")
    ratings: Sequence[int] = ()  # of each of `sheet.MACROS`
    # The rest are for the full rules. Its `damage` is then the deck's.
    warfare = 0
    reaction = 0
    willpower = 0
    body = 0
    physical = 0
    stun = 0
    initiative = 0
    kismet = 0
    full_kismet: int = alias("doing")
    alert_total: int = alias("alert")  # here, so that one of the GM's controls can set it
    mpcp = 0
    mcp: int = alias("mpcp")
    active_memory = 0
    threads: int = alias("active_memory")
    io_speed = 0
    io_slots: int = alias("io_speed")
    cores: int = alias("code")
    hacking_program: int = alias("guards")
    programs: Sequence[int] = ()  # the rating of each of `programs.PROGRAMS`, or 0
    storage = 0
    loaded_bits: int = alias("storage")
    using: Sequence[list[int]] = ()
    running: Sequence[list[int]] = alias(
        "using"
    )  # the slots of I/O that are in use, as `marks` lays them out


class Run(parts.Run):
    package = "jackpoint_rules.sinless"
    menus = _menus
    operations = (sheet.CONTROL, sheet.WRITE)
    decker: Decker
    simple = marks.ACTIONS_A_TURN
    actions_left: int = alias("simple")
    pool = 0
    focus: int = alias("pool")  # the dice that are left this turn
    traced = 0  # the NAN that a trace will lock on to when this turn ends
    full = False  # whether it plays the full rules, as a scenario of format 3 does
    size = marks.SUCCESS
    difficulty: int = alias("size")  # the players' target number
    tags = 0
    house_bits: int = alias("tags")
    free = 0
    mcp_left: int = alias("free")
    passes = 0
    cores_left: int = alias("passes")
    ticks = 0
    team_due: int = alias("ticks")  # the turn on which a response team comes, once it has been called
