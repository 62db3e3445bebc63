"""The GM's commands to a linked deck."""

from jackpoint.table import interventions


def command(hands, steps):
    seat = hands.seat
    sent = seat.command(steps)
    hands.wait_until(lambda: seat.campaign.outbox.outcome(sent).outcome != "waiting", "the deck to answer")
    assert seat.campaign.outbox.outcome(sent).outcome == "applied", steps
    hands.wait(300)


def do(hands, line):
    path, _ = interventions.follow(hands.seat, [word.strip() for word in line.split(",")])
    command(hands, interventions.checked(hands.seat, path))
