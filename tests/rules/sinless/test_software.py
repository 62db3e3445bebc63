"""The stock decks, threads, I/O and cores, and each program that is no attack."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.sinless import attempt, dive, hits, with_software
from tests.support.story import No

SAFE = {"name": "Safe", "contents": "Gold.", "file_security": 2}
DOOR = {"name": "Door", "kind": "physical", "settings": ["LOCKED", "OPEN"], "hardening": 3}


def alert(run):
    return run.state.decker.alert_total


@pytest.mark.parametrize(
    ("deck", "figures"),
    [
        ("MasterDeck", "3 1 4 1 1"),
        ("Shingo Activa", "5 3 5 1 2"),
        ("Semi Point Razor", "6 4 6 2 2"),
        ("Mars Claymore", "7 4 7 2 3"),
        ("Fujitsu Edge", "8 4 9 3 3"),
        ("Orb Epsilon", "9 4 10 3 3"),
        ("Orpheus Dreamweaver", "10 5 11 4 4"),
        ("Royal Durandal", "12 6 12 4 5"),
    ],
)
def test_the_stock_decks(story, deck, figures):
    run = dive(story, decker=with_software("decoy", deck=deck))
    shown = run.menu("My deck") | run.menu("Software")
    found = [
        shown[key].split("/")[-1] for key in ("MCP", "Hardening", "Threads", "Cores", "I/O", "Deck damage")
    ]
    assert found == [*figures.split(), figures.split()[0]]


def test_threads_hold_the_first_programs_and_loading_another_is_a_simple_action(story):
    run = dive(story, decker=with_software("ghost protocol", "alert monitor", threads=1))
    assert list(run.menu("Software"))[:3] == ["Ghost Protocol", "Load...", "Unload..."]
    with pytest.raises(No, match="Every thread"):
        run.do("Software", "Load")
    run.do("Software", "Unload", "Ghost")
    assert run.do("Software", "Load", "Alert Monitor").told == ["Alert Monitor is loaded."]
    assert (next(iter(run.menu("Software"))), run.state.actions_left) == ("Alert Monitor", 1)


def test_io_limits_what_keeps_running(story):
    run = dive(story, decker=with_software("alert monitor", "shadow protocols", "ghost protocol", io=1))
    attempt(run, "Software", "Alert Monitor")
    with pytest.raises(No, match="I/O is full"):
        run.do("Software", "Keep Shadow")
    attempt(run, "Software", "Ghost")
    run.do("Software", "Stop", "Alert Monitor")
    assert run.do("Software", "Keep Shadow").told == ["Shadow Protocols is running."]


def test_each_core_is_one_more_action_for_software_which_is_otherwise_complex(story):
    run = dive(story, decker=with_software("ghost protocol", cores=2))
    seen = []
    for _ in range(3):
        run.do("Software", "Ghost", dial=1, rolls=[hits(1)])
        seen.append((run.state.turn, run.state.actions_left, run.state.cores_left))
    assert seen == [(1, 2, 1), (1, 2, 0), (2, 2, 2)]


def test_alert_monitor_shows_the_total_and_the_next_response(story):
    top = {"alert": 4, "responses": [{"alert": 9, "name": "Dogs"}, {"alert": 3, "name": "A frown"}]}
    run = dive(story, decker=with_software("alert monitor"), top=top)
    assert attempt(run, "Mall", "quietly").told == ["Successes: 1", "Influence in Mall: 1 m."]
    assert attempt(run, "Software", "Alert Monitor").told[1:] == ["Alert is 6.", "Next, at 9: Dogs."]
    assert attempt(run, "Mall", "quietly").told[0] == "Alert is 7."
    assert run.text.render(run.rules.view(run.state, 0).clock) == "T1 A7"


def test_crack_encryption_gathers_six_for_each_point_and_raises_the_alert_each_turn(story):
    run = dive(story, nodes=[SAFE], decker=with_software("crack encryption"))
    with pytest.raises(No, match="lack its cipher"):
        run.do("Safe", "Decrypt")
    assert attempt(run, "Safe", "Crack", successes=5).told[-1] == "Crack Encryption: 5 of 12."
    attempt(run, "Safe", "Crack", successes=5)
    assert alert(run) == 2
    run.do("End turn")
    assert attempt(run, "Safe", "Crack", successes=2).told[1:] == ["Safe is open.", "Crack Encryption stops."]
    assert (attempt(run, "Safe", "Read").told[-1], run.do("End turn").said, alert(run)) == (
        "Safe: Gold.",
        [],
        4,
    )


def test_device_control_lets_a_device_be_worked_with_no_roll_and_keeps_it_so(story):
    run = dive(story, nodes=[DOOR | {"forbids": ["control"]}], decker=with_software("device control"))
    attempt(run, "Door", "Device Control", successes=5)
    assert (attempt(run, "Door", "Device Control").cues, alert(run)) == (["Door obeys you."], 6)
    assert run.do("Door", "Open").told == ["Door is now OPEN."]
    assert run.do("Office", "Connect").told == ["You are in Office."]
    assert run.do("Software", "Stop", "Device Control").told[-1] == "Door is now LOCKED."


@pytest.mark.parametrize(
    ("successes", "sealed"), [(2, "4, and cracking it is at +0"), (5, "6, and cracking it is at -2")]
)
def test_encrypt_file(story, successes, sealed):
    run = dive(story, nodes=[{"name": "Memo"}], decker=with_software("encrypt file"))
    assert attempt(run, "Memo", "Encrypt File", successes=successes).cues == [
        f"Memo has file security {sealed}."
    ]
    assert (alert(run), run.do("Memo", "Decrypt").told) == (3, ["Memo is open."])


def test_shadow_protocols_lower_the_alert_but_never_below_0(story):
    run = dive(story, decker=with_software("shadow protocols"), top={"alert": 5})
    left = [attempt(run, "Software", "Shadow Protocols", successes=3) and alert(run) for _ in range(2)]
    assert left == [2, 0]


@pytest.mark.parametrize(("rules", "rise"), [({}, 8 - 3), ({"shadow_takes_one": True}, 8 - 1)])
def test_running_they_lessen_every_rise(story, rules, rise):
    run = dive(story, decker=with_software("shadow protocols"), house_rules=rules)
    run.do("Software", "Keep Shadow")
    attempt(run, "Mall", "quietly")
    attempt(run, "Mall", "by force", successes=4)
    assert alert(run) == rise


@pytest.mark.parametrize(
    ("name", "rise", "stays", "cue"),
    [
        ("corrupt IFF", 2, True, "take 2 targets"),
        ("decoy", 10, True, "+6 dodge"),
        ("electric strike", 15, False, "7 stun"),
        ("emotional influence", 3, True, "+6 dice to related tests, unless Resolve matches 2"),
        ("hypnotic projection", 4, True, "Focus matches 2"),
        ("refraction field", 5, True, "lose 2"),
        ("situational advantage", 10, True, "6 allies"),
        ("sonic sickness", 10, True, "6 targets get one simple action, unless Brawn matches 2"),
        ("targeted disruption", 10, True, "-4 dice for a round, unless Resolve matches 2"),
        ("universal translator", 0, True, "understand"),
        ("vent gas", 3, False, "2 squares"),
        ("vermin call", 7, True, "3 damage"),
    ],
)
def test_software_that_reaches_the_table_is_a_cue_with_its_figures(story, name, rise, stays, cue):
    run = dive(story, decker=with_software(name, rating=6))
    label = next(iter(run.menu("Software")))
    if name != "corrupt IFF":
        with pytest.raises(No, match="needs influence"):
            run.do("Software", label)
    run.do("Host", "Mall", "Influence", dial=5, who=GM)
    (told,) = run.do("Software", label, dial=2, rolls=[[6, 6], [5]]).cues
    assert (cue in told, alert(run), bool(run.state.decker.running)) == (True, rise, stays)


def test_corrupt_iff_goes_on_raising_the_alert_and_vermin_may_do_one_damage(story):
    run = dive(story, decker=with_software("corrupt IFF", "vermin call"), house_rules={"vermin_do_one": True})
    attempt(run, "Software", "Corrupt", successes=3)
    run.do("End turn")
    assert alert(run) == 6
    run.do("Host", "Mall", "Influence", dial=5, who=GM)
    assert "1 damage" in attempt(run, "Software", "Vermin").cues[0]
    assert run.do("Host", "Mall", "Influence", dial=0, who=GM).cues == ["Vermin Call stops."]
