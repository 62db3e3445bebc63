"""SR6, Sinless and Savage Worlds on the deck, which has no code of its own for any of them."""

import itertools
import json
import re
import types
from pathlib import Path

import pytest

from jackpoint.games.scenario import compile_for_deck, parse
from jackpoint.rig.rig import Rig
from jackpoint.table import log
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_deck.parts.light import Light
from jackpoint_deck.parts.piezo import Piezo
from jackpoint_link.channel import LONGEST_MESSAGE_TO_DECK
from jackpoint_rules import sr6
from jackpoint_rules.dice import replaying
from jackpoint_rules.kit import rows
from tests.support import games, golden, intervening, largest, sample

BEATS = {
    "sr6": ("Admin access to Arcade", "Copied Booking", "now OPEN", "Yard dog crashes", "JOB DONE"),
    "sinless": ("needs a NAN key", "Guard rota is open", "Watchdog crashes", "Shutter 14: OPEN", "JOB DONE"),
    "savage": ("Bridge hatch: OPEN", "Stole Owners' orders", "Sentinel is down", "Tokens: 4", "JOB DONE"),
}
REAL_DICE = {
    "sr6": "pick Night Market, wait 500, pick Scan, up 3, shot hits, ok, shot glitch, ok, expect Hits: 8",
    "sinless": "pick Mall Dive, wait 500, pick Meridian Mall, pick Connect, read, pick Directory, pick Read, "
    "ok, shot successes, ok, expect jeweller",
    "savage": "pick Cold Hulk, wait 500, pick Doors, pick Connect, read, pick Airlock, pick Override, "
    "up 3, shot trait, ok, shot wild, ok, expect You control",
}


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_the_sample_shows_the_golden_screens_under_an_80_kb_heap(
    tmp_path, campaign, pytestconfig, board_heap, ruleset
):
    with Rig(tmp_path, board_heap, 80, sample.SEED) as rig:
        hands = sample.plug_in(rig, campaign, games.source(ruleset))
        shots = sample.play(hands, games.script(ruleset))
    golden.check(ruleset, shots, pytestconfig.getoption("record"))
    run = campaign.journals.latest(1)[0]
    told = "\n".join(line.text for line in log.of_run(campaign, run.name))
    assert run.ended
    assert [beat for beat in BEATS[ruleset] if beat not in told] == []


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_it_plays_with_sound_and_light_but_no_link_and_syncs_afterwards(tmp_path, campaign, ruleset):
    hands = sample.plug_in(VirtualDeck(tmp_path / "deck", sample.SEED), campaign, games.source(ruleset))
    deck, pitches, colours = hands.device.deck, set(), set()
    pin = types.SimpleNamespace(freq=pitches.add, duty_u16=lambda duty: None)
    deck.extras += [Piezo(deck, pin), Light(deck, colours.add, lambda: None, 255)]
    seat, hands.seat = hands.seat, None
    hands.wait(30_000)
    sample.play(hands, games.script(ruleset))
    assert campaign.journals.latest(1) == []
    assert pitches >= {1760, 440, 1320, 400}  # a note each of a success, a failure, an arrival and a wound
    assert colours >= {(85, 85, 85), (0, 0, 255), (255, 0, 0)}
    hands.seat = seat
    hands.wait_until(lambda: any(run.ended for run in campaign.journals.latest(1)), "the run to arrive")
    assert campaign.run_effects.latest(9)


@pytest.mark.parametrize("ruleset", games.SAMPLES)
def test_real_dice_are_entered_with_the_buttons(tmp_path, campaign, pytestconfig, ruleset):
    source = games.source(ruleset) + "\n[house_rules]\nreal_dice = true\n"
    hands = sample.plug_in(VirtualDeck(tmp_path / "deck", sample.SEED), campaign, source)
    golden.check(
        f"{ruleset}-real-dice", sample.play(hands, REAL_DICE[ruleset]), pytestconfig.getoption("record")
    )


def test_only_the_ruleset_in_play_is_loaded(tmp_path, campaign):
    loaded = []

    def report(argument, modules):
        loaded.append(set(re.findall(r"jackpoint_rules\.(sr3|sr6|sinless|savage|kit)", modules.decode())))
        return 0

    shim = Path(games.__file__).with_name("modules_shim.py")
    with Rig(tmp_path, shims=[shim], devices={255: report}) as rig:
        hands = sample.plug_in(rig, campaign)
        for ruleset in games.SAMPLES:
            sample.send(hands, campaign, games.source(ruleset))
            sample.play(hands, f"pick {games.sample(ruleset).name}, wait 500, hold jack, pick Jack out, read")
        sample.send(hands, campaign, sample.SOURCE)
        sample.play(hands, sample.TO_THE_HOST)
    in_turn = [names for names, _ in itertools.groupby(filter(None, loaded))]
    assert in_turn == [{"kit", "sr6"}, {"kit", "sinless"}, {"kit", "savage"}, {"sr3"}]


@pytest.mark.parametrize("heap_kb", [86, 88, 90, 92, 94])  # each breaks its free space up differently
def test_the_longest_record_is_saved_sent_shown_again_and_resumed_in_a_tight_heap(
    tmp_path, campaign, board_heap, heap_kb
):
    with Rig(tmp_path, board_heap, heap_kb, sample.SEED) as rig:
        hands = sample.plug_in(rig, campaign, largest.source("sr6", story=False, basic=True))
        shots = sample.play(
            hands, "pick Largest, wait 500, pick Scan, wait 1000, shot first, read, back, shot again"
        )
        rig.power_on()
        shots |= sample.play(hands, "wait 2000, shot resumed")
    assert shots["first"] == shots["again"] == shots["resumed"]
    assert len(campaign.journals.records(hands.seat.playing)[0].faces) == 36 + 11 * 24


def test_a_deck_is_rewound_to_a_storyline_that_is_longer_than_a_message(tmp_path, campaign):
    hands = sample.plug_in(
        VirtualDeck(tmp_path / "deck", sample.SEED), campaign, largest.source("sr6", basic=True)
    )
    sample.play(hands, "pick Largest, wait 500, pick Scan, read, pick Mall, pick Enter, read, wait 500")
    for _ in range(2):
        intervening.do(hands, f"message, {'x' * 200}")
    kept, before = hands.seat.run.length, games.stored(hands.seat.run.state.storyline)
    sample.play(hands, "read, pick Exit host, read, wait 500")
    hands.seat.rewind(kept)
    hands.wait_until(lambda: hands.seat.run and hands.seat.run.length == kept, "the rewind")
    sample.play(hands, "read, pick Files and messages, expect GM: xxx")
    assert len(json.dumps(before, separators=(",", ":"))) > LONGEST_MESSAGE_TO_DECK
    assert games.stored(hands.seat.run.state.storyline) == before


def test_what_a_campaign_remembers_gives_an_old_deck_no_step_that_it_lacks(tmp_path, campaign):
    hands = sample.plug_in(VirtualDeck(tmp_path / "deck", sample.SEED), campaign, games.basic("sr6"))
    sample.play(hands, "pick Night Market, wait 500, pick Scan, read, hold jack, pick Jack out, read")
    hands.wait_until(lambda: campaign.journals.latest(1)[0].ended, "the run to arrive")
    new, old = (campaign.scenarios.compile("Night Market", story=story).file() for story in (True, False))
    assert "Arcade" in [thing.name for thing in rows.targets(sr6.start(new, replaying([])))]
    fresh = compile_for_deck(parse(games.basic("sr6"), "sample"), story=False)
    assert list(old.section(0)) == list(fresh.file().section(0))
