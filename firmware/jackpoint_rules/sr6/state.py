"""Everything that an SR6 run remembers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.building import alias
from jackpoint_rules.kit import parts
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6 import menus as _menus
from jackpoint_rules.sr6.words import sheet
from jackpoint_rules.state import Part

if TYPE_CHECKING:
    from collections.abc import Sequence


class Thing(parts.Thing):
    """An area, host, device, icon, search topic, IC, spider or sprite. System 0 is the open Matrix."""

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
    control_defence: int = alias("size")  # of a device: its dice against Control Device
    edit_defence: int = alias("guards")  # of a device or a file: its dice against Edit File
    failures: int = alias("damage")  # of those two against it, in a row
    tried_at: int = alias("choice")  # of an area or host, for hints: just after its last scan or entry, or 0
    to = 0
    patrol_entry: int = alias("to")  # of a host: its Patrol IC's in the story
    step = 0
    remembers_until: int = alias("step")  # of a host: the `watched_until` of a decker who has left it

    # The rest is for the full rules. In them `remembers_until` is when a host or a PAN loses the decker.
    ratings: Sequence[int] = ()  # in the order of `stats.STATS`. With none, it has its network's
    options = 0
    owner = 0  # the id of the device that it is slaved to, or that it guards
    access = 0  # the decker's to it. On the decker, a spider's to their deck
    admitted = 0  # the level of access that is lawful
    probe: Sequence[int] = ()
    conditions: Sequence[list[int]] = ()
    noise = 0
    programs = 0  # a bit for each of `software.PROGRAMS` that is running
    spare = 0
    crashed: int = alias("spare")  # the same for those that are out. Of a host, for its kinds of IC
    stun = 0
    edge = 0
    regained = 0  # Edge, in this round
    overwatch = 0
    initiative = 0
    label = 0
    letter: int = alias("label")  # of a foe that has shown itself: 1 is A
    since = 0
    due_at: int = alias("since")  # the second at which it arrives, is back, launches IC or dissolves
    entry_level: int = alias("initiative")  # of a host: the access that it takes to go in
    candidates: int = alias("overwatch")  # of a host: the files that Hash Check has left, or 0
    roster: int = alias("to")  # of a host: the section that has its IC
    encryption: int = alias("size")  # of a file
    bomb_rating: int = alias("guards")  # of a file
    hits_so_far: int = alias("size")  # of a search topic
    attempts: int = alias("guards")  # of a search topic
    breed: int = alias("to")  # of IC or a sprite: the word for its type
    responds: int = alias("step")  # of a spider or a hostile sprite: the rounds that it takes to come
    grudge: int = alias("choice")  # of a foe: the id of the sprite that has hit it last
    tasks: int = alias("size")  # of a sprite
    its_owners_resonance: int = alias("guards")  # of a registered sprite


class Decker(Thing):
    bonus_dice: int = alias("rating")
    watched_until: int = alias("progress")  # the second at which Patrol IC loses sight of the decker, or 0
    computer = 1
    electronics: int = alias("computer")
    intuition = 1
    scans: int = alias("choice")  # since the last move, for hints
    logic: int = alias("size")
    body_place: int = alias("to")  # the area that the body is in

    mode = 0  # the word for AR, cold sim or hot sim
    majors = 0
    minors = 0
    physical = 0
    fading: int = alias("size")  # how much of the Stun is fading
    burn: int = alias("guards")  # and how much of the Physical
    carried = 0  # a bit for each program. Of a technomancer, for each complex form
    stored: Sequence[int] = ()  # the Configurator's arrangement
    specialties: Sequence[int] = ()  # verbs
    expertise: Sequence[int] = ()
    failed: Sequence[int] = ()  # the latest failures, as `pooling.attempt` numbers them
    boost = 0  # the word for what Edge has bought for the next test
    seen_tally = 0
    checked_overwatch: int = alias("seen_tally")
    rebuffed_by: int = alias("owner")  # the id of what has withstood Brute Force in this round
    cabled_to: int = alias("step")  # the id of the inner host that a cable has led to


class Test(Part):
    """The test that is under way, which may wait for real dice or for a decision about Edge."""

    verb = 0
    target = 0  # an id
    option = 0
    others: Sequence[int] = ()  # the ids of further targets
    pool: Sequence[Any] = ()  # a foe's, if it is the decker who defends
    size = 0  # the decker's dice
    hits = 0
    fours = 0
    glitch = 0
    against = 0  # the other side's hits, or a threshold
    is_rolled = False  # whether they are hits
    margin = 0  # the net hits that the decker needs
    boost = 0  # the one kind that it has had. -1 allows none
    lent = 0  # Edge that a program gives for this alone


class Run(parts.Run):
    package = "jackpoint_rules.sr6"
    menus = _menus
    settings = (sheet.REBOOT,)
    operations = (sheet.CONTROL_DEVICE, sheet.EDIT_FILE)
    decker: Decker
    seconds = 0
    step = 0
    patrol_due: int = alias("step")  # the second at which the patrol next comes by, or 0
    full = False
    """Whether it plays the whole Matrix, as a scenario of format 3 does."""
    house = 0
    test: Any = None
    busy_until = 0  # the second at which a wait or a long action ends
    doing: Sequence[int] = ()  # that action: verb, thing id, option and way

    if TYPE_CHECKING:

        def thing(self, number: int) -> Thing: ...
        def marked(self, kind: int, mark: int = 0) -> list[Thing]: ...
