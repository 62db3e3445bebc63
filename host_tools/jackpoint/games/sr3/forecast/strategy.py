"""Chooses the decker's moves in a forecast. Every move is one that the deck's menus offer."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from jackpoint_rules import sr3
from jackpoint_rules.contract import DO, OPEN, PLAYER
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, turns, verbs
from jackpoint_rules.sr3.core.book_tables import BOXES_FOR
from jackpoint_rules.sr3.player import menus
from jackpoint_rules.sr3.state import Run, Thing
from jackpoint_rules.sr3.words import advanced, combat, fighting, ops, sheet, utilities

Path = tuple[int, ...]

_FAILURES_IN_A_ROW = 4
_LEAST_DETECTION = 6  # a 7 is no harder to roll than a 6, so that point is free
_PATIENCE = 30  # tries at one test, which no run should need
_LOGOFF_TRIES = 3

DESCRIPTION = (
    "Before jacking in, loads the stored utilities that the job needs, as far as they fit.",
    "Connects by the first usable link and takes the shortest way to each goal, finding hidden systems.",
    "Finds each goal, decrypts it, then downloads the file or takes the device once and lets it go.",
    "With Defuse loaded, first looks for a data bomb and disarms it. Never analyzes anything else.",
    "Attacks IC that attacks. With no Attack utility, works on under fire.",
    f"Suppresses crashed IC as long as that leaves a Detection Factor of {_LEAST_DETECTION}.",
    "Adds every pool die allowed, or half under attack. Waits for a full pool to decrypt. Spends no Karma.",
    f"Gives up after {_FAILURES_IN_A_ROW} failed System Tests in a row, after a dump, or on Serious damage.",
    f"Logs off gracefully, and jacks out after {_LOGOFF_TRIES} failures.",
)

_USEFUL = (sheet.DECEPTION, sheet.SLEAZE, sheet.BROWSE, sheet.READ_WRITE, sheet.SPOOF, sheet.DECRYPT)
_USEFUL_TOO = (sheet.ATTACK, sheet.ARMOR, utilities.EVALUATE, utilities.DEFUSE, sheet.ANALYZE)
_SEARCHES = (ops.LOCATE_FILE, ops.LOCATE_SLAVE, ops.LOCATE_NODE, advanced.LOCATE_PAYDATA)
_LOGONS = (ops.DECRYPT_ACCESS, ops.LOGON_HOST, ops.LOGON_LTG, ops.LOGON_RTG, advanced.BREAK_OUT)
_WAYS_OUT = (ops.GRACEFUL_LOGOFF, ops.PACK_UP, ops.JACK_OUT, advanced.TEAR_FREE, advanced.WAKE_UP)


class Goal(NamedTuple):
    kind: int
    """A file, a slave, or a system that is only to be reached."""
    name: str
    section: int
    distances: dict[int, int]
    """How many logons away it is, from each section that has a way to it."""


class Strategy:
    def __init__(self, run: Run, goals: Sequence[Goal]) -> None:
        self.run = run
        self.goals = list(goals)
        self.achieved: list[Goal] = []
        self.tries: dict[tuple[int, int, int], int] = {}
        self.failures = 0
        self.linked = False
        self.too_much = max(BOXES_FOR[sheet.SERIOUS], self._worst_damage() + 1)
        self.to_load = [
            each
            for word in (*run.uplink.needs, *_USEFUL, *_USEFUL_TOO)
            for each in run.programs
            if each.type == word
        ]

    def _worst_damage(self) -> int:
        decker = self.run.decker
        return max(decker.icon, decker.stun, decker.physical)

    def hear(self, words: Collection[int]) -> None:
        """The words of the events that the last command caused."""
        self.failures = 0 if ops.SUCCEEDS in words else self.failures + (ops.FAILS in words)

    def command(self) -> Path | None:
        """None if the menus leave nothing to do."""
        run = self.run
        if run.agenda:
            asked, question, _, default, _ = run.agenda[0]
            if question[0] == combat.SUPPRESS:
                return PLAYER, int(rolls.detection_factor(run) > _LEAST_DETECTION)
            return PLAYER, default if asked == PLAYER else 0
        self.linked = self.linked or bool(run.bandwidth)
        hurt, dumped = self._worst_damage() >= self.too_much, self.linked and not run.bandwidth
        while self.goals and not dumped:
            goal = self.goals[0]
            if self._is_achieved(goal):
                self.achieved.append(goal)
            elif hurt or self.failures >= _FAILURES_IN_A_ROW:
                break
            elif move := self._connect() if not run.bandwidth else self._fight() or self._pursue(goal):
                return move
            del self.goals[0]
        return self._leave()

    def _verb(
        self, words: Sequence[int], thing: Thing | None = None, patience: int = _PATIENCE
    ) -> Path | None:
        """The first of these that may be used."""
        run = self.run
        for word in words:
            operation, target = verbs.find(word), thing or Thing()
            attempt = run.system.id, word, target.id
            if self.tries.get(attempt, 0) >= patience or not verbs.allows(run, operation, target):
                continue
            if menus.obstacle(run, operation, target):
                continue
            place = menus.targets(run, operation.on).index(thing) if thing else 0
            pool = min(menus.dice(run, operation), run.pool)
            self.tries[attempt] = self.tries.get(attempt, 0) + 1
            return PLAYER, word, place, pool // 2 if turns.attackers(run) else pool
        return None

    def _wait(self) -> Path:
        return PLAYER, ops.WAIT, 0, 0

    def _connect(self) -> Path | None:
        while self.to_load:
            program = self.to_load.pop(0)
            if not self.run.utility(program.type) and (move := self._verb((ops.SWAP_MEMORY,), program)):
                return move
        self.tries[0, 0, 0] = self.tries.get((0, 0, 0), 0) + 1
        kind, _, _, path = sr3.choices(self.run, PLAYER, ()).rows[0]
        if kind == OPEN:
            kind, _, _, path = sr3.choices(self.run, PLAYER, path).rows[0]
        return (PLAYER, *path) if kind == DO and self.tries[0, 0, 0] <= _PATIENCE else None

    def _fight(self) -> Path | None:
        for ic in sorted(turns.attackers(self.run), key=lambda ic: -ic.damage):
            if menus.in_sight(ic) and (move := self._verb((ops.STRIKE,), ic)):
                return move
        return None

    def _thing(self, goal: Goal) -> Thing:
        return next(thing for thing in self.run.things if thing.name == goal.name and thing.kind == goal.kind)

    def _is_achieved(self, goal: Goal) -> bool:
        if self.run.system.id != goal.section:
            return False
        mark = marks.COPIED if goal.kind == marks.FILE else marks.RUNNING
        return goal.kind == marks.SYSTEM or bool(self._thing(goal).marks & mark)

    def _pursue(self, goal: Goal) -> Path | None:
        run = self.run
        for slave in run.marked(marks.SLAVE, marks.RUNNING):
            return self._verb((ops.RELEASE_SLAVE,), slave)
        if run.system.id != goal.section:
            links = [link for link in run.things if link.to in goal.distances and can_be_found(link)]
            link = min(links, key=lambda link: goal.distances[link.to], default=None)
            if not link:
                return None
            return self._verb(_LOGONS, link) if menus.in_sight(link) else self._search(link)
        thing = self._thing(goal)
        if not menus.in_sight(thing):
            return None if thing.marks & marks.GONE else self._search(thing)
        if thing.marks & marks.MOVING:
            return self._wait()
        if thing.kind == marks.SLAVE:
            return (
                self._verb((ops.DECRYPT_SLAVE,), thing)
                or self._defuse(thing)
                or self._verb((ops.EDIT_SLAVE,), thing)
            )
        if thing.marks & marks.LOCKED:
            rested = run.pool == run.decker.full_pool and turns.affords(run, marks.SIMPLE)
            return self._verb((ops.DECRYPT_FILE,), thing) if rested or turns.attackers(run) else self._wait()
        return self._defuse(thing) or self._verb((ops.DOWNLOAD,), thing)

    def _search(self, sought: Thing) -> Path | None:
        for topic in menus.targets(self.run, marks.TOPIC):
            if topic.id == sought.topic or (
                not sought.topic and sought.paydata and topic.marks & marks.SEEKS_PAYDATA
            ):
                return self._verb(_SEARCHES, topic)
        return None

    def _defuse(self, thing: Thing) -> Path | None:
        run = self.run
        if not run.utility(utilities.DEFUSE):
            return None
        for ic in menus.targets(run, marks.IC):
            if (
                ic.guards == thing.id
                and not ic.tag(fighting.DEFUSED)
                and (move := self._verb((advanced.DISARM,), ic))
            ):
                return move
        return self._verb(
            (advanced.ANALYZE_FILE if thing.kind == marks.FILE else advanced.ANALYZE_DEVICE,), thing, 1
        )

    def _leave(self) -> Path | None:
        return self._verb(_WAYS_OUT[:1], None, _LOGOFF_TRIES) or self._verb(_WAYS_OUT[1:])


def can_be_found(link: Thing) -> bool:
    """A trap door cannot: nothing in the briefing leads to it."""
    return bool(link.topic or link.marks & marks.KNOWN) and not link.marks & marks.GONE
