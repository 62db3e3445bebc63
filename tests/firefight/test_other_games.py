"""Games whose decks cannot be held have a plain order, and the GM is told how each deck stands."""

from types import SimpleNamespace

import pytest

from jackpoint.base.errors import Problem
from jackpoint.games import initiative
from jackpoint_rules.savage import marks as savage_marks
from jackpoint_rules.sinless import marks as sinless_marks
from tests.support import savage, sinless, sr6, sr6_matrix


def begin(fight, made):
    player = fight.deck("Deck").start(fight.compiled(made))
    fight.do("add", "Sam", "team", "25")
    fight.do("add", "Guard", "foes", "5")
    fight.do("start")
    return player


def names(shown):
    return [line["name"] for line in shown["order"]]


def named(player, name):
    return next(thing for thing in player.seat.run.state.things if thing.name == name)


def test_the_gm_places_a_sinless_decker_whose_foes_follow(fight):
    juno = begin(fight, sinless.scenario(entities=[{"name": "Hound", "kind": "ice", "security": 1}]))
    assert (fight.gm["by_passes"], fight.line("Juno")["remark"]) == (False, "needs a score")
    fight.edit("Juno", initiative="12")
    hound = named(juno, "Hound")
    hound.marks, juno.seat.run.state.decker.system = sinless_marks.RUNNING, hound.system
    assert (names(fight.gm), names(fight.tv)) == (["Sam", "Juno", "Hound", "Guard"], ["Sam", "Juno", "Guard"])
    hound.marks |= sinless_marks.KNOWN
    assert names(fight.tv) == names(fight.gm)
    with pytest.raises(Problem, match="The deck works out when Hound acts"):
        fight.edit("Hound", initiative="3")


def test_the_gm_is_told_when_a_deck_that_cannot_be_held_is_out_of_step(fight):
    juno = begin(fight, sinless.scenario())
    fight.edit("Juno", initiative="12")
    fight.goes(3)
    assert fight.gm["last_call"] == ["Juno"]
    fight.do("next")
    seen = [fight.status("Juno")]
    for _ in range(3):
        juno.play("End turn")
        seen.append(fight.status("Juno"))
    assert seen == ["1 turn behind", "still to act", "has acted", "1 turn ahead"]
    fight.do("line_up", fight.line("Juno")["key"])
    assert fight.status("Juno") == "still to act"


def test_a_savage_worlds_card_goes_to_the_deck(fight):
    ives = begin(fight, savage.scenario(programs=[savage.SENTINEL]))
    ives.play("Doors", "Connect")
    ives.gm("Security", "Sentinel", "Hostile")
    fight.edit("Ives", initiative="9")
    fight.edit("Sentinel", initiative="40")
    fight.settle()
    assert (ives.state.decker.initiative, names(fight.gm)) == (9, ["Sentinel", "Sam", "Ives", "Guard"])
    named(ives, "Sentinel").marks &= ~savage_marks.KNOWN
    assert names(fight.tv) == ["Sam", "Ives", "Guard"]
    with pytest.raises(Problem, match="from 0 to 54"):
        fight.edit("Ives", initiative="55")


def test_an_sr6_action_is_a_turn(fight):
    player = begin(fight, sr6.scenario())
    name = player.state.decker.name
    player.play("Wait", "turn")
    assert fight.status(name) == "has acted"
    fight.next_pass()
    assert (fight.clock, fight.status(name)) == ((2, 1), "still to act")
    player.seat.run.state.decker.watched_until = 60
    assert names(fight.tv)[-2:] == [name, "Patrol IC"]


def test_under_sr6s_full_rules_the_decker_and_their_ic_stand_at_their_own_initiative(fight):
    vault = {"access": "user", "signal": {"cable": True}, "ic": ["killer"]}
    moth = begin(fight, sr6_matrix.scenario(vault=vault))
    assert fight.line("Moth")["remark"] == "needs a score"
    fight.edit("Moth", initiative="40")
    moth.play("Vault", "Enter")
    for control in ("It spots", "Launch"):
        moth.gm("Host", "Vault", control)
    fight.edit("Killer IC", initiative="10")
    fight.settle()
    assert names(fight.gm) == ["Moth", "Sam", "Killer IC", "Guard"]
    assert (moth.state.decker.initiative, named(moth, "Killer IC").initiative) == (40, 10)


def test_a_makers_ruleset_needs_no_module_of_its_own():
    rules, bare = initiative.of("no_such_game"), SimpleNamespace()
    assert (rules.decker(bare), rules.foes(bare), rules.moment(bare), rules.pace_switch) == (
        None,
        [],
        None,
        None,
    )
    assert rules.moment(SimpleNamespace(turn=4)).turn == 4
