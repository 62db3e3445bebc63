import pytest

from jackpoint_deck.buttons import BACK, DOWN, HELD, JACK, OK, Buttons


def presses(*stretches):
    """Each stretch is (levels, milliseconds). Gives (time, press), polling every millisecond."""
    levels = [level for level, length in stretches for _ in range(length)]
    buttons = Buttons(iter(levels).__next__)
    return [(time, press) for time in range(len(levels)) if (press := buttons.poll(1))]


def bouncing(button, length):
    return [(button, 1), (0, 2), (button, 1), (0, 3), (button, length - 7), (0, 2), (button, 2), (0, 100)]


def test_a_bouncing_press_counts_once_and_at_its_first_edge():
    assert presses(*bouncing(BACK, 80)) == [(0, BACK)]


def test_a_tap_on_ok_counts_when_it_is_let_go():
    assert presses(*bouncing(OK, 80)) == [(80, OK)]


@pytest.mark.parametrize("button", [OK, JACK])
def test_a_hold_counts_once_and_is_not_also_a_tap(button):
    assert presses(*bouncing(button, 2000)) == [(600, button | HELD)]


def test_holding_down_repeats():
    assert [time for time, _ in presses((DOWN, 750), (0, 200))] == [0, 400, 500, 600, 700]


def test_two_at_once_are_both_counted():
    assert presses((DOWN | BACK, 50), (0, 50)) == [(0, DOWN), (1, BACK)]


def after_a_gap(gap, latched, level=0):
    """The presses that follow a gap between polls, in which these contacts closed."""
    buttons = Buttons(lambda: level)
    for button in latched:
        buttons.latch(button)
    return [press for elapsed in [gap] + [1] * 300 if (press := buttons.poll(elapsed))]


@pytest.mark.parametrize("order", [[OK, DOWN], [DOWN, OK], [JACK, BACK, OK]])
def test_taps_that_no_poll_saw_are_played_back_in_their_order(order):
    assert after_a_gap(300, [button for button in order for _bounce in range(3)]) == order


def test_a_latched_press_that_is_still_down_counts_once():
    assert after_a_gap(80, [BACK], level=BACK) == [BACK]


def test_a_glitch_between_two_quick_polls_is_no_press():
    assert after_a_gap(10, [OK]) == []


def test_the_bounce_of_a_press_or_a_release_is_no_second_press_however_late_the_next_poll():
    def read():
        buttons.latch(BACK)  # an interrupt may come in the middle of a poll
        return levels.pop(0)

    levels, buttons = [BACK, BACK, 0], Buttons(read)
    found = [buttons.poll(1), buttons.poll(200), buttons.poll(200)]
    buttons.latch(BACK)
    buttons.read = lambda: 0
    assert found + [buttons.poll(200) for _ in range(3)] == [BACK, 0, 0, 0, 0, 0]


def test_a_tap_that_was_meant_for_a_screen_that_has_gone_is_dropped():
    buttons = Buttons(lambda: 0)
    buttons.latch(OK)
    buttons.mute()
    assert [buttons.poll(200) for _ in range(3)] == [0, 0, 0]
