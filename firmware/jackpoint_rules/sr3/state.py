"""Everything that an SR3 run remembers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules.contract import RELAY
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import combat, satlink, sheet, systems, utilities
from jackpoint_rules.state import Part, State

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase

_BLACK = ("ic.black", marks.PROACTIVE | marks.BLACK)
_BOMB = ("ic.bomb", marks.GUARDS | marks.BOMB)
_TAR = ("ic.tar", marks.TAR)
_WORM = ("worms", marks.GUARDS | marks.WORM)
_RIVAL = ("rivals", marks.PROACTIVE | marks.CUNNING | marks.PERSONA)

IC = {
    combat.PROBE: ("ic.probe", marks.WATCHES),
    combat.KILLER: ("ic.killer", marks.PROACTIVE),
    combat.SCRAMBLE: ("ic.scramble", marks.GUARDS),
    combat.TRACE: ("ic.trace", marks.PROACTIVE | marks.TICKS | marks.TRACER),
    combat.SCOUT: ("ic.scout", marks.PROACTIVE | marks.WATCHES),
    combat.CRIPPLER: ("ic.crippler", marks.PROACTIVE),
    combat.RIPPER: ("ic.crippler", marks.PROACTIVE | marks.GRAY),
    combat.BLASTER: ("ic.blaster", marks.PROACTIVE | marks.GRAY),
    combat.SPARKY: ("ic.blaster", marks.PROACTIVE | marks.GRAY),
    combat.TAR_BABY: _TAR,
    combat.TAR_PIT: _TAR,
    combat.DATA_BOMB: _BOMB,
    combat.PAVLOV: _BOMB,
    combat.LETHAL: _BLACK,
    combat.NON_LETHAL: _BLACK,
    combat.CEREBROPATHIC: _BLACK,
    combat.PSYCHOTROPIC: _BLACK,
    combat.CONSTRUCT: ("ic.construct", marks.PROACTIVE | marks.CUNNING),
    combat.CRASHWORM: _WORM,
    combat.DATAWORM: _WORM,
    combat.DEATHWORM: _WORM,
    combat.SPAWNWORM: _WORM,
    combat.RINGWORM: _WORM,
    combat.TAPEWORM: _WORM,
    combat.SECURITY_DECKER: _RIVAL,
    combat.KNOWBOT: _RIVAL,
    combat.PEER: ("rivals", marks.PERSONA),
    utilities.HOG: ("ic.hog", marks.PROACTIVE),
    combat.REPORT: ("dataworm", marks.PROACTIVE | marks.CUNNING | marks.TICKS),
}


class Tagged(Part):
    """What few things have is a tag, a word and a level, so that it costs the others no memory."""

    tags: Sequence[Sequence[int]] = ()

    def tag(self, word: int) -> int:
        for tag in self.tags:
            if tag[0] == word:
                return tag[1]
        return 0

    def set(self, word: int, level: int) -> None:
        self.tags = [tag for tag in self.tags if tag[0] != word] + ([(word, level)] if level else [])

    def add(self, word: int, amount: int) -> int:
        self.set(word, self.tag(word) + amount)
        return self.tag(word)


class Thing(Tagged):
    """A file, slave, link, search topic, user, program, IC or hostile persona."""

    id = 0
    kind = marks.FILE
    name: Any = ""
    marks = 0
    progress = 0  # megapulses moved, successes gathered, turns left to a trace, or the hold on a slave
    size = 0
    paydata = 0
    topic = 0  # the id of the topic that finds it, or of the IC whose crash wakes it
    to = 0  # the section that a link leads to
    type = 0  # the word for a kind of IC or program
    rating = 0
    level = 0  # the word for its damage, or for what it attacks, or for the subsystem that it is in
    constellation = 0  # of a Black Box
    damage = 0
    step = 0  # the tally that wakes this IC
    guards = 0  # the id of the thing that this IC protects, or of its owner
    initiative = 0
    acted = -1  # the last pass in which it acted
    output = ""  # the board's output that follows this slave


class System(Tagged):
    """A constellation, grid or host. Offline, the decker is in an empty one."""

    id = 0  # its section in the scenario
    name: Any = (satlink.OFFLINE,)
    realm = marks.OFFLINE
    code = sheet.BLUE
    ratings: Sequence[int] = ()  # five subsystems, then the Security Value
    sheaf: Sequence[Sequence[int]] = ()  # (tally, alert or 0)
    ledger = 0  # its place in `Run.tallies`, which an RTG shares with its LTGs
    alert = sheet.NO_ALERT
    fired = 0  # how many steps of the sheaf have fired
    seen: Sequence[int] = (0, 0, 0, 0, 0, 0)  # the ratings as the player learned them; 0 is unknown
    seen_tally: int | None = None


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
    line: Sequence[int] = (0, 0, 0, 0)  # Access modifier, trace modifier, I/O speed and base bandwidth
    jammable = False
    needs: Sequence[int] = ()  # the link utilities


class Run(State):
    package = "jackpoint_rules.sr3"
    decker: Decker
    uplink: Uplink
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
    ticks: Sequence[str] = ()  # steps for the end of every turn
    faces: Sequence[int] = ()  # of the last attack on several targets
    script: Sequence[Sequence[int]] = ()  # the command set being written: operation and thing id
    sections = 0  # how many the scenario has
    nudge = 0  # what the GM adds to the target of the decker's next roll
    added: Sequence[Sequence[Any]] = ()  # (section, line) for what the GM has put into the scenario
    news: Sequence[Sequence[Any]] = ()  # what other decks have done to hosts that the decker is not in
    again: Sequence[int] = ()  # the last test: operation, thing id, pool dice

    def __init__(self) -> None:
        super().__init__()
        self.system = System()
        self.settings = Tagged()  # house rules and standing orders
        self.visit = Tagged()  # what lasts until the decker leaves this system
        self.things: list[Thing] = []
        self.programs: list[Thing] = []
        self.tallies: list[int] = []
        self.left: list[Any] = []  # by section, what changed in a system left behind
        self.haul: list[Phrase] = []

    def thing(self, number: int) -> Thing:
        """Things are numbered from 1 in their system, and programs from -1 downwards. 0 is no thing.

        A subsystem's number is its word.
        """
        if number >= sheet.ACCESS:
            return Thing(id=number, kind=marks.SUBSYSTEM, name=(number,), level=number, marks=marks.KNOWN)
        if number < 0:
            return self.programs[-number - 1]
        return self.things[number - 1] if number else Thing()

    def owner(self, ic: Thing) -> Thing:
        """The icon that a weapon is part of. Plain IC is its own."""
        return self.thing(ic.guards) if ic.marks & marks.CARRIED else ic

    def tell(self, word: int, *facts: Any) -> None:
        """Let other players' decks on this host know what this one has caused."""
        if self.system.realm == marks.HOST:
            self.say(RELAY, word, self.system.name, *facts)

    def every_turn(self, step: str) -> None:
        if step not in self.ticks:
            self.ticks = list(self.ticks) + [step]

    def marked(self, kind: int, mark: int) -> list[Thing]:
        return [thing for thing in self.things if thing.marks & mark and thing.kind == kind]

    def ic_with(self, trait: int) -> list[Thing]:
        return [ic for ic in self.marked(marks.IC, marks.RUNNING) if IC[ic.type][1] & trait]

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
        if not known & marks.TYPE_KNOWN:
            return (combat.UNKNOWN_IC,)
        return sheet.RATED, thing.name or (thing.type,), thing.rating if known & marks.RATING_KNOWN else None
