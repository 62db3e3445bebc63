"""The odds, maps, fights and offers of the games that are built on the kit, as their pixels read."""

import collections
import itertools
from fractions import Fraction

import pytest

from jackpoint.games import scenario, stage
from jackpoint.games.kit.odds import at_least
from jackpoint_rules import loader
from jackpoint_rules.contract import DO, PLAYER, ROLL, SEEN
from jackpoint_rules.dice import replaying
from jackpoint_rules.kit import odds
from jackpoint_rules.kit import words as kit
from jackpoint_rules.scenes import OK
from jackpoint_rules.state import freeze, restore
from tests.support import games, laid_out, rules_server, savage, shown, sinless, sr6
from tests.support.story import Story

HOUND = {"name": "Hound", "kind": "ice", "security": 4, "hostile": True}
WASP = {"name": "Wasp", "kind": "ice", "security": 2, "hostile": True}
WATCHING = [savage.SENTINEL | {"watchful": True}]


def story(played):
    """`test_random_games.py` holds that MicroPython gives the screens the same."""
    return Story(rules_server.Server().answer, played)


@pytest.mark.parametrize(("dice", "face", "margin", "against"), [(12, 5, 0, 8), (12, 5, 1, 8), (7, 4, 3, 0)])
def test_a_pools_odds_are_the_exact_ones_to_the_nearest_percent(dice, face, margin, against):
    exact = sum(
        (at_least(hits, against, face) - at_least(hits + 1, against, face))
        * at_least(hits + margin, dice, face)
        for hits in range(against + 1)
    )
    assert odds.percent(dice, face, margin, against) == round(100 * exact)


def test_a_sinless_form_has_odds_once_its_target_is_analyzed():
    run = sinless.in_the_mall(story, nodes=[{"name": "Door", "kind": "physical", "security": 3}])
    assert shown.opened(run, "Door", "Force Access").shows("odds unknown")
    sinless.macro(run, "Door", "Analyze", successes=3)
    form = shown.opened(run, "Door", "Force Access")
    assert [form.shows(each) for each in ("BREAK IN", "Force Access", "66%")] == [True] * 3  # 42 of 64


def _totals(sides, wild):
    """Each total's chance, with a critical failure as -99."""

    def die(sides):
        return {
            aces * sides + face: Fraction(1, sides ** (aces + 1))
            for aces in range(5)
            for face in range(1, sides)
        }

    found = collections.Counter()
    for (one, first), (other, second) in itertools.product(
        die(sides).items(), (die(6) if wild else {0: 1}).items()
    ):
        found[-99 if one == other == 1 else max(one, other)] += first * second
    return found


def test_savage_odds_allow_for_aces_the_wild_die_and_the_other_sides_roll():
    porter = {"name": "Porter", "role": "utility", "hacking": "d6"}
    things = {"programs": [porter, savage.SENTINEL | {"firewall": 2}]}
    ours, theirs = _totals(8, True), _totals(6, False)
    breach = sum(chance for total, chance in ours.items() if total - 2 >= 4)
    seize = sum(ours[total] * theirs[other] for total in ours for other in theirs if total - other >= 4)
    run = savage.connected(story, **things)
    assert shown.opened(run, "Sentinel", "Break firewall").shows(f"{round(100 * breach)}%")
    assert shown.opened(run, "Porter", "Override").shows("odds unknown")
    run = savage.connected(story, house_rules={"open_numbers": True}, **things)
    assert shown.opened(run, "Porter", "Override").shows(f"{round(100 * seize)}%")


def test_sr6_has_odds_only_when_numbers_are_open():
    lock = {"name": "Lock", "rating": 4, "firewall": 4, "settings": ["SHUT", "OPEN"]}
    for is_open, expected in ((False, "odds unknown"), (True, "81%")):  # twelve dice against eight
        decker = sr6.DECKER | {"logic": 6}
        run = story(sr6.scenario(lock, decker=decker, house_rules={"open_numbers": is_open}))
        run.do("Scan", rolls=[sr6.hits(4)])
        assert shown.opened(run, "Lock", "Open").shows(expected)


def test_a_sinless_blow_is_one_page_that_says_who_hit_whom():
    run = sinless.in_the_mall(story, entities=[HOUND, WASP])
    (given,) = shown.cards(run, sinless.macro(run, "Hound", "Attack", successes=3, then=[1]))
    assert [given.shows(each) for each in ("A Hound", "You hit A", "-2", "?")] == [True] * 4
    assert given.hints == {"BACK": "Menu", "DOWN": "Foe", "OK": "AGAIN"}
    assert shown.press(run, "DOWN").rows[0].startswith("Wasp")
    again = shown.press(run, "OK", [[4], [4], [4] * 3, [1]])
    assert [card.rows[2] for card in shown.cards(run, again)] == ["You miss A", "A hit you", "B misses"]


def test_the_tv_has_the_same_letters_health_and_blows():
    run = sinless.in_the_mall(story, entities=[HOUND, WASP], house_rules={"open_numbers": True})
    events = sinless.macro(run, "Hound", "Attack", successes=3, then=[1]).events
    seen = stage.Seen([event[1] for event in events if event[0] & (SEEN | ROLL) == SEEN])
    seen.follow("sinless", run.state)
    scene = stage.scene("sinless", run.state, seen)
    assert [(foe.letter, foe.health, foe.is_target) for foe in scene.foes] == [
        ("A", (5, 10), True),
        ("B", (10, 10), False),
    ]
    assert scene.blows == [("A", False, 2)]


def test_a_benny_is_offered_on_the_result_and_only_up_spends_it():
    for key, left in (("OK", 2), ("UP", 1)):
        run = savage.connected(story, decker={"bennies": 2})
        (card,) = shown.cards(run, run.do("Hatch", "Crack", rolls=[[3, 2]]))
        assert [card.shows(each) for each in ("SHORT", "You need 4", "spend 1 of 2")] == [True] * 3
        (card,) = shown.cards(run, shown.press(run, key, [[5, 2]]))
        assert (run.state.decker.bennies, card.shows("BRICKED")) == (left, key == "UP")


def test_a_soak_is_offered_on_the_page_of_the_blow():
    run = savage.connected(story, programs=WATCHING, decker={"bennies": 1})
    first = shown.cards(run, run.do("End turn", rolls=[[4], [3, 2]]))
    assert (first[0].shows("A hit you SHAKEN"), first[-1].hints) == (True, {"UP": "Benny", "OK": "END TURN"})
    (blow,) = shown.cards(run, shown.press(run, "OK", [[4]]))
    assert (blow.shows("A hit you -1"), blow.hints) == (True, {"UP": "Soak", "OK": "TAKE IT"})
    shown.press(run, "OK")
    assert (run.state.decker.bennies, run.state.decker.wounds) == (1, 1)


def test_what_a_foe_says_on_waking_does_not_make_a_failure_look_like_a_success():
    run = savage.connected(story, programs=[savage.SENTINEL | {"says": "Halt.", "hidden": True}])
    cards = shown.cards(run, run.do("Hatch", "Crack", rolls=[[3, 2], [1]]))
    assert [card.rows[0] for card in cards if card.shows("Total 3")] == ["FAILED"]


@pytest.mark.parametrize(
    ("ruleset", "goal"), [("sr6", "Loading dock"), ("sinless", "Meridian Mall"), ("savage", "Doors")]
)
def test_the_map_is_on_the_top_menu_and_ok_goes_there(ruleset, goal):
    run = story(games.sample(ruleset))
    assert (kit.MAP,) in [row[3] for row in laid_out.choice(run.rules, run.state, ()).rows]
    chart = shown.screen(run, (kit.MAP,))
    assert (chart.selected, chart.hints["OK"]) == (f"TO {goal}", "GO THERE")
    run.call("apply", [PLAYER, *laid_out.choice(run.rules, run.state, (kit.MAP,)).press(OK)[1]], [])
    assert shown.screen(run, (kit.MAP,)).rows[0] == f"AT {goal}"


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_in_random_play_every_result_draws_and_its_buttons_are_legal_and_ok_spends_nothing(ruleset):
    rules, pressed = loader.module(f"jackpoint_rules.{ruleset}"), 0
    for seed in (1, 2, 4):
        file = scenario.compile_for_deck(games.varied(ruleset, seed)).file()
        for state, *_, events in games.wander(rules, file, seed):
            laid_out.cards(rules, state, events)
            for button, _, kind, path in () if state.over else rules.shortcuts(state, False):
                pressed += 1
                if kind != DO:
                    laid_out.scene(rules, state, path)
                    continue
                copy = restore(rules, file, games.stored(list(freeze(state))))
                rules.apply(copy, [PLAYER, *path], replaying([]))
                assert button != OK or games.luck(copy) >= min(games.luck(state), games.usual_luck(state))
    assert pressed > 50
