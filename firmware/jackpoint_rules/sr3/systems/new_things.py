"""Things that the scenario does not have, and that last for one visit."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.sr3 import marks

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_MOST_THINGS: Final = 96


def make(run: Run, thing: Thing) -> Thing:
    """Add a thing that lasts for this visit. One that is finished gives up its place."""
    spent = [old for old in run.things if old.step == marks.MADE and old.marks & marks.GONE]
    thing.step = marks.MADE
    if spent or len(run.things) >= _MOST_THINGS:
        thing.id = spent[0].id if spent else len(run.things)
        run.things[thing.id - 1] = thing
    else:
        run.things.append(thing)
        thing.id = len(run.things)
    return thing
