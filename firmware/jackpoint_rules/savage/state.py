"""Everything that a Savage Worlds run remembers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import alias
from jackpoint_rules.kit import parts
from jackpoint_rules.savage import menus as _menus
from jackpoint_rules.savage.words import sheet

if TYPE_CHECKING:
    from collections.abc import Sequence


class Thing(parts.Thing):
    """A network, system, file, program or hacker."""

    network: int = alias("system")  # the id of the one that it is on, or 0
    firewall: int = alias("rating")  # its Strength, or 0
    wounds: int = alias("damage")
    ratings: Sequence[int] = (0, 0, 0, 0, 0, 0)  # the die of each of `sheet.TRAITS`; 0 is untrained
    initiative = 0
    card: int = alias("initiative")  # in the full rules: its Action Card, or 0
    acted = 0  # the last round in which it acted for the decker
    guards = 0
    run_by: int = alias("guards")  # of a system: the id of the program that runs it, or 0
    kept_on: int = alias("guards")  # of a file: the id of its system, or 0 if it lies in the open
    topic: Sequence[str] = ()
    positions: Sequence[str] = alias("topic")  # of a system: what it can be set to
    set_to: str = alias("effect")  # of a system: the last of those that was picked
    pool = 0
    bennies: int = alias("pool")
    level = 0
    edges: int = alias("level")  # a bit for each of `full.EDGES`
    place = 0
    letter: int = alias("place")  # of a foe, from 1, in the order that they were first dealt in
    paydata = 0  # what a file is worth
    # Of a system that takes a Dramatic Task.
    size = 0
    tokens_needed: int = alias("size")
    step = 0
    task_rounds: int = alias("step")
    progress = 0
    tokens: int = alias("progress")
    left = 0
    rounds_left: int = alias("left")


class Decker(Thing):
    pool = 3
    gm_bennies: int = alias("size")  # here, so that one of the GM's controls can set them
    modifier = 0
    assist_bonus: int = alias("modifier")  # for the next roll
    step = sheet.ON_FAILURE
    offer_bennies: int = alias("step")  # when to: one of `sheet.BENNY_OFFERS`
    to = 0
    acting_through: int = alias("to")  # the id of the program that takes the next action, or 0


class Run(parts.Run):
    package = "jackpoint_rules.savage"
    menus = _menus
    settings = (sheet.OFFER_BENNIES,)
    decker: Decker
    full = False  # whether it plays the full rules, as a scenario of format 3 does
    rules = 0  # the revision that it began under. Without one, real dice can be entered as 0
    seen: Sequence[int] = ()
    dealt: Sequence[int] = alias("seen")  # the Action Cards that have been drawn since the last shuffle
    doing = 0
    task: int = alias("doing")  # the id of the system whose Dramatic Task is under way, or 0
    way = sheet.HACKING
    interrupts_with: int = alias("way")
    passes = 1
    actions_declared: int = alias("passes")  # for this turn
    simple = 1
    actions_left: int = alias("simple")
