"""The forms, fights and offers of scenario format 3, in each of the three games, as their pixels read."""

import random

import pytest

from jackpoint.games import scenario, stage
from jackpoint.games.kit.odds import at_least
from jackpoint_rules import loader
from jackpoint_rules.contract import DO, GM, OPEN, PLAYER, ROLL, SEEN
from jackpoint_rules.dice import Dice, replaying
from jackpoint_rules.scenes import OK
from jackpoint_rules.story.words import JOB_DONE
from tests.support import games, laid_out, rules_server, savage, shown, sinless, sr6_matrix
from tests.support.story import Story

WASPS = {"name": "Wasps", "ice": "wasps", "hostile": True}


def story(played):
    return Story(rules_server.Server().answer, played)


def on_the_tv(ruleset, run, outcome):
    seen = stage.Seen([event[1] for event in outcome.events if event[0] & (SEEN | ROLL) == SEEN])
    seen.follow(ruleset, run.state)
    return stage.scene(ruleset, run.state, seen)


def test_an_sr6_form_has_each_way_to_roll_with_its_odds_and_no_odds_that_would_tell_a_secret():
    run = sr6_matrix.inside(story, house={"open_numbers": True}, moth={"programs": ["overclock"]})
    plain, overclocked, bought = (shown.screen(run, run.command("Ledger", "Copy")[1:-1], n) for n in range(3))
    theirs = [at_least(hits, 11, 5) - at_least(hits + 1, 11, 5) for hits in range(12)]  # rating 4, Firewall 7
    rolled = sum(chance * at_least(hits, 11, 5) for hits, chance in enumerate(theirs))
    assert (plain.shows(f"{round(100 * rolled)}%"), plain.hints["UP/DOWN"]) == (True, "Pick <11>")
    assert (overclocked.shows("Overclock"), overclocked.hints["UP/DOWN"]) == (True, "Pick <13>")
    assert (bought.shows("Buy hits: 2"), bought.shows(f"{round(100 * sum(theirs[:3]))}%")) == (True, True)
    assert shown.opened(sr6_matrix.inside(story), "Ledger", "Copy").shows("odds unknown")


@pytest.mark.parametrize(("key", "left"), [("OK", 3), ("UP", 2)])
def test_edge_is_offered_on_the_result_and_only_up_spends_it(key, left):
    run = sr6_matrix.inside(story, offers=True)
    (card,) = shown.cards(run, run.do("Ledger", "Copy", rolls=sr6_matrix.rolls(2, 3)))
    assert [card.shows(each) for each in ("SHORT", "1 short", "Edge: spend 1 of 3")] == [True] * 3
    after = shown.cards(run, shown.press(run, key, [[2]]))
    assert (run.state.decker.edge, after[0].shows("COPIED")) == (left, key == "UP")


@pytest.mark.parametrize(("key", "left"), [("OK", 2), ("UP", 1)])
def test_so_is_kismet(key, left):
    run = sinless.dive(story, kismet=2, decker={"focus": 6})
    (card,) = shown.cards(run, sinless.attempt(run, "Mall", "Map", successes=0))
    assert card.shows("Kismet: spend 1 of 2")
    after = shown.cards(run, shown.press(run, key, [[4]]))
    assert (run.state.decker.kismet, after[0].rows[0]) == (left, "MAPPED" if key == "UP" else "FAILED")


@pytest.mark.parametrize(("key", "left", "card"), [("OK", 3, "4d"), ("UP", 2, "Qs")])
def test_so_is_a_benny_for_another_card(key, left, card):
    run = savage.in_full(story, decker={"bennies": 3}, programs=[savage.WATCHING])
    offer = shown.cards(run, run.do("End turn", rolls=savage.deal(run, "9c", "4d")))[-1]
    assert (offer.shows("BAD CARD"), offer.hints["UP"]) == (True, "Draw")
    shown.press(run, key, savage.deal(run, "Qs") if key == "UP" else [])
    assert shown.screen(run, ()).rows[1].endswith(f"{left} {card}")


def test_an_sr6_fight_is_one_page_a_blow_with_the_same_letters_on_the_tv():
    run = sr6_matrix.fight(story, "killer", "acid")
    outcome = run.do("Killer", "Data Spike", rolls=sr6_matrix.rolls(4, 1, 0))
    (given,) = shown.cards(run, outcome)
    assert [given.shows(each) for each in ("A Killer", "You hit A", "-6")] == [True] * 3  # 5 / 2 and 3 net
    scene = on_the_tv("sr6", run, outcome)
    assert ([(foe.letter, foe.is_target) for foe in scene.foes], scene.blows) == (
        [("A", True), ("B", False)],
        [("A", False, 6)],
    )
    taken = shown.cards(run, sr6_matrix.their_turn(run, 0, 3, 0, 4, 1))
    assert [card.rows[2] for card in taken] == ["A hit you", "B misses"]
    assert taken[-1].hints == {"BACK": "Menu", "DOWN": "Foe", "OK": "AGAIN"}


def test_an_sr6_foe_with_a_name_has_it_on_its_tab_and_its_miss_is_nothing_to_take():
    run = sr6_matrix.fight(story, {"type": "killer", "name": "Yard dog"}, "acid")
    missed, _ = shown.cards(run, sr6_matrix.their_turn(run, 4, 1, 4, 1))
    assert (missed.rows[0][:10], missed.rows[2], missed.hints["OK"]) == ("A Yard dog", "A misses", "More")


def test_a_bombs_damage_is_not_shown_as_a_failure_of_what_set_it_off():
    run = sr6_matrix.inside(story, vault={"icons": [{"name": "Ledger", "bomb": 3}]})
    cards = shown.cards(run, run.do("Ledger", "Copy", rolls=sr6_matrix.rolls(1, 0, 2)))
    assert [card.rows[0] for card in cards if card.shows("for 4")] == ["HURT"]


def _arrivals(run, outcome):
    return [laid_out.emblem(card) for card in shown.cards(run, outcome) if card.shows("YOU ARE IN")]


@pytest.mark.parametrize(("chosen", "drawn"), [(None, "market"), ("orbit", "orbit")])
def test_a_place_has_the_emblem_that_it_is_given_or_else_the_one_for_its_name(chosen, drawn):
    run = story(savage.scenario(top={"format": 3}, name="Mall", emblem=chosen))
    assert _arrivals(run, run.do("Mall", "Connect")) == [drawn]
    run = story(sinless.scenario(top={"format": 3}, emblem=chosen))
    assert _arrivals(run, run.do("Mall", "Connect")) == [drawn]
    first = {"name": "Annex", "areas": [{"name": "Mall", "emblem": "crime"}]}
    areas = [{"name": "Lobby"}, {"name": "Mall", "emblem": chosen}]
    run = sr6_matrix.inside(story, vault={"areas": areas}, others=[first])
    assert _arrivals(run, run.do("Move", "Mall")) == [drawn]


def test_ok_defends_in_sinless_only_after_a_page_that_says_against_what_and_with_how_many_dice():
    run = sinless.dive(story, entities=[WASPS])
    warning = shown.cards(run, run.do("End turn", rolls=[sinless.hits(0), sinless.hits(4)]))[-1]
    assert (warning.shows("WASPS"), warning.shows("4 to beat"), warning.hints["OK"]) == (
        True,
        True,
        "DEFEND: 6",
    )
    outcome = shown.press(run, "OK", [sinless.hits(4)])
    assert (len(outcome.events[0][2]), shown.cards(run, outcome)[0].rows[2]) == (6, "A misses")


def test_what_a_savage_run_leaves_is_not_taken_for_part_of_the_blow_that_ends_it():
    run = savage.fighting(story, decker={"wounds": 3})
    for _ in range(3):
        run.do("System", "Hatch", "bricked", who=GM)
    run.do("Shaken", who=GM)
    cards = shown.cards(run, run.do("End turn", rolls=[[9]]))
    assert (cards[0].rows[2], any(card.shows("Hatch is bricked") for card in cards)) == ("A hit you", True)


def _only_ok(rules, file, seed):
    chance, state = random.Random(seed), rules.start(file, replaying([]))
    for _ in range(200):
        offered = [each[2:] for each in rules.shortcuts(state, False) if each[0] == OK]
        kind, path = offered[0] if offered else (OPEN, ())
        while kind == OPEN:
            kind, path = laid_out.choice(rules, state, path).press(OK)
        if kind != DO:
            break
        events = rules.apply(state, [PLAYER, *path], Dice(lambda sides: chance.randint(1, sides)))
        if state.over:
            return any(event[1][0] == JOB_DONE for event in events)
    return False


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_a_player_who_presses_nothing_but_ok_mostly_finishes_the_samples_job(ruleset):
    rules = loader.module(f"jackpoint_rules.{ruleset}")
    file = scenario.compile_for_deck(games.sample(ruleset)).file()
    assert sum(_only_ok(rules, file, seed) for seed in range(4)) >= 3
