"""Rulesets written for the release still build for a board, and play as they did. Never edit them."""

import pytest

from tests.released import release
from tests.released.record_surface import RULESETS, add_and_play


@pytest.mark.parametrize("name", ["lockpick", "stakeout"])
def test_a_ruleset_for_the_release_is_added_and_plays_on_the_rig_as_it_did(name, tmp_path):
    assert add_and_play(release.ROOT, name, tmp_path) == (RULESETS / f"{name}.log").read_text()
