"""Holds the tables, each as its number of dice and the highest roll that gives each result."""

import random
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Roll(NamedTuple):
    dice: int
    sides: int = 6
    plus: int = 0

    def __call__(self, chance: random.Random) -> int:
        return self.plus + sum(chance.randint(1, self.sides) for _ in range(self.dice))


class Table(Generic[T]):
    def __init__(self, dice: int, results: dict[int, T]) -> None:
        self.dice = dice
        self.results = results

    def __call__(self, chance: random.Random) -> T:
        return self.at(Roll(self.dice)(chance))

    def at(self, roll: int) -> T:
        return next(result for highest, result in self.results.items() if roll <= highest)


D3, D6, TWO_D6 = Roll(1, 3), Roll(1), Roll(2)

# The Security Value, and each subsystem.
DIFFICULTIES = {
    "easy": (Roll(1, 3, 3), Roll(1, 3, 7)),
    "average": (Roll(1, 3, 6), Roll(2, 3, 9)),
    "hard": (Roll(2, 3, 6), Roll(1, 6, 12)),
}
STEP_GAPS = {"blue": Roll(1, 3, 4), "green": Roll(1, 3, 3), "orange": Roll(1, 3, 2), "red": Roll(1, 3, 1)}

REACTIVE_WHITE = Table(1, {2: "probe", 5: "trace", 6: "tar baby"})
PROACTIVE_WHITE = Table(2, {5: "crippler", 8: "killer", 11: "scout", 12: "construct"})
REACTIVE_GRAY = Table(1, {2: "tar pit", 3: "trace+trap", 4: "probe+trap", 5: "scout+trap", 6: "construct"})
PROACTIVE_GRAY = Table(2, {5: "ripper", 8: "blaster", 11: "sparky", 12: "construct"})
BLACK = Table(2, {4: "psychotropic", 7: "lethal", 10: "non-lethal", 11: "cerebropathic", 12: "construct"})

# For each alert in turn: the table of IC that a step rolls on. Past the end, that alert is declared.
NEXT_ALERT_FROM = 8
UNTIL = {
    "passive": Table(1, {3: REACTIVE_WHITE, 5: PROACTIVE_WHITE, 7: REACTIVE_GRAY}),
    "active": Table(1, {3: PROACTIVE_WHITE, 5: REACTIVE_GRAY, 7: PROACTIVE_GRAY}),
    "shutdown": Table(1, {3: PROACTIVE_GRAY, 5: PROACTIVE_WHITE, 7: BLACK}),
}

EFFECT = Table(1, {2: "cyberphobia", 3: "frenzy", 4: "judas", 6: "positive conditioning"})
ATTRIBUTE = Table(1, {2: "bod", 3: "evasion", 5: "masking", 6: "sensor"})
TRAP = Table(2, {2: "bomb", 5: "blaster", 8: "killer", 11: "sparky", 12: "black"})
BOMB = Table(1, {4: "data bomb", 6: "pavlov"})
WORM = Table(2, {3: "crashworm", 5: "deathworm", 8: "dataworm", 10: "tapeworm", 12: "ringworm"})
WORM_RATING = Roll(1, 6, 3)

REACTIVE = ("probe", "trace", "tar baby", "tar pit")
REACTIVE_OPTION = Table(2, {4: "shield", 5: "armor", 7: "", 8: "trap", 9: "armor", 12: "shift"})
PROACTIVE_OPTION = Table(
    2,
    {3: "party cluster", 4: "expert offense", 5: "shift", 6: "cascading", 7: "", 8: "armor", 9: "shield"}
    | {10: "expert defense", 11: "trap", 12: "twice"},
)

# By the highest Security Value that uses each column.
RATING = Table(
    0,
    {
        4: Table(2, {5: 4, 8: 5, 11: 6, 12: 7}),
        7: Table(2, {5: 5, 8: 7, 11: 9, 12: 10}),
        10: Table(2, {5: 6, 8: 8, 11: 10, 12: 12}),
        24: Table(2, {5: 8, 8: 10, 11: 11, 12: 12}),
    },
)

# The points, the Mp that 2D6 is multiplied by, and the defence of each.
PAYDATA = {
    "blue": (Roll(1, 6, -1), 20, Table(1, {4: "", 6: "scramble"})),
    "green": (Roll(2, 6, -2), 15, Table(1, {2: "", 4: "scramble", 6: "bomb"})),
    "orange": (Roll(2), 10, Table(1, {1: "", 3: "scramble", 5: "bomb", 6: "worm"})),
    "red": (Roll(2, 6, 2), 5, Table(1, {2: "scramble", 4: "bomb", 6: "worm"})),
}

SURPRISE = Table(
    2,
    {2: "knowbot", 3: "teleporting", 4: "timed", 5: "bouncer", 6: "bomb", 7: "scramble", 8: "decker"}
    | {9: "worm", 10: "chokepoint", 11: "trap door", 12: "virtual host"},
)
GUARDED = {
    "bomb": Table(1, {4: "data", 6: "devices"}),
    "scramble": Table(1, {2: "", 4: "data", 6: "devices"}),
}
