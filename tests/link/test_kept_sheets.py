"""Two decks play one of the campaign's deckers in one of its systems, in each of the kit's games."""

from jackpoint.campaign import overview
from jackpoint.virtual.deck import VirtualDeck
from tests.support import guest_secrets, sample
from tests.support.every_game import JOB, errand, in_each_kit_game
from tests.support.preparing import change

LEAVE = "until run is over: hold jack, pick Jack out, ok, read"


def settled(campaign, decker):
    return len(overview.history(campaign, 9, decker))


@in_each_kit_game
def test_both_runs_reach_a_renamed_decker_a_rewind_takes_one_back_and_guests_get_no_notes(
    campaign, tmp_path, game
):
    deckers, systems = errand(campaign, game)
    change(systems, "Annex", notes="Hush hush")
    campaign.nuyen.add("Ash", 5, "Hush money")
    decks = [VirtualDeck(tmp_path / name, sample.SEED + len(name)) for name in ("red", "blue")]
    red, blue = (sample.holding(deck, campaign, campaign.scenarios.compile(JOB)) for deck in decks)
    for hands in (red, blue):
        sample.play(hands, f"pick {JOB}, read")
        hands.wait(500)
    change(deckers, "Ash", name="Oak")
    change(systems, "Annex", name="Wing")
    for hands, deck in zip((red, blue), decks, strict=True):
        sample.play(hands, LEAVE)
        hands.wait(500)
        assert "Hush" not in guest_secrets.shown(hands.seat, deck)
    assert (settled(campaign, "Oak"), campaign.journals.notices.all()) == (2, [])
    blue.seat.rewind(0)
    blue.wait(1000)
    assert settled(campaign, "Oak") == 1
