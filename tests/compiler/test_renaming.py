"""A name is shortened only where the build can see every use of it."""

import pytest

from tests.support.toy_game import lowered, played

CLASHING = """
    import gc
    import struct

    def threshold(run):
        return 1

    def calcsize(run):
        return 2

    class Meter:
        def mem_free(self):
            return 3

        def _own(self):
            return 4

        def _lent(self):
            return self._own()

    def go(run):
        heap, meter = gc, Meter()
        heap.threshold(4096)
        ours = threshold(run), calcsize(run), meter.mem_free(), meter._lent()
        return ours, heap.mem_free() > 0, struct.calcsize("<I"), Meter.__dict__.get("_o" + "wn")
"""


@pytest.mark.parametrize("loading", ['RESIDENT = ("state",)', None])
def test_a_game_may_use_the_names_of_micropythons_own_functions(tmp_path, loading):
    assert played(tmp_path, play=CLASHING, loading=loading) == ((1, 2, 3, 4), True, 4, None)


def test_a_games_own_functions_are_shortened_all_the_same():
    assert "def threshold" not in lowered("play", play=CLASHING)


def test_locals_keywords_and_globals_that_share_a_spelling_stay_apart(tmp_path):
    play = """
        total = 1
        _0 = 50

        def add(amount, by=1):
            global total
            total += amount * by
            return total

        def shadow(add):
            total = [add for add in range(add)]
            return total, (lambda total=total: total)()

        class Box:
            total = total + 10
            twice = total * 2

        def go(run):
            return add(2, **{"by": 3}), shadow(2), Box.twice, total, _0
    """
    assert played(tmp_path, play=play) == (7, ([0, 1], [0, 1]), 22, 7, 50)


def test_a_module_that_is_handed_around_keeps_its_names(tmp_path):
    play = """
        from jackpoint_rules.toy import menus
        def go(run):
            held = menus
            return held.top()
    """
    loading = 'RESIDENT = ("state", "menus")'
    assert played(tmp_path, play=play, menus="def top():\n    return 5", loading=loading) == 5
