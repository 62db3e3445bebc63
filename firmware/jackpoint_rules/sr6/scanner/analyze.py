"""The decker's roll, its glitch, and what it is then used for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, FACES, FLAGS, PLAYER, ROLL, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sr6 import marks, sight, spotting
from jackpoint_rules.sr6.scanner import menus, operations, security, turns
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run


def perceive(run: Run, word: int, number: int) -> None:
    pools.decker_roll(run, (word,), menus.pool(run, word, run.thing(number)), marks.HIT, count, word, number)


@saved_step
def count(run: Run, word: int, number: int, hits: int) -> None:
    """More than half ones is a glitch. With real dice the player is asked, if one is possible."""
    dice = pools.size(menus.pool(run, word, run.thing(number)))
    if run.events and run.events[-1][FLAGS] & ROLL:
        act(run, word, number, hits, 2 * run.events[-1][FACES].count(1) > dice)
    else:
        answers = [(words.NO,), (words.YES,)] if 2 * hits < dice else []
        run.ask(PLAYER, (say.ANY_GLITCH, dice // 2 + 1), list(answers), 0, act, word, number, hits)


@saved_step
def act(run: Run, word: int, number: int, hits: int, glitch: int) -> None:
    run.say(SEEN, say.HITS, hits)
    thing = run.thing(number)
    if glitch:
        run.say(SEEN | CUE, say.GLITCH if hits else say.CRITICAL_GLITCH)
        if run.decker.system and not hits:
            security.raise_alert(run, run.thing(run.decker.system))
    if word == say.SEARCH and hits >= thing.hits_needed:
        spotting.learn(run, thing)
    elif word == say.SEARCH:
        run.say(SEEN, say.NOTHING_NEW)
    elif word not in (say.SCAN, say.STUDY):
        operations.oppose(run, word, thing, hits)
    else:
        things = [thing] if number else [t for t in run.things if t.kind != say.AREA]
        # Listed first, so that a host spotted by this roll does not yet show what is inside it.
        things = [thing for thing in things if sight.in_sight(run, thing)]
        spotting.look_at(run, things, hits)
        turns.settle(run)
