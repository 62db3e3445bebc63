"""Two states that differ only in secrets give the player the same menus, refusals and screens."""

import random

import pytest

from jackpoint_rules import sr3
from jackpoint_rules.contract import OPEN, OPEN_TARGET, PLAYER, ROLL, SEEN
from jackpoint_rules.dice import Dice, replaying
from jackpoint_rules.menu import Refused
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import verbs
from jackpoint_rules.sr3.player import chart, fight, heat, next_step, odds
from jackpoint_rules.sr3.words import menus
from jackpoint_rules.state import freeze, restore
from tests.support import laid_out, worlds
from tests.support import sr3 as plain
from tests.support.twins import twin
from tests.support.wanderer import every_menu, random_command
from tests.support.wandering import Wander, stored

VERBS = sorted(
    row.word for aim in range(marks.SELF + 1) for row in verbs.table_for(aim).TABLE if row.on == aim
)


def copy(state):
    return restore(sr3, state.scenario, stored(list(freeze(state))))


def moments(seed):
    """States along a random run with secrets."""
    described = worlds.with_karma(seed) if seed % 2 else worlds.described(seed)
    described["house_rules"] |= {"open_numbers": False, "real_dice": False}
    deck = Wander(worlds.Scenario.model_validate(described), seed, replayed=0)
    while not deck.state.over and len(deck.steps) < 60:
        if len(deck.steps) % 6 == 3:
            yield copy(deck.state)
        deck.step()


def screens(state, path=()):
    """Every menu, with all that the deck draws it from."""
    menu = sr3.choices(state, PLAYER, path)
    rows = menu.rows[:]
    found = {path: (menu.title, sr3.present(state, path, menu), menu.rows, rows, menu.dial)}
    for row in menu.rows:
        found |= screens(state, row[3]) if row[0] == OPEN else {}
    return found


def known(state, shown):
    """What the rules give a screen besides its menus."""
    forms = [(*path, 0) for path, (_, _, _, _, dial) in shown.items() if dial and path]
    rest = fight.foes(state, "ABCDEFGH"), fight.again(state), heat.known(state), next_step.row(state)
    return chart.known(state), rest, [odds.percent(state, path) for path in forms]


def answer(state, path):
    try:
        menu = sr3.choices(state, PLAYER, path)
    except Refused as refusal:
        return refusal.args[0]
    return menu.title, menu.rows, menu.dial


@pytest.mark.parametrize("seed", range(12))
def test_twins_have_the_same_screens_header_and_refusals(seed):
    chance = random.Random(seed)
    for state in moments(seed):
        other = twin(state, chance)
        shown = screens(state)
        assert screens(other) == shown
        assert known(other, shown) == known(state, shown)
        assert vars(sr3.view(other, PLAYER)) == vars(sr3.view(state, PLAYER))
        guesses = [(verb, chance.randint(0, 4)) for verb in chance.sample(VERBS, 30)]
        guesses += [(menus.THING, kind, place) for kind in range(marks.USER + 1) for place in (0, 2, 5)]
        assert [answer(other, path) for path in guesses] == [answer(state, path) for path in guesses]


@pytest.mark.parametrize("seed", range(6))
def test_twins_have_the_same_pixels_in_their_menus_and_in_the_cards_of_their_last_result(seed):
    chance, drawn = random.Random(seed), 0
    described = worlds.with_karma(seed)
    described["house_rules"] |= {"open_numbers": False, "real_dice": False}
    deck = Wander(worlds.Scenario.model_validate(described), seed, replayed=0)
    state = copy(deck.state)
    for step in range(40):
        command = random_command(sr3, state, chance)
        events = command and sr3.apply(state, command, Dice(lambda sides: chance.randint(1, sides)))
        if state.over or not command:
            break
        other = twin(state, chance)
        unearned = [_with_another_target(event) for event in events if event[0] & SEEN]
        assert laid_out.cards(sr3, other, unearned) == laid_out.cards(sr3, state, events)
        paths = list(every_menu(sr3, state)) if step % 4 == 0 else []
        for path in (
            paths[:1] + chance.sample(paths, min(4, len(paths))) + [p for p in paths if menus.MAP in p]
        ):
            assert laid_out.screens(sr3, other, path) == laid_out.screens(sr3, state, path)
            drawn += 1
    assert drawn > 5


def _with_another_target(event):
    is_secret = event[0] & ROLL and not event[0] & OPEN_TARGET
    return (*event[:3], event[3] + 3, event[4] + 1, []) if is_secret else event


def _shown_target(state, command):
    """That of the roll which the command makes at once, if the player sees it."""
    for event in sr3.apply(copy(state), command, replaying([])):
        if event[0] & ROLL and event[1] == (command[1],):
            return event[0] & (SEEN | OPEN_TARGET) == SEEN | OPEN_TARGET and (event[3], event[5])
    return None


def test_a_roll_shows_its_target_only_if_that_is_the_same_for_a_twin():
    chance, shown = random.Random(1), 0
    for moment in (state for seed in range(12) for state in moments(seed) if not state.agenda):
        moment.system.seen = [rating * chance.randint(0, 1) for rating in moment.system.ratings] or [0] * 6
        moment.free, moment.simple = 1, 2
        other = twin(moment, chance)
        for _ in range(8):
            command = random_command(sr3, moment, chance, evenly=True)
            if command and verbs.look_up(command[1]):
                targets = _shown_target(moment, command), _shown_target(other, command)
                assert None in targets or targets[0] == targets[1]
                shown += bool(targets[0])
    assert shown > 20


def test_two_hosts_that_differ_in_secrets_look_the_same_from_inside(story):
    ledger = {"name": "Ledger", "size": 9, "known": True, "scramble": 2}
    seen = {"data": [ledger, {"name": "Plans", "size": 5}]}
    other = {"code": "red", "security": 12, "files": 14, "alert": "passive", "tally": 5}
    other["sheaf"] = [{"step": 9, "ic": [{"type": "probe", "rating": 9}]}]
    other["data"] = [
        {"name": "Hidden", "size": 1, "briefed": False},
        {"name": "Plans", "size": 700, "scramble": 9},
    ]
    other["data"].append(ledger | {"scramble": 8, "paydata": 4, "bomb": {"rating": 5}})
    other |= {"users": [{"name": "Clerk"}], "trap_doors": [{"to": "Region"}]}
    first, second = (
        every_menu(sr3, plain.inside(story(plain.scenario(host))).state) for host in (seen, other)
    )
    assert first == second
