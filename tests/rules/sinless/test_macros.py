"""Key and Steal Key are in test_keys, and Connect, Search and Map in test_topology."""

import pytest

from jackpoint.games.sinless import coordinates
from jackpoint_rules.contract import GM
from tests.support.sinless import BACK_ROOM, FOOD_COURT, GUARD, in_the_mall, macro
from tests.support.story import No

DOOR = {"name": "Door", "kind": "physical", "effect": "OPEN"}
ROTA = {"name": "Rota", "contents": "Two on duty."}
HOUND = {"name": "Hound", "security": 3}


def cues(outcome):
    return [line.text for line in outcome.lines if line.cue]


@pytest.mark.parametrize(
    ("successes", "told"),
    [(1, ["Logged off clean."]), (0, ["Logged off in a mess.", "Left traces in Mall."])],
)
def test_logoff_always_leaves_but_only_a_success_cleans_up(story, successes, told):
    assert macro(in_the_mall(story), "Leave", "Logoff", successes=successes).told[1:] == [
        *told,
        "The run is over.",
    ]


def test_contact_reaches_those_present_and_known_addresses_anywhere(story):
    run = in_the_mall(story, decker={"contacts": ["Fixer"]}, entities=[GUARD])
    assert cues(macro(run, "Guard", "Contact")) == ["Juno has a secure line to Guard."]
    run.do("Office", "Connect")
    assert "Guard" not in run.menu()
    assert cues(macro(run, "Fixer", "Contact")) == ["Juno has a secure line to Fixer."]


def test_analyze_sees_through_a_disguise_and_shows_the_security(story):
    run = in_the_mall(
        story, entities=[HOUND | {"appears_as": "virtual"}], nodes=[DOOR | {"forbids": ["read"]}]
    )
    assert (run.menu("Hound")["Type"], run.menu("Hound")["Security"]) == ("Virtual node", "?")
    assert macro(run, "Hound", "Analyze", successes=2).told[1:] == ["Analyze fails."]
    assert macro(run, "Hound", "Analyze", successes=3).told[1:] == ["Type: ICE", "Security: 3"]
    assert "Attack" in run.menu("Hound")
    assert "Forbids: Read" in macro(run, "Door", "Analyze").told


def test_locate_gives_every_nan_of_a_conglomerate_host(story):
    run = in_the_mall(story, nans=[FOOD_COURT, BACK_ROOM], office={"nans": []})
    assert "Type: Conglomerate" in macro(run, "Mall", "Analyze").told
    places = dict(line.split(": ") for line in macro(run, "Mall", "Locate").told[1:])
    assert {name: coordinates.read(words) for name, words in places.items()} == {
        "Food court": [(0, 0, 0)],
        "Back room": [(1, -1, 0)],
    }


def test_locate_fails_in_a_virtual_host_and_still_takes_the_action(story):
    run = in_the_mall(story)
    run.do("Office", "Connect")
    run.do("Annex", "Connect")
    assert macro(run, "Annex", "Locate", successes=6).told[1:] == ["Annex is virtual: it has no NAN."]
    assert run.state.actions_left == 1


def test_read_and_write(story):
    run = in_the_mall(story, nodes=[ROTA | {"security": 2}])
    assert macro(run, "Rota", "Read").told[1:] == ["Rota: Two on duty."]
    assert macro(run, "Rota", "Write").told[1:] == ["Write fails."]
    macro(run, "Rota", "Write", successes=2)
    assert cues(run.do("Edit it")) == ["Edited Rota."]
    macro(run, "Rota", "Write", successes=2)
    run.do("Delete it")
    assert "Rota" not in run.menu()
    assert macro(run, "Leave", "Logoff").told[2:-1] == ["Read Rota.", "Edited Rota.", "Deleted Rota."]


def test_control_works_a_device_and_tells_the_table(story):
    run = in_the_mall(story, nodes=[DOOR])
    assert (cues(macro(run, "Door", "Control")), run.menu()["Door"]) == (["Door: OPEN"], "OPEN")
    assert cues(macro(run, "Door", "Control")) == ["Door: back to normal"]


def test_modify_security_allows_a_forbidden_macro(story):
    run = in_the_mall(story, nodes=[DOOR | {"forbids": ["control"]}])
    assert macro(run, "Door", "Control").told == ["Door forbids Control."]
    macro(run, "Door", "Modify Security")
    assert run.do("Allow Control").told == ["Door now allows Control."]
    assert "Door: OPEN" in macro(run, "Door", "Control").told


def test_security_that_is_split_off_is_changed_only_at_its_own_node_even_by_force(story):
    run = in_the_mall(story, forbids=["read"], nodes=[ROTA, {"name": "Panel", "secures": "Mall"}])
    assert macro(run, "Rota", "Read").told == ["Mall forbids Read."]
    assert "The security of Mall is set at another node." in macro(run, "Mall", "Modify Security").told
    assert run.state.turn == 2
    macro(run, "Panel", "Modify Security")
    assert run.do("Allow Read").told == ["Mall now allows Read."]
    macro(run, "Mall", "Force Access")
    assert "The security of Mall is set at another node." in macro(run, "Mall", "Modify Security").told


def test_force_access_lifts_restrictions_and_failing_it_wakes_the_ice_and_the_trace(story):
    run = in_the_mall(
        story, nodes=[DOOR | {"forbids": ["control"], "security": 2}], entities=[HOUND], trace=4
    )
    told = macro(run, "Door", "Force Access").told
    assert told[1:] == ["Force Access fails.", "Hound turns on you!", "A trace is running!"]
    macro(run, "Door", "Force Access", successes=2)
    assert "Door: OPEN" in macro(run, "Door", "Control", successes=2).told


@pytest.mark.parametrize("ending", ["it locks", "the GM stops it"])
def test_a_trace_that_the_player_was_told_of_stays_on_the_menu_while_it_runs(story, ending):
    run = in_the_mall(story, nodes=[DOOR], trace=1)
    macro(run, "Door", "Force Access", successes=0)
    assert "A trace is running!" in run.menu()
    if ending == "it locks":
        run.do("End turn")
    else:
        run.do("Trace countdown", dial=0, who=GM)
    run.do("Trace countdown", dial=5, who=GM)
    assert "A trace is running!" not in run.menu()


def test_a_form_gives_the_successes_needed_once_analyze_has_shown_them(story):
    run = in_the_mall(story, nodes=[DOOR | {"security": 2}])
    assert [run.menu("Door", verb)["Successes needed"] for verb in ("Read", "Control")] == ["1", "?"]
    macro(run, "Door", "Analyze", successes=2)
    assert run.menu("Door", "Control")["Successes needed"] == "2"


def test_again_repeats_a_macro_only_until_it_has_worked(story):
    run = in_the_mall(story)
    macro(run, "Mall", "Locate", successes=0)
    assert "Food court" in run.do("Again: Locate", rolls=[[4]]).told[1]
    assert "Again: Locate" not in run.menu()


def test_failing_a_legal_macro_wakes_nothing(story):
    run = in_the_mall(story, nodes=[DOOR], entities=[HOUND], trace=4)
    assert macro(run, "Door", "Control", successes=0).said == ["Successes: 0", "Control fails."]


def test_decrypting_is_a_simple_action_and_encrypting_again_is_free(story):
    run = in_the_mall(story, nodes=[ROTA | {"encrypted": True, "cipher_known": True}])
    assert "Read" not in run.menu("Rota")
    run.do("Rota", "Decrypt")
    assert ("Read" in run.menu("Rota"), run.state.actions_left) == (True, 1)
    run.do("Rota", "Encrypt again")
    assert (run.menu()["Rota"], run.state.actions_left) == ("encrypted", 1)


def test_an_unknown_cipher_must_be_forced(story):
    run = in_the_mall(story, nodes=[ROTA | {"encrypted": True}])
    with pytest.raises(No, match="lack its cipher"):
        run.do("Rota", "Decrypt")
    macro(run, "Rota", "Force Access")
    assert run.do("Rota", "Decrypt").told == ["Rota is open."]


def test_attack_wears_an_entity_down_by_net_successes_until_it_is_suppressed(story):
    run = in_the_mall(story, entities=[HOUND])
    first = macro(run, "Hound", "Attack", successes=3, then=[1])
    assert len(first.roll("Hound defends").faces) == 3
    assert first.told[1:] == ["Damage to Hound: 2.", "Hound turns on you!"]
    assert run.do("Again: Attack", rolls=[[4]]).told[1:] == ["Hound is suppressed."]
    assert run.do("End turn").said == []


def test_a_disguise_holds_until_ice_beats_its_successes(story):
    run = in_the_mall(story, nodes=[ROTA], entities=[HOUND | {"hostile": True}])
    assert "You pass for Rota." in macro(run, "Rota", "Disguise", successes=2).told
    assert run.do("End turn", rolls=[[4, 4]]).told == []
    assert run.do("End turn", rolls=[[4, 4, 4]]).told[:2] == ["Hound sees through you.", "Hound attacks you."]


def test_shift_brings_both_into_ar_where_the_table_takes_over(story):
    run = in_the_mall(story, decker={"connection": "terminal"}, entities=[HOUND | {"hostile": True}])
    run.do("Operate Terminal")
    assert cues(macro(run, "Hound", "Shift", successes=3)) == [
        "Hound appears in AR at Mall!",
        "Hound attacks in AR: play it at the table.",
    ]
    assert "Office" not in run.menu()
    run.do("ICE", "Hound", "beaten", who=GM)
    run.do("Operate Terminal")
    assert cues(macro(run, "Hound", "Shift", successes=3)) == ["Hound leaves the AR field of Mall."]


def test_the_decker_can_come_back_alone_and_a_virtual_host_has_no_ar_field(story):
    run = in_the_mall(story, entities=[HOUND], office={"nans": [], "nodes": [ROTA]})
    macro(run, "Hound", "Shift", successes=3)
    assert cues(macro(run, "Shift")) == ["Juno leaves the AR field of Mall."]
    assert "Hound" not in run.menu()
    run.do("Office", "Connect")
    assert macro(run, "Rota", "Shift").told[1:] == ["Office is virtual: it has no NAN."]
