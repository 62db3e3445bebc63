"""Telling a smart frame or an agent to follow, or where to go, by the ways that the player knows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.frames import orders, work
from jackpoint_rules.sr3.player import chart
from jackpoint_rules.sr3.systems import sections
from jackpoint_rules.sr3.words import advanced, frames, gear
from jackpoint_rules.sr3.words import menus as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run, Thing


_SHUT: Final = marks.LOCKED | marks.ESCAPE | marks.ORBIT


def follow(run: Run, frame: Thing, amount: int) -> None:
    if orders.understands(run, frame):
        frame.ways = ()
        frame.set(frames.FOLLOWING, int(run.doing == advanced.FOLLOW))
        run.say(SEEN, gear.OBEYS, run.label(frame), (run.doing,))


def choose(run: Run, frame: Thing, amount: int) -> None:
    """The nearest come first, each by its shortest route."""
    reached = [run.system.id]
    routes: list[list[int]] = [[]]
    answers: list[Phrase] = []
    for route in routes:
        for to, name, held in chart.seen_from(run, route[-1] if route else run.system.id):
            if to not in reached and not held & _SHUT:
                reached.append(to)
                routes.append(route + [to])
                answers.append((say.THING, name))
    if answers:
        run.ask(PLAYER, (frames.WHERE_TO,), answers, 0, send, frame.id, routes[1:])


@saved_step
def send(run: Run, number: int, routes: Sequence[Sequence[int]], answer: int) -> None:
    frame = run.thing(number)
    if frame.marks & marks.RUNNING and orders.understands(run, frame):
        frame.ways = routes[answer]
        for word in (gear.ORDER, frames.FOLLOWING, frames.TALLY_AHEAD, frames.FAILED_LOGONS):
            frame.set(word, 0)
        run.say(SEEN, frames.SETS_OUT, run.label(frame), sections.peek(run, frame.ways[-1]).name)
        run.every_turn(work.tick)
