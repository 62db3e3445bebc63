"""Access, Overwatch and noise under the full rules."""

import pytest

from jackpoint_rules import sr6
from jackpoint_rules.contract import GM, PLAYER
from tests.support.sr6_matrix import KIOSK, facts, fresh, hits, inside, named, outside, pool, rolls
from tests.support.story import No

ANNEX = {"name": "Annex", "rating": 2, "patrols": 0}


def status(run):
    return run.text.render(sr6.view(run.state, PLAYER).status)


def test_a_host_cannot_be_entered_without_the_access_that_it_asks_for(story):
    with pytest.raises(No, match="needs User access to Vault"):
        outside(story).do("Vault", "More", "Enter")
    assert "You are in Vault." in outside(story, vault={"entry": "outsider"}).do("Vault", "Enter").told
    assert "You are in Vault." in outside(story, vault={"access": "user"}).do("Vault", "Enter").told


def test_worked_case_3_brute_force_straight_to_admin_fails_and_alerts(story):
    run = outside(story)
    done = run.do("Vault", "More", "Force to Admin", rolls=rolls(4, 5))
    assert (pool(done, "Force to Admin"), pool(done, "Vault defends")) == (11, 16)
    assert done.told == ["Hits: 4", "Vault resists.", "ALARM in Vault!"]
    assert (run.state.decker.overwatch, named(run.state, "Vault").edge) == (5, 1)
    with pytest.raises(No, match="next round"):
        run.do("Vault", "Brute Force")
    run.do("More", "End turn")
    assert run.menu("Vault", "Brute Force")["Brute Force"] == "11d6"
    assert run.menu("Vault", "More", "Force to Admin")["Failed tries"] == "-2"


def test_brute_force_takes_one_level_wins_a_tie_and_alerts_all_the_same(story):
    run = outside(story)
    done = run.do("Vault", "Brute Force", rolls=rolls(3, 3))
    assert done.told[1:] == ["You have User access to Vault.", "ALARM in Vault!"]
    assert named(run.state, "Vault").edge == 0  # worked case 1: 11 against 13 earns nobody Edge
    run.do("Vault", "More", "Brute Force", rolls=rolls(3, 0))
    assert run.menu()["Vault"] == "Admin"


def test_worked_case_4_a_probe_and_a_backdoor_give_admin_with_no_upkeep(story):
    run = outside(story)
    done = run.do("Vault", "Probe", rolls=rolls(6, 4))
    assert (pool(done, "Probe"), pool(done, "defends"), run.state.seconds) == (12, 14, 60)
    assert run.menu("Vault")["Backdoor for"] == "6h"
    done = run.do("Vault", "Backdoor Entry", rolls=rolls(5, 3))
    assert (pool(done, "Backdoor"), pool(done, "defends")) == (14, 14)
    assert done.told[1:] == ["You have Admin access to Vault."]
    run.do("More", "Wait", "An hour")
    assert run.state.decker.overwatch == 7


@pytest.mark.parametrize(("house", "second", "entry"), [({}, 11, "15d6"), ({"probe_once": True}, 12, "13d6")])
def test_probing_on_adds_up_the_net_hits_with_a_die_fewer(story, house, second, entry):
    run = outside(story, house=house)
    run.do("Vault", "Probe", rolls=rolls(2, 0))
    assert pool(run.do("Vault", "Probe", rolls=rolls(1, 0)), "Probe") == second
    assert run.menu("Vault", "Backdoor Entry")["Backdoor Entry"] == entry


def test_a_probe_alerts_only_on_a_glitch_and_a_failed_entry_closes_the_backdoor_quietly(story):
    run = outside(story)
    assert run.do("Vault", "Probe", rolls=rolls(0, 1)).told == ["Hits: 0", "Vault resists."]
    run.do("Vault", "Probe", rolls=rolls(1, 1))
    assert run.do("Vault", "Backdoor", rolls=rolls(0, 1)).told[1:] == ["The backdoor into Vault closes."]
    assert "ALARM in Vault!" in run.do("Vault", "Probe", rolls=[[5], hits(0)]).told


def test_a_backdoor_lasts_ten_hours_less_the_rating_and_may_be_left_from_an_earlier_run(story):
    run = outside(story, vault={"backdoor_minutes": 61, "backdoor_dice": 3})
    run.do("More", "Wait", "An hour")
    assert run.menu("Vault", "Backdoor Entry")["Probe's hits"] == "+3"
    assert "The backdoor into Vault closes." in run.do("More", "Wait", "A minute").told


def test_worked_case_5_forced_access_brings_convergence_in_the_ninth_round(story):
    run = outside(story, others=[ANNEX], goals=[{"text": "Stay unknown", "untraced": True}])
    run.do("Host", "Vault", "access", dial=2, who=GM)
    run.do("Host", "Annex", "access", dial=1, who=GM)
    fresh(run, overwatch=7)
    for _ in range(8):
        assert run.do("More", "End turn").told == []
    assert run.state.decker.overwatch == 39
    told = run.do("More", "End turn", rolls=rolls(1)).told
    assert told[:3] == [
        "CONVERGENCE! GOD finds Moth.",
        "Moth's deck is bricked!",
        "Dumpshock hits Moth for 2 Physical.",
    ]
    assert {"Moth's location is known.", "[-] Stay unknown"} < set(told)


def test_a_long_wait_stops_at_convergence_and_a_probes_form_warns_of_the_upkeep(story):
    run = outside(story, moth={"mode": "AR"})
    run.do("Kiosk", "More", "Force to Admin", rolls=rolls(1, 0))
    assert run.menu("Vault", "Probe")["Overwatch rises"] == "+60"
    run.do("More", "Wait", "Twelve hours")
    assert (run.state.over, run.state.turn, run.state.decker.overwatch) == (True, 15, 42)


@pytest.mark.parametrize(("house", "each"), [({}, 1), ({"upkeep_for_hosts_only": True}, 0)])
def test_a_device_has_upkeep_too_until_the_access_is_dropped(story, house, each):
    run = outside(story, house=house)
    assert pool(run.do("Kiosk", "Brute Force", rolls=rolls(1, 0)), "defends") == 8
    run.do("More", "End turn")
    run.do("Kiosk", "Drop access")
    run.do("More", "End turn")
    assert run.state.decker.overwatch == each


def test_overwatch_is_secret_until_it_is_checked(story):
    run = outside(story)
    fresh(run, overwatch=12)
    assert status(run) == "1+5 E3 OS?"
    assert run.do("More", "Check Overwatch", rolls=rolls(3)).told[1] == "That is not enough."
    assert run.do("More", "Check Overwatch", rolls=rolls(4)).told[1] == "Your Overwatch Score is 12."
    fresh(run, overwatch=20)
    assert status(run).endswith("OS12+")
    monitored = outside(story, moth={"programs": ["baby monitor"]})
    fresh(monitored, overwatch=20)
    assert status(monitored).endswith("OS20")


def test_a_legal_action_adds_no_overwatch_and_a_reboot_clears_it_with_all_hacked_access(story):
    run = inside(story)
    run.do("Ledger", "Copy", rolls=rolls(5, 4))
    assert run.state.decker.overwatch == 0
    fresh(run, overwatch=30, damage=2)
    assert run.do("My deck", "Reboot").told == ["You reboot.", "You are in Plaza."]
    decker = run.state.decker
    assert (decker.overwatch, decker.damage, run.menu()["Vault"], run.state.turn) == (0, 2, "", 3)


def test_nested_hosts_are_entered_from_the_outside_unless_a_cable_leads_in(story):
    inner = ANNEX | {"within": "Vault", "entry": "outsider"}
    run = outside(story, others=[inner], vault={"broadcasts": True})
    with pytest.raises(No, match="Enter Vault first"):
        run.do("Annex", "Enter")
    run = inside(story, others=[inner])
    run.do("Annex", "Enter")
    assert run.do("Exit host").told == ["You are in Vault."]
    run = outside(story, others=[inner | {"signal": {"cable": True}}])
    run.do("Annex", "Enter")
    assert run.do("Exit host").told == ["You are in Plaza."]


def test_access_to_the_head_of_a_pan_is_access_to_its_slaves(story):
    gun = {"name": "Gun", "rating": 1, "slaved_to": "Kiosk", "settings": ["ON", "OFF"]}
    run = outside(story, devices=[KIOSK | {"firewall": 5}, gun])
    assert "Probe" not in run.menu("Gun")
    run.do("Kiosk", "Brute Force", rolls=rolls(1, 0))
    done = run.do("Gun", "Switch off", rolls=rolls(1, 0))
    assert (pool(done, "Control Device"), pool(done, "defends")) == (11, 10)


@pytest.mark.parametrize(
    ("signal", "noise"),
    [
        ({"distance": 100}, 0),
        ({"distance": 1000}, 1),
        ({"distance": 1001, "foliage": 10}, 3),
        ({"fresh_water": 20, "salt_water": 1}, 2),
        ({"wall": 150, "zone": 1}, 3),
        ({"distance": 500_000, "cable": True}, 0),
    ],
)
def test_noise_costs_a_die_a_point_and_only_the_largest_source_counts(story, signal, noise):
    assert outside(story, vault={"signal": signal}).menu("Vault", "Probe")["Probe"] == f"{12 - noise}d6"


def test_walls_can_be_thinner_by_a_house_rule(story):
    run = outside(story, vault={"signal": {"wall": 1000}}, house={"thin_walls": True})
    assert run.menu("Vault", "Probe")["Noise"] == "-2"


def test_by_house_rules_hide_is_always_linked_and_a_reboot_closes_backdoors(story):
    house = {"hide_and_trace_linked": True, "backdoors_close_offline": True}
    run = inside(story, house=house, moth={"arrangement": [6, 4, 5, 5]}, vault={"backdoor_minutes": 60})
    run.do("Host", "Vault", "It spots", who=GM)
    assert run.menu("Hide")["Linked"] == "-2"
    run.do("My deck", "Reboot")
    assert "Backdoor Entry" not in run.menu("Vault")


def test_noise_above_the_decks_rating_blocks_until_it_is_scrubbed_or_screamed_through(story):
    far = {"signal": {"distance": 50_000}}
    run = outside(story, vault=far)
    with pytest.raises(No, match="Noise of 5 blocks"):
        run.do("Vault", "Brute Force")
    run.do("Edge", "Signal Scream")
    assert pool(run.do("Vault", "Brute Force", rolls=rolls(1, 0)), "Brute Force") == 11
    run = outside(story, vault=far, moth={"programs": ["signal scrubber"]})
    assert (run.menu("Vault", "Probe")["Noise"], facts(run)["Noise"]) == ("-3", "0")
    run = outside(story, vault={"signal": {"faraday_cage": True}})
    run.do("Edge", "Signal Scream")
    with pytest.raises(No, match="blocks"):
        run.do("Vault", "Probe")


def test_a_form_has_the_odds_once_study_has_given_the_numbers(story):
    run = outside(story)
    assert (run.menu("Kiosk", "Probe")["Against"], "Odds" in run.menu("Kiosk", "Probe")) == ("?d6", False)
    assert run.do("Kiosk", "Study", rolls=rolls(2, 1)).told[1:] == ["Kiosk: rating 2."]
    assert run.do("Kiosk", "Study", rolls=rolls(2, 0)).told[2:] == ["Kiosk: 0/0/4/4."]
    form = run.menu("Kiosk", "Probe")
    assert (form["Probe"], form["Against"], form["Odds"]) == ("12d6", "8d6", "81%")  # worked case 10
    assert run.menu("More", "Check Overwatch")["Odds"] == "61%"
