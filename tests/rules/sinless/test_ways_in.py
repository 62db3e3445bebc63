import pytest

from jackpoint_rules.contract import GM
from tests.support.sinless import in_the_mall, macro
from tests.support.story import No

SIGN = [{"name": "Sign", "contents": "Open late."}]
HOUND = [{"name": "Hound", "security": 5, "hostile": True}]
READY = {"nerve wreath": "Set up wreath", "terminal": "Operate Terminal"}


def through(story, connection, decker=(), **mall):
    return in_the_mall(story, decker={"connection": connection, **dict(decker)}, nodes=SIGN, **mall)


@pytest.mark.parametrize(
    ("connection", "dice"), [("nerve rig", 6), ("datajack", 4), ("nerve wreath", 3), ("terminal", 3)]
)
def test_the_way_in_takes_dice_away(story, connection, dice):
    run = through(story, connection)
    if connection in READY:
        run.do(READY[connection])
    assert len(macro(run, "Sign", "Read").roll("Read").faces) == dice


def test_four_or_more_is_a_success(story):
    outcome = through(story, "nerve rig").do("Sign", "Read", dial=6, rolls=[[1, 2, 3, 4, 5, 6]])
    assert outcome.told[0] == "Successes: 3"


def test_a_macros_rating_is_hacking_unless_set_and_limits_the_focus_spent(story):
    run = through(story, "nerve rig", {"macros": [{"name": "read", "rating": 2}]})
    assert (run.dial("Sign", "Read"), run.dial("Sign", "Write")) == ((1, 2, 2), (1, 6, 6))
    with pytest.raises(No):
        run.do("Sign", "Read", dial=3)
    assert through(story, "nerve rig", {"hacking": 0}).dial("Sign", "Read") == (1, 1, 1)


def test_a_penalty_that_leaves_no_dice_bars_the_macro_but_never_the_way_out(story):
    run = through(story, "datajack", {"hacking": 2})
    with pytest.raises(No, match="no dice"):
        run.do("Sign", "Read")
    assert "Logged off in a mess." in macro(run, "Leave", "Logoff").told


def test_a_turn_has_two_macros_and_focus_returns_with_the_next(story):
    run = through(story, "nerve rig", {"focus": 8})
    macro(run, "Sign", "Read")
    assert (run.dial("Sign", "Read"), run.state.turn) == ((1, 2, 2), 1)
    macro(run, "Sign", "Read")
    assert (run.state.focus, run.state.turn) == (8, 2)


def test_with_no_focus_left_a_macro_waits_for_the_next_turn(story):
    run = through(story, "nerve rig", {"focus": 6})
    macro(run, "Sign", "Read")
    assert "Waits for next turn" in run.menu("Sign", "Read")
    assert len(macro(run, "Sign", "Read").roll("Read").faces) == 6
    assert (run.state.turn, run.state.actions_left) == (2, 1)


def test_a_wreath_takes_a_complex_action_to_set_up_and_another_shakes_it_loose(story):
    run = through(story, "nerve wreath")
    with pytest.raises(No, match="Set up the wreath"):
        run.do("Sign", "Read")
    run.do("Set up wreath")
    assert run.state.turn == 2
    run.do("Act in the flesh", "Simple")
    assert "Sign: Open late." in macro(run, "Sign", "Read").told
    assert "The electrodes slip, and the connection breaks." in run.do("Act in the flesh", "Complex").told
    with pytest.raises(No, match="Set up the wreath"):
        run.do("Sign", "Read")


def test_operating_a_terminal_readies_one_action_even_on_the_next_turn(story):
    run = through(story, "terminal")
    run.do("Operate Terminal")
    run.do("End turn")
    assert "Sign: Open late." in macro(run, "Sign", "Read").told
    with pytest.raises(No, match="Operate Terminal comes before"):
        run.do("Sign", "Read")


@pytest.mark.parametrize(
    ("connection", "aware", "lasting"),
    [("datajack", "No", ["Juno took 10 damage through the avatar."]), ("terminal", "Yes", [])],
)
def test_at_a_terminal_the_avatars_damage_never_reaches_its_user(story, connection, aware, lasting):
    run = through(story, connection, entities=HOUND)
    assert run.menu("My deck")["Aware of the room"] == aware
    assert "Your avatar takes 5 damage." in run.do("End turn", rolls=[[4] * 5]).told
    told = run.do("End turn", rolls=[[4] * 5]).told
    assert told[2:-1] == ["Juno's avatar falls, and is dumped.", "Left traces in Mall.", *lasting]


def test_focus_that_was_kept_defends_the_avatar(story):
    run = through(story, "nerve rig", {"focus": 8}, entities=HOUND)
    macro(run, "Sign", "Read")
    outcome = run.do("End turn", rolls=[[4] * 3, [4]])
    assert (len(outcome.roll("Defence").faces), outcome.told[-1]) == (2, "Your avatar takes 2 damage.")
    assert "Juno's avatar falls, and is dumped." in run.do("Avatar damage", dial=10, who=GM).told


def test_real_dice_ask_for_the_successes_of_macros_and_of_defence(story):
    run = through(story, "datajack", entities=HOUND, house_rules={"real_dice": True})
    assert run.do("Sign", "Read", dial=5).events == []
    assert "Read: roll 3 dice. How many show 4 or more?" in run.menu()
    assert run.do(dial=1).told == ["Successes: 1", "Sign: Open late."]
    run.do("End turn", rolls=[[4] * 3])
    assert "Defence: roll 4 dice. How many show 4 or more?" in run.menu()
    assert run.do(dial=3).told == ["No damage."]
