"""Play is as it was on the release. `record.py` wrote these runs, and `make soak` plays thousands more."""

import pytest

from tests.released import playing, release

RUNS = playing.load(playing.SHARE)


@pytest.mark.parametrize("game", ["sr3", "sr6", "sinless", "savage"])
def test_the_same_commands_and_dice_give_the_releases_menus_events_views_and_state(game):
    jobs = [job for job in RUNS if job["game"] == game]
    differing = [playing.name(job) for job in playing.differing(jobs, playing.play(release.ROOT, jobs))]
    assert jobs
    assert not differing, "\n".join(["`python -m tests.soak.same_play` shows how these differ:", *differing])
