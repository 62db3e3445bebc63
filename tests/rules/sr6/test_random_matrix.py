"""Random play of the full rules, from the thick of things and under any house rules."""

import random

import pytest

from jackpoint.games.scenario import compile_for_deck
from jackpoint.games.sr6 import odds as exact
from jackpoint.games.sr6 import vocabulary
from jackpoint.games.sr6.house_rules import HouseRules
from jackpoint_rules import sr6
from jackpoint_rules.contract import GM, PLAYER
from jackpoint_rules.dice import Dice, replaying
from jackpoint_rules.kit import odds
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import news
from jackpoint_rules.state import freeze, restore
from tests.support.games import stored
from tests.support.sr6_matrix import KIOSK, VAULT, scenario
from tests.support.wanderer import random_command

SWITCHES = [key for key, field in HouseRules.model_fields.items() if field.default is False]


def thick_of_it(chance):
    def guards(number):
        tactic = chance.choice(("attack", "trace", "tarpit"))
        spider = {"name": f"Ng {number}", "responds": chance.randrange(3), "tactic": tactic, "silent": True}
        return {"spiders": [spider], "sprites": [{"name": f"Imp {number}", "type": "fault", "level": 2}]}

    moth = dict.fromkeys(("cracking", "electronics", "willpower", "body"), 10) | {
        "edge": 7,
        "arrangement": [],
    }
    if chance.random() < 0.4:
        sprites = [{"type": kind, "tasks": 9} for kind in vocabulary.SPRITES]
        moth |= {"resonance": 6, "tasking": 9, "forms": list(vocabulary.FORMS), "sprites": sprites}
    else:
        moth |= {"deck": "Fairlight Excalibur", "programs": chance.sample(list(vocabulary.PROGRAMS), 16)}
    file = {"name": "Safe", "encryption": 1, "bomb": 1, "bomb_erases": True, "signature": True}
    vault = {"rating": 3, "firewall": 3, "patrols": 2, "personas": 6, "signal": {"cable": True}} | guards(1)
    vault |= {"access": chance.choice(("user", "admin")), "ic": chance.sample(list(vocabulary.IC), 6)}
    vault["icons"] = [*VAULT["icons"], file, {"name": "Needle", "buried": True}]
    inner = {"name": "Annex", "rating": 1, "within": "Vault", "guarded": True, "signal": {"cable": True}}
    van = KIOSK | {"adapted": True, "signal": {"cable": True}, "settings": ["ON", "OFF"]} | guards(2)
    goals = [{"text": "Job", chance.choice(("got", "erased")): chance.choice(("Safe", "Needle"))}]
    goals += [{"text": "Loop", "set": {"Camera": "LOOPED"}}, {"text": "Win", "crashed": "Ng 1"}]
    triggers = [{"when": {"found": "Safe"}, "alert": chance.choice(("spotted", "alarm"))}]
    house = {key: chance.random() < 0.3 for key in SWITCHES}
    searches = [{"name": "Rumour", "threshold": 9, "result": "True."}]
    more = {"goals": chance.sample(goals, 3), "triggers": triggers, "searches": searches}
    return scenario(moth | {"control_rig": True}, vault, [van], [inner], house, **more)


def play(seed, steps=90):
    """Gives the words of all its events."""
    chance = random.Random(seed)
    compiled, heard = compile_for_deck(thick_of_it(chance)), set()
    file, text = compiled.file(), compiled.text()
    run = sr6.start(file, replaying([]))
    for _ in range(steps):
        who = GM if chance.random() < 0.15 * (seed % 2) else PLAYER
        command = random_command(sr6, run, chance, who, evenly=chance.random() < 0.5)
        if run.agenda and who == run.agenda[0][0] and isinstance(run.agenda[0][2], list):
            command = [who, chance.randrange(len(run.agenda[0][2]))]  # the wanderer never gives answer 1
        if not command:
            continue
        again, dice = (
            restore(sr6, file, stored(list(freeze(run)))),
            Dice(lambda sides: chance.randint(1, sides)),
        )
        events = stored(sr6.apply(run, command, dice))
        assert stored(sr6.apply(again, command, replaying(dice.faces))) == events
        assert not [line for line in (text.render(event[1]) for event in events) if "{" in line]
        heard |= {event[1][0] for event in events}
        if run.over:
            break
        decker = run.decker
        assert 0 <= decker.edge <= marks.MOST_EDGE
        assert all(foe.marks & marks.KNOWN for foe in persona.foes(run))
        assert run.agenda or decker.overwatch < marks.CONVERGENCE
        assert sr6.view(run, GM).panels
    return heard


def test_every_step_replays_from_a_snapshot_and_the_runs_reach_far():
    heard = set().union(*map(play, range(24)))
    assert {news.LAUNCHES, news.COMES, news.BLOW, news.DEALT, news.LINK_LOCKS, news.CRASHES} < heard


@pytest.mark.parametrize("dice", [0, 1, 7, 12, 45])
def test_the_decks_whole_number_odds_are_within_a_point_of_the_exact_ones(dice):
    for against, margin in ((0, 0), (0, 4), (1, 0), (8, 1), (30, 0)):
        assert odds.percent(dice, 5, margin, against) == pytest.approx(
            100 * exact.opposed(dice, against, margin), abs=1
        )
