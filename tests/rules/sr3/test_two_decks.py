"""Two players on one host. Each deck hears what the other relays, as the companion would pass it on."""

import pytest

from jackpoint_rules.contract import PEER, RELAY
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import shared, sheet
from tests.support.sr3_table import ic, meet, program

SECURITY = ("This system", "Analyze Security")
LEDGER = {"name": "Ledger", "size": 100, "known": True, "paydata": 2}
ENTER = {"Logon": 1}


def relayed(outcome):
    return [event for event in outcome.events if event[0] & RELAY]


def test_an_attack_is_rolled_on_one_deck_and_resisted_on_the_other(decks):
    wren, moth = decks()
    meet(wren, moth)
    attack = moth.play("Wren", "Attack", hits={"Attack": 2})
    assert (attack.roll("Attack").target, attack.rolls("esist")) == (4, [])
    hurt = wren.hear(attack, hits={"Resist": 2})
    assert (hurt.roll("Resist").target, wren.state.decker.icon) == (6 - 4, 3)
    assert moth.hear(hurt).told == ["Wren-7: icon 3/10."]
    assert moth.hear(wren.play("Moth", "Attack", hits={"Attack": 4})).rolls("Dump shock")


def test_a_deck_that_is_crashed_or_leaves_is_gone_from_the_others_menu(decks):
    wren, moth = decks()
    meet(wren, moth)
    assert wren.hear(moth.play("Local", hits=ENTER)).told == ["Moth-7 is gone."]
    assert "Moth-7" not in wren.menu()


def test_killjoy_reaches_the_other_players_body(decks):
    wren, moth = decks(programs=[program("Killjoy")])
    meet(wren, moth)
    assert (
        "You take Serious Stun: 6 of 10 boxes."
        in wren.hear(moth.play("Wren", "Killjoy", hits={"Killjoy": 1}), hits={"Resist": 6}).told
    )


def test_a_decker_who_is_not_noticed_must_be_located(decks):
    wren, moth = decks(secret=True)
    unseen = wren.hear(moth.hear(wren.hear(moth.play("Depot", hits=ENTER))))
    assert (unseen.told, unseen.roll("Sensor").target) == ([], 6 + 5)
    assert (
        wren.play("This system", "Calls", "Locate Decker", hits={"Locate": 1, "open test": (11,)}).told[1]
        == "You spot Moth-?."
    )


def test_an_alert_reaches_the_other_deck_but_the_tally_and_the_ic_do_not(decks):
    wren, moth = decks(host={"sheaf": [{"step": 2, "alert": "passive", "ic": [ic("killer")]}]})
    moth.play("Depot", hits=ENTER)
    heard = wren.hear(moth.play(*SECURITY, hits={"opposes": 2}))
    assert (wren.play(*SECURITY).roll("Analyze").target, wren.tally) == (4 + 2, 0)
    assert not wren.state.marked(marks.IC, marks.RUNNING)
    assert not relayed(heard)


def test_news_of_a_host_waits_until_the_decker_is_in_it(decks):
    wren, moth = decks(host={"data": [LEDGER], "sheaf": [{"step": 1, "alert": "passive"}]})
    assert moth.hear(wren.play("Ledger", "Erase", hits={"Erase": 1, "opposes": 1})).told == []
    moth.play("Depot", hits=ENTER)
    assert ("Ledger" in moth.menu(), moth.play(*SECURITY).roll("Analyze").target) == (False, 6)


def test_an_edit_is_seen_and_paydata_sells_only_once(decks):
    wren, moth = decks(host={"data": [LEDGER]})
    moth.play("Depot", hits=ENTER)
    assert wren.hear(moth.play("Ledger", "Edit", hits={"Edit": 1})).told == ["Somebody has changed Ledger."]
    assert wren.hear(moth.play("Ledger", "Download", hits={"Download": 1})).told == []
    wren.play("Ledger", "Download", hits={"Download": 1})
    assert "Somebody took this first: it will not sell." in wren.play("Wait").told
    assert ("Haul: Ledger" in wren.leave(), "Haul: Ledger, 2 paydata" in moth.leave()) == (True, True)


def test_a_shutdown_dumps_both_unless_it_is_called_off(decks):
    wren, moth = decks()
    moth.play("Depot", hits=ENTER)
    wren.hear(moth.play("This system", "Accounts", "Crash Host", hits={"Crash Host": 2}))
    assert "Depot goes down!" in wren.play("Wait").told + wren.play("Wait", hits={"Dump shock": 5}).told
    wren, moth = decks()
    moth.play("Depot", hits=ENTER)
    wren.hear(moth.play("This system", "Accounts", "Crash Host", hits={"Crash Host": 1, "fights": 1}))
    assert not any(wren.play("Wait").told for _ in range(5))


def test_a_bounce_hardens_the_host_for_both(decks):
    wren, moth = decks(host={"bouncer": {"code": "red", "security": 10, "step": 1}})
    moth.play("Depot", hits=ENTER)
    wren.hear(moth.play("This system", "Analyze Host", hits={"opposes": 1}))
    wren.play("Wait")
    assert len(wren.play(*SECURITY).roll("opposes").faces) == 10


def undo(deck, word, *facts):
    return deck.send([PEER, shared.UNDONE, "Depot", word, *facts])


@pytest.mark.parametrize("leaves", [False, True])
def test_corrections_put_back_the_file_its_worth_and_the_calm(decks, leaves):
    rota = {"name": "Rota", "size": 10, "known": True}
    wren, moth = decks(host={"data": [LEDGER, rota], "sheaf": [{"step": 1, "alert": "passive"}]})
    moth.play("Depot", hits=ENTER)
    wren.hear(moth.play("Ledger", "Download", hits={"Download": 1}))
    wren.hear(moth.play("Rota", "Erase", hits={"Erase": 1, "opposes": 1}))
    wren.play("Ledger", "Download", hits={"Download": 1})
    assert "Somebody took this first: it will not sell." in wren.play("Wait").told
    if leaves:
        wren.play("Local", hits=ENTER)
    regained = undo(wren, shared.TAKEN, "Ledger", "b")
    assert (regained.told, relayed(regained)[0][1]) == (
        ["Ledger will sell after all."],
        [shared.TAKEN, "Depot", "Ledger", "b"],
    )
    assert undo(wren, shared.ERASED, "Rota").told == ["Rota is back."][leaves:]
    undo(wren, shared.ALERT, sheet.NO_ALERT, 0)
    if leaves:
        wren.play("Depot", hits=ENTER)
    assert ("Rota" in wren.menu(), wren.play(*SECURITY).roll("Analyze").target) == (True, 4)
    assert wren.send([PEER, shared.TAKEN, "Depot", "Ledger", "c"]).told == []
    if leaves:
        assert wren.send([PEER, shared.TAKEN, "Depot", "Ledger", "a"]).told
    assert ("Haul: Ledger" if leaves else "Haul: Ledger, 2 paydata") in wren.leave()


def test_a_claim_that_was_lost_away_from_the_host_is_regained_when_the_winner_is_undone(decks):
    wren, _ = decks(host={"data": [LEDGER]})
    wren.send([PEER, shared.TAKEN, "Depot", "Ledger"])
    wren.play("Ledger", "Download", hits={"Download": 1})
    wren.play("Wait")
    wren.play("Local", hits=ENTER)
    undo(wren, shared.TAKEN, "Ledger", "b")
    wren.send([PEER, shared.TAKEN, "Depot", "Ledger", "a"])
    assert undo(wren, shared.TAKEN, "Ledger", "b").told == ["Ledger will sell after all."]


def test_a_passive_alert_ends_as_secretly_as_it_began(decks):
    wren, _ = decks(secret=True)
    for word, alert in ((shared.ALERT, sheet.PASSIVE_ALERT), (shared.CALMED, sheet.NO_ALERT)):
        assert (wren.send([PEER, word, "Depot", alert]).told, wren.state.system.alert) == ([], alert)
    assert undo(wren, shared.CALMED, sheet.PASSIVE_ALERT, 0).told == []
    assert wren.state.system.alert == sheet.PASSIVE_ALERT
