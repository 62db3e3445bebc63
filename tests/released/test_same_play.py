"""Play is as it was on the release. `record.py` wrote these runs, and `make soak` plays thousands more.

A run keeps the rules that it began under, so these SR3 runs are played without revision 4's corrections.
`test_corrected_play.py` lists what those change in a new run.

SR3 differs in these ways, which `AsReleased` in `player.py` undoes before comparing. Dice and state never do.

- "Next test" is told to the player, and is on the form. The result's target always gave it away.
- When the GM lowers an alert or calls off a shutdown, other decks are told. They were left on the old alert.
- The player is told when the GM ends an active alert. The TV always showed it.
- Another player's decker has a panel of its own, and does not "wake". It was shown to the GM as IC.

Savage Worlds no longer announces what befalls something that the player cannot see, which is undone too. Its
foes also leave alone a hidden thing that the GM has marked as controlled, as their attack would name it. That
changes the dice, so a run in which the GM does that is not compared.
"""

import pytest

from tests.released import playing, release

RUNS = playing.load(playing.SHARE)


@pytest.mark.parametrize("game", ["sr3", "sr6", "sinless", "savage"])
def test_the_same_commands_and_dice_give_the_releases_menus_events_views_and_state(game):
    jobs = [job for job in RUNS if job["game"] == game]
    differing = [playing.name(job) for job in playing.differing(jobs, playing.play(release.ROOT, jobs))]
    assert jobs
    assert not differing, "\n".join(["`python -m tests.soak.same_play` shows how these differ:", *differing])
