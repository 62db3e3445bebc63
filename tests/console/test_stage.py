"""The map and the fight that the TV is sent, and what a virtual deck's piezo and light tell a page."""

import random
from pathlib import Path

import pytest

import jackpoint
from jackpoint.campaign.store import Campaign
from jackpoint.console import deck_parts, public_stage
from jackpoint.games import stage
from jackpoint.games.sr3.stage import PICTURES
from jackpoint.table.place import Place
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules.contract import FLAGS, PHRASE, ROLL, SEEN
from jackpoint_rules.sr3.state import IC
from jackpoint_rules.sr3.words import utilities
from tests.support import console, sample, worlds
from tests.support.sr3_table import ic, seated
from tests.support.twins import twin
from tests.support.wandering import Wander, stored

ART = Path(jackpoint.__file__).parent / "art"


@pytest.fixture
def played(tmp_path):
    with Campaign.create(tmp_path / "campaign", "Nights") as campaign:
        deck = VirtualDeck(tmp_path / "deck", sample.SEED)

        def play(source, script):
            hands = sample.plug_in(deck, campaign, source)
            sample.play(hands, script)
            hands.wait(500)
            return hands

        yield play


def shown(hands):
    found = public_stage.deck(Place(1, hands.device, hands.seat))["stage"]
    assert all((ART / f"{each['picture']}.png").exists() for each in found["nodes"] + found["foes"])
    return found


def visited(found):
    return [node["name"] for node in found["nodes"] if node["visited"]]


def test_sr3s_map_has_the_way_in_and_what_has_been_found_and_an_undo_takes_it_back(played):
    hands = played(sample.SOURCE, console.TO_THE_LOOP)
    found = shown(hands)
    assert visited(found) == ["Satlink", "Iridium Prime", "Seattle RTG", "Tacoma LTG", "Pier 9 Freight"]
    assert [node["name"] for node in found["nodes"] if not node["is_place"]] == [
        "Manifest 4471",
        "Gate camera",
    ]
    assert (found["here"], found["links"]) == (4, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (4, 6)])
    hands.seat.rewind(1)
    hands.wait(2000)
    assert visited(shown(hands)) == ["Satlink"]


@pytest.mark.parametrize(
    ("name", "moves", "places", "in_sight"),
    [
        ("mall-dive", 6, ["The Grid", "Meridian Mall"], "Atrium camera"),
        ("night-market", 8, ["Market square", "Concourse"], "Noodle bar"),
        ("cold-hulk", 5, ["Offline", "Doors"], "Bridge hatch"),
    ],
)
def test_a_smaller_games_map_has_where_the_decker_has_been_and_what_is_in_sight(
    played, name, moves, places, in_sight
):
    found = shown(played(*console.other_game(name, moves)))
    names = [node["name"] for node in found["nodes"]]
    assert (visited(found), names[found["here"]], in_sight in names) == (places, places[-1], True)
    assert len(set(names)) == len(names)


def test_a_smaller_games_fight_has_the_foes_that_are_still_up(played):
    found = shown(played(*console.other_game("cold-hulk", 9)))
    assert [(foe["letter"], foe["name"], foe["picture"], foe["health"]) for foe in found["foes"]] == [
        ("B", "Claim jumper", "foes/hacker", (10, 10))
    ]


def test_every_kind_of_ic_has_a_picture():
    assert {kind for kind, picture in PICTURES.items() if (ART / f"{picture}.png").exists()} == set(IC) - {
        utilities.HOG
    }  # a weapon, which is never an icon


def scene_after(run, outcome):
    told = [event[PHRASE] for event in outcome.events if event[FLAGS] & (SEEN | ROLL) == SEEN]
    return stage.scene("sr3", run.state, stage.Seen(told))


def test_sr3s_fight_has_a_blow_as_it_was_told_even_while_karma_is_on_offer(story):
    run = seated(story, ic("killer"), ic("blaster"), secret=True, decker={"karma": 1}, format=2)
    scene = scene_after(run, run.play("IC B", "Attack", hits={"Attack": 1}))
    assert [(foe.letter, foe.picture, foe.health, foe.is_target) for foe in scene.foes] == [
        ("A", "foes/unknown", (10, 10), False),
        ("B", "foes/unknown", (7, 10), True),
    ]
    assert scene.blows == [("B", False, 3)]
    assert scene_after(run, run.play("Reroll", hits={"Attack": 3})).foes[1].health == (0, 10)


@pytest.mark.parametrize("seed", range(8))
def test_sr3_states_that_differ_in_secrets_have_the_same_scene(seed):
    described = worlds.described(seed)
    described["house_rules"]["open_numbers"] = False
    deck, seen = Wander(worlds.Scenario.model_validate(described), seed, replayed=0), stage.Seen()
    while not deck.state.over and len(deck.steps) < 50:
        deck.step()
        state = deck.state
        assert stored(stage.scene("sr3", twin(state, random.Random(seed)), seen)) == stored(
            stage.scene("sr3", state, seen)
        )


def test_a_virtual_deck_sounds_and_lights_as_a_board_does(played):
    hands = played(sample.SOURCE, "read")
    parts = deck_parts.parts_of(hands.device)
    assert deck_parts.parts_of(hands.device) is parts
    with parts.listening() as changes:
        sample.play(hands, "pick Cold Storage, pick Iridium Prime, pick Portable, wait 1500")
        told = [changes.get_nowait() for _ in range(changes.qsize())]
    assert [each["light"] for each in told if "light" in each][-1] == (0, 255, 0)
    sweep = [each for each in told if each.get("hertz") not in (None, 0, 3000)]
    assert [each["hertz"] for each in sweep][-4:] == [1000, 1400, 1800, 2400]
    assert sweep[-1]["at"] - sweep[-2]["at"] == 45 + 25  # a note and a rest
