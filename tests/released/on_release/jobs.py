"""Writes runs for the player, from the release's own samples and generators. It runs on the release alone.

jobs.py NUMBER...
"""

import json
import sys

from jackpoint.prep import scenario

from tests.support import games, heaviest, largest, worlds

GAMES = ("sr3", "sr6", "sr3", "sinless", "sr3", "savage", "sr3", "sr3")


def sections(made):
    file = scenario.compile_for_deck(made).file()
    return [list(file.section(number)) for number in range(len(file.sections))]


def sr3(seed):
    if seed % 25 == 4:
        return [scenario.read(scenario.SAMPLE)]
    if seed % 50 == 6:
        return [scenario.check(heaviest.described(full=seed % 100 == 6), "heaviest")]
    world = worlds.described(seed)
    if seed % 5:
        return [scenario.check(world, "world")]
    second = world | {"decker": worlds.described(seed + 1)["decker"] | {"name": "Rook"}}
    return [scenario.check(each, "world") for each in (world, second)]


def on_the_kit(game, seed):
    if seed % 16 == 7:
        made = scenario.parse(largest.source(game), game)
        made.house_rules.real_dice = seed % 3 == 1
        return [made]
    return [games.varied(game, seed)]


def job(number):
    game = GAMES[number % len(GAMES)]
    made = sr3(number) if game == "sr3" else on_the_kit(game, number // len(GAMES))
    return {"game": game, "seed": number, "steps": 120, "scenarios": [sections(each) for each in made]}


if __name__ == "__main__":
    for number in sys.argv[1:]:
        print(json.dumps(job(int(number)), separators=(",", ":")))
