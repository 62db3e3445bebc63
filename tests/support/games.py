"""The samples of the rulesets that are built on the kit, and random play of them."""

import json
import random
import re
from pathlib import Path

import pytest

from jackpoint.base.model import LONGEST_NAME, LONGEST_ON_A_DECK
from jackpoint.games import scenario
from jackpoint.games.savage.vocabulary import EDGES
from jackpoint.games.sinless.stock import ICE
from jackpoint.games.sinless.vocabulary import PROGRAMS, WAYS_IN
from jackpoint.games.sr6 import vocabulary as sr6
from jackpoint_rules.contract import GM, PLAYER
from jackpoint_rules.dice import Dice, replaying
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import stats
from jackpoint_rules.state import freeze
from tests.support.wanderer import random_command

SAMPLES = {"sr6": "night-market", "sinless": "mall-dive", "savage": "cold-hulk"}


def source(ruleset):
    return (scenario.SAMPLES / f"{SAMPLES[ruleset]}.toml").read_text()


def basic(ruleset, suffix="toml"):
    """A sample as it is in format 2, without the full rules."""
    return (Path(__file__).with_name("basic") / f"{SAMPLES[ruleset]}.{suffix}").read_text()


def script(ruleset):
    return (scenario.SAMPLES / f"{SAMPLES[ruleset]}.script").read_text()


def sample(ruleset):
    return scenario.parse(source(ruleset), ruleset)


def stored(value):
    return json.loads(json.dumps(value))


def varied(ruleset, seed):
    made = sample(ruleset)
    made.house_rules.real_dice, made.house_rules.open_numbers = seed % 3 == 1, seed % 5 == 2
    if ruleset == "sinless":
        made.decker.connection = list(WAYS_IN)[seed % 4]
    return _with_everything(made) if ruleset in _EVERYTHING and seed % 4 > 1 else made


def _all_of_sinless(data):
    software = [{"name": name, "rating": 4} for name in PROGRAMS]
    data["decker"] |= {"deck": "Royal Durandal", "hacking_program": 6, "software": software, "threads": 19}
    data["hosts"][0]["entities"] += [{"name": name.title(), "ice": name} for name in list(ICE)[1:]]
    data["hosts"][0]["entities"][2]["shields"] = "Wasps"
    data["hosts"][0]["entities"][0] |= {"de_rez": True}
    data["hosts"][0]["nodes"] += [{"name": "Door camera", "kind": "physical", "camera": True}]


def _all_of_savage(data):
    data["decker"]["edges"] = [edge for edge in EDGES if edge not in ("hesitant", "quick")]
    doors = data["networks"][0]
    doors["rivals"] = [{"name": "Stoker", "wild_card": True, "watchful": True, "edges": ["hesitant"]}]
    doors["systems"][2] |= {"task": "difficult"}


def _all_of_sr6(data):
    """The arcade is open to the decker from the start. Under a house rule they are a technomancer."""
    arcade = data["hosts"][0]
    arcade |= {"access": "user", "signal": {"cable": True}, "personas": 4, "rating": 4}
    arcade["ic"] += [kind for kind in sr6.IC if kind not in ("killer", "track")]
    arcade["spiders"][0] |= {"responds": 1}
    arcade["sprites"] = [{"name": "Imp", "type": "crack", "responds": 0}]
    data["decker"]["programs"] = list(sr6.PROGRAMS)[::-1]
    if data.get("house_rules"):
        sprites = [{"type": kind, "tasks": 9} for kind in sr6.SPRITES]
        data["decker"] |= {"resonance": 6, "tasking": 6, "forms": list(sr6.FORMS), "sprites": sprites}
        data["decker"] |= {"programs": [], "arrangement": []}


_EVERYTHING = {"sr6": _all_of_sr6, "sinless": _all_of_sinless, "savage": _all_of_savage}


def _with_everything(made):
    """All the rules that the sample does without, near its start."""
    data = made.written()
    _EVERYTHING[made.ruleset](data)
    return scenario.check(data, made.ruleset)


def luck(state):
    """What the player has left to spend on a roll."""
    return sum(getattr(state.decker, name, 0) for name in ("bennies", "kismet", "edge"))


def usual_luck(state):
    """In SR6, Edge over the attribute goes with an encounter's end."""
    return persona.stat(state, state.decker, stats.EDGE) if hasattr(state.decker, "edge") else luck(state)


def with_longest_names(made):
    """Each name, wherever it is used, gains an accent and fills the deck's line."""
    text = json.dumps(made.written())
    for name in set(re.findall(r'"name": "([^"]+)"', text)) - PROGRAMS.keys():
        longest = LONGEST_ON_A_DECK if name.isupper() else LONGEST_NAME  # a device's setting is in capitals
        text = text.replace(f'"{name}"', f'"{name} {"Éléonore Wüstenhöfer"[: longest - len(name) - 1]}"')
    return scenario.check(json.loads(text), made.ruleset)


def wander(rules, file, seed, steps=70):
    """Gives the state after each command, a snapshot from before it, and what the command did."""
    chance = random.Random(seed)
    state = rules.start(file, replaying([]))
    for step in range(steps + 50):
        who = GM if step < steps and chance.random() < 0.25 * (seed % 2) else PLAYER
        walks = (random_command(rules, state, chance, who, leaving=step >= steps) for _ in range(20))
        command = next(filter(None, walks))  # all but the end of a long menu may be barred
        before, dice = stored(list(freeze(state))), Dice(lambda sides: chance.randint(1, sides))
        yield state, before, command, dice, stored(rules.apply(state, command, dice))
        if state.over:
            return
    pytest.fail("the run could not be ended")
