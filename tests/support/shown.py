"""What a deck would show of a `Story`, and what its buttons would do."""

from jackpoint_deck.buttons import DOWN, OK, UP
from jackpoint_rules.contract import DO, PLAYER
from tests.support import laid_out
from tests.support.story import Outcome

KEYS = {"OK": OK, "UP": UP, "DOWN": DOWN}


def cards(run, outcome):
    return laid_out.cards(run.rules, run.state, outcome.events)


def screen(run, path, down=0):
    made = laid_out.choice(run.rules, run.state, tuple(path))
    made.move_to(made.value + down)
    return laid_out.drawn(run.rules, run.state, made)


def opened(run, *labels):
    return screen(run, run.command(*labels)[1:-1])


def press(run, key, rolls=()):
    """On the last card of a result. Gives the screen that it opens, or the outcome of its command."""
    ((kind, path),) = [each[2:] for each in run.rules.shortcuts(run.state, False) if each[0] == KEYS[key]]
    return Outcome(run.call("apply", [PLAYER, *path], rolls), []) if kind == DO else screen(run, path)
