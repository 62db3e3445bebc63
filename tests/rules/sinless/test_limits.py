"""The core game's dice: Focus, limits, penalties, target numbers, mishaps and Kismet."""

import itertools

import pytest

from jackpoint_rules.contract import GM
from jackpoint_rules.kit import odds
from tests.support.sinless import attempt, dive, scenario, with_software
from tests.support.story import No

MAP = ("Mall", "Map")


def test_hacking_6_by_datajack_rolls_4_dice_and_leaves_8_of_12(story):
    run = dive(story, decker={"connection": "datajack"})
    assert run.dial(*MAP) == (1, 4, 4)
    assert len(attempt(run, *MAP).roll("Map").faces) == 4
    assert run.menu("My deck")["Focus"] == "8/12"


@pytest.mark.parametrize(
    ("more", "rules", "focus"),
    [
        ({}, {}, 7 + 2 + 1),
        ({"charisma": 2}, {}, 7 + 2 + 1 + 1),
        ({"reaction": 1, "willpower": 1}, {}, 7 + 1 + 1),
        ({}, {"focus_rounds_the_sum": True}, 11),  # 7 + 2.5 + 1.75
    ],
)
def test_focus_comes_from_the_attributes(story, more, rules, focus):
    decker = {"focus": 8, "intelligence": 7, "reaction": 5, "willpower": 7} | more
    assert dive(story, decker=decker, house_rules=rules).state.focus == focus


@pytest.mark.parametrize(("difficulty", "successes"), [("veteran", 3), ("professional", 2), ("prime", 1)])
def test_the_runs_difficulty_is_the_players_target_number(story, difficulty, successes):
    run = dive(story, top={"difficulty": difficulty})
    assert run.do(*MAP, dial=4, rolls=[[3, 4, 5, 6]]).told[0] == f"Successes: {successes}"


@pytest.mark.parametrize(
    ("changes", "limit"),
    [
        ({"site": "secure"}, 5),
        ({"site": "red"}, 4),
        ({"site": "black"}, 2),
        ({"decker": {"stun": 2, "physical": 2}}, 6),
        ({"decker": {"stun": 6, "physical": 3}}, 3),
        ({"decker": {"hacking": 0, "electronic_warfare": 7}}, 5),
        ({"decker": {"macros": [{"name": "map", "rating": 2}]}}, 2),
        ({"decker": {"deck": "Shingo Activa"}}, 8),
        ({"decker": {"deck": "Shingo Activa"}, "house_rules": {"hacking_program_rounds_up": True}}, 9),
        ({"decker": {"deck": "Shingo Activa", "hacking_program": 5}}, 11),
    ],
)
def test_the_limit_is_skill_and_software_less_penalties(story, changes, limit):
    assert dive(story, **changes).dial(*MAP)[1] == limit


def test_hacking_covers_for_electronic_warfare_at_minus_two(story):
    run = dive(story, decker=with_software("corrupt IFF", electronic_warfare=0))
    assert run.dial("Software", "Corrupt IFF")[1] == 6 + 3 - 2


def test_with_no_limit_left_there_is_no_test_but_there_is_a_way_out(story):
    run = dive(story, site="black", decker={"connection": "datajack"})
    with pytest.raises(No, match="no dice"):
        run.do(*MAP)
    assert run.do("Leave", "Logoff").told[1] == "Logged off in a mess."


def test_a_bonus_die_comes_on_top_and_is_the_first_that_a_penalty_cancels(story):
    def rolled(**changes):
        run = dive(story, top={"heat": 2}, **changes)
        return len(attempt(run, *MAP).roll("Map").faces), 12 - run.state.focus

    assert [rolled(), rolled(site="secure"), rolled(site="red")] == [(7, 6), (6, 6), (5, 5)]


def test_the_mcp_is_spent_first_within_the_limit_and_both_pools_return_each_turn(story):
    run = dive(story, decker={"deck": "Shingo Activa"})
    assert attempt(run, *MAP).roll("Map").modifiers == [("Focus", 3), ("MCP", 5)]
    assert attempt(run, *MAP).roll("Map").modifiers == [("Focus", 8)]
    assert (run.state.turn, run.state.focus, run.state.mcp_left) == (2, 12, 5)


def test_a_macro_with_no_dice_left_waits_for_the_next_turn(story):
    run = dive(story, decker={"focus": 6})
    attempt(run, *MAP)
    assert "Waits for next turn" in run.menu(*MAP)
    assert (len(attempt(run, *MAP).roll("Map").faces), run.state.turn) == (6, 2)


def test_the_form_gives_the_odds_only_when_the_need_is_known(story):
    run = dive(story, security=3, decker={"connection": "datajack"})
    assert run.menu(*MAP) == {"Mall": "", "Need 1 of 4+": "94%", "Limit 6-2": ""}  # 15 in 16
    assert run.menu("Mall", "Force Access") == {
        "Mall": "",
        "Need ? of 4+": "",
        "Limit 6-2": "",
        "Alert +2 a hit": "",
    }
    attempt(run, "Mall", "Analyze", successes=3)
    assert run.menu("Mall", "Force Access")["Need 3 of 4+"] == "31%"  # 5 in 16


@pytest.mark.parametrize("face", [3, 4, 5, 6])
def test_the_odds_agree_with_counting_every_roll(face):
    rolls = [sum(die >= face for die in each) for each in itertools.product(range(1, 7), repeat=5)]
    for needed in range(1, 7):
        exact = 100 * sum(count >= needed for count in rolls) / len(rolls)
        assert abs(odds.percent(5, face, needed) - exact) <= (0.5 if 0.5 < exact < 99.5 else 1)


def test_the_dial_starts_at_what_is_nearly_sure_where_more_successes_do_nothing(story):
    assert dive(story, decker={"hacking": 10}).dial("Mall", "Locate") == (1, 10, 5)  # 31 in 32


def test_all_ones_is_a_mishap_that_kismet_cannot_mend(story):
    outcome = dive(story, kismet=2).do(*MAP, dial=3, rolls=[[1, 1, 1]])
    assert (outcome.cues, outcome.told[-1]) == (["MISHAP! All ones."], "Map fails.")


def test_kismet_is_added_after_the_roll_past_the_limit_and_not_by_default(story):
    run = dive(story, kismet=2, decker={"focus": 6})
    attempt(run, *MAP, successes=0)
    assert (list(run.menu()), run.dial()) == (["Map: 1 short. Add how many Kismet dice?"], (0, 2, 0))
    assert run.do(dial=1, rolls=[[4]]).told[0] == "Successes: 1"
    run.do("End turn")
    assert run.menu("My deck")["Kismet"] == "1/2"


def test_it_is_not_offered_when_it_cannot_help_unless_that_would_tell_a_secret(story):
    def asked(security, **house_rules):
        run = dive(story, kismet=1, security=security, house_rules=house_rules)
        attempt(run, "Mall", "Analyze")
        return list(run.menu()) if run.state.agenda else None

    assert (asked(1), asked(3, open_numbers=True)) == (None, None)
    assert asked(2) == asked(9) == ["Analyze: not enough. Add how many Kismet dice?"]


def test_each_ten_kismet_earned_is_another_die(story):
    from_the_sheet = story(scenario({"kismet_earned": 29}, top={"format": 3}))
    assert from_the_sheet.menu("My deck")["Kismet"] == "3/3"


def test_real_dice_are_asked_for_with_their_target_and_a_blank_may_be_a_mishap(story):
    run = dive(story, house_rules={"real_dice": True}, top={"difficulty": "professional"})
    run.do(*MAP, dial=6)
    assert list(run.menu()) == ["Map: roll 6 dice. How many show 5 or more?"]
    run.do(dial=0)
    assert run.do("Yes").cues == ["MISHAP! All ones."]


def test_a_wreath_slips_at_complex_software_and_a_terminal_is_operated_before_it(story):
    wreath = dive(story, decker=with_software("ghost protocol", connection="nerve wreath"))
    wreath.do("Set up wreath")
    assert "electrodes slip" in attempt(wreath, "Software", "Ghost").told[-1]
    terminal = dive(story, decker=with_software("ghost protocol", connection="terminal"))
    with pytest.raises(No, match="Operate Terminal"):
        terminal.do("Software", "Ghost")


def test_the_gm_sets_the_site_and_the_tracks(story):
    run = dive(story)
    run.do("Host", "Mall", "Site", dial=1, who=GM)
    run.do("Stun", dial=3, who=GM)
    assert run.dial(*MAP)[1] == 4
    assert run.do("Stun", dial=8, who=GM).cues[0] == "Juno passes out, and is dumped."
