"""Time passing."""

from jackpoint_rules.stakeout.words import watch

from jackpoint_rules.contract import SEEN


def advance(run, hours):
    run.turn += hours
    run.say(SEEN, watch.HOUR, run.turn)
