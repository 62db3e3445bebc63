"""What the GM does to a run takes nothing from the player, and a press too many takes nothing from the GM."""

import pytest

from jackpoint.base.errors import Problem
from jackpoint.campaign.decks import Decks
from jackpoint.table import interventions
from jackpoint.table.handovers import Handovers
from jackpoint_deck.buttons import BACK, DOWN, OK
from tests.support import sample, shared_table
from tests.support.shared_table import SharedTable


@pytest.fixture
def table(campaign, tmp_path):
    return SharedTable(campaign, tmp_path)


@pytest.fixture
def wren(table):
    """At the top menu, in a host."""
    player = table.seat("Wren").log_on()
    sample.play(player.hands, "read")
    return player


def read(player):
    """Every line of the page that is open."""
    lines = []
    while player.device.screen.cursor is None:
        lines += player.device.screen.rows[2:7]
        player.hands.turn_page()
    return " ".join(" ".join(lines).split())


def test_only_the_gm_ends_a_hold_until_the_link_is_lost(table, wren):
    wren.gm("Hold")
    held = wren.game.records
    sample.play(wren.hands, "ok 5, down, ok 2, hold jack, read, expect Waiting for the GM")
    assert wren.game.records == held
    wren.linked = False
    sample.play(wren.hands, "wait 6000, expect Go on without")
    wren.linked = True
    sample.play(wren.hands, "wait 2000, expect Waiting for the GM")
    wren.linked = False
    sample.play(wren.hands, "wait 6000, pick Go on without, expect The run goes on")


@pytest.mark.parametrize("length", [1, 14])
def test_no_message_wipes_one_that_is_unread(wren, length):
    for word in ("Alfa", "Bravo", "Charlie"):
        wren.gm("Message", f"{word} {'and so on ' * length}{word[0]}-end")
        assert wren.device.screen.shows(word)
    everything = read(wren)
    assert [each for each in ("Alfa", "A-end", "Bravo", "B-end", "C-end") if each not in everything] == []


def test_a_message_leaves_the_players_own_result_and_one_that_was_read_is_gone(wren):
    wren.play("Ledger", "Edit").gm("Message", "Guards")
    assert "Guards" in read(wren)
    wren.play("Ledger", "Erase").gm("Message", "Dogs")
    everything = read(wren)
    assert ("Dogs" in everything, "Ledger" in everything, "Guards" in everything) == (True, True, False)


@pytest.mark.parametrize("reading_help", [False, True])
@pytest.mark.parametrize("command", [("Set", "System", "Tally", "1"), ("Message", "Hurry")])
def test_a_form_keeps_its_dial(wren, command, reading_help):
    sample.play(wren.hands, "pick Ledger, pick Edit, down 3")
    form = wren.device.screen.rows
    if reading_help:
        wren.hands.press(OK, hold=True)
    before = wren.device.screen
    wren.gm(*command)
    assert (wren.device.screen == before) == (command[0] == "Set")
    read(wren)
    assert wren.device.screen.rows == form
    wren.hands.press(BACK)
    assert wren.device.screen.shows("Download")


def test_a_form_for_a_thing_that_has_gone_is_not_left_open_on_another(table):
    wren = table.seat(
        "Wren", {"data": [shared_table.LEDGER, shared_table.LEDGER | {"name": "Rota"}]}
    ).log_on()
    sample.play(wren.hands, "read, pick Ledger, pick Erase")
    wren.gm("Remove", "Files", "Ledger")
    read(wren)
    assert wren.device.deck.navigator.choice.path == ()


def test_a_message_during_a_flash_does_not_leave_the_display_inverted(wren):
    def lit():
        return sum(byte.bit_count() for byte in wren.device.screen.pixels)

    wren.seat.command(interventions.follow(wren.seat, ["Set", "System", "Alert", "Active"])[0])
    wren.hands.wait_until(lambda: lit() > 4096, "the flash")
    wren.gm("Message", "Run")
    assert lit() < 4096


def test_no_number_of_oks_after_an_ending_starts_a_run(wren):
    wren.log_off()
    ended = wren.game.journal.name
    sample.play(wren.hands, "ok 9, read")
    assert wren.game.journal.name == ended
    for button in (DOWN, OK):
        wren.hands.press(button)
    assert wren.game.journal.name != ended


def faces(player, count):
    return [record.faces for record in player.records[-count:]]


@pytest.mark.parametrize("moved", [False, True])
def test_a_second_undo_keeps_the_dice_that_the_first_kept(table, campaign, wren, moved):
    start = wren.game.records
    for _ in range(3):
        wren.play("Ledger", "Edit")
    first = faces(wren, 3)
    wren.undo(start, keep_dice=True)
    wren.play("Ledger", "Edit").undo(keep_dice=True)
    if moved:
        run, wren = wren.game.journal.name, table.deck("Spare")
        Handovers(campaign).move(run, "spare")
        table.settle()
    for _ in range(3):
        wren.play("Ledger", "Edit")
    assert faces(wren, 3) == first


def test_an_action_gets_its_own_dice_again_though_news_is_heard_first(table, wren):
    first = faces(wren.play("Ledger", "Edit"), 1)
    table.seat("Moth").log_on()
    wren.undo(keep_dice=True)
    assert faces(wren.play("Ledger", "Edit"), 1) == first


@pytest.mark.parametrize("its_deck", ["is gone", "has begun another run"])
def test_a_finished_run_says_why_it_cannot_be_undone_and_can_be_on_another_deck(
    table, campaign, wren, its_deck
):
    wren.log_off()
    run, last, handovers = wren.game.journal.name, wren.game.records, Handovers(campaign)
    if its_deck == "is gone":
        table.players.remove(wren)
        Decks(campaign.db).forget("wren")
        with pytest.raises(Problem, match="is gone"):
            handovers.rewind(run, last - 1)
    else:
        wren.start(table.compiled(shared_table.scenario("Wren", name="Another")))
        assert "to finish Another" in handovers.describe(handovers.rewind(run, last - 1))
        handovers.withdraw(run)
    spare = table.deck("Spare")
    handovers.rewind(run, last - 1, deck="spare")
    table.settle()
    assert (spare.game.records, spare.state.over, spare.sees("Ledger")) == (last - 1, False, True)
