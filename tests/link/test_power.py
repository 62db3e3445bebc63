"""Either end loses power at the worst moment, with the deck on MicroPython in the rig."""

import itertools

from jackpoint.campaign.store import Campaign
from jackpoint.table.seat import Seat
from jackpoint.virtual.deck import VirtualDeck
from jackpoint.virtual.hands import Hands
from tests.support import mortal, power_cuts, sample


def test_a_power_cut_at_a_flash_write_loses_nothing_that_was_shown(tmp_path):
    assert power_cuts.at_every_write(tmp_path, stride=23)["cuts"] > 20


def test_a_companion_killed_at_any_statement_of_a_commit_loses_nothing_and_settles_once(tmp_path, rig):
    played, folder = VirtualDeck(tmp_path / "data", sample.SEED), tmp_path / "campaign"
    with Campaign.create(folder, "Test") as campaign:
        sample.plug_in(played, campaign)
    sample.play(Hands(played))
    last, deaths = played.deck.store.game.records, 0
    rig.flash.install(sample.saved(tmp_path / "data"))
    rig.power_on()
    for record in (0, 16, last):  # the run's beginning, a snapshot, and the record that settles it
        for statements in itertools.count():
            mortal.serve_until_killed(rig, folder, record, statements)
            deaths += 1
            with Campaign(folder) as campaign:
                entry = next(iter(campaign.journals.latest(1)), None)
                assert campaign.run_effects.paydata() == 3 * bool(entry and entry.length == last)
                assert not entry or len(campaign.journals.records(entry.name)) == entry.length
            if entry and entry.length >= record:
                break
    with Campaign(folder) as campaign:
        Hands(rig, seat := Seat(campaign)).wait(2000)
        assert (seat.run.length, seat.run.state.over, campaign.run_effects.paydata()) == (last, True, 3)
        assert (deaths > 12, campaign.journals.notices.all()) == (True, [])
