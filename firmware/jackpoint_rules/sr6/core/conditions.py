"""What changes a thing's numbers for a while: IC's drains, Tarpit, Hog, complex forms and sprites' powers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.words import resonance, software, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


def add(thing: Thing, source: int, what: int, amount: int, until: int = 0, by: int = 0) -> None:
    """Repeated blows of one kind add up in one condition. Each casting of a form is its own."""
    for condition in thing.conditions if source not in resonance.SUSTAINED else ():
        if condition[marks.SOURCE] == source and condition[marks.WHAT] == what and condition[marks.BY] == by:
            condition[marks.AMOUNT] += amount
            condition[marks.UNTIL] = until
            return
    thing.conditions = list(thing.conditions) + [[source, what, amount, until, by]]


def has(thing: Thing, source: int) -> bool:
    return any(condition[marks.SOURCE] == source for condition in thing.conditions)


def remove(thing: Thing, source: int) -> None:
    if has(thing, source):
        thing.conditions = [each for each in thing.conditions if each[marks.SOURCE] != source]


def drop(thing: Thing, condition: list[int]) -> None:
    thing.conditions = [each for each in thing.conditions if each is not condition]


def sustained(run: Run) -> list[tuple[Thing, list[int]]]:
    """Each complex form that the decker keeps up, with what it is on."""
    return [
        (thing, condition)
        for thing in ([run.decker] + run.things if run.decker.options & marks.TECHNOMANCER else ())
        for condition in thing.conditions
        if condition[marks.SOURCE] in resonance.SUSTAINED
    ]


def age(run: Run, thing: Thing, turns: int) -> None:
    """Tarpit gives back a point a round, and IC's drains one a minute once the decker is out of the host."""
    for condition in thing.conditions:
        source, _, amount, until, by = condition
        if source == verbs.TARPIT:
            condition[marks.AMOUNT] = amount = min(0, amount + turns)
        elif source in software.DRAINING_IC and by == run.decker.system:
            condition[marks.UNTIL] = run.seconds + marks.MINUTE
        elif source in software.DRAINING_IC:
            minutes = max(0, (run.seconds - until) // marks.MINUTE + 1)
            condition[marks.AMOUNT] = amount = min(0, amount + minutes)
            condition[marks.UNTIL] += minutes * marks.MINUTE
        else:
            amount = not 0 < until <= run.seconds
        if not amount:
            drop(thing, condition)
