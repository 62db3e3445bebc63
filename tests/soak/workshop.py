"""Random and extreme orders, all allowed: each is done or refused, and leaves a sheet that a deck plays."""

import random
import sys
import tempfile
from pathlib import Path

from jackpoint.base.errors import Problem
from jackpoint.campaign.store import Campaign
from jackpoint.games.sr3.workshop import summary
from jackpoint.games.sr3.workshop.working import Working, dice_from
from tests.support.workshop import ORDERS, Customer, at_random

ORDERS_EACH = 150


def play(campaign, seed):
    chance, done = random.Random(seed), 0
    campaign.db.execute("PRAGMA synchronous = OFF")
    wren = (
        Customer(campaign, ("Evaluate", 6)) if seed % 4 else Customer(campaign, otaku={"path": "cyberadept"})
    )
    campaign.paydata.add("Wren", 9000, "A run")
    for turn in range(ORDERS_EACH):
        belongings = summary.belongings(wren.workshop.current())
        try:
            order = at_random(chance.choice(ORDERS), belongings, chance, extreme=0.2)
            wren.workshop.give(order, Working(dice_from(f"{seed} {turn}")), allow=True)
        except Problem:
            continue
        done += 1
        if chance.random() < 0.1:
            wren.workshop.undo()
        wren.pass_days(chance.choice([0, 0, 1, 40]))
        assert wren.shown
        assert wren.start().menu()
    return done


def main(campaigns=20):
    done = 0
    for seed in range(campaigns):
        with tempfile.TemporaryDirectory() as folder, Campaign.create(Path(folder), "Soak") as campaign:
            done += play(campaign, seed)
    print(f"{done} of {campaigns * ORDERS_EACH} random orders were carried out, and the rest refused.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
