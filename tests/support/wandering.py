"""Random SR3 runs, checked at every step. The tests play a share, and the soak thousands."""

import collections
import json
import random
from dataclasses import dataclass

from jackpoint.base.catalogue import Catalogue
from jackpoint.games.scenario import compile_for_deck
from jackpoint_rules import sr3
from jackpoint_rules.contract import DO, END, EXIT, GM, OPEN, PEER, PLAYER, RELAY
from jackpoint_rules.dice import Dice, replaying
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import verbs
from jackpoint_rules.state import freeze, restore
from tests.support.wanderer import random_command

TEXT = Catalogue("sr3")
STEPS_TO_LEAVE = 400


@dataclass
class Step:
    before: list
    command: list
    faces: list
    events: list


def stored(value):
    return json.loads(json.dumps(value))


def _verbs(state, path=()):
    """The rows for every verb that the menus offer now, and for the player's settings."""
    for row in sr3.choices(state, PLAYER, path).rows:
        if row[0] == DO or (row[0] == OPEN and verbs.look_up(row[3][0])):
            yield row
        elif row[0] == OPEN and row[3] != (EXIT,):
            yield from _verbs(state, row[3])


class Wander:
    """One deck's run. `tried` counts verbs over many runs, and the player leans to the rarest."""

    def __init__(self, scenario, seed, tried=None, replayed=0.25):
        self.file = compile_for_deck(scenario).file()
        self.chance = random.Random(seed)
        self.state = sr3.start(self.file, replaying([]))
        self.tried = collections.Counter() if tried is None else tried
        self.replayed = replayed
        self.steps = []

    def _curious(self):
        """Any verb on any menu, leaning to those that have been picked least."""
        offered = {}
        for row in _verbs(self.state):
            offered.setdefault(row[3][0], []).append(row)
        if not offered:
            return None
        [verb] = self.chance.choices(list(offered), [(1 + self.tried[verb]) ** -3 for verb in offered])
        self.tried[verb] += 1
        kind, _, _, path = self.chance.choice(offered[verb])
        dial = kind == OPEN and sr3.choices(self.state, PLAYER, path).dial
        return [PLAYER, *path, *([self.chance.randint(dial[1], dial[2])] if dial else [])]

    def _leaving(self):
        way_out = random_command(sr3, self.state, self.chance, leaving=True)
        command = way_out or random_command(sr3, self.state, self.chance, evenly=True)
        assert command, "a dead end"
        return command

    def play(self, command):
        state, chance = self.state, self.chance
        before = stored(list(freeze(state))) if chance.random() < self.replayed else None
        dice = Dice(lambda sides: chance.randint(1, sides))
        events = stored(sr3.apply(state, command, dice))
        self.steps.append(Step(before, command, dice.faces, events))
        assert all("{" not in TEXT.render(event[1]) for event in events)
        assert state.over == any(event[0] & END for event in events)
        assert not state.over or (events[-1][0] & END and not state.agenda)
        assert state.pool >= 0
        if before:
            again = restore(sr3, self.file, before)
            assert stored(sr3.apply(again, command, replaying(dice.faces))) == events
            assert stored(list(freeze(again))) == stored(list(freeze(state)))
        return events

    def step(self, leaving=False):
        if leaving:
            return self.play(self._leaving())
        gm = self.chance.random() < (0.5 if self.state.agenda and self.state.agenda[0][0] == GM else 0.02)
        command = random_command(sr3, self.state, self.chance, GM, evenly=True) if gm else None
        curiosity = 0 if self.state.agenda else 0.6 if self.state.system.realm == marks.HOST else 0.1
        if not command and self.chance.random() < curiosity:
            command = self._curious()
        return self.play(command or random_command(sr3, self.state, self.chance) or self._leaving())


def wander(decks, steps):
    """Play the decks in turn, with what they relay to each other, and then end every run."""
    for count in range(steps + STEPS_TO_LEAVE):
        for deck in decks:
            news = [] if deck.state.over else [(deck, deck.step(leaving=count >= steps))]
            while news:
                sender, events = news.pop(0)
                for event in events:
                    others = [each for each in decks if each is not sender and event[0] & RELAY]
                    news += [(each, each.play([PEER, *event[1]])) for each in others if not each.state.over]
        if all(deck.state.over for deck in decks):
            return decks
    raise AssertionError("the run could not be ended")
