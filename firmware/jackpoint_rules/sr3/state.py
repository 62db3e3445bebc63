"""Everything that an SR3 run remembers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from jackpoint_rules.building import absent, alias, gathered
from jackpoint_rules.contract import RELAY
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.places import LEVEL, WORD
from jackpoint_rules.sr3.words import combat, fighting, gm, satlink, settings, sheet, systems, utilities
from jackpoint_rules.state import Part, State

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from jackpoint_rules.contract import Phrase


class Kind(NamedTuple):
    """What a kind of IC does. The comments name the trait for which each function is needed."""

    hit: Callable[[Run, Thing, int, int], None] = absent
    """PROACTIVE: its attack lands, with this Power and these successes."""
    traits: int = 0
    act: Callable[[Run, Thing], None] = absent
    """CUNNING: its action, in place of a plain attack."""
    watch: Callable[[Run, Thing], None] = absent
    """WATCHES: after each Security Test."""
    tick: Callable[[Run, int], None] = absent
    """TICKS: a saved step for the end of each turn, which takes its id."""
    react: Callable[[Run, Thing, Thing, int], int] = absent
    """GUARDS: after a test on what it guards. It takes the net successes, and gives those that stand."""


IC: dict[int, Kind] = gathered()
"""By the word for the kind. Each module under `ic/` adds its own."""


class Tagged(Part):
    """What few things have is a tag, a word and a level, so that it costs the others no memory."""

    tags: Sequence[Sequence[int]] = ()

    def tag(self, word: int) -> int:
        for tag in self.tags:
            if tag[WORD] == word:
                return tag[LEVEL]
        return 0

    def set(self, word: int, level: int) -> None:
        self.tags = [tag for tag in self.tags if tag[WORD] != word] + ([(word, level)] if level else [])

    def add(self, word: int, amount: int) -> int:
        self.set(word, self.tag(word) + amount)
        return self.tag(word)


class Thing(Tagged):
    """A file, slave, link, search topic, user, program, IC or hostile persona."""

    id = 0
    kind = marks.FILE
    name: Any = ""
    marks = 0
    progress = 0
    transferred: int = alias("progress")  # of a file or program, in megapulses
    gathered_successes: int = alias("progress")  # of a search topic
    turns_left: int = alias("progress")  # of trace IC in its location cycle
    tally_owed: int = alias("progress")  # of crashed IC, unless it is suppressed
    held_as: int = alias("progress")  # of a slave: the word for how the decker holds it
    size = 0
    steps: int = alias("rating")  # of a command set that was written in advance
    paydata = 0
    topic = 0  # the id of the search topic that finds it
    sprung_by: int = alias("topic")  # of hidden IC: the id of the IC whose crash wakes it
    to = 0  # the section that a link leads to
    type = 0  # the word for a kind of IC or program
    rating = 0
    level = 0  # the word for the damage that it does
    preys_on: int = alias("level")  # of IC: the word for a persona rating, a class of utility or an effect
    subsystem: int = alias("level")  # the word for the one that it is in
    response: int = alias("level")  # of Guardian: the word for what it does to a stranger
    constellation = 0  # of a Black Box
    letter: int = alias("constellation")  # of a foe that the player has met: A is 1
    damage = 0
    step = 0  # the tally that wakes this IC
    guards = 0  # the id of the thing that this IC protects
    carrier: int = alias("guards")  # of CARRIED IC: the id of its construct or persona
    initiative = 0
    acted = -1  # the last pass in which it acted
    output = ""  # the board's output that follows this slave
    ways: Sequence[int] = ()  # of a frame: the sections that it has still to log on to
    story_entry = 0  # of a link, that of the system behind it


class System(Tagged):
    """A constellation, grid or host. Offline, the decker is in an empty one."""

    id = 0  # its section in the scenario
    name: Any = (satlink.OFFLINE,)
    realm = marks.OFFLINE
    code = sheet.BLUE
    ratings: Sequence[int] = ()  # five subsystems, then the Security Value
    sheaf: Sequence[Sequence[int]] = ()  # (tally, alert or 0)
    ledger = 0
    tally_place: int = alias("ledger")  # in `Run.tallies`. An RTG shares it with its LTGs
    alert = sheet.NO_ALERT
    fired = 0  # how many steps of the sheaf have fired
    seen: Sequence[int] = (0, 0, 0, 0, 0, 0)  # the ratings as the player learned them; 0 is unknown
    seen_tally: int | None = None
    story_entry = 0


class Decker(Tagged):
    name = ""
    computer = 1
    willpower = 1
    reaction = 1
    initiative_dice = 1
    full_pool = 0
    mpcp = 1
    persona: Sequence[int] = (1, 1, 1, 1)
    active_memory = 0
    storage = 0  # what is still free
    io_speed = 0
    icon = 0
    stun = 0
    physical = 0
    initiative = 0
    acted = -1


class Uplink(Part):
    place = satlink.ELSEWHERE
    terrain = satlink.OPEN_OBSTRUCTED
    movement = satlink.STILL
    interference = 0
    antennas: Sequence[int] = (satlink.STANDARD,)
    accounts: Sequence[int] = ()
    constellation = 0  # the one that is locked
    antenna = satlink.STANDARD
    way = 0  # the word for the jackpoint; 0 under the default satellite rules
    ways: Sequence[Sequence[int]] = ()  # (word, dice, target number or 0) for each link of section 1
    line: Sequence[int] = (0, 0, 0, 0)  # see `places`
    jammable = False
    needs: Sequence[int] = ()  # the link utilities


class Run(State):
    package = "jackpoint_rules.sr3"
    hold_question = gm.HELD
    shares_devices = True
    pace_question = settings.NEXT_PASS
    decker: Decker
    uplink: Uplink
    rules = 0
    """The revision that the run began under, from 4 on. It keeps those rules, so that its journal replays."""
    corrected: int = alias("rules")  # false in a run that began before the corrections in docs/sr3-rulings.md
    open_numbers = False
    seconds = 0
    turn = 0
    passes = 0  # how many of this turn are over
    free = 1
    simple = 2
    pool = 0
    bandwidth = 0  # the link's I/O speed
    traced = False
    marks = 0
    doing = 0  # the word of the operation under way
    using = 0  # the id of its utility
    choice = 0  # what the player picked for it
    gross = 0  # its successes, before the system's
    ticks: Sequence[Callable[[Run], None]] = ()  # steps for the end of every turn
    faces: Sequence[int] = ()  # of the last attack on several targets
    script: Sequence[Sequence[int]] = ()  # the command set being written: operation and thing id
    sections = 0  # how many the scenario has
    nudge = 0  # what the GM adds to the target of the decker's next roll
    added: Sequence[Sequence[Any]] = ()  # (section, line) for what the GM has put into the scenario
    news: Sequence[Sequence[Any]] = ()  # what other decks have done to hosts that the decker is not in
    regained: Sequence[Sequence[Any]] = ()  # (host, file, rank) of paydata that an undo elsewhere gave back
    again: Sequence[int] = ()  # the last test: operation, thing id, pool dice

    def __init__(self) -> None:
        super().__init__()
        self.system = System()
        self.settings = Tagged()  # house rules and standing orders
        self.visit = Tagged()  # what lasts until the decker leaves this system
        self.things: list[Thing] = []
        self.programs: list[Thing] = []
        self.tallies: list[int] = []
        self.left: list[Any] = []  # by section, what changed in a system left behind: see `places`
        self.haul: list[Phrase] = []

    def thing(self, number: int) -> Thing:
        """Things are numbered from 1 in their system, and programs from -1 downwards. 0 is no thing.

        A subsystem's number is its word.
        """
        if number in sheet.SUBSYSTEMS:
            return Thing(id=number, kind=marks.SUBSYSTEM, name=(number,), subsystem=number, marks=marks.KNOWN)
        if number < 0:
            return self.programs[-number - 1]
        return self.things[number - 1] if number else Thing()

    def owner(self, ic: Thing) -> Thing:
        """The icon that a weapon is part of. Plain IC is its own."""
        return self.thing(ic.carrier) if ic.marks & marks.CARRIED else ic

    def tell(self, word: int, *facts: Any) -> None:
        """Let other players' decks on this host know what this one has caused."""
        if self.system.realm == marks.HOST:
            self.say(RELAY, word, self.system.name, *facts)

    def every_turn(self, step: Callable[[Run], None]) -> None:
        if step not in self.ticks:
            self.ticks = list(self.ticks) + [step]

    def marked(self, kind: int, mark: int) -> list[Thing]:
        found = []
        for thing in self.things:
            if thing.kind == kind and thing.marks & mark:
                found.append(thing)
        return found

    def ic_with(self, trait: int) -> list[Thing]:
        found = []
        for ic in self.things:
            if ic.kind == marks.IC and ic.marks & marks.RUNNING and IC[ic.type].traits & trait:
                found.append(ic)
        return found

    def program(self, word: int) -> Thing:
        """The best loaded program of a kind, or one of rating 0."""
        best = Thing()
        for program in self.programs:
            if program.type == word and program.marks & marks.RUNNING and program.rating > best.rating:
                make = program.tag(utilities.SENSITIVE)
                if not make or make == self.system.tag(systems.MAKE):
                    best = program
        return best

    def utility(self, word: int) -> int:
        program = self.program(word)
        return program.rating - program.damage

    def label(self, thing: Thing, secrets: bool = False) -> Any:
        """What the player calls it, or with `secrets` the GM."""
        if not thing.type:
            return thing.name
        known = -1 if secrets or self.open_numbers or thing.kind == marks.PROGRAM else thing.marks
        label = thing.name if thing.story_entry and thing.name else (combat.UNKNOWN_IC,)
        if known & marks.TYPE_KNOWN:
            label = (
                sheet.RATED,
                thing.name or (thing.type,),
                thing.rating if known & marks.RATING_KNOWN else None,
            )
        if thing.kind != marks.IC or not thing.letter:
            return label
        word = fighting.LETTERED if self.visit.tag(fighting.LETTERS) > 1 else fighting.ONLY_FOE
        return word, label, chr(64 + thing.letter)
