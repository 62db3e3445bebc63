import pytest

from jackpoint.campaign.store import Campaign
from jackpoint.table import log
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from jackpoint_rules.sr3.words import satlink
from tests.support import sample


@pytest.fixture
def deck(tmp_path):
    return VirtualDeck(tmp_path / "deck", sample.SEED)


def reconnect(deck, campaign):
    hands = Hands(deck, Seat(campaign))
    hands.wait(8000)
    return hands


def test_a_run_played_with_no_link_arrives_whole_and_settles_once(deck, campaign):
    sample.plug_in(deck, campaign)
    sample.play(Hands(deck))
    assert campaign.run_effects.paydata() == 0
    for _ in range(2):
        seat = reconnect(deck, campaign).seat
        assert (seat.run.length, seat.run.state.over) == (deck.deck.store.game.records, True)
        assert campaign.run_effects.paydata() == 3


def test_a_practice_run_is_stored_but_counts_only_when_accepted(deck, campaign):
    sample.play(Hands(deck), sample.SCRIPT.replace("pick Cold Storage", "pick Practice"))
    name = reconnect(deck, campaign).seat.run.name
    assert campaign.run_effects.paydata() == 0
    campaign.journals.accept(name)
    assert campaign.run_effects.paydata() == 3


def test_another_campaign_takes_nothing(deck, campaign, tmp_path):
    sample.play(sample.plug_in(deck, campaign), sample.TO_THE_HOST)
    with Campaign.create(tmp_path / "other", "Other") as other:
        assert "another campaign" in reconnect(deck, other).seat.notice
        assert other.journals.latest(1) == []


def test_a_gm_command_waits_for_the_deck_and_takes_effect_once(deck, campaign):
    hands = sample.plug_in(deck, campaign)
    sample.play(hands, sample.TO_THE_HOST)
    hands.seat.command([satlink.SATLINK, satlink.TERRAIN, satlink.SUBURBAN])
    name = reconnect(deck, campaign).seat.run.name
    assert deck.screen.shows("Now: Suburban")
    with campaign.db:
        campaign.db.execute("UPDATE outbox SET outcome = 'waiting'")  # as if the reply had been lost
    reconnect(deck, campaign)
    assert [line.text for line in log.of_run(campaign, name) if line.by_gm] == ["Now: Suburban."]
    assert campaign.outbox.waiting(name) == []


def test_when_a_replay_disagrees_the_decks_state_is_taken(deck, campaign):
    hands = sample.plug_in(deck, campaign)
    sample.play(hands, sample.TO_THE_HOST)
    hands.seat.run.state.decker.computer = 9
    sample.play(hands, "pick This system, pick Analyze Host, ok, wait 2000")
    assert "replays differently" in hands.seat.notice
    assert hands.seat.run.state.decker.computer == 6


def test_accented_names_are_plain_on_the_deck_and_whole_in_the_log(deck, campaign):
    hands = sample.plug_in(deck, campaign, sample.SOURCE.replace("Pier 9 Freight", "Pier 9 Fracht Köln"))
    sample.play(hands, sample.TO_THE_HOST)
    assert deck.screen.shows("Pier 9 Fracht K")
    assert "You are in Pier 9 Fracht Köln." in [
        line.text for line in log.of_run(campaign, hands.seat.playing)
    ]


def test_old_journals_are_deleted_only_once_the_companion_holds_them(deck, campaign, tmp_path):
    quit_at_once = "pick Practice, hold jack, pick Pack up, ok, read\n"
    sample.play(Hands(deck), quit_at_once * 10)
    assert len(list(tmp_path.glob("deck/*.*"))) == 10
    sample.play(reconnect(deck, campaign), quit_at_once)
    assert (len(list(tmp_path.glob("deck/*.*"))), len(campaign.journals.latest(99))) == (8, 11)
