from collections import Counter

import pytest

from jackpoint_rules import loader
from jackpoint_rules.contract import GM
from jackpoint_rules.dice import replaying
from tests.support.sr6 import hits, scenario
from tests.support.story import No

MALL = {
    "name": "Mall",
    "rating": 3,
    "areas": [{"name": "Lobby"}, {"name": "Archive"}],
    "devices": [{"name": "Door lock"}],
    "icons": [{"name": "Payroll"}, {"name": "Floor plan", "broadcast": True}],
}
SHOPS = [{"name": "Cafe", "within": "Mall"}, {"name": "Vault", "within": "Mall", "classified": True}]
RUMOUR = {"name": "The owner", "threshold": 3, "result": "In debt."}


def outside(story, *others, top=(), **mall):
    """The mall has been spotted."""
    run = story(scenario({"name": "Kiosk"}, hosts=[MALL | mall, *others], searches=[RUMOUR], **dict(top)))
    run.do("Scan", rolls=[hits(0)])
    return run


def inside(story, first=5, **mall):
    """The patrol first comes by on this turn, counting that of entering."""
    run = outside(story, **mall)
    run.do("Mall", "Enter", rolls=[[1, first]])
    return run


def turns_to_the_patrol(run):
    """Waits for it, and escapes its notice."""
    before = run.state.seconds
    assert "Patrol IC moves on." in run.do("Wait", "Twelve hours", rolls=[hits(1), hits(0)]).told
    return (run.state.seconds - before) // 3


def test_from_outside_a_host_shows_only_its_broadcast_and_its_hardware(story):
    run = outside(story)
    assert run.menu()["Floor plan"] == "shown"
    assert "Door lock: threshold 2 (base 2, modifiers +0)." in run.do("Scan", rolls=[hits(1)]).said
    assert "Door lock" not in run.menu()
    assert "Spotted Door lock, for 12 hours." in run.do("Scan", rolls=[hits(2)]).told
    run.do("Scan", rolls=[hits(12)])
    assert "Payroll" not in run.menu()


def test_modifiers_change_the_two_for_a_physical_device(story):
    run = outside(story, devices=[{"name": "Door lock", "known": True, "modifier": 1}])
    assert "Spotted Door lock, for 12 hours." in run.do("Scan", rolls=[hits(1)]).told


@pytest.mark.parametrize(("broadcasts", "seen"), [(True, {"Cafe"}), (False, set())])
def test_a_broadcast_layout_leaves_out_classified_hosts(story, broadcasts, seen):
    run = outside(story, *SHOPS, broadcasts=broadcasts)
    run.do("Scan", rolls=[hits(12)])
    assert run.menu().keys() & {"Cafe", "Vault"} == seen


def test_an_inner_host_is_entered_through_the_outer_one(story):
    run = outside(story, *SHOPS, broadcasts=True, patrols=0)
    with pytest.raises(No, match="Enter Mall first"):
        run.do("Cafe", "Enter")
    run.do("Mall", "Enter")
    assert "Spotted Vault, for 12 hours." in run.do("Scan", rolls=[hits(0)]).told
    assert run.do("Cafe", "Enter", rolls=[[1, 9]]).told == ["You are in Cafe."]
    assert run.do("Exit host").told[0] == "You are in Mall."


def test_from_inside_nothing_outside_is_seen_but_a_search_still_works(story):
    run = inside(story, patrols=0)
    assert "Spotted Payroll, for 24 hours." in run.do("Scan", rolls=[hits(12)]).told
    assert "Kiosk" not in run.menu()
    assert run.do("Matrix search", "The owner", rolls=[hits(2)]).told[1:] == ["Nothing new."]
    assert run.do("Matrix search", "The owner", rolls=[hits(3)]).told[1:] == ["The owner: In debt."]
    run.do("Exit host")
    assert "Kiosk" in run.menu()


def test_the_gm_says_who_gets_into_a_guarded_host_but_an_unlinked_deck_goes_on(story):
    run = outside(story, guarded=True, patrols=0)
    assert run.do("Mall", "Enter").told == ["Does Moth get into Mall?"]
    assert "Does Moth get into Mall?" in run.menu(who=GM)
    assert run.do("No", who=GM).told == ["Mall keeps you out."]
    run.do("Mall", "Enter")
    assert run.do("Go on without").told == ["You are in Mall."]


@pytest.mark.parametrize(
    ("personas", "patrols", "turns"), [(1500, 1, 750), (20, 1, 10), (1500, 3, 250), (21, 1, 11), (21, 2, 6)]
)
def test_a_patrol_checks_two_personas_a_turn(story, personas, patrols, turns):
    run = inside(story, first=5, personas=personas, patrols=patrols)
    assert [turns_to_the_patrol(run) for _ in range(3)] == [4, turns, turns]


def test_its_first_visit_is_equally_likely_on_each_turn_of_its_round(story):
    run = inside(story, personas=1500).state
    security, visits = loader.module("jackpoint_rules.sr6.security"), Counter()
    for number in range(10000):
        run.dice = replaying([number // 100 + 1, number % 100 + 1])
        security.schedule_patrol(run)
        visits[(run.patrol_due - run.seconds) // 3] += len(run.dice.faces) == 2
    assert visits == dict.fromkeys(range(1, 751), 13)


@pytest.mark.parametrize(
    ("theirs", "told"), [(2, "Patrol IC moves on."), (3, "Patrol IC spots Moth in Mall!")]
)
def test_a_new_area_brings_the_patrol_at_once_and_it_wins_ties(story, theirs, told):
    outcome = inside(story, first=99, personas=1500).do("Move", "Archive", rolls=[hits(3), hits(theirs)])
    assert outcome.roll("Patrol check").modifiers == [("Willpower", 4), ("Sleaze", 4)]
    assert len(outcome.roll("Patrol IC looks").faces) == 6
    assert outcome.told[-1] == told


def test_an_alarm_brings_it_at_once_and_again_on_coming_back(story):
    run = inside(story, first=99, personas=1500)
    told = run.do("Host", "Mall", "Raise the alarm", who=GM, rolls=[hits(1)]).told
    assert told == ["ALARM in Mall!", "Hits: 1", "Patrol IC moves on."]
    run.do("Exit host")
    assert "Patrol IC moves on." in run.do("Mall", "Enter", rolls=[hits(1)]).told


def test_a_critical_glitch_in_a_host_raises_its_alarm(story):
    told = inside(story, first=99, personas=1500).do("Scan", rolls=[[1] * 12, hits(1)]).told
    assert ("ALARM in Mall!" in told, told[-1]) == (True, "Patrol IC moves on.")


def test_the_gm_thins_the_crowd_or_adds_a_patrol(story):
    run = inside(story, personas=1500, patrols=0)
    run.do("Host", "Mall", "Patrol IC", dial=1, who=GM, rolls=[[7, 1]])
    run.do("Host", "Mall", "Personas", dial=20, who=GM)
    assert turns_to_the_patrol(run) == 10


def test_a_spotted_decker_stays_so_until_hiding_or_rebooting(story):
    run = inside(story)
    run.do("Move", "Archive", rolls=[hits(0), hits(0)])
    run.do("Exit host")
    run.do("Mall", "Enter", rolls=[[1, 9]])
    assert "Patrol IC spots Moth in Mall!" in run.do("Hide", rolls=[hits(2), hits(2)]).told
    assert "Patrol IC loses you." in run.do("Hide", rolls=[hits(3), hits(2)]).told
    run.do("Move", "Archive", rolls=[hits(0), hits(0)])
    assert run.do("Reboot").told[:2] == ["You reboot.", "You are in Plaza."]
    run.do("Mall", "Enter", rolls=[[1, 9]])
    assert "Hide" not in run.menu()
    assert "Was spotted in Mall." in run.do("Leave", "Jack out").told


def test_switching_a_host_off_puts_the_decker_out(story):
    run = inside(story)
    assert "You are in Plaza." in run.do("Host", "Mall", "Switched off", who=GM).told


def test_with_real_dice_the_deck_still_rolls_for_the_patrol(story):
    run = inside(story)
    run.do("My deck", "Real dice")
    run.do("Move", "Archive")
    assert "Patrol check: roll 8 dice. How many show 5 or more?" in run.menu()
    assert run.do(dial=3, rolls=[hits(2)]).told == ["Hits: 3", "Patrol IC moves on."]
