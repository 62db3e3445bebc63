"""The datajack as a switch, on real MicroPython, with a contact that chatters."""

import contextlib
import random

import pytest

from jackpoint.base import catalogue
from jackpoint.build import assets, firmware
from jackpoint.games.scenario import compile_for_deck
from jackpoint.rig.wired import WiredRig
from jackpoint.table.handovers import Handovers
from jackpoint_deck.buttons import BACK
from jackpoint_deck.canvas import BLANK_MS
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import advanced, ops
from jackpoint_rules.story.places import READIED
from tests.support import games, intervening, sample, shared_table
from tests.support.thumbs import Thumbs

BOARD = firmware.DEVKIT | {"datajack": [14, 0]}
PULL_MS = 1800
# Willpower meets its rating only by luck.
BLACK_IC = {
    "security": 2,
    "code": "blue",
    "sheaf": [{"step": 0, "ic": [{"type": "non-lethal", "rating": 12}]}],
}


@pytest.fixture
def deck(tmp_path):
    with contextlib.ExitStack() as stack:

        def make(board=BOARD, plugged=True):
            rig = stack.enter_context(WiredRig(tmp_path / "rig", board=board, seed=sample.SEED))
            rig.plug(plugged)
            return rig

        yield make


def in_a_host(rig, campaign, **host):
    made = shared_table.scenario("Wren", host)
    hands = sample.holding(rig, campaign, campaign.scenarios.keep(compile_for_deck(made, campaign.id)))
    sample.play(hands, f"pick {made.name}, wait 300, read")
    thumbs = Thumbs(hands)
    thumbs.do("Jack in")
    while thumbs.state.system.realm != marks.HOST:
        thumbs.do("Depot")
    return hands


def move(hands, plugged):
    hands.device.plug(plugged)
    hands.wait(700 if plugged else PULL_MS)
    hands.settle()


def commands(hands):
    """The player's, each by its verb."""
    records = hands.seat.campaign.journals.records(hands.seat.run.name)
    return [record.command[1] for record in records if record.command[0] == PLAYER]


def test_a_bouncing_contact_dumps_nobody_and_a_pull_is_the_rules_jack_out(deck, campaign):
    rig, chance = deck(), random.Random(1)
    hands = in_a_host(rig, campaign)
    before = commands(hands)
    rig.socket.rattle(3_000_000, rig.now)
    hands.wait(3100)
    for out_ms in (900, 10, 900, *(chance.randrange(20, 800) for _ in range(4))):
        rig.plug(False)
        hands.wait(out_ms)
        rig.plug(True)
        hands.wait(100)
    hands.wait(PULL_MS)
    assert commands(hands) == before
    move(hands, False)
    assert (commands(hands), hands.seat.run.state.over) == ([*before, ops.JACK_OUT], True)
    assert hands.screen.shows("Jacked out")


@pytest.mark.parametrize("game", games.SAMPLES)
def test_it_jacks_out_of_every_game_with_a_socket_that_a_plug_opens(deck, campaign, game):
    hands = sample.plug_in(deck(BOARD | {"datajack": [14, 1]}), campaign, games.source(game))
    sample.play(hands, f"pick {games.sample(game).name}, wait 600")
    move(hands, False)
    (verb,) = commands(hands)
    assert (catalogue.Catalogue(game).render((verb,)).lower(), hands.seat.run.state.over) == (
        "jack out",
        True,
    )


def test_black_ic_makes_it_a_test_and_each_pull_is_one_attempt(deck, campaign):
    hands = in_a_host(deck(), campaign, **BLACK_IC)
    thumbs = Thumbs(hands)
    while not thumbs.state.marks & marks.HOOKED:
        thumbs.do("Wait")
    thumbs.answer()
    before = commands(hands)
    move(hands, False)
    hands.wait(5000)
    assert (commands(hands), thumbs.state.over) == ([*before, advanced.TEAR_FREE], False)
    assert hands.screen.shows("Willpower")
    sample.play(hands, "read")
    thumbs.answer()
    move(hands, True)
    move(hands, False)
    assert commands(hands).count(advanced.TEAR_FREE) == 2


def test_a_pull_waits_for_a_hold_and_plugging_in_or_a_rewind_takes_it_back(deck, campaign):
    hands = in_a_host(deck(), campaign)
    before = commands(hands)

    def pull_while_held():
        intervening.do(hands, "Hold")
        sample.play(hands, "read")
        move(hands, False)
        assert (hands.screen.shows("The plug is out"), commands(hands)) == (True, before)

    def let_go():
        hands.seat.command([0])
        hands.wait(5000)

    pull_while_held()
    move(hands, True)
    let_go()
    length = hands.seat.run.length
    pull_while_held()
    Handovers(campaign).rewind(hands.seat.run.name, length, False)
    hands.wait(6000)
    assert (hands.seat.run.state.agenda, hands.seat.run.state.over) == ([], False)
    move(hands, True)
    pull_while_held()
    let_go()
    assert (commands(hands)[-1], hands.seat.run.state.over) == (ops.JACK_OUT, True)


def test_a_pull_answers_no_question_for_the_player_and_follows_the_answer(deck, campaign):
    hands = in_a_host(deck(), campaign, **BLACK_IC)
    thumbs = Thumbs(hands)
    while not thumbs.state.agenda:
        thumbs.do("Wait")
    before = commands(hands)
    move(hands, False)
    hands.wait(5000)
    assert (hands.screen.shows("The plug is out"), commands(hands)) == (True, before)
    sample.play(hands, "read, expect Your call")
    while advanced.TEAR_FREE not in commands(hands):
        sample.play(hands, "ok, read, wait 500")
    assert len(commands(hands)) >= len(before) + 2


def test_only_a_plug_that_is_seen_to_leave_the_matrix_counts(deck, campaign):
    rig = deck()
    hands = sample.plug_in(rig, campaign)
    hands.wait(600)
    home = hands.screen
    move(hands, False)
    assert hands.screen == home
    sample.play(hands, f"pick {sample.NAME}, wait {PULL_MS}, read")
    move(hands, True)
    rig.power_off()
    rig.plug(False)
    rig.power_on()
    hands.wait(2 * PULL_MS)
    assert not hands.screen.shows("Pack up")
    move(hands, True)
    move(hands, False)
    assert (hands.screen.shows("Pack up"), commands(hands)) == (True, [])


def test_a_pull_during_a_roll_follows_its_record_and_outlasts_no_power_cut(deck, campaign):
    rig = deck()
    hands = in_a_host(rig, campaign)
    before = commands(hands)
    rig.plug(False)
    hands.wait(1000)
    rig.power_off()
    rig.power_on()
    hands.wait(3 * PULL_MS)
    assert commands(hands) == before
    sample.play(hands, "read")
    move(hands, True)
    rig.plug(False)
    hands.wait(600)
    sample.play(hands, f"pick Wait, wait {2 * PULL_MS}")
    assert commands(hands) == [*before, ops.WAIT, ops.JACK_OUT]


def test_it_jacks_out_from_a_page_of_the_story_and_with_an_action_readied(deck, campaign):
    hands = in_a_host(deck(), campaign)
    intervening.do(hands, "Story, Pin, Get the door")
    sample.play(hands, "read")
    Thumbs(hands).do("Ready", "Wait")
    assert hands.seat.run.state.storyline[READIED]
    sample.play(hands, "hold ok")
    move(hands, False)
    assert (commands(hands)[-1], hands.seat.run.state.over) == (ops.JACK_OUT, True)


def test_every_row_of_sr3_that_reads_jack_out_is_a_way():
    assert set(assets.ways_to_jack_out("sr3")) == {ops.JACK_OUT, advanced.TEAR_FREE, advanced.WAKE_UP}


def test_safe_mode_ignores_the_socket(deck, campaign):
    rig = deck()
    hands = in_a_host(rig, campaign)
    name, length = hands.seat.run.name, hands.seat.run.length
    rig.power_off()
    rig.set_button(BACK, True)
    rig.power_on()
    hands.wait(2000)
    rig.set_button(BACK, False)
    move(hands, False)
    assert hands.screen.shows("Safe mode")
    sample.play(hands, f"pick Carry on, wait {2 * PULL_MS}")
    assert (hands.seat.run.name, hands.seat.run.length) == (name, length)


def test_plugging_in_wakes_a_dark_deck(deck):
    rig = deck(plugged=False)
    rig.nap_ms = 5000
    rig.run(BLANK_MS + 20_000)
    assert not any(rig.screen.pixels)
    rig.nap_ms = 0
    rig.plug(True)
    rig.run(5500)  # the last long nap has yet to end
    assert rig.screen.shows("Practice run")
