import pytest

from jackpoint_rules.contract import GM
from tests.support.sr6_matrix import (
    KIOSK,
    facts,
    fight,
    fresh,
    hits,
    inside,
    named,
    outside,
    pool,
    rolls,
    their_turn,
)

WEAK = KIOSK | {"data_processing": 3, "firewall": 4}  # 4 under Moth's Attack Rating


def edge(run):
    return run.state.decker.edge


def short_by_one(story, faces=(), moth=(), **more):
    run = inside(story, offers=True, moth={"edge": 4} | dict(moth), **more)
    run.do("Ledger", "Copy", rolls=[[*faces, *hits(2)], hits(3)])
    return run


def test_a_lead_of_four_earns_edge_twice_a_round_at_most_and_never_past_seven(story):
    run = outside(story, devices=[WEAK])
    for expected in (4, 5, 5):
        fresh(run)
        run.do("Kiosk", "More", "Spoof", "Something", rolls=rolls(1, 0))
        assert edge(run) == expected
    run.do("More", "End turn")
    fresh(run, edge=7)
    run.do("Kiosk", "More", "Spoof", "Something", rolls=rolls(1, 0))
    assert edge(run) == 7


def test_exploit_makes_up_two_of_the_lead_at_a_point_of_overwatch(story):
    for programs, expected in (([], (3, 0)), (["exploit"], (4, 1))):
        run = outside(story, moth={"programs": programs})
        run.do("Kiosk", "Probe", rolls=rolls(1, 0))
        assert (edge(run), run.state.decker.overwatch) == expected


def test_what_is_over_the_attribute_expires_on_leaving_a_host(story):
    run = inside(story)
    fresh(run, edge=6)
    assert run.do("Exit host").told[-1] == "Your Edge falls back to 3."


def test_after_a_failure_the_deck_offers_what_could_turn_it_and_the_default_spends_nothing(story):
    run = short_by_one(story, [4])
    assert list(run.menu()) == [
        "1 short. You have 4 Edge.",
        "Keep your Edge",
        "Reroll their hit (1)",
        "Reroll a miss (1)",
        "Turn a 4 to 5 (2)",
        "One more hit (3)",
        "Reroll misses (4)",
    ]
    assert (run.do("Keep").told, edge(run)) == (["Ledger resists."], 4)


@pytest.mark.parametrize(("ours", "theirs"), [(3, 3), (0, 4)])
def test_it_offers_nothing_after_a_success_or_a_failure_that_is_past_saving(story, ours, theirs):
    run = inside(story, offers=True)
    run.do("Ledger", "Copy", rolls=rolls(ours, theirs))
    assert not run.state.agenda


@pytest.mark.parametrize(
    ("boost", "faces", "left"),
    [("their hit", [2], 3), ("a miss", [5], 3), ("a 4", [], 2), ("One more", [], 1), ("misses", hits(1), 0)],
)
def test_each_boost_turns_the_roll_at_its_price(story, boost, faces, left):
    run = short_by_one(story, [4])
    assert ("Copied Ledger." in run.do(boost, rolls=[faces]).told, edge(run)) == (True, left)


def test_one_kind_of_boost_may_be_repeated_and_a_glitch_cannot_be_rerolled_whole(story):
    run = short_by_one(story)
    run.do("a miss", rolls=[[2]])
    assert list(run.menu())[1:] == ["Keep your Edge", "Reroll a miss (1)"]
    assert "Reroll misses (4)" not in short_by_one(story, [1] * 6).menu()


def test_overwatch_counts_the_defenders_hits_as_they_stand_after_edge(story):
    run = outside(story, offers=True)
    run.do("Door", "Open", rolls=rolls(2, 3))
    run.do("their hit", rolls=[[2]])
    assert run.state.decker.overwatch == 2


def test_a_program_lends_a_point_for_its_action_alone(story):
    run = short_by_one(story, moth={"programs": ["edit"]})
    assert "1 short. You have 5 Edge." in run.menu()
    run.do("a miss", rolls=[[5]])
    assert edge(run) == 4


def test_edge_can_save_a_defence(story):
    run = fight(story, "killer", offers=True)
    their_turn(run, 2, 2)
    assert "Killer IC misses Moth." in run.do("One more hit").told


def test_the_other_side_spends_its_edge_when_one_hit_would_turn_the_test(story):
    run = inside(story)
    run.do("Host", "Vault", "Edge", dial=3, who=GM)
    assert "Copied Ledger." in run.do("Ledger", "Copy", rolls=rolls(3, 2)).told
    assert "Ledger resists." in run.do("Ledger", "Copy", rolls=[hits(2), hits(2), [2], [5]]).told
    assert named(run.state, "Vault").edge == 1


def test_four_edge_adds_the_attribute_and_explodes_sixes_and_allows_no_other_boost(story):
    run = inside(story, offers=True, moth={"edge": 4})
    run.do("Edge", "Add Edge dice")
    fresh(run, edge=5)
    done = run.do("Ledger", "Copy", rolls=[[6] + [2] * 14 + [6, 5], hits(4)])
    assert (pool(done, "Copy"), done.told) == (17, ["Hits: 3", "Ledger resists."])


def test_emergency_boost_raises_an_attribute_for_one_test(story):
    run = outside(story)
    run.do("Edge", "Emergency Boost", "Attack")
    assert pool(run.do("Vault", "Brute Force", rolls=rolls(1, 0)), "Brute Force") == 12
    assert (edge(run), facts(run)["Attack"]) == (2, "5")


def test_under_the_radar_spares_one_illegal_action_in_this_round(story):
    run = outside(story, moth={"edge": 6})
    run.do("Edge", "Under the Radar")
    run.do("Door", "Open", rolls=rolls(0, 4))
    assert run.state.decker.overwatch == 0
    run.do("Edge", "Under the Radar")
    run.do("More", "End turn")
    run.do("Door", "Open", rolls=rolls(0, 4))
    assert run.state.decker.overwatch == 4


def test_hog_takes_data_processing_and_a_program_for_attack_rating_rounds(story):
    run = inside(story, vault={"spiders": [{"name": "Ng", "responds": 0}]})
    run.do("Ng", "Study", rolls=rolls(2, 0))
    run.do("Edge", "Hog")
    run.do("Ng", "Data Spike", rolls=rolls(1, 0, 5))
    assert run.menu("Ng")["Data Processing"] == "2"
    assert {each[3] for each in named(run.state, "Ng").conditions} == {11 * 3}
    assert pool(run.do("Ng", "Data Spike", rolls=rolls(0, 1, 9, 0)), "defends") == 7


def test_five_edge_counts_a_foes_twos_towards_a_glitch(story):
    run = inside(story, moth={"edge": 5})
    run.do("Edge", "Jinx")
    assert "Ledger glitches." in run.do("Ledger", "Copy", rolls=rolls(1, 0)).cues


def test_the_boosts_that_need_no_roll(story):
    run = fight(story, "killer")
    run.do("Host", "Vault", "Edge", dial=1, who=GM)
    for boost, left in (("+3", 6), ("Give ally", 5), ("Heal 1 Stun", 4), ("Heal 1 Physical", 3), ("luck", 2)):
        fresh(run, edge=7, stun=2, physical=2)
        done = run.do("Edge", boost)
        decker = run.state.decker
        assert (decker.edge, bool(done.cues)) == (left, boost in ("Give ally", "luck"))
        assert (decker.stun, decker.physical) == (2 - ("Stun" in boost), 2 - ("Physical" in boost))
    run.do("Edge", "Sap", "Killer")
    assert (edge(run), named(run.state, "Vault").edge, run.state.decker.initiative) == (0, 0, 53)


def test_the_matrix_edge_actions_need_a_cyberjack(story):
    run = outside(story, moth={"cyberjack": 0, "commlink": "Erika Elite", "arrangement": []})
    assert list(run.menu("Edge")) == ["Give ally Edge"]
