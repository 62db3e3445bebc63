"""Random players and GMs, on every ruleset that is built on the kit."""

import json

import pytest

from jackpoint.base.catalogue import Catalogue
from jackpoint.games.scenario import compile_for_deck, parse
from jackpoint_link.channel import LONGEST_MESSAGE_TO_DECK
from jackpoint_rules import loader
from jackpoint_rules.contract import EXIT, GM, PLAYER, ROLL, SEEN
from jackpoint_rules.dice import replaying
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Refused
from jackpoint_rules.state import freeze, restore
from tests.support import games, largest, rules_server
from tests.support.games import stored, varied, wander
from tests.support.story import Story
from tests.support.wanderer import every_menu

SEEDS = 24

pytestmark = pytest.mark.parametrize("ruleset", games.SAMPLES)


def phrases(rules, state):
    view = rules.view(state, GM)
    yield from (view.place, view.clock, view.status)
    for heading, entries in [*view.panels, (None, view.board)]:
        yield from (heading, *(phrase for entry in entries for phrase in entry[:2]))
    for who in (PLAYER, GM):
        for title, rows, _ in every_menu(rules, state, who).values():
            yield from (title, *(phrase for row in rows for phrase in row[1:3]))


def test_random_runs_end_and_every_step_replays_from_a_snapshot(ruleset):
    rules, text, said = loader.module(f"jackpoint_rules.{ruleset}"), Catalogue(ruleset), set()
    for seed in range(SEEDS):
        file = compile_for_deck(varied(ruleset, seed)).file()
        for step, (state, before, command, dice, events) in enumerate(wander(rules, file, seed)):
            again = restore(rules, file, before)
            assert stored(rules.apply(again, command, replaying(dice.faces))) == events
            assert stored(list(freeze(again))) == stored(list(freeze(state)))
            shown = [event[1] for event in events] + list(phrases(rules, state) if step % 23 == 0 else ())
            shown += [(word,) for event in events if event[0] & ROLL for word, _ in event[5]]
            for line in map(text.render, filter(None, shown)):
                assert "{" not in line
                assert "(message" not in line
            said |= {event[1][0] for event in events}
    assert len(said) > 25


def test_micropython_gives_the_same_events_menus_and_screens(ruleset, on_micropython):
    rules, here = loader.module(f"jackpoint_rules.{ruleset}"), rules_server.Server()
    for seed in range(6):
        story = Story(on_micropython, varied(ruleset, seed))
        for state, _, command, dice, events in wander(rules, story.file, seed):
            assert story.call("replay", command, dice.faces) == events
            assert story.call("choices", PLAYER, [])["rows"] == stored(rules.choices(state, PLAYER, ()).rows)
            if seed in (1, 2):
                here.rules, here.state, told = rules, state, [event for event in events if event[0] & SEEN]
                assert story.call("shown", told) == stored(here.shown(told))


def test_a_refused_command_changes_nothing(ruleset):
    rules = loader.module(f"jackpoint_rules.{ruleset}")
    state = rules.start(compile_for_deck(games.sample(ruleset)).file(), replaying([]))
    before, dice = stored(list(freeze(state))), replaying([])
    for command in (
        [PLAYER, kit.THING, 0, 0],
        [PLAYER, kit.JACK_OUT, 1, 0],
        [PLAYER, kit.JACK_OUT, -1, 0],
        [PLAYER, kit.JACK_OUT, 0, 1],
        [PLAYER, EXIT, 0],
        [GM, kit.JACK_OUT, 0, 0],
        [GM, kit.REAL_DICE, 999, 0],
        [GM, kit.GROUP, 0, 0],
    ):
        with pytest.raises(Refused):
            rules.apply(state, command, dice)
    assert (stored(list(freeze(state))), dice.faces) == (before, [])


def test_every_line_of_a_snapshot_can_be_sent_to_a_deck_for_a_rewind(ruleset):
    """The storyline has no such limit. `tests/deck/test_games.py` rewinds a deck to a long one."""
    rules, full = loader.module(f"jackpoint_rules.{ruleset}"), parse(largest.source(ruleset), ruleset)
    full.house_rules.real_dice = True
    for seed in range(3):
        for _, before, *_ in wander(rules, compile_for_deck(full).file(), seed):
            del before[0][2]["storyline"]
            assert max(len(json.dumps(line)) for line in before) < LONGEST_MESSAGE_TO_DECK


def test_the_gms_message_reaches_the_player(ruleset, story):
    run = story(games.sample(ruleset))
    assert run.do("Message", dial="Guards {0} coming", who=GM).told == ["Message: Guards {0} coming"]
