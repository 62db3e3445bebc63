# ruff: noqa: RUF005  (MicroPython cannot unpack in a literal)
"""Plays seeded runs, and hashes all that the rules show. It runs on any version, and on either interpreter.

    player.py JOBS

Each line of JOBS is a run, as `play` describes, and gets one line in answer. It imports only what no version
may change, and its choices depend only on the seed and on what it has hashed. A change to this file changes
the digests: see `record.py`.
"""

import json
import sys
from binascii import hexlify
from hashlib import sha256

from jackpoint_rules.dice import Dice
from jackpoint_rules.menu import Refused
from jackpoint_rules.state import freeze, restore

# Journals store these numbers. The build inlines their names, so bytecode has none to import.
PLAYER, GM, PEER = 0, 1, 2
OPEN, DO = 1, 2
EXIT = 1
RELAY = 512
SR3_HOST = 1 << 27
SR3_LOGONS = range(400, 403)

STEPS_TO_LEAVE = 25
ON_A_DECK = sys.implementation.name == "micropython"
GMS_VIEW = "the GM's view"
"""Only the console asks for it, and its order is that of CPython's dicts. So it has a digest of its own."""


def _in_order(value):
    if isinstance(value, dict):
        return "{" + ",".join(json.dumps(key) + ":" + _in_order(value[key]) for key in sorted(value)) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ",".join(_in_order(item) for item in value) + "]"
    return json.dumps(value)


written = _in_order if ON_A_DECK else json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


class Chance:
    """Marsaglia's xorshift, so that every interpreter draws the same numbers."""

    def __init__(self, seed):
        self.bits = int.from_bytes(sha256(str(seed).encode()).digest()[:4], "big") | 1

    def below(self, limit):
        bits = self.bits
        bits ^= (bits << 13) & 0xFFFFFFFF
        bits ^= bits >> 17
        self.bits = bits = bits ^ (bits << 5) & 0xFFFFFFFF
        return bits * limit >> 32

    def percent(self, share):
        return self.below(100) < share

    def one(self, items):
        return items[self.below(len(items))]

    def weighted(self, items, weights):
        left = self.below(sum(weights))
        for index, weight in enumerate(weights):
            left -= weight
            if left < 0:
                return items[index]
        raise ValueError("nothing to pick")


class Scenario:
    def __init__(self, sections):
        self.sections = [[json.dumps(line) for line in section] for section in sections]

    def section(self, number, most=0):
        for line in self.sections[number][: most or None]:
            yield json.loads(line)


class AsReleased:
    """Undoes what is now shown otherwise, on purpose. `test_same_play.py` lists each with its reason."""

    NUDGED, CHANGED, WAKES, IC_PANEL, OTHER_PLAYERS = 3015, 3048, 1102, 3035, 3117
    AVERTED, CALMED, PEER_HERE, PEER_TYPE, STANDS_DOWN = 2306, 2311, 2341, 1032, 2335
    ANNOUNCED = ((0, 426, 5), (0, 422, 5), (64, 418, 65))
    """In Savage Worlds: the flags now, the word, and the flags then."""
    UNNOTICED, CAPTURED, KNOWN = 16384, 512, 1

    def __init__(self, game):
        self.applies, self.savage = game == "sr3", game == "savage"

    def begun(self, state):
        """A run that began on the release has no revision, and so keeps the release's rules."""
        if "rules" in state.__dict__:
            del state.rules

    def lines(self, lines):
        if not self.savage:
            return lines
        lines = json.loads(written(lines))
        for _, _, values in lines:
            if values.get("marks", 0) & self.UNNOTICED:
                values["marks"] ^= self.UNNOTICED
        return lines

    def is_excused(self, lines):
        """Whether the GM has given the decker control of something that is hidden from the player."""
        marks = [values.get("marks", 0) for field, _, values in lines if field == "things"]
        return self.savage and any(each & (self.CAPTURED | self.KNOWN) == self.CAPTURED for each in marks)

    def events(self, events):
        if self.savage:
            then = {(now, word): flags for now, word, flags in self.ANNOUNCED}
            return [[then.get((event[0], event[1][0]), event[0])] + list(event[1:]) for event in events]
        if not (self.applies and events):
            return events
        set_by_gm, released = events[0][1][0] == self.CHANGED, []
        for event in events:
            word = event[1][0]
            if word == self.NUDGED:
                released.append((0, event[1]))
            elif word == self.PEER_HERE:
                released.append((event[0], (self.WAKES, event[1][1])))
            elif not (set_by_gm and word in (self.CALMED, self.AVERTED, self.STANDS_DOWN)):
                released.append(event)
        return released

    def menu(self, rules, state, who, path):
        nudge = self.applies and who == PLAYER and state.nudge
        if nudge:
            state.nudge = 0
        try:
            return rules.choices(state, who, path)
        finally:
            if nudge:
                state.nudge = nudge

    def panels(self, view, state):
        """Other players go back among the IC. Only the companion has panels, so this is on CPython."""
        panels = [panel for panel in view.panels if panel[0] != (self.OTHER_PLAYERS,)]
        if not self.applies or len(panels) == len(view.panels):
            return view.panels
        from jackpoint_rules.sr3 import marks
        from jackpoint_rules.sr3.gm.panels import _ic

        listed = dict(panels).get((self.IC_PANEL,), [])[:]
        icons = state.marked(marks.IC, marks.RUNNING | marks.SUPPRESSED | marks.GONE)
        for place, icon in enumerate(icon for icon in icons if not icon.marks & marks.CARRIED):
            if icon.type == self.PEER_TYPE:
                listed.insert(place, _ic(state, icon))
        return [((self.IC_PANEL,), listed)] + [panel for panel in panels if panel[0] != (self.IC_PANEL,)]


class Witness:
    def __init__(self, traced):
        self.hashes = [sha256()] if ON_A_DECK else [sha256(), sha256()]
        self.excused = False
        self.commands, self.trace = 0, [] if traced else None

    def see(self, what, value):
        text = written(value)
        self.hashes[what == GMS_VIEW].update((what + text).encode())
        if self.trace is not None:
            self.trace.append([self.commands, what, text])
        return text


class Deck:
    """One run. Its temper, drawn from the seed, sets its luck, how much the GM meddles and what it likes."""

    def __init__(self, game, sections, snapshot, chance, witness):
        self.rules = getattr(__import__("jackpoint_rules." + game), game)
        self.game, self.scenario, self.chance, self.witness = game, Scenario(sections), chance, witness
        self.as_released = AsReleased(game)
        self.meddling = chance.one((0, 2, 2, 8, 30))
        self.lucks = chance.one(((0,), (0,), (0, 0, 30), (30, 60), (0, -50), (-80, 0, 0, 60)))
        self.single_minded = chance.one((0, 15, 50))
        self.luck, self.faces, self.rolled = 0, [], 0
        self.tastes, self.tried, self.past = {}, {}, []
        if snapshot:
            self.state = restore(self.rules, self.scenario, json.loads(written(snapshot)))
        else:
            self.state = self.rules.start(self.scenario, Dice(self.draw))
            self.as_released.begun(self.state)
        self.look()

    def draw(self, sides):
        if self.faces:
            return self.faces.pop(0)
        self.rolled += 1
        if not self.rolled % 7:
            self.luck = self.chance.one(self.lucks)
        if self.chance.percent(abs(self.luck)):
            return max(1, sides - self.chance.below(2)) if self.luck > 0 else 1
        return 1 + self.chance.below(sides)

    def look(self):
        for who in (PLAYER,) if ON_A_DECK else (PLAYER, GM):
            view = self.rules.view(self.state, who)
            panels = self.as_released.panels(view, self.state)
            shown = [view.place, view.clock, view.status, view.boxes, panels, view.board, view.track]
            self.witness.see(GMS_VIEW if who else "the player's view", shown)
        lines = list(freeze(self.state))
        self.frozen = written(lines)
        self.witness.see("state", self.as_released.lines(lines))
        self.witness.excused |= self.as_released.is_excused(lines)
        own = lines[0][2]
        self.over = own.get("over")
        self.asked = own["agenda"][0][0] if own["agenda"] else None
        self.outside = self.game == "sr3" and not any(
            line[0] == "system" and line[2].get("realm") == SR3_HOST for line in lines
        )
        self.menus = {}

    def menu(self, who, path):
        """Rows and dial. A menu is opened once between commands."""
        key = (who, tuple(path))
        if key not in self.menus:
            try:
                menu = self.as_released.menu(self.rules, self.state, who, key[1])
                self.witness.see("menu", [key, menu.title, menu.rows, menu.dial])
                self.menus[key] = menu.rows, menu.dial
            except Refused as refusal:
                self.witness.see("refused menu", [key, refusal.args])
                self.menus[key] = [], None
        return self.menus[key]

    def apply(self, command, faces=()):
        self.witness.commands += 1
        self.witness.see("command", command)
        self.faces, self.luck = list(faces), self.chance.one(self.lucks)
        dice = Dice(self.draw)
        try:
            events = self.as_released.events(self.rules.apply(self.state, command, dice))
            events = json.loads(self.witness.see("events", events))
        except Refused as refusal:
            self.witness.see("refusal", refusal.args)
            events = []
        self.witness.see("dice", dice.faces)
        self.faces = []
        self.look()
        if self.chance.percent(15):
            self.state = restore(self.rules, self.scenario, json.loads(self.frozen))
        return events

    def appeal(self, word):
        if word not in self.tastes:
            self.tastes[word] = self.chance.one((1, 4, 4, 4, 16, 64))
        return self.tastes[word]

    def dialled(self, dial):
        _, lowest, highest, default = dial
        if isinstance(default, str):
            return "x" * (lowest + self.chance.below(8))
        anywhere = lowest + self.chance.below(highest - lowest + 1)
        nearby = max(lowest, min(highest, default + self.chance.below(7) - 3))
        return self.chance.one((lowest, highest, default, nearby, anywhere, anywhere))

    def walk(self, who, path=(), hurried=False):
        """A command, or None at a dead end. In a hurry it favours the top of each menu."""
        while True:
            rows, dial = self.menu(who, path)
            if dial:
                return [who] + list(path) + [self.dialled(dial)]
            rows = [row for row in rows if row[0] in (OPEN, DO) and tuple(row[3]) != (EXIT,)]
            if not rows:
                return None
            if hurried:
                row = rows[min(self.chance.below(len(rows)), self.chance.below(len(rows)))]
            else:
                row = self.chance.weighted(rows, [3 + self.appeal(row[1][0]) // 4 for row in rows])
            path = row[3]
            if row[0] == DO:
                return [who] + list(path)

    def worth(self, command):
        """Getting into a host comes first, and then what has been tried least."""
        verb = command[1]
        if self.game == "sr3" and verb in SR3_LOGONS:
            return 20000 if self.outside else 20
        return 1 + 1000 * self.appeal(verb) // (1 + self.tried.get(verb, 0)) ** 2

    def mistake(self):
        """Something stale, or slightly wrong, which the rules will probably refuse."""
        command = list(self.chance.one(self.past))
        kind = self.chance.below(6)
        if kind == 0:
            command[0] = 1 - command[0]
        elif kind == 1:
            command.pop()
        elif kind == 2:
            command.append(0)
        elif kind == 3:
            at = 1 + self.chance.below(len(command) - 1)
            command[at] = self.chance.one((-1, 0, 1, 2, 99, "x"))
        return command

    def choose(self, leaving):
        chance = self.chance
        if self.past and chance.percent(3):
            return self.mistake()
        if self.past and self.asked is None and not leaving and chance.percent(self.single_minded):
            again = self.past[-1 - chance.below(min(3, len(self.past)))]
            rows, dial = self.menu(again[0], again[1:-1])
            if dial or any(row[0] == DO and list(row[3]) == again[1:] for row in rows):
                return again
        who = GM if chance.percent(70 if self.asked == GM else self.meddling) else PLAYER
        if who == PLAYER and self.asked is None and (leaving or chance.percent(2)):
            way_out = self.walk(PLAYER, (EXIT,))
            if way_out and (leaving or chance.percent(10)):
                return way_out
        for attempt in range(20):
            if attempt == 10:
                who = 1 - who
            hurried = who == PLAYER and self.asked is None and self.outside and chance.percent(60)
            walks = [self.walk(who, (), hurried) for _ in range(1 if who == GM or self.asked == who else 4)]
            found = [command for command in walks if command]
            if found:
                command = chance.weighted(found, [self.worth(command) for command in found])
                self.tried[command[1]] = self.tried.get(command[1], 0) + 1
                if len(command) > 2:
                    self.past.append(command)
                return command
        return self.walk(PLAYER, (EXIT,)) or [PLAYER, 0]


def _relay(decks, sender, events):
    news = [(sender, events)]
    while news:
        sender, events = news.pop(0)
        for event in events:
            for deck in decks:
                if event[0] & RELAY and deck is not sender and not deck.over:
                    news.append((deck, deck.apply([PEER] + event[1])))


def _play(job, witness, answer):
    chance = Chance(job["seed"])
    decks = [Deck(job["game"], each, job.get("snapshot"), chance, witness) for each in job["scenarios"]]
    for command, faces in job.get("script", ()):
        if faces is None:
            decks[0].menu(command[0], command[1:])
        else:
            decks[0].apply(command, faces)
    halfway = chance.below(job["steps"] + 1)
    for step in range(job["steps"] + STEPS_TO_LEAVE):
        if step <= halfway and not decks[0].over:
            answer["snapshot"] = decks[0].frozen
        for deck in decks:
            if not deck.over:
                _relay(decks, deck, deck.apply(deck.choose(step >= job["steps"])))
    for deck in decks:
        deck.menu(PLAYER, ())
        deck.menu(PLAYER, (EXIT,))
        deck.apply([PLAYER, EXIT, 0])


def play(job):
    """A job has a `game`, a `seed`, a number of `steps`, and `scenarios`: the sections for each deck.

    It may start from a `snapshot`, and with a `script` of commands and their faces. The answer has the
    `digests`, a `snapshot` from mid-run, any `crash`, and with `traced` the `trace` of all that was hashed.
    """
    witness, answer = Witness(job.get("traced")), {}
    try:
        _play(job, witness, answer)
    except Exception as error:
        witness.see("crash", type(error).__name__)
        answer["crash"] = repr(error)
        if job.get("traced"):
            if hasattr(sys, "print_exception"):
                sys.print_exception(error, sys.stderr)
            else:
                sys.excepthook(*sys.exc_info())
    answer["digests"] = [hexlify(each.digest()[:8]).decode() for each in witness.hashes]
    answer["excused"] = witness.excused
    answer["commands"], answer["trace"] = witness.commands, witness.trace
    return answer


if __name__ == "__main__":
    with open(sys.argv[1]) as jobs:
        for request in jobs:
            print(json.dumps(play(json.loads(request))))
