"""A ruleset whose state shows what has taken effect: each gift from the GM, and each piece of news."""

import json
import sys

from jackpoint.games.scenario import Compiled
from jackpoint_rules import engine, words
from jackpoint_rules.contract import END, EXIT, GM, KEEP, PEER, RELAY, SEEN
from jackpoint_rules.menu import Menu, Refused, View
from jackpoint_rules.state import State

ROLL = 2
HOST = "The vault"

state = sys.modules["jackpoint_rules.tally"] = sys.modules[__name__]


class Run(State):
    mark = steps = total = 0

    def __init__(self):
        super().__init__()
        self.gifts, self.heard, self.loot = [], [], []


def compiled(campaign):
    header = {"format": 1, "name": "Tally", "ruleset": "tally", "campaign": campaign, "sections": [[0, 1]]}
    return Compiled(f"{json.dumps(header)}\n{json.dumps(['', '', {'host': HOST}])}\n".encode())


def start(scenario, dice):
    run = Run()
    engine.start(run, scenario, dice)
    run.mark = int("".join(str(dice.roll(1, 9)) for _ in range(8)))
    return run


def choices(run, who, path):
    return Menu(None, [])


def view(run, who):
    return View((words.NAME, ""), (words.NAME, ""), (words.NAME, run.total), (0, 0))


def apply(run, command, dice):
    """The GM's every seventh gift is refused. A roll may give loot that lasts, or news for other decks."""
    if run.over or (command[0] == GM and not command[1] % 7):
        raise Refused((words.NOT_NOW,))
    run.steps += 1
    if command[0] == GM:
        run.gifts.append(command[1])
        return [(SEEN, (words.NAME, command[1]))]
    if command[0] == PEER:
        run.heard.append(command[3])
        return []
    if command[1] == EXIT:
        run.over = True
        run.loot.append("the end")
        return [(SEEN | KEEP | END, (words.NAME, run.loot[-1]))]
    kind, roll = dice.roll(), dice.roll(1, 200)
    run.total += roll
    token = f"{run.mark}-{run.steps}-{roll}"
    run.loot += [token] * (kind == 6)
    extra = {6: [(KEEP, (words.NAME, token))], 5: [(RELAY, (words.NAME, HOST, token))]}
    return [(SEEN, (words.NAME, token)), *extra.get(kind, [])]
