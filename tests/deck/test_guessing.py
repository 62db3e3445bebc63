"""A board works out the next screen ahead of the press. The virtual deck never does, and must look alike."""

import random

import pytest

from jackpoint.build import firmware
from jackpoint.campaign.store import Campaign
from jackpoint.games import scenario
from jackpoint.rig import memory
from jackpoint.rig.rig import Rig
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint.virtual.panel import Panel
from jackpoint_deck.buttons import BACK, DOWN, OK, UP
from jackpoint_deck.oled import Oled
from jackpoint_rules import loader
from jackpoint_rules.contract import PLAYER
from jackpoint_rules.state import Part
from tests.support import board_program, games, intervening, laid_out, sample, worlds
from tests.support.wanderer import every_menu

SOURCES = {"sr3": sample.SOURCE, **{game: games.source(game) for game in games.SAMPLES}}
_A_LOOK_MS = 400


def _at_the_first_menu(hands, name="Cold Storage"):
    sample.play(hands, f"pick {name}, read")
    hands.wait(_A_LOOK_MS)
    return hands


@pytest.mark.parametrize("game", SOURCES)
def test_random_presses_show_what_they_show_on_a_deck_that_never_guesses(tmp_path, board_heap, game):
    chance = random.Random(game)
    buttons = chance.choices((OK, DOWN, UP, BACK), (10, 5, 2, 3), k=90)

    def shown(device, folder):
        with Campaign.create(tmp_path / folder, "Test") as campaign:
            hands, screens = sample.plug_in(device, campaign, SOURCES[game]), []
            for button in (OK, *buttons):
                hands.press(button)
                hands.wait(2 * _A_LOOK_MS)
                screens.append(device.panel.pixels())
            return screens, hands.seat.run.length

    with Rig(tmp_path / "rig", seed=sample.SEED, memory=memory.ESP32) as rig:
        screens, records = shown(rig, "one")
    assert (screens, records) == shown(VirtualDeck(tmp_path / "deck", sample.SEED), "other")
    assert records > 3


def _read_before_the_screen(rig, button):
    """The bytes of flash that a press takes to change the panel."""
    before, read = rig.panel.pixels(), rig.flash.read_bytes
    rig.set_button(button, True)
    if button == OK:  # which acts when it is let go
        rig.run(60)
        read = rig.flash.read_bytes
        rig.set_button(OK, False)
    while rig.panel.pixels() == before:
        rig.step()
    read = rig.flash.read_bytes - read
    rig.run(60)
    if button != OK:
        rig.set_button(button, False)
    Hands(rig).wait(2 * _A_LOOK_MS)
    return read


def test_a_move_a_menu_and_the_way_back_are_shown_without_reading_the_flash(tmp_path, board_heap):
    with Rig(tmp_path, seed=sample.SEED, memory=memory.ESP32) as rig:
        _at_the_first_menu(Hands(rig), "Practice")
        assert [_read_before_the_screen(rig, button) for button in (DOWN, DOWN, UP, BACK, OK)] == [0] * 5


def test_a_guess_does_not_outlast_what_the_gm_does(tmp_path, campaign, board_heap):
    with Rig(tmp_path / "rig", seed=sample.SEED, memory=memory.ESP32) as rig:
        hands = sample.plug_in(rig, campaign)
        sample.play(hands, sample.TO_THE_HOST)
        assert hands.point_at("This system")
        hands.wait(_A_LOOK_MS)
        calm = hands.screen.rows[:2]
        intervening.do(hands, "set, system, alert, active")
        hands.wait(1000)
        sample.play(hands, "read")
        hands.press(DOWN)
        assert hands.screen.rows[:2] != calm


def test_a_scenario_that_arrives_while_an_ending_is_read_is_on_the_menu_after_it(
    tmp_path, campaign, board_heap
):
    with Rig(tmp_path / "rig", seed=sample.SEED, memory=memory.ESP32) as rig:
        hands = sample.plug_in(rig, campaign)
        sample.play(hands, "pick Cold Storage, read, hold jack, pick Jack out|Pack up, ok, wait 3000")
        assert hands.screen.cursor is None
        name = sample.send(hands, campaign, SOURCES["sr6"])
        hands.press(BACK)
        sample.play(hands, "read")
        assert hands.screen.shows(name)


_INTERRUPTED_AT_EVERY_POINT = """
import json
from jackpoint_deck.board import esp32
from jackpoint_rules.state import freeze
deck = esp32.assemble()
def wait(ticks):
    for _ in range(ticks):
        deck.tick(30)
        while deck.tick(0): pass
def press(button):
    deck.buttons.read = lambda: button
    wait(3)
    deck.buttons.read = lambda: 0
    wait(50)
def standing():
    state = json.dumps(list(freeze(deck.store.game.state)))
    return state, bytes(deck.canvas.display.buffer), deck.navigator.screen, deck.navigator.canvas
wait(100)
press(4)
while deck.navigator.screen is not deck.navigator.choice:
    press(8)
before, stops = standing(), 0
while True:
    deck.navigator.draw(True)
    loader.tidy(1 << 20)
    levels = [0] * (stops + 2) + [16]
    deck.buttons.read = lambda: levels.pop(0) if levels and deck.navigator.canvas is not deck.canvas else 0
    wait(4)
    if levels:
        break
    stops += 1
    assert standing() == before
say(stops)
"""


def test_a_guess_that_is_interrupted_at_any_point_leaves_no_trace(tmp_path, board_heap):
    (stops,) = board_program.said(
        tmp_path, _INTERRUPTED_AT_EVERY_POINT, memory=memory.ESP32, seed=sample.SEED
    )
    assert int(stops) > 20


def _noting(set_fields, state):
    values = [
        each for value in vars(state).values() for each in (value if isinstance(value, list) else [value])
    ]
    own = {id(part) for part in (state, *values)}

    def set_field(part, name, value):
        if id(part) in own:
            set_fields.append(name)
        object.__setattr__(part, name, value)

    return set_field


def _look_everywhere(rules, state):
    paths = {} if state.over else every_menu(rules, state)
    for path in paths:
        laid_out.scene(rules, state, path)
        rules.view(state, PLAYER)
    for hinted in (False, True) if paths else ():
        rules.shortcuts(state, hinted)
    return len(paths)


@pytest.mark.parametrize("game", SOURCES)
def test_what_a_guess_asks_of_the_rules_sets_nothing_even_for_a_moment(game, monkeypatch):
    """A press may stop a guess at any load, and the state must then be as it was."""
    rules, set_fields, menus = loader.module(f"jackpoint_rules.{game}"), [], 0
    for seed in range(0, 8, 2):
        made = worlds.world(seed) if game == "sr3" else games.varied(game, seed)
        for state, *_ in games.wander(rules, scenario.compile_for_deck(made).file(), seed, 25):
            with monkeypatch.context() as patch:
                patch.setattr(Part, "__setattr__", _noting(set_fields, state))
                menus += _look_everywhere(rules, state)
    assert (set_fields, menus > 500) == ([], True)


@pytest.mark.parametrize(("controller", "rotation"), [("ssd1306", 0), ("sh1106", 0), ("sh1106", 180)])
def test_the_mark_inverts_one_corner_and_goes_with_the_next_page(controller, rotation):
    panel = Panel(controller)
    display = Oled(panel, controller, panel.address, rotation)
    display.buffer[:] = random.Random(0).randbytes(1024)
    display.start()
    plain = panel.pixels()
    display.mark()
    changed = [
        place for place, (old, new) in enumerate(zip(plain, panel.pixels(), strict=True)) if old ^ new == 255
    ]
    assert changed == list(range(896, 904) if rotation else range(120, 128))
    display.send(0)
    assert (panel.pixels(), panel.prohibited) == (plain, [])


def test_a_press_that_was_not_guessed_is_marked_at_once_and_the_mark_then_goes(tmp_path):
    with Rig(tmp_path, seed=sample.SEED, board=firmware.DEVKIT) as rig:
        hands = _at_the_first_menu(Hands(rig), "Practice")
        plain = rig.panel.pixels()
        rig.set_button(BACK, True)  # which has nowhere to go from here
        hands.wait(30)
        assert rig.panel.pixels()[120:128] == bytes(255 - lit for lit in plain[120:128])
        rig.set_button(BACK, False)
        hands.settle()
        assert rig.panel.pixels() == plain
