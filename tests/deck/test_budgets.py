import pytest

from jackpoint.build import micropython
from jackpoint.rig.rig import Rig
from jackpoint.virtual.hands import Hands
from jackpoint_deck.buttons import DOWN
from tests.bench import baselines, counts, idling
from tests.support import sample

pytestmark = pytest.mark.usefixtures("board_heap")


def test_the_sample_run_plays_under_an_80_kb_heap(tmp_path):
    assert counts.play_sample(tmp_path, counts.SAMPLE_HEAP_KB).ended


@pytest.mark.parametrize("measurement", counts.MEASUREMENTS, ids=lambda function: function.__name__)
def test_the_counts_are_within_budget(tmp_path, measurement):
    assert [result for result in measurement(tmp_path) if result.value > result.budget] == []


def test_a_linked_deck_allocates_nothing_between_heartbeats(tmp_path):
    assert [result.value for result in idling.idle_on_a_link(tmp_path)] == [0, 0]


def test_the_heap_does_not_grow_while_the_deck_waits_for_a_call(tmp_path):
    assert [result.value for result in idling.waiting_for_a_call(tmp_path)] == [0, 0]


def test_the_full_frame_baseline_sends_every_pixel_for_a_cursor_move(tmp_path):
    with Rig(tmp_path, micropython.most_like_a_board(), files=baselines.full_frames()) as rig:
        hands = Hands(rig)
        sample.play(hands, "pick Practice")
        before = rig.panel.bus_bytes
        hands.press(DOWN)
        assert rig.panel.bus_bytes - before > 128 * 64 // 8
