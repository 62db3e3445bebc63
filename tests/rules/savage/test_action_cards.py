"""Action Cards, Jokers and Hold."""

import pytest

from jackpoint_rules.contract import GM
from tests.support.savage import PACK, RIVAL, SENTINEL, WATCHING, deal, fighting, in_full

MISS, HIT = [3], [4]
ATTACK = ["Sentinel tries Crack on Ives.", "It fails."]


def test_no_card_is_dealt_while_nothing_opposes_the_hacker(story):
    run = in_full(story, programs=[SENTINEL])
    assert (run.do("End turn").said, run.state.turn, "Hold" in run.menu()) == ([], 2, False)


@pytest.mark.parametrize(
    ("theirs", "ours", "they_go_first"),
    [("Ac", "Ks", True), ("2s", "3c", False), ("9s", "9h", True), ("9d", "9h", False), ("9d", "9c", True)],
)
def test_the_higher_card_goes_first_and_then_the_higher_suit(story, theirs, ours, they_go_first):
    run = in_full(story, programs=[WATCHING])
    told = run.do("End turn", rolls=[*deal(run, theirs, ours), MISS]).told
    assert told[2:] == ATTACK * they_go_first


def test_the_lower_card_acts_after_the_hacker_and_then_all_are_dealt_again(story):
    run = fighting(story)
    told = run.do("End turn", rolls=[MISS, *deal(run, "10h", "Jc")]).told
    assert told == [*ATTACK, "Sentinel: 10 of Hearts", "Ives: Jack of Clubs"]
    assert run.text.render(run.rules.view(run.state, 0).clock) == "R3 Jc"


def test_extras_of_a_kind_share_a_card_and_a_wild_card_has_its_own(story):
    run = in_full(story, programs=[WATCHING, WATCHING | {"name": "Twin"}], rivals=[RIVAL])
    told = run.do("End turn", rolls=deal(run, "3c", "4c", "As")).told
    assert told == ["Sentinel: 3 of Clubs", "Rusk: 4 of Clubs", "Ives: Ace of Spades"]
    foes = [thing for thing in run.state.things if thing.card]
    assert [(foe.card, foe.letter) for foe in foes] == [(5, 1), (5, 2), (9, 3)]


def test_a_foe_that_wakes_waits_for_the_next_deal(story):
    run = in_full(story, programs=[SENTINEL])
    told = run.do("Hatch", "Crack", rolls=[[3, 2], *deal(run, "2c", "3c")]).told
    assert told == ["Sentinel wakes!", "Total 3", "Crack fails.", "Sentinel: 2 of Clubs", "Ives: 3 of Clubs"]


def test_no_card_comes_twice_until_a_joker_has_been_dealt(story):
    run, seen = in_full(story, programs=[WATCHING]), []
    for _ in range(26):  # each draw takes the lowest card left, and each attack misses
        seen += [line for line in run.do("End turn").told if " of " in line]
    assert len(set(seen)) == len(seen) == len(PACK) - 2
    assert "Ives: Joker" in run.do("End turn").told
    assert run.do("End turn").told[-3:] == [
        "Cards reshuffled.",
        "Sentinel: 2 of Clubs",
        "Ives: 2 of Diamonds",
    ]


def test_a_pack_that_runs_out_in_a_deal_goes_on_without_the_cards_in_hand(story):
    run = in_full(story, decker={"edges": ["improved level headed"]}, programs=[WATCHING])
    with run.arranged() as state:
        state.dealt = list(range(2, 53))
    run.do("End turn")
    assert [thing.card for thing in (run.state.thing(3), run.state.decker)] == [1, 54]


def test_the_hackers_joker_gives_a_benny_and_two_on_each_roll_of_that_round(story):
    run = in_full(story, programs=[WATCHING])
    assert "Joker! Each player gets a Benny." in run.do("End turn", rolls=deal(run, "As", "red joker")).cues
    assert run.menu("My deck")["Bennies"] == "1"
    rolled = run.do("Raise firewall", rolls=[[2, 2], MISS, *deal(run, "2c", "Ks")])
    assert (rolled.roll("Raise").modifiers, rolled.told[1]) == (
        [("Hacking", 8), ("Joker", 2)],
        "Ives has firewall 2.",
    )
    assert run.do("Raise firewall", rolls=[[4, 2]]).roll("Raise").modifiers == [("Hacking", 8)]


def test_a_foes_joker_gives_a_benny_to_the_gm_and_to_each_enemy_wild_card(story):
    run = in_full(story, programs=[WATCHING], rivals=[RIVAL])
    outcome = run.do(
        "End turn", rolls=[*deal(run, "black joker", "2c"), deal(run, "black joker", "2c", "Ks")[2], [1]]
    )
    assert outcome.roll("Sentinel").modifiers == [("Hacking", 10), ("Joker", 2)]
    assert [run.state.decker.gm_bennies, *(thing.bennies for thing in run.state.things[2:4])] == [1, 0, 3]


def test_a_benny_draws_another_card_as_often_as_wanted_but_not_by_default(story):
    run = in_full(story, decker={"bennies": 3}, programs=[WATCHING])
    run.do("End turn", rolls=deal(run, "9c", "4d"))
    assert list(run.menu()) == ["Spend a Benny on another card?", "Keep it", "Draw (Bennies: 3)"]
    assert run.do("Draw", rolls=deal(run, "2c")).told == ["You draw: 2 of Clubs", "Ives: 4 of Diamonds"]
    assert run.do("Draw", rolls=deal(run, "Qs")).told == [
        "You draw: Queen of Spades",
        "Ives: Queen of Spades",
    ]
    assert run.menu("My deck")["Bennies"] == "1"


def test_no_benny_is_offered_for_a_card_that_goes_first_anyway(story):
    assert "Sentinel" in fighting(story, "2c", "3c", decker={"bennies": 3}).menu()


def test_the_gm_can_change_a_card_in_the_middle_of_a_round(story):
    run = in_full(story, programs=[WATCHING], rivals=[RIVAL | {"wild_card": False, "firewall": 2}])
    run.do("End turn", rolls=deal(run, "9c", "2c", "As"))
    run.do("Hacker", "Rusk", "Initiative", dial=40, who=GM)
    assert run.do("End turn").told[0] == "Rusk tries Crack on Ives."


def holding(story, **changes):
    run = fighting(story, **changes)
    assert run.do("Hold").told == ["You are on Hold."]
    return run


def test_a_held_turn_can_be_taken_after_the_foes_with_no_roll(story):
    run = holding(story)
    assert list(run.menu()) == ["On Hold. Sentinel is about to act.", "Keep holding", "Interrupt"]
    assert run.do("Keep holding", rolls=[MISS]).told == ATTACK
    assert run.do("Act now").events == []
    assert (run.state.turn, "Sentinel is down." in run.do("Sentinel", "Crack", rolls=[[4, 2]]).told) == (
        2,
        True,
    )


def test_it_carries_into_the_next_round_with_no_new_card(story):
    run = holding(story)
    run.do("Keep holding", rolls=[MISS])
    assert run.do("Keep holding", rolls=deal(run, "Ah")).told == ["Sentinel: Ace of Hearts"]
    assert run.do("Interrupt", rolls=[[3], [4, 2]]).told == ["Total 4", "You go before Sentinel."]
    assert run.do("End turn", rolls=[MISS]).told[:2] == ATTACK


def test_the_loser_of_an_interruption_acts_afterwards(story):
    run = holding(story)
    told = run.do("Interrupt", rolls=[[7], [4, 2], MISS]).told
    assert (told, run.state.turn, "Sentinel" in run.menu()) == (
        ["Total 4", "Sentinel goes first.", *ATTACK],
        2,
        True,
    )


def test_on_a_tie_the_foe_acts_even_as_it_falls(story):
    run = holding(story)
    assert run.do("Interrupt", rolls=[[5], [5, 2]]).told[-1] == "You and Sentinel act at once."
    told = run.do("Sentinel", "Crack", rolls=[[4, 2], MISS]).told
    assert told[-3:] == ["Sentinel is down.", *ATTACK]


def test_a_joker_interrupts_with_no_roll(story):
    run = holding(story, ours="red joker")
    assert (run.do("Act now").events, "Sentinel" in run.menu()) == ([], True)


def test_being_shaken_loses_the_held_turn_and_bars_holding(story):
    run = holding(story)
    told = run.do("Keep holding", rolls=[HIT, *deal(run, "2c", "As"), [2, 2]]).told
    assert (told[1:3], told[-1]) == (["Ives is Shaken.", "You lose your held turn."], "Ives is still Shaken.")
    assert "Hold" not in run.menu()


@pytest.mark.parametrize(("rule", "rolled"), [("athletics", ("Athletics", 10)), ("agility", ("Agility", 12))])
def test_a_house_rule_names_the_trait_for_interrupting(story, rule, rolled):
    run = holding(story, house_rules={"interrupts": rule}, decker={"athletics": "d10", "agility": "d12"})
    theirs, ours = run.do("Interrupt", rolls=[[2], [5, 2]]).rolls("Interrupt")
    assert (theirs.modifiers[0][0], ours.modifiers) == (rolled[0], [rolled])
