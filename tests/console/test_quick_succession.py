"""A program that steers a deck, and makes each request the moment that the last is answered."""

import asyncio

import pytest

from jackpoint.campaign.store import Campaign
from jackpoint.console.features import interventions
from jackpoint.table.table import Table
from jackpoint.virtual.deck import VirtualDeck
from tests.support import console, sample


class OnACable(VirtualDeck):
    """Its frames come one at a time."""

    on_the_way = b""

    def transfer(self, data):
        frame, end, self.on_the_way = (self.on_the_way + super().transfer(data)).partition(b"\n")
        return frame + end


async def steer(campaign):
    """Gives how much the run has grown after each request."""
    table = Table(campaign)
    seat = table.attach(OnACable(campaign.folder / "decks/virtual-1")).seat
    try:
        async with asyncio.timeout(60):
            while not (seat.run and seat.is_caught_up):
                await asyncio.sleep(0.01)
        before, grown = seat.run.length, []
        for words in ("one", "two", None, "three", None, None):
            sent = interventions.do(1, table, ["message", words]) if words else interventions.undo(1, table)
            assert await sent == {"applied": True}
            grown.append(seat.run.length - before)
        return grown
    finally:
        await table.close()


@pytest.mark.parametrize("name", ["sr3", "mall-dive", "night-market", "cold-hulk"])
def test_an_answer_waits_for_the_record_so_that_an_undo_takes_back_that_command(name, tmp_path, monkeypatch):
    monkeypatch.setattr(interventions, "_LOOK_SECONDS", 0)  # it then looks between any two frames
    deck = (sample.SOURCE, console.TO_THE_LOOP) if name == "sr3" else console.other_game(name, 3)
    with Campaign(console.prepare(tmp_path / "campaign", deck)) as campaign:
        assert asyncio.run(steer(campaign)) == [1, 2, 1, 2, 1, 0]
