"""With the longest names, all that SR3 tells the player can be read on the deck."""

import json
import re

import tomli_w

from jackpoint.base.model import LONGEST_NAME
from jackpoint.virtual.deck import VirtualDeck
from jackpoint_deck.canvas import COLUMNS, CUT_SHORT
from jackpoint_deck.ui.choice import Choice
from jackpoint_deck.ui.page import BODY
from jackpoint_rules import sr3
from jackpoint_rules.contract import INFO
from jackpoint_rules.menu import Menu
from tests.support import golden, sample, worlds
from tests.support.wanderer import every_menu
from tests.support.wandering import TEXT, Wander

OWN_NAMES = r'"((?:Depot|Sandbox|Clerk|Imp|Forgery|Wren|Moth|Pier|Manifest|Gate|The manifest)[^"]*)"'


def longest(described):
    def fill(name):
        return f'"{name[1]} {"Éléonore Wüstenhöfer"[: LONGEST_NAME - len(name[1]) - 1]}"'

    return json.loads(re.sub(OWN_NAMES, fill, json.dumps(described)))


def test_no_fact_is_cut_short_and_a_form_keeps_what_it_has_no_room_for():
    crowded = 0
    for seed in range(8):
        deck = Wander(worlds.Scenario.model_validate(longest(worlds.described(seed))), seed, replayed=0)
        while not deck.state.over and len(deck.steps) < 40:
            read = deck.state.agenda or len(deck.steps) % 10 == 0
            for path, menu in (every_menu(sr3, deck.state) if read else {}).items():
                choice = Choice(Menu(*menu), path, TEXT)
                lines = [*choice.lines[: BODY - 2], *choice.beyond] if choice.beyond else choice.lines
                facts = [line for line, row in zip(lines, choice.rows, strict=False) if row[0] == INFO]
                assert [line for line in facts if chr(CUT_SHORT) in line] == []
                assert max(map(len, choice.lines)) <= COLUMNS
                if choice.menu.dial:
                    assert (len(choice.lines) <= BODY, len(lines) >= len(choice.rows)) == (True, True)
                crowded += bool(choice.beyond)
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
    shot host, hold jack, pick Graceful Logoff, shot crowded, hold ok, shot rest, expect Complex action
    """
    golden.check("sr3-longest", sample.play(hands, script), pytestconfig.getoption("record"))
