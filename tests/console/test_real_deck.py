"""The GM's commands on MicroPython, with a board's heap."""

import pytest

from jackpoint.base.errors import Problem
from jackpoint.console import views
from jackpoint.games.sr3.sheets.system import System
from jackpoint.table import hosts, interventions
from tests.support import console, radio, sample, sr3, two_areas
from tests.support.intervening import command, do

VAULT = {"name": "Vault", "code": "blue", "security": 1, **dict.fromkeys(sr3.RATINGS, 2)}
COMMANDS = f"""
    message, {"Long " * 40}
    reveal, the system
    reveal, bribe
    next test, -3
    wound, stun, 1
    set, system, tally, 17
    set, system, files, 12
    set, programs, attack, rating, 8
    add, security decker, you play, 6
    add, ic, ripper, bod, 5
    remove, ic, ripper
    remove, ic, decker
    set, system, tally, 0
    hold
    advance
    satlink, jam, 0
""".strip().splitlines()


def test_every_page_and_all_that_can_be_added_fit_the_heap(campaign, tmp_path, board_heap):
    campaign.systems.add(System.model_validate(VAULT))
    with two_areas.deck(tmp_path, sample.SEED) as rig, radio.plugged_in(rig, campaign) as hands:
        seat = hands.seat
        seat.watch()
        sample.play(hands, console.TO_THE_LOOP)
        path, _ = interventions.follow(seat, ["add", "host", "vault"])
        before, path[-1] = seat.playing, hosts.bring(seat, seat.run, "Vault")
        hands.wait_until(lambda: seat.run and seat.playing != before, "the new scenario")
        command(hands, path)
        for number in range(9):
            do(hands, f"add, file, hidden, Twenty letters, no. {number}")
        for line in COMMANDS:
            do(hands, line)
        with pytest.raises(Problem, match="no memory"):
            do(hands, "add, file, hidden, One more")
        sample.play(hands, "read\nuntil You are in Vault: pick Vault, ok, read")
        assert seat.screen.rows == hands.screen.rows
        assert views.run(seat.run)["place"] == "Vault"
        assert not campaign.journals.notices.all()
        assert rig.most_areas == 2
