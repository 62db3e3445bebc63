"""Initiative, attack and defence, hardening and cohesion, and each stock ICE."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.sinless import attempt, dive, hits, named, with_software

BEES = {"name": "Bees", "ice": "bees"}
WASPS = {"name": "Wasps", "ice": "wasps"}
HOSTILE = {"hostile": True}


def stung(story, foe, successes, **changes):
    """Turn 2 has begun, the foe has attacked, and the player is asked how to defend."""
    run = dive(story, entities=[foe | HOSTILE], **changes)
    run.do("End turn", rolls=[hits(0), hits(successes)])
    return run


@pytest.mark.parametrize(
    ("ice", "figures"),
    [
        ("sensor daemon", ["2", "3/3", "2", "0", "0"]),
        ("defensive daemon", ["6", "6/6", "3", "0", "0"]),
        ("RNID", ["5", "6/6", "3", "4", "0"]),
        ("bees", ["8", "6/6", "3", "8", "3"]),
        ("wasps", ["12", "9/9", "3", "10", "5"]),
    ],
)
def test_analysis_locus_exceeds_hardening_over_simple_actions_and_shows_the_stock_ice(story, ice, figures):
    run = dive(story, entities=[{"name": "Foe", "ice": ice}], decker=with_software("analysis locus", cores=0))
    attempt(run, "Foe", "Analysis Locus", successes=int(figures[2]))
    assert ("Cohesion" in run.menu("Foe"), run.state.actions_left) == (False, 1)
    attempt(run, "Foe", "Analysis Locus")
    page = run.menu("Foe")
    assert [
        page[key] for key in ("Defence dice", "Cohesion", "Hardening", "Attack dice", "Damage")
    ] == figures


def test_initiative_is_rolled_once_a_fight_on_all_of_focus_and_kismet_returns_then(story):
    run = dive(story, kismet=2, entities=[BEES | HOSTILE], decker={"reaction": 5})
    run.do("Kismet", dial=0, who=GM)
    outcome = run.do("End turn", rolls=[hits(7), hits(0)])
    assert outcome.told == ["Your Initiative is 12.", "Bees misses Juno."]
    assert (len(outcome.roll("Initiative").faces), run.state.focus, run.state.decker.kismet) == (12, 12, 2)
    run.do("Kismet", dial=0, who=GM)
    assert (run.do("End turn").told, run.state.decker.kismet) == (["Bees misses Juno."], 0)
    assert named(run, "Bees").letter == 1


def test_a_decker_who_reaches_20_goes_before_the_ice(story):
    run = dive(story, entities=[BEES | HOSTILE], decker={"reaction": 12})
    assert run.do("End turn", rolls=[hits(8)]).told == ["Your Initiative is 20."]
    assert run.do("End turn").told == ["Bees misses Juno."]


def test_defence_has_no_limit_spends_the_pool_and_a_tie_is_a_miss(story):
    run = stung(story, WASPS, 4, decker={"connection": "datajack"}, site="red")
    assert (list(run.menu()), run.dial()) == (
        ["Wasps attacks. Successes: 4. Defend with how many dice?"],
        (0, 12, 6),
    )
    outcome = run.do(dial=11, rolls=[hits(4)])
    assert (len(outcome.roll("Defence").faces), outcome.told, run.state.focus) == (
        11,
        ["Wasps misses Juno."],
        1,
    )


def test_the_gms_target_number_is_always_4(story):
    run = dive(story, entities=[BEES | HOSTILE], top={"difficulty": "prime"})
    assert run.do("End turn", rolls=[hits(0), [3, 4, 5]]).roll("Bees attacks").successes == 2


@pytest.mark.parametrize(
    ("foe", "connection", "track", "harm"),
    [
        (WASPS, "nerve rig", "Physical", 5 + 3 - 4 - 1),
        (WASPS, "datajack", "Stun", 5 + 3 - 4 - 1),
        (BEES, "datajack", "Stun", 3 + 3 - 0 - 1),
        (WASPS, "terminal", "Deck damage", 5 + 3 - 4),
    ],
)
def test_a_hit_is_damage_and_net_less_hardening_and_then_soak(story, foe, connection, track, harm):
    run = stung(story, foe, 5, decker=with_software(connection=connection))
    assert run.do(dial=3, rolls=[hits(2), hits(1)]).told[0] == f"{foe['name']} hits Juno for {harm}."
    assert run.menu("My deck")[track].split("/")[0] == str(harm)


def test_a_full_track_ends_the_dive(story):
    run = stung(story, WASPS, 4, decker={"body": 5, "physical": 1})  # 8 boxes
    assert run.do(dial=0, rolls=[hits(0)]).told[:2] == [
        "Wasps hits Juno for 7.",
        "Juno passes out, and is dumped.",
    ]


def test_a_rivals_de_rez_goes_for_the_decks_cohesion(story):
    rival = {"name": "Rook", "kind": "avatar", "de_rez": True, "attack": 8}
    run = stung(story, rival, 5, decker={"deck": "Shingo Activa"})
    told = run.do(dial=0, rolls=[[2, 3]]).told
    assert told[:3] == ["Rook hits Juno for 5.", "Deck damage: 5/5", "The deck crashes, and Juno is dumped."]


def test_attack_needs_a_net_success_and_ice_crashes_when_its_track_fills(story):
    run = dive(story, entities=[BEES], decker=with_software())
    assert attempt(run, "Bees", "Attack", before=[3], successes=3).told[-1] == "Juno misses Bees."
    assert run.menu()["Bees"] == "!"
    outcome = attempt(run, "Bees", "Attack", before=[3], successes=8)
    assert outcome.told[1:] == ["Juno hits Bees for 6.", "Bees crashes."]  # 4 + 5 - 3


def test_de_rez_is_a_die_for_each_success_past_defence_and_hardening(story):
    run = dive(story, entities=[WASPS], decker=with_software("de-rez"))
    outcome = run.do("Wasps", "De-Rez", dial=9, rolls=[hits(2), hits(7), [5, 2, 6]])
    assert (outcome.told[-1], run.state.decker.alert_total) == ("Juno hits Wasps for 7.", 5)
    assert "De-Rez is running." in run.menu("Software")
    told = run.do("Again", rolls=[hits(2), hits(6), [2]]).told
    assert told[-2:] == ["Wasps crashes.", "De-Rez stops."]


@pytest.mark.parametrize(
    ("rules", "burnt"), [({}, (2 + 3) // 2), ({"acid_burn_counts_all": True}, 2 + 3 // 2)]
)
def test_acid_burn_lowers_hardening(story, rules, burnt):
    run = dive(story, entities=[BEES], decker=with_software("acid burn"), house_rules=rules)
    assert attempt(run, "Bees", "Acid", before=[1], successes=6).told[-1] == f"Bees loses {burnt} hardening."
    assert (named(run, "Bees").hardening, run.state.decker.alert_total) == (3 - burnt, 3)


def test_in_a_fight_a_spare_core_keeps_the_turn_open(story):
    run = dive(story, entities=[WASPS], decker=with_software("de-rez"))
    for _ in range(2):
        run.do("Wasps", "Attack", dial=1, rolls=[hits(1), hits(0)])
    assert (attempt(run, "Wasps", "De-Rez", before=[1]).rolls("Initiative"), run.state.turn) == ([], 1)


def test_a_sensor_daemon_adds_2_for_each_action_despite_shadow_protocols(story):
    run = dive(
        story,
        entities=[{"name": "Ear", "ice": "sensor daemon", "hidden": True}],
        decker=with_software("shadow protocols"),
    )
    run.do("Software", "Keep Shadow")
    attempt(run, "Mall", "Map")
    run.do("Office", "Connect")
    attempt(run, "Office", "Map")
    assert run.state.decker.alert_total == 6


def test_a_defensive_daemon_lends_its_defence_and_is_harder_while_it_does(story):
    daemon = {"name": "Shield", "ice": "defensive daemon", "shields": "Bees"}
    run = dive(
        story, entities=[BEES, daemon], decker=with_software(focus=40), house_rules={"open_numbers": True}
    )
    assert len(attempt(run, "Bees", "Attack", before=[1]).roll("Bees defends").faces) == 8 + 6
    assert run.menu("Shield")["Hardening"] == "4"
    run.do("ICE", "Bees", "Damage", dial=6, who=GM)
    assert run.menu("Shield")["Hardening"] == "3"


def test_an_rnid_wakes_at_influence_and_eats_2_m_a_success(story):
    run = dive(story, entities=[{"name": "Leech", "ice": "RNID", "hidden": True}])
    told = attempt(run, "Mall", "quietly", successes=5, then=[0, 2]).told
    assert told[2:] == [
        "Leech turns on you!",
        "Your Initiative is 4.",
        "Leech eats 4 m of your influence.",
        "Influence in Mall: 1 m.",
    ]


@pytest.mark.parametrize(("looks", "exposed"), [(2, False), (3, True)])
def test_ghost_protocol_goes_from_host_to_host_until_its_successes_are_matched(story, looks, exposed):
    run = dive(story, office={"entities": [BEES | HOSTILE]}, decker=with_software("ghost protocol"))
    attempt(run, "Software", "Ghost", successes=3)
    run.do("Office", "Connect")
    told = run.do("End turn", rolls=[hits(0), hits(looks)]).told
    assert (("Bees sees through you." in told), run.state.decker.alert_total) == (exposed, 0)


def test_in_ar_ice_has_twice_its_defence_and_fights_at_the_table(story):
    run = dive(story, entities=[BEES | HOSTILE])
    outcome = attempt(run, "Bees", "Shift")
    figures = "Bees in AR: 16 defence dice against weapons and magic, and 6 cohesion."
    assert (figures in outcome.cues, figures in outcome.told) == (True, False)
    assert run.do("End turn").told == ["Bees attacks in AR: play it at the table."]
