"""What helps a player who is alone with the deck: the hint, the first row, help, and a readied action."""

import importlib

from jackpoint.base.catalogue import words
from jackpoint.games.sr6.house_rules import HouseRules
from jackpoint_rules.contract import GM
from tests.support.sr6_matrix import VAULT, fight, hits, inside, rolls, scenario, their_turn

JOB = [{"text": "Get it", "got": "Ledger"}, {"text": "Open up", "set": {"Door": "OPEN"}}]


def test_the_row_under_the_hint_does_what_it_says_from_the_first_scan_to_the_last_goal(story):
    locked = {"icons": [VAULT["icons"][0] | {"encryption": 2, "bomb": 2}]}
    run, steps = story(scenario(vault=locked, goals=JOB)), []
    while (hint := next(iter(run.menu()))) != ">Job done: leave":
        steps.append(hint[1:])
        run.do(list(run.menu())[1], rolls=[hits(6), hits(0)])
        assert len(steps) < 20
    assert steps == [
        "Scan",
        "Scan some more",
        "Vault: Probe",
        "Vault: Backdoor Entry",
        "Vault: Enter",
        "Scan",
        "Ledger: Study",
        "Ledger: Disarm bomb",
        "Ledger: Crack File",
        "Ledger: Copy",
        "Door: Open",
    ]


def test_in_a_fight_the_job_comes_first_until_a_link_lock_is_in_the_way(story):
    run = fight(story, "killer", "tar baby", goals=JOB)
    run.do("My deck", "Real dice")  # any command has the story notice what is in sight
    run.do("My deck", "Real dice")
    assert list(run.menu())[:4] == [">Ledger: Copy", "Copy", "Killer IC", "Tar Baby IC"]
    their_turn(run, 1, 0, 0, 0)
    assert list(run.menu())[:2] == [">Tar Baby IC: Data Spike", "Data Spike"]
    run.do("Data Spike", rolls=rolls(0, 1))
    assert list(run.menu())[1:3] == ["Again: Data Spike", "Killer IC"]


def test_a_readied_action_names_its_target_and_is_rolled_on_the_cue(story):
    run = inside(story)
    assert run.do("Ready", "Door", "Open").cues == ["Ready, on the team's cue: Open: Door"]
    assert "Door is now OPEN." in run.do("Story", "Give the cue", who=GM, rolls=rolls(1, 0)).told


def test_every_action_has_help_and_every_house_rule_its_own_bit():
    tables = ("matrix", "own", "with_edge", "living")
    actions = [
        row for name in tables for row in importlib.import_module(f"jackpoint_rules.sr6.tables.{name}").TABLE
    ]
    assert [row.named for row in actions if "\n" not in words("sr6")[row.named].text] == []
    switches = [key for key, field in HouseRules.model_fields.items() if field.default is False]
    bits = [bit for key in switches if (bit := HouseRules(**{key: True}).bits())]
    assert len(set(bits)) == len(bits) == len(switches) - len(["open_numbers", "real_dice", "thin_walls"])
