"""Dumb frames, smart frames, agents, and utilities that run themselves."""

import pytest

from tests.support.sr3_table import ic, order, program

PROGRAMS = ("My deck", "Programs")
ATTACK = program("Attack", 5, damage="M")
LEDGER = {"name": "Ledger", "size": 100, "known": True}
DOOR = {"name": "Door", "known": True}


def test_a_dumb_frame_attacks_once_for_each_order_and_ends_with_the_visit(launched):
    run = launched("dumb", ATTACK, active=[ic("probe")])
    outcome = order(run, "Attack", hits={"Imp-4: Attack": 2})
    assert (len(outcome.roll("Imp-4: Attack").faces), outcome.told[-1]) == (
        5,
        "Imp-4 hits Probe-6 for 6. It has 4 left.",
    )
    assert not run.play("Wait").rolls("Imp")
    assert not any("Left behind" in line for line in run.leave())


def test_a_smart_frame_must_understand_and_then_keeps_at_it_under_its_own_tally(launched):
    run = launched(
        "smart", program("Browse", 3), program("Sleaze", 2), host={"data": [{"name": "Plans", "size": 9}]}
    )
    confused = order(run, "Locate File")
    assert (len(confused.roll("order").faces), confused.told) == (3 + 3, ["Imp-4 does not understand."])
    order(run, "Locate File", hits={"order": 1})
    first = run.play("Wait", hits={"Locate File": 3, "opposes": 1})
    assert (len(first.roll("Locate").faces), first.roll("Locate").target, first.roll("opposes").target) == (
        3,
        5,
        3,
    )
    assert ("Tally of Imp-4: 1." in first.said, run.tally) == (True, 0)
    assert "Found Plans." in run.play("Wait", hits={"Locate File": 3}).told
    assert not run.play("Wait").rolls("Locate")
    assert "Left behind: Imp in Depot" in run.leave()


def test_an_agent_has_a_hacking_pool_and_acts_by_its_own_initiative(launched):
    run = launched("agent", ATTACK, active=[ic("probe"), ic("tar baby", utility="special")])
    order(run, "Attack", "Tar Baby", hits={"order": 1})
    with run.arranged() as state:
        state.programs[-1].rating = 5
    assert [len(roll.faces) for roll in run.play("Wait", d6=[6]).rolls("Attack")] == [5 + 5, 5]


def test_the_ic_that_a_frames_tally_wakes_goes_for_the_frame(launched):
    run = launched("smart", host={"sheaf": [{"step": 2, "ic": [ic("killer")]}]})
    order(run, "Analyze Security", hits={"order": 1})
    run.play("Wait", hits={"Analyze": 3, "opposes": 3})
    told = run.play("Wait", hits={"Killer-6: Imp": 2}).told
    assert (told, run.state.decker.icon) == (["Imp-4 is hit: 10/10.", "Imp-4 ends."], 0)


def test_a_frame_holds_a_device_at_no_cost_to_the_decker_until_it_ends(launched):
    run = launched("dumb", program("Spoof"), host={"devices": [DOOR]})
    assert "Door: LOOPED" in order(run, "Edit Slave", hits={"Edit Slave": 1}).cues
    run.play("Wait")
    assert (run.menu()["Door"], run.state.free) == ("LOOPED", 1)
    run.play("Imp", "Shut down")
    assert run.play("Wait").cues == ["Door is back to normal."]


def test_a_bomb_that_a_frame_sets_off_hits_the_frame(launched):
    run = launched("dumb", program("Read/Write"), host={"data": [LEDGER | {"bomb": {"rating": 5}}]})
    assert "Imp-4 ends." in order(run, "Download", hits={"Download": 1}).told
    assert (run.state.decker.icon, run.tally) == (0, 0)


def test_a_frame_can_be_the_decoy(launched):
    run = launched("dumb", active=[ic("killer")])
    run.play("This system", "Decoy", hits={"Decoy": 6})
    run.play("Imp")
    assert "Imp-4 is hit: 3/10." in run.play("Wait", hits={"attacks": 1, "Imp-4 resists": 2}).told


def test_a_frame_that_is_out_is_not_the_decoy_unless_it_is_picked(launched):
    run = launched("agent", active=[ic("killer")])
    run.play("This system", "Decoy", hits={"Decoy": 6})
    assert list(run.menu()) == ["Which is the decoy?", "A copy of you", "Imp-4"]
    run.play("A copy")
    told = run.play("Wait", hits={"attacks": 4}).told
    assert (told, run.state.programs[-1].damage) == (["Killer-6 hits your decoy.", "The decoy is gone."], 0)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Poison", "Its Bod is down to 2."),
        ("Hog", "It loses Attack."),
        ("Slow", "Killer-6 B loses 1 actions."),
        ("Restore", "Bod back to 6."),
    ],
)
def test_a_dinab_runs_any_utility_that_can_take_the_option(table, name, told):
    run = table(ic("acid", 1), ic("killer"), deckers=[{"mpcp": 4}], programs=[program(name, 4, "dinab 3")])
    run.play("Wait", hits={"Crippler-1 attacks": 2})
    run.play(*PROGRAMS, name, "Run by itself")
    hits = {f"{name}-4: {name}": 2}
    if name == "Slow":
        run.play(name)
    assert told in run.play("Killer" if name == "Slow" else name, hits=hits).told


def test_slow_takes_the_area_and_targeting_options_and_spares_personas(table):
    run = table(
        ic("killer"),
        ic("blaster"),
        deckers=[{"mpcp": 4}],
        programs=[program("Slow", 4, "area 3", "targeting")],
    )
    run.play("Killer", "Slow")
    assert run.dial() == (0, 1, 1)
    outcome = run.play(dial=1, hits={"Slow": 2})
    assert (outcome.roll("Slow").target, outcome.told[0]) == (7 - 2 + 2, "Killer-6 A loses 1 actions.")
    assert "Blaster-6 B loses 1 actions." in run.play("No").told
