"""What a run has told other runs follows its present history, through undos, restarts and restores."""

import json

import pytest

from jackpoint.campaign import backups
from jackpoint.console import views
from jackpoint.games.sr3.sheets.system import System
from jackpoint.table.mirror import Mirror
from jackpoint_deck.sync import introduction
from jackpoint_rules.contract import PEER, SECRET
from jackpoint_rules.sr3.words import combat, gear, shared, sheet
from tests.support import shared_table, sr3
from tests.support.shared_table import SharedTable

ACTIVE, PASSIVE, NONE = "Active alert", "Passive alert", "No alert"
ALERT = ("Set", "System", "Alert")


@pytest.fixture
def table(campaign, tmp_path):
    """No deck's record may replay differently in the companion."""
    made = SharedTable(campaign, tmp_path)
    yield made
    assert not [text for text in made.notices if "replays differently" in text]


@pytest.fixture
def wren(table):
    return table.seat("Wren", house_rules={"open_numbers": True}).log_on()


@pytest.fixture
def moth(table, wren):
    return table.seat("Moth", house_rules={"open_numbers": True}).log_on()


def test_an_undone_erase_is_undone_on_both_and_may_be_done_again(table, wren, moth):
    for _ in range(2):
        wren.play("Ledger", "Erase")
        assert not moth.sees("Ledger")
        wren.undo(keep_dice=True)
        assert (moth.sees("Ledger"), moth.device.screen.shows("Ledger is back")) == (True, True)
    assert not table.notices


@pytest.mark.parametrize("undone", [True, False])
def test_an_undo_on_the_deck_that_heard_brings_back_only_what_still_stands(wren, moth, undone):
    moth.play("Wait")
    wren.play("Ledger", "Erase")
    if undone:
        wren.undo()
    moth.undo()
    assert moth.sees("Ledger") == undone


def test_a_file_that_both_erased_stays_gone_until_both_are_undone(table, wren, moth):
    moth.linked = False
    wren.play("Ledger", "Erase")
    moth.play("Ledger", "Erase")
    moth.linked = True
    table.restart()
    table.settle()
    wren.undo()
    assert (wren.sees("Ledger"), moth.sees("Ledger")) == (False, False)
    moth.undo()
    assert (wren.sees("Ledger"), moth.sees("Ledger")) == (True, True)


def test_news_that_is_undone_before_it_arrives_is_never_heard(table, wren, moth):
    moth.linked, before = False, moth.game.records
    wren.play("Ledger", "Erase")
    wren.undo()
    moth.linked = True
    table.restart()
    table.settle()
    assert (moth.game.records, moth.sees("Ledger")) == (before, True)


def test_a_file_comes_back_in_a_host_that_the_decker_has_left(wren, moth):
    wren.play("Ledger", "Erase")
    moth.play("Local")
    wren.undo(to=next(each.number for each in wren.records[::-1] if each.command[0] != PEER) - 1)
    assert moth.log_on().sees("Ledger")


@pytest.mark.parametrize("when", ["after the undo", "before it", "before it, and has left"])
def test_the_paydata_of_an_undone_download_goes_to_the_other_deck(table, campaign, wren, moth, when):
    before = wren.game.records
    wren.download()
    if when != "after the undo":
        moth.download()
    if "left" in when:
        moth.play("Local")
    wren.undo(before)
    if when == "after the undo":
        moth.download()
    wren.download().log_off()
    moth.log_off()
    ledger = [(effect.journal, effect.paydata) for effect in campaign.run_effects.latest(9) if effect.paydata]
    assert ledger == [(moth.game.journal.name, 2)]


def test_of_two_worthless_copies_only_one_regains_its_worth(table, campaign, wren, moth):
    rook, before = table.seat("Rook").log_on(), wren.game.records
    for player in (wren, moth, rook):
        player.download()
    wren.undo(before)
    for player in (wren, moth, rook):
        player.log_off()
    assert campaign.run_effects.paydata() == 2


def test_the_gm_is_told_of_a_run_that_ended_on_an_undone_claim_and_can_mend_it(table, campaign, wren, moth):
    before = wren.game.records
    wren.download()
    moth.download().log_off()
    wren.undo(before)
    (notice,) = campaign.journals.notices.all()
    assert "Ledger is taken" in notice.text
    assert "That run has ended" in notice.text
    campaign.journals.notices.dismiss(notice.id)
    wren.play("Wait").undo()
    assert not table.notices
    wren.log_off()
    moth.undo()
    moth.log_off()
    assert campaign.run_effects.paydata() == 2


def test_an_undone_alert_leaves_the_other_deck_the_board_and_a_deck_that_comes_later(table, wren, moth):
    waiting = table.seat("Rook")
    wren.gm(*ALERT, ACTIVE)
    assert (moth.alert, moth.board) == (ACTIVE, [ACTIVE])
    wren.undo()
    assert (moth.alert, moth.board) == (NONE, [])
    assert [player.log_on().alert for player in (waiting, table.seat("Lark"))] == [NONE, NONE]


def test_an_undone_alert_falls_only_as_far_as_the_other_decks_own(table):
    sheaf = {"sheaf": [{"step": 5, "alert": "passive"}]}
    wren, moth = (table.seat(name, sheaf).log_on() for name in ("Wren", "Moth"))
    wren.gm(*ALERT, ACTIVE)
    moth.gm("Set", "System", "Tally", "5")
    wren.undo()
    assert (wren.alert, moth.alert) == (PASSIVE, PASSIVE)


def test_a_lowered_alert_crosses_and_so_does_undoing_that(table, wren, moth):
    waiting, gone = table.seat("Rook"), table.seat("Lark").log_on()
    wren.gm(*ALERT, ACTIVE)
    gone.play("Local")
    assert gone.board == [ACTIVE]
    moth.gm(*ALERT, PASSIVE)
    assert (wren.alert, gone.board, waiting.log_on().alert) == (PASSIVE, [], PASSIVE)
    assert not any(ACTIVE in str(waiting.text(event[1])) for each in waiting.records for event in each.events)
    moth.undo()
    assert [player.alert for player in (wren, moth, waiting, gone.log_on())] == [ACTIVE] * 4


def test_the_level_that_the_gm_chose_stands_when_the_alert_before_it_is_undone(wren, moth):
    wren.gm(*ALERT, ACTIVE)
    moth.gm(*ALERT, PASSIVE)
    wren.undo()
    assert (wren.alert, moth.alert) == (PASSIVE, PASSIVE)
    moth.undo()
    assert (wren.alert, moth.alert) == (NONE, NONE)


def test_an_alert_that_falls_with_the_tally_crosses(table):
    sheaf = {"sheaf": [{"step": 5, "alert": "active"}]}
    wren, moth = (table.seat(name, sheaf).log_on() for name in ("Wren", "Moth"))
    wren.gm("Set", "System", "Tally", "5")
    assert moth.alert == ACTIVE
    wren.gm("Set", "System", "Tally", "0")
    assert moth.alert == NONE


def is_closing(player):
    return bool(player.state.system.tag(sheet.SHUTDOWN))


def test_a_shutdown_follows_when_it_is_undone_or_called_off(wren, moth):
    wren.gm(*ALERT, "Shutdown")
    assert is_closing(moth)
    wren.gm(*ALERT, NONE)
    assert not is_closing(moth)
    wren.undo()
    assert is_closing(moth)
    wren.undo()
    assert not is_closing(moth)


def test_an_undone_bounce_softens_the_host_again(table):
    bouncer = {"bouncer": {"code": "red", "security": 10, "step": 5}}
    wren, moth = (table.seat(name, bouncer).log_on() for name in ("Wren", "Moth"))
    before, ratings = wren.game.records, list(moth.state.system.ratings)
    wren.gm("Set", "System", "Tally", "5")
    wren.play("Wait")
    assert moth.play("Wait").state.system.ratings[-1] == 10
    wren.undo(before)
    assert moth.play("Wait").state.system.ratings == ratings


def test_a_decker_whose_logon_or_leaving_is_undone_goes_or_comes_back(wren, moth):
    moth.play("Local")
    assert not wren.sees("Moth")
    moth.undo()
    assert wren.sees("Moth")
    moth.undo()
    assert not wren.sees("Moth")


def hit(attacker, target):
    """Attack until the target is asked how to resist. Gives each run's length before the blow that landed."""
    while not target.state.agenda:
        before = attacker.game.records, target.game.records
        attacker.play(target.state.decker.name, "Attack")
    return before


@pytest.mark.parametrize("resisted", [False, True])
def test_an_undone_attack_does_no_harm(table, wren, moth, resisted):
    rook = table.seat("Rook").log_on()
    bystander = rook.game.journal.name
    hit(moth, wren)
    if resisted:
        assert wren.play().state.decker.icon
    moth.undo()
    assert (wren.state.decker.icon, wren.state.agenda, table.notices) == (0, [], [])
    assert rook.game.journal.name == bystander


def test_a_player_who_has_acted_since_an_undone_attack_is_not_rewound_unasked(table, wren, moth):
    sent, before = hit(moth, wren)
    length = wren.play().play("Wait").game.records
    moth.undo(sent)
    (notice,) = table.notices
    assert (wren.game.records >= length, f"from step {before + 1}." in notice) == (True, True)
    wren.undo(before)
    assert (wren.state.decker.icon, table.notices) == (0, [])


@pytest.mark.parametrize("backed_up", ["before the erase", "before the undo"])
def test_a_restore_neither_repeats_nor_loses_a_retraction(table, campaign, wren, moth, backed_up):
    early = backups.make(campaign)
    wren.play("Ledger", "Erase")
    late = backups.make(campaign)
    wren.undo()
    length = moth.game.records
    backups.restore(campaign, early if "erase" in backed_up else late)
    table.settle()
    assert (moth.sees("Ledger"), moth.game.records) == (True, length)
    assert not wren.play("Ledger", "Erase").sees("Ledger")
    assert not moth.sees("Ledger")


def test_a_retraction_waits_for_a_deck_through_a_restart(table, wren, moth):
    wren.play("Ledger", "Erase")
    moth.linked = False
    wren.undo()
    moth.linked = True
    table.restart()
    table.settle()
    assert moth.sees("Ledger")


def test_an_encryption_that_is_undone_opens_the_file_for_the_other_deck(table):
    host = {"data": [shared_table.LEDGER, {"name": "Plans", "size": 9, "scramble": 1}]}
    wren, moth = (table.seat(name, host).log_on() for name in ("Wren", "Moth"))
    wren.play("This system", "Locate IC").play("Ledger", "Encrypt")
    assert ["Decrypt File" in player.verbs("Ledger") for player in (wren, moth)] == [False, True]
    table.restart()
    table.settle()
    wren.undo()
    assert ("Download Data" in moth.verbs("Ledger"), table.notices) == (True, [])


def test_a_restriction_that_is_undone_is_rewound_on_the_other_deck(table, wren, moth):
    wren.play("Moth", "Expose icon")
    assert moth.state.visit.tag(gear.EXPOSED)
    wren.undo()
    assert (moth.state.visit.tag(gear.EXPOSED), table.notices) == (0, [])


class TestADeckOnTheReleasedRules:
    @pytest.fixture(autouse=True)
    def released(self, monkeypatch, table):
        """It says that it is, and fails the test if it is sent a word that it would not know."""
        monkeypatch.setattr(introduction, "REVISION", 1)
        yield
        commands = [record.command for player in table.players for record in player.records]
        assert not [each for each in commands if each[0] == PEER and each[1] in shared.CORRECTIONS]

    def test_is_rewound_if_its_player_has_not_acted_since(self, table, wren, moth):
        wren.play("Ledger", "Erase").undo()
        assert (moth.sees("Ledger"), table.notices) == (True, [])

    def test_is_left_to_the_gm_otherwise(self, table, wren, moth):
        before = moth.game.records
        wren.play("Ledger", "Erase")
        moth.play("Wait")
        wren.undo()
        assert ["too old" in text and f"step {before + 1}." in text for text in table.notices] == [True]
        moth.undo(before)
        assert (moth.sees("Ledger"), table.notices) == (True, [])

    def test_has_the_gm_told_of_a_lowered_alert_and_goes_on_hearing(self, table, wren, moth):
        wren.gm(*ALERT, ACTIVE)
        wren.gm(*ALERT, NONE)
        assert ["the alert is lowered" in text for text in table.notices] == [True]
        wren.play("Ledger", "Erase")
        assert not moth.sees("Ledger")


def test_records_that_were_played_under_the_released_rules_still_replay(campaign, wren, moth):
    """There, "Next test" was unseen, another decker woke as IC does, and a lowered alert was not told."""
    wren.gm("Next test", "3")
    wren.gm(*ALERT, ACTIVE)
    wren.gm(*ALERT, NONE)
    name, records = wren.game.journal.name, wren.records
    (arrival,) = (event for each in records for event in each.events if event[1][0] == shared.PEER_HERE)
    arrival[1][0] = combat.WAKES
    records[-3].events[0][0] = SECRET
    assert [records[-1].events.pop()[1][0] for _ in range(2)] == [shared.CALMED, shared.STANDS_DOWN]
    with campaign.db:
        for record in records:
            query = "UPDATE records SET record = ? WHERE journal = ? AND number = ?"
            campaign.db.execute(query, (json.dumps(record), name, record.number))
    assert Mirror(campaign, name).state.nudge == 3


def test_the_gm_sees_another_players_decker_as_such(wren, moth):
    panels = {each["heading"]: each["entries"] for each in views.run(wren.seat.run)["panels"]}
    assert ("IC" in panels, [entry["label"] for entry in panels["Other players"]]) == (False, ["Moth"])


def test_the_campaigns_host_is_shared_by_what_it_is_and_not_by_its_name(table, campaign):
    depot = System.model_validate({"name": "Depot", "code": "orange", **shared_table.FEEBLE})
    campaign.systems.add(depot)
    wren = table.seat("Wren").log_on()
    campaign.systems.save(depot.model_copy(update={"name": "Yard"}), "Depot")
    campaign.systems.add(depot)
    renamed = sr3.scenario(more=[{"name": "Yard", **shared_table.FEEBLE}], **shared_table.at("Yard"))
    moth, rook = table.deck("Moth").start(table.compiled(renamed)).log_on("Yard"), table.seat("Rook").log_on()
    wren.play("Ledger", "Erase")
    assert (moth.sees("Ledger"), rook.sees("Ledger")) == (False, True)
    wren.undo()
    assert moth.sees("Ledger")
