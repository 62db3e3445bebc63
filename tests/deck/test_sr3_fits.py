"""With the longest names, all that SR3 tells the player can be read on the deck."""

import json
import re

import tomli_w

from jackpoint.base.model import LONGEST_NAME
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_rules import sr3
from jackpoint_rules.contract import INFO
from tests.support import golden, laid_out, sample, worlds
from tests.support.wanderer import every_menu
from tests.support.wandering import Wander

OWN_NAMES = r'"((?:Depot|Sandbox|Clerk|Imp|Forgery|Wren|Moth|Pier|Manifest|Gate|The manifest)[^"]*)"'


def longest(described):
    def fill(name):
        return f'"{name[1]} {"Éléonore Wüstenhöfer"[: LONGEST_NAME - len(name[1]) - 1]}"'

    return json.loads(re.sub(OWN_NAMES, fill, json.dumps(described)))


def test_no_fact_is_cut_short_and_a_form_keeps_what_it_has_no_room_for():
    met, crowded = set(), 0
    for seed in range(8):
        deck = Wander(worlds.Scenario.model_validate(longest(worlds.described(seed))), seed, replayed=0)
        while not deck.state.over and len(deck.steps) < 40:
            read = deck.state.agenda or len(deck.steps) % 10 == 0
            for path, (_, rows, dial) in (every_menu(sr3, deck.state) if read else {}).items():
                facts = repr([row for row in rows if row[0] == INFO])
                if facts not in met:
                    met.add(facts)
                    assert laid_out.cut_short(sr3, deck.state, path, facts_only=True) == []
                    crowded += bool(dial) and len(rows) > 5
            deck.step()
    assert crowded


def test_the_longest_names_show_the_golden_screens(tmp_path, campaign, pytestconfig):
    described = longest(sample.QUIET)
    described["decker"]["stun"] = 3
    hands = sample.plug_in(VirtualDeck(tmp_path / "deck", sample.SEED), campaign, tomli_w.dumps(described))
    script = """
    pick Cold Storage
    until LOCKED: pick Iridium Prime, pick Portable, read
    until You are in Iridium: pick Iridium Prime, ok, read
    until You are in Seattle: pick Seattle RTG, ok, read
    until You are in Tacoma: pick Tacoma LTG, ok, read
    until You are in Pier 9: pick Pier 9, ok, read
    until Found Gate camera: pick Search, shot search, pick Gate camera, shot form, ok, read
    until LOOPED: pick Gate camera, shot verbs, pick Edit Slave, ok, read
    shot host, hold jack, pick Graceful Logoff, shot crowded, hold ok, shot rest, read, expect Complex action
    """
    golden.check("sr3-longest", sample.play(hands, script), pytestconfig.getoption("record"))
