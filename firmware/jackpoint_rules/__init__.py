"""The rules core: no I/O, no clock, no floats, no prose.

A ruleset is a package with four functions and a `state` module that holds its classes:

    start(scenario, dice)       the first state
    choices(state, who, path)   what may be done now, one menu level at a time
    apply(state, command, dice) the events; a refused command changes nothing
    view(state, who)            what `who` knows

`contract` defines the data that they exchange, and `engine` does what all of them share.
"""

from typing import Final

REVISION: Final = 5
"""Raised when the same command and dice would give other events, so that nobody replays across it."""
