"""Everything that an SR6 run remembers."""

from __future__ import annotations

from jackpoint_rules.building import alias
from jackpoint_rules.kit import parts
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6 import menus as _menus
from jackpoint_rules.sr6.words import sheet


class Thing(parts.Thing):
    """An area, host, device, icon or search topic. System 0 is the open Matrix."""

    place = 0  # the id of its area; 0 is all over its system
    topic = ""
    detail: str = alias("topic")  # what a good look reveals
    finding: str = alias("topic")  # of a search topic: what the search reveals
    willpower = 0
    sleaze = 0
    level = marks.UNROLLED
    defence_hits: int = alias("level")  # of something that runs silent
    hits_needed: int = alias("level")  # of a search topic
    modifier = 0  # to its threshold
    progress = 0
    spotted_until: int = alias("progress")  # the second at which the decker loses sight of it, or 0
    size = 0
    personas: int = alias("size")  # of a host
    guards = 0
    patrols: int = alias("guards")  # of a host: how many Patrol IC it has
    step = 0
    remembers_until: int = alias("step")  # of a host: the `watched_until` of a decker who has left it


class Decker(Thing):
    bonus_dice: int = alias("rating")
    watched_until: int = alias("progress")  # the second at which Patrol IC loses sight of the decker, or 0
    computer = 1
    electronics: int = alias("computer")
    intuition = 1
    to = 0
    body_place: int = alias("to")  # the area that the body is in


class Run(parts.Run):
    package = "jackpoint_rules.sr6"
    menus = _menus
    settings = (sheet.REBOOT,)
    decker: Decker
    seconds = 0
    step = 0
    patrol_due: int = alias("step")  # the second at which the patrol next comes by, or 0
