"""Cuts the power at each flash write of the sample run.

The run is played once. At each write, a second board is given the flash as a cut would leave it, with that
write half done, and is switched on beside a copy of the campaign as it then stood.
"""

import collections
import shutil

from jackpoint.campaign.store import Campaign
from jackpoint.rig.flash import PowerCut
from jackpoint.rig.rig import Rig
from jackpoint.table.seat import Seat
from jackpoint.virtual.hands import Hands
from jackpoint_rules.contract import PEER
from jackpoint_rules.sr3.words import shared
from tests.support import sample


class Watched(Rig):
    """Counts the times that "Rolling" has given way to a result. The first is the start of the run."""

    shown, _rolling = -1, False

    def _i2c(self, *wiring, data):
        took = super()._i2c(*wiring, data=data)
        rolling = self.screen.rows[0].startswith("Rolling")
        self.shown += self._rolling and not rolling
        self._rolling = rolling
        return took


def _after_the_cut(spare, campaign, shown):
    """Gives the records that the run then has."""
    spare.power_on()
    hands = Hands(spare, seat := Seat(campaign))
    hands.wait_until(lambda: seat.wire.ready, "the link")
    assert (seat.warnings, spare.screen.shows("damaged")) == ([], False)
    if not seat.playing:
        assert shown < 0
        sample.play(hands, "pick Cold Storage|Practice, expect Iridium")
        return []
    hands.wait_until(lambda: seat.run and seat.run.length >= shown and seat.run.state, "the records")
    hands.wait(200)
    records = campaign.journals.records(seat.playing)
    assert shown <= len(records) <= shown + 1
    assert campaign.run_effects.paydata() == 3 * seat.run.state.over
    if not seat.run.state.over:
        campaign.outbox.post(seat.playing, [PEER, shared.AVERTED, "Pier 9 Freight"])
        hands.wait_until(lambda: seat.run.length > len(records), "one more record to be saved")
    assert campaign.journals.notices.all() == []
    return records


def at_every_write(folder, stride=1):
    """Raises if a cut loses or changes a result that was shown. Gives counts."""
    recovered, counts = [], collections.Counter()
    with (
        Campaign.create(folder / "campaign", "Cuts") as campaign,
        Watched(folder / "played" / "rig123", seed=sample.SEED) as rig,
        Rig(folder / "spare" / "rig123") as spare,
    ):
        rig.nap_ms = spare.nap_ms = 10
        program = rig.flash.program

        def cut_and_program(address, data):
            if not rig.flash.writes % stride:
                spare.power_off()
                shutil.copy(rig.flash.path, spare.flash.path)
                spare.flash.cut_after = spare.flash.writes
                try:
                    spare.flash.program(address, data)
                except PowerCut:
                    counts["cuts"] += 1
                with Campaign.copy_of(campaign.db, folder / "copy") as copy:
                    recovered.append(_after_the_cut(spare, copy, rig.shown))
                shutil.rmtree(copy.folder)
                counts["saved, but not yet shown"] += len(recovered[-1]) > max(0, rig.shown)
            program(address, data)

        rig.flash.program = cut_and_program
        hands = sample.plug_in(rig, campaign)
        sample.play(hands)
        hands.wait_until(lambda: campaign.run_effects.paydata() == 3, "the run to settle")
        played = campaign.journals.records(hands.seat.playing)
        assert len(played) == rig.shown
    assert all(records == played[: len(records)] for records in recovered)
    return counts + collections.Counter(records=len(played))
