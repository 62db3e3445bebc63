"""The release's samples for the three smaller games, which are in `samples`, play as they did."""

import pytest

from jackpoint.games import scenario
from jackpoint.table import log
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules import loader
from jackpoint_rules.dice import replaying
from tests.released import release
from tests.released.test_same_play import RUNS
from tests.support import games, sample

pytestmark = pytest.mark.parametrize("ruleset", games.SAMPLES)


def released(ruleset, suffix):
    return (release.HERE / "samples" / f"{games.SAMPLES[ruleset]}.{suffix}").read_text()


def compiled(ruleset, story):
    return scenario.compile_for_deck(scenario.parse(released(ruleset, "toml"), ruleset), story=story).file()


def test_an_old_deck_is_sent_just_what_the_release_sent(ruleset):
    assert [[list(compiled(ruleset, False).section(0))]] in [job["scenarios"] for job in RUNS]


def test_with_its_text_in_the_story_the_same_commands_give_the_same_dice_and_events(ruleset):
    rules, file = loader.module(f"jackpoint_rules.{ruleset}"), compiled(ruleset, True)
    for seed in range(8):
        told = rules.start(file, replaying([]))
        for _, _, command, dice, events in games.wander(rules, compiled(ruleset, False), seed):
            assert games.stored(rules.apply(told, command, replaying(dice.faces))) == events


def test_its_script_rolls_the_same_dice_in_todays_sample(ruleset, tmp_path, campaign):
    """As it is in format 2, since format 3 plays other rules."""
    rolls = []
    for number, source in enumerate((released(ruleset, "toml"), games.basic(ruleset))):
        source = source.replace('\nname = "', f'\nname = "{number} ', 1)
        hands = sample.plug_in(VirtualDeck(tmp_path / str(number), sample.SEED), campaign, source)
        sample.play(hands, released(ruleset, "script"))
        lines = log.of_run(campaign, hands.seat.playing)
        rolls.append([(line.text, line.roll.faces) for line in lines if line.roll])
    assert rolls[0] == rolls[1] != []
