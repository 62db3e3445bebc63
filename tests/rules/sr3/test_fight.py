"""Foes that can be told apart, attacking again, and what OK does to the Hacking Pool."""

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games.sr3 import history_rules
from jackpoint_rules.contract import GM, OPEN, PLAYER
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.player import fight
from jackpoint_rules.sr3.words import combat, settings
from jackpoint_rules.state import QUESTION
from tests.support.sr3_table import ic, program

ORDERS = ("My deck", "Standing orders")
SECURITY = ("This system", "Analyze Security")


def test_letters_go_by_who_is_met_and_last_when_one_falls(table):
    run = table(ic("probe"), ic("killer"), ic("tar baby"), ic("blaster"), secret=True)
    assert list(run.menu())[:2] == ["Unknown IC A", "Unknown IC B"]
    assert "Unknown IC A crashes." in run.play("IC A", "Attack", hits={"Attack": 4}).told
    run.play("No")
    unknown = (combat.UNKNOWN_IC,)
    assert fight.foes(run.state) == [("B", unknown, 0, 10, True)]
    assert fight.foes(run.state, "A")[0] == ("A", unknown, 0, 0, False)
    assert run.send([PLAYER, *fight.again(run.state)], {"Attack": 1}).told[0] == (
        "You hit Unknown IC B for 3. It has 7 left."
    )


def test_one_move_turns_the_same_program_on_another_foe(table):
    run = table(ic("killer"), ic("blaster"), programs=[program("Slow")])
    assert "Switch to B" not in run.menu()
    run.play("Killer", "Slow")
    assert run.story.command("Switch to B") == [PLAYER, *fight.again(run.state, "B")]
    assert run.play("Switch to B").rolls("Slow")
    assert [(foe[fight.LETTER], foe[fight.KIND], foe[fight.IS_TARGET]) for foe in fight.foes(run.state)] == [
        ("A", combat.KILLER, False),
        ("B", combat.BLASTER, True),
    ]


def readied_against_a_killer(table, *others):
    run = table(*others, ic("killer"), format=2, briefing="Go.", secret=True)
    run.play("Ready", "Unknown IC", "Attack")
    return run


def struck_on_cue(run):
    told = run.play("Story", "Give the cue", who=GM, hits={"Attack": 1}).told
    return next(line for line in told if line.startswith("You hit")).partition(" for")[0]


def test_a_readied_attack_outlasts_the_coming_of_a_second_foe(table):
    run = readied_against_a_killer(table)
    run.play("Add", "IC", "Blaster", who=GM, dial=4)
    assert struck_on_cue(run) == "You hit Unknown IC A"


def test_a_readied_attack_follows_its_foe_when_it_is_named_or_other_ic_comes_to_stand_before_it(table):
    run = readied_against_a_killer(table, ic("probe"))
    with run.arranged() as state:
        for thing in state.things:
            thing.marks |= (marks.KNOWN | marks.TYPE_KNOWN) * (thing.kind == marks.IC)
    assert struck_on_cue(run) == "You hit Killer-?"


def test_a_readied_attack_on_a_foe_that_has_gone_is_too_late_for_the_next(table):
    run = readied_against_a_killer(table)
    run.play("Add", "IC", "Blaster", who=GM, dial=4)
    run.play("Remove", "IC", "Killer", who=GM)
    assert run.play("Story", "Give the cue", who=GM).told[0].startswith("No longer possible")


def test_ok_misleads_a_trace_that_has_been_found_on_its_way(table):
    run = table(ic("trace"), programs=[program("Relocate")])
    run.play("Wait", hits={"attacks": 1})
    assert run.story.call("shortcuts", False) == []
    run.play("This system", "Locate IC", hits={"Locate IC": 1})
    ((_, _, kind, path),) = run.story.call("shortcuts", False)
    assert (kind, [PLAYER, *path, 0]) == (OPEN, run.story.command("Trace", "Relocate"))


def test_ok_spends_half_the_pool_and_never_the_last_die(table):
    run, dice = table(decker={"reaction": 5}, secret=True), []
    with run.arranged() as state:
        state.simple = 4
    dice.append(len(run.play(*SECURITY, dial=run.dial(*SECURITY)[2]).roll("Analyze").faces))
    dice += [len(run.play("Again").roll("Analyze").faces) for _ in range(2)]
    assert (dice, run.state.pool) == ([6 + 2, 6 + 1, 6], 1)


@pytest.mark.parametrize(("secret", "usual"), [(False, 0), (True, 2)])
def test_a_target_that_is_known_to_be_2_gets_no_dice(table, secret, usual):
    assert table(host={"control": 6}, secret=secret).dial(*SECURITY) == (0, 4, usual)


def test_the_player_can_change_the_order(table):
    run = table()
    changes = [(run.play(*ORDERS, "Pool dice").told[0], run.dial(*SECURITY)[2]) for _ in range(3)]
    assert changes == [("Pool dice: none.", 0), ("Pool dice: all but 1.", 3), ("Pool dice: half.", 2)]


def test_a_new_scenario_defends_with_half_the_pool_unasked_and_an_old_one_suggests_half(table):
    def struck(version, **hits):
        run = table(ic("killer"), format=version)
        with run.arranged() as state:
            state.settings.set(settings.DEFENCE, 0)
        return run, run.play("Wait", hits={"attacks": 1, **hits})

    assert struck(1)[0].dial() == (0, 4, 2)
    assert len(struck(2, Resist=6)[1].roll("Resist").faces) == 6 + 2


def test_the_header_has_the_tally_and_the_alert_as_last_learned(table):
    steps = [{"step": 3, "alert": "passive"}, {"step": 6, "alert": "active"}]
    run = table(host={"sheaf": steps}, secret=True)

    def header():
        alert, gauges = run.story.call("header")
        return run.story.text.render(gauges[0]), run.story.text.render(alert)

    assert header() == ("?", "?")
    run.play(*SECURITY, hits={"Analyze": 2, "opposes": 2})
    run.play(*SECURITY, hits={"opposes": 2})
    assert header() == ("2+", "CALM")
    run.play(*SECURITY, hits={"Analyze": 1})
    assert header() == ("4+", "WARY")
    run.play(*SECURITY, hits={"opposes": 2})
    assert header() == ("4+", "ALERT")


def test_a_deck_of_revision_4_takes_over_a_fight_without_letters_but_not_an_offer_of_karma(table):
    run = table(ic("killer"), ic("blaster"), format=2, decker={"karma": 1})
    with run.arranged() as state:
        state.settings.set(settings.DEFENCE, 0)
    assert run.play(*ORDERS, "Defence").told == ["Defence: ask."]
    run.play("Wait", hits={"attacks": 1})
    older = run.state
    history_rules.RULES.fall_back(older, 4)
    assert (older.rules, older.settings.tag(settings.DEFENCE)) == (4, 0)
    assert run.story.text.render(older.agenda[0][QUESTION]).startswith("Killer-6 hits for")
    assert [foe[fight.LETTER] for foe in fight.foes(older)] == ["", ""]
    run.play(dial=0)
    with pytest.raises(Problem, match="older rules lack"):
        history_rules.RULES.fall_back(run.state, 4)
