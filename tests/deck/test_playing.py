"""The deck in the hand, on the virtual deck."""

import collections

import pytest

from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import BACK, JACK, OK
from jackpoint_deck.store.journal import Journal
from jackpoint_deck.store.randomness import Randomness
from tests.support import sample

LOGON_FORM = "pick Practice, pick Iridium Prime, pick Portable, read, pick Iridium Prime"


@pytest.fixture
def hands(tmp_path):
    return Hands(VirtualDeck(tmp_path / "deck", sample.SEED))


def test_a_bare_deck_plays_its_built_in_run_to_the_end(hands):
    shots = sample.play(hands, sample.SCRIPT.replace("pick Cold Storage", "pick Practice"))
    assert shots["logoff"].shows("Logged off clean")
    assert hands.screen.shows("Pick a run")


def test_holding_ok_explains_the_line_and_back_returns_to_it(hands):
    sample.play(hands, "pick Practice, down, hold ok, expect Wide and easy to reach, back")
    assert "Iridium Prime" in hands.screen.selected


def test_a_barred_line_says_why(hands):
    sample.play(hands, "pick Practice, pick Nova")
    assert hands.screen.shows("Your Black Box for Nova Teledyne is obsolete")


def test_up_and_down_turn_the_pool_dial_within_its_range(hands):
    sample.play(hands, f"{LOGON_FORM}, expect pool <2>, up 3, expect pool <4>, down 9")
    assert hands.screen.selected.endswith("Pool <0>")


def test_the_cursor_wraps_and_back_at_the_top_shows_the_last_result_again(hands):
    sample.play(hands, f"{LOGON_FORM}, back")
    sample.play(hands, "up, expect >Go to Iridium, up")
    assert hands.screen.selected == "Ready an action..."
    hands.press(BACK)
    assert hands.screen.shows("LOCKED in")


def test_a_tap_on_jack_does_not_leave(hands):
    sample.play(hands, LOGON_FORM)
    hands.press(JACK)
    assert hands.screen.shows("Hold JACK")


def test_the_press_that_skips_the_sweep_does_not_dismiss_the_result(hands):
    sample.play(hands, "pick Practice, pick Iridium Prime")
    hands.device.set_button(OK, True)
    hands.device.set_button(OK, False)
    hands.wait(300)
    assert not hands.screen.shows("LOCKED")
    hands.device.set_button(OK, True)
    hands.wait(60)
    assert hands.screen.shows("LOCKED")
    hands.device.set_button(OK, False)
    hands.settle()
    assert hands.screen.shows("LOCKED")


def test_a_result_that_cannot_be_saved_is_not_shown_and_did_not_happen(hands, monkeypatch):
    def full(journal, record):
        raise OSError(28)

    sample.play(hands, LOGON_FORM)
    with monkeypatch.context() as patch:
        patch.setattr(Journal, "append", full)
        hands.press(OK)
    assert hands.screen.shows("that did not happen")
    sample.play(hands, "ok, expect Pool <2>, ok")
    assert hands.screen.shows("You are in Iridium Prime")


@pytest.mark.parametrize("sides", [4, 6, 10, 12])
def test_every_face_is_equally_likely(sides):
    supply = iter(range(10**6))
    randomness = Randomness(lambda count: bytes(next(supply) % 256 for _ in range(count)))
    counts = collections.Counter(randomness.face(sides) for _ in range(3 * (256 // sides) * sides))
    assert counts == dict.fromkeys(range(1, sides + 1), 3 * (256 // sides))


@pytest.mark.parametrize("sides", [256, 1000])
def test_a_die_too_large_for_a_byte_is_refused(sides):
    with pytest.raises(ValueError, match="over 255 sides"):
        Randomness(bytes).face(sides)
