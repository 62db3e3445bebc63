"""Each Edge, the Bennies of enemy Wild Cards, and real dice."""

import pytest

from jackpoint.games.savage.history_rules import RULES as HISTORY
from jackpoint_rules.contract import GM
from tests.support.savage import HATCH, RIVAL, WATCHING, connected, deal, fighting, in_full
from tests.support.story import No


def having(story, *edges, wounds=0, bennies=0, **changes):
    return in_full(story, decker={"edges": list(edges), "wounds": wounds, "bennies": bennies}, **changes)


@pytest.mark.parametrize(
    ("edges", "drawn", "kept"),
    [
        (["quick"], ["5s", "3d", "6c"], "6 of Clubs"),
        (["level headed"], ["9c", "Qd"], "Queen of Diamonds"),
        (["improved level headed"], ["9c", "3d", "Kh"], "King of Hearts"),
        (["level headed", "quick"], ["3c", "4d", "7h"], "7 of Hearts"),
        (["hesitant"], ["Ac", "8d"], "8 of Diamonds"),
        (["hesitant"], ["8d", "red joker"], "Joker"),
    ],
)
def test_the_edges_that_draw_cards(story, edges, drawn, kept):
    run = having(story, *edges, programs=[WATCHING])
    assert run.do("End turn", rolls=deal(run, "2c", drawn)).told[1] == f"Ives: {kept}"
    assert len(run.state.dealt) == 1 + len(drawn)


def test_a_foe_has_its_edges_too(story):
    run = in_full(story, programs=[WATCHING | {"edges": ["quick"]}])
    assert run.do("End turn", rolls=deal(run, ["2c", "7c"], "As")).told[0] == "Sentinel: 7 of Clubs"


def test_calculating_ignores_two_points_of_penalties_on_one_action_of_a_low_card(story):
    decker = {"edges": ["calculating"], "wounds": 1}
    run = fighting(story, "2c", "5s", decker=decker)
    run.do("Multi-action", "Actions: 2")
    first, second = (run.do("Raise firewall", rolls=[[7, 2]]).roll("Raise").modifiers for _ in range(2))
    assert (first[-1], second[-1]) == (("Calculating", 2), ("Wounds", -1))
    high = fighting(story, "2c", "6c", decker=decker)
    assert high.do("Raise firewall", rolls=[[7, 2]]).roll("Raise").modifiers[-1] == ("Wounds", -1)


def test_with_it_level_headed_offers_the_lower_card(story):
    run = having(story, "calculating", "level headed", programs=[WATCHING])
    run.do("End turn", rolls=deal(run, "2c", ["4d", "Kh"]))
    assert list(run.menu())[1:] == ["King of Hearts", "4 of Diamonds"]


@pytest.mark.parametrize(("edges", "bennies"), [([], "3"), (["luck"], "4"), (["luck", "great luck"], "5")])
def test_luck(story, edges, bennies):
    assert having(story, *edges, bennies=3).menu("My deck")["Bennies"] == bennies


def test_elan_adds_two_to_a_reroll_that_a_benny_buys_and_only_once(story):
    run = having(story, "elan", bennies=2, systems=[HATCH | {"firewall": 4}])
    run.do("Hatch", "Crack", rolls=[[3, 2]])
    assert list(run.menu())[1] == "Keep the -1"
    assert run.do("Reroll", rolls=[[4, 2]]).told == ["Total 2 (4-2)"]
    assert run.do("Reroll", rolls=[[6, 2]]).told == ["Total 4 (6-2)", "Hatch is bricked."]


def test_combat_reflexes(story):
    run = having(story, "combat reflexes")
    run.do("Shaken", who=GM)
    assert run.do("End turn", rolls=[[2, 2]]).told == ["Total 4 (2+2)", "Ives recovers."]


@pytest.mark.parametrize(
    ("edge", "wounds", "total"),
    [
        ("nerves of steel", 3, "Total 5 (7-2)"),
        ("improved nerves of steel", 3, "Total 6 (7-1)"),
        ("improved nerves of steel", 1, "Total 7"),
    ],
)
def test_nerves_of_steel(story, edge, wounds, total):
    assert having(story, edge, wounds=wounds).do("Raise firewall", rolls=[[7, 2]]).told[0] == total


def test_killer_instinct_rerolls_a_backdoor_hack_once_and_keeps_the_better(story):
    told = having(story, "killer instinct").do("Hatch", "Backdoor", "vs Hacking", rolls=[[5, 2], [3, 2]]).told
    assert told == ["Total 5", "Killer Instinct: a free reroll.", "Total 3"]


def test_reliable_rerolls_support_for_the_team_and_a_programs_assist(story):
    outcome = having(story, "reliable").do("Support the team", rolls=[[2, 2], [8, 1, 2]])
    assert outcome.cues == ["Ives gives a teammate +2."]
    run = in_full(story, decker={"programs": [{"name": "Pick", "edges": ["reliable"]}]})
    assert run.do("Pick", "Assist", rolls=[[2], [5]]).told[-1] == "Next action: +1."


def test_mr_fix_it(story):
    run = having(story, "Mr. Fix It")
    run.do("Hatch", "Crack", rolls=[[4, 2]])
    assert run.do("Hatch", "Repair", rolls=[[2, 2]]).told == ["Total 4 (2+2)", "Hatch works again."]


def against_rusk(story, bennies, players=0, **decker):
    rival = RIVAL | {"bennies": bennies, "firewall": 1, "vigor": "d10"}
    return fighting(story, rivals=[rival], top={"players": players}, decker=decker)


def test_an_enemy_wild_card_soaks_with_its_own_benny_and_then_with_the_gms(story):
    run = against_rusk(story, 1, players=1)
    outcomes = []
    for _ in range(3):
        with run.arranged() as state:
            state.actions_left = 2
        run.do("Hacker", "Rusk", "Shaken", who=GM)
        outcomes.append(run.do("Rusk", "Crack", rolls=[[7, 2], [4, 1]]))
    soaked = ["Rusk spends a Benny.", "Ives hits Rusk. Wounds: +0.", "Soaked."]
    assert [each.told[1:] for each in outcomes] == [soaked, soaked, ["Ives hits Rusk. Wounds: +1."]]
    assert outcomes[0].roll("Soak").modifiers == [("Vigor", 10)]


def test_it_ends_shaken_with_a_benny_if_its_spirit_fails(story):
    told = against_rusk(story, 1).do("Rusk", "Crack", rolls=[[7, 2], [2, 2], [2, 2]]).told
    assert told[1:5] == [
        "Rusk is Shaken.",
        "Rusk spends a Benny.",
        "Rusk recovers.",
        "Rusk tries Crack on Ives.",
    ]


@pytest.mark.parametrize(("bennies", "faces", "rolls"), [(3, [2, 2], 2), (1, [2, 2], 1), (3, [1, 1], 1)])
def test_it_rerolls_a_miss_once_but_not_with_its_last_benny_or_a_critical_failure(
    story, bennies, faces, rolls
):
    run = against_rusk(story, bennies)
    dice = [faces, *[[2, 2]] * (rolls - 1), *deal(run, "2c", "As")]
    assert len(run.do("End turn", rolls=dice).rolls("Rusk: Crack")) == rolls


def test_an_extra_has_no_bennies(story):
    run = fighting(story, top={"players": 3})
    assert run.do("Sentinel", "Crack", rolls=[[4, 2]]).told[1:3] == [
        "Ives hits Sentinel. Wounds: +1.",
        "Sentinel is down.",
    ]


def test_no_default_spends_the_players_benny(story):
    run = fighting(story, decker={"bennies": 2})
    run.do("Shaken", who=GM)
    assert list(run.menu())[:2] == ["End turn", "Benny: unshake"]
    run.do("End turn", rolls=[[4]])
    assert list(run.menu()) == ["Sentinel is about to Wound you!", "Take the Wound", "Soak (Bennies: 2)"]
    told = run.do("Soak", rolls=[[4, 2], *deal(run, "2c", "As")]).told
    assert told[:3] == ["Total 4", "Sentinel hits Ives. Wounds: +0.", "Soaked."]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_real_die_has_no_face_of_0(story, version):
    run = connected(story, top={"format": version}, house_rules={"real_dice": True})
    run.do("Raise firewall")
    for face in (3, 2):
        assert run.dial()[:2] == (1, 60)
        with pytest.raises(No):
            run.do(dial=0)
        outcome = run.do(dial=face)
    assert outcome.told[0] == "Total 3"


def test_a_run_that_an_older_deck_began_or_takes_over_keeps_that_decks_dial(story):
    run = connected(story, house_rules={"real_dice": True})
    run.do("Raise firewall")
    with run.arranged() as state:
        HISTORY.fall_back(state)
    run.do(dial=0)
    assert run.do(dial=0).told[0] == "CRITICAL FAILURE!"


def test_a_real_die_cannot_stop_on_its_top_face(story):
    run = in_full(story, house_rules={"real_dice": True})
    run.do("Raise firewall")
    again = ["The top face aces: roll again, and add."]
    assert [run.do(dial=face).told for face in (8, 11, 12)] == [again, [], again]
    assert run.do(dial=2).told[0] == "Total 11"
