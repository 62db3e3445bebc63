"""The Matrix Perception test: one roll, compared with the threshold of each thing that it could spot."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, PLAYER, SECRET, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, menus, security, turns
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing

_DETAIL_OVER: Final = 2
_CROWD: Final = 8
_RESEARCH: Final = -2
_HARDWARE: Final = 2
_MOST_NAMED: Final = 5  # more than this are counted, and left to the menu
_MOST_DETAILS: Final = 3  # of more things than this, they are left to each thing's own page
_BAND: Final = 3  # an estimate is the band of this many ratings that holds the true one


def test(run: Run, word: int, number: int) -> None:
    pools.decker_roll(run, (word,), menus.perception(run), marks.HIT, count, word, number)


@saved_step
def count(run: Run, word: int, number: int, hits: int) -> None:
    """More than half ones is a glitch. With real dice the player is asked, if one is possible."""
    dice = pools.size(menus.perception(run))
    if run.events and len(run.events[-1]) > 2:
        act(run, word, number, hits, 2 * run.events[-1][2].count(1) > dice)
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
    if word == say.SEARCH and hits >= thing.level:
        run.say(SEEN | CUE, say.LEARNED, thing.name, thing.topic)
        thing.keep(say.LEARNED, thing.topic)
    elif word == say.SEARCH:
        run.say(SEEN, say.NOTHING_NEW)
    else:
        things = [thing] if number else [t for t in run.things if t.kind != say.AREA]
        # Listed first, so that a host spotted by this roll does not yet show what is inside it.
        things = [thing for thing in things if menus.in_sight(run, thing)]
        before = [thing.marks for thing in things]
        for thing in things:
            _spot(run, thing, hits)
        _tell(run, things, before)
        turns.settle(run)


def parts(run: Run, thing: Thing) -> tuple[int | None, int]:
    """A threshold's base, which is None until it is rolled, and the sum of its modifiers."""
    base, modifiers = _HARDWARE if thing.marks & marks.PHYSICAL else 0, thing.modifier + run.decker.modifier
    if thing.marks & marks.RESEARCHED:
        modifiers += _RESEARCH
    if thing.place and menus.beside(run, thing):
        area = run.thing(thing.place)
        modifiers += area.modifier + (_CROWD if area.marks & marks.CROWDED else 0)
    if not thing.marks & marks.SILENT:
        return base, modifiers
    if thing.level != marks.UNROLLED:
        return max(base, thing.level), modifiers
    if thing.marks & marks.BUYS_HITS:
        return max(base, pools.size(menus.defence(thing)) // 4), modifiers
    return None, modifiers


def _spot(run: Run, thing: Thing, hits: int) -> None:
    if parts(run, thing)[0] is None:
        thing.level = pools.roll(run, (say.RUNS_SILENT, thing.name), menus.defence(thing), marks.HIT)
    base, modifiers = parts(run, thing)
    threshold = max(0, (base or 0) + modifiers)
    known, over = thing.marks & marks.KNOWN, hits - threshold
    if not thing.marks & marks.ANALYZED or not thing.progress:
        shown = SEEN if run.open_numbers and (over >= 0 or known) else SECRET
        run.say(shown, say.AGAINST, thing.name, threshold, base, modifiers)
    if over >= 0:
        thing.progress = max(thing.progress, run.seconds + (marks.HOURS_VISIBLE + over) * marks.HOUR)
        thing.marks |= marks.KNOWN | (marks.ANALYZED if over >= _DETAIL_OVER else 0)


def _tell(run: Run, things: list[Thing], before: list[int]) -> None:
    """What was learned. `before` is the marks that the things had."""
    spotted, detailed = [], []
    for index, thing in enumerate(things):
        new = thing.marks & ~before[index]
        if new & marks.KNOWN:
            spotted.append(thing)
        if new & marks.ANALYZED and (thing.rating or thing.topic):
            detailed.append(thing)
    if len(spotted) > _MOST_NAMED:
        run.say(SEEN | CUE, say.SPOTTED_MANY, len(spotted))
    else:
        for thing in spotted:
            hours = (thing.progress - run.seconds) // marks.HOUR
            run.say(SEEN | (CUE if thing.marks & marks.SILENT else 0), say.SPOTTED, thing.name, hours)
    if len(detailed) > _MOST_DETAILS:
        run.say(SEEN, say.MORE_ON, len(detailed))
        return
    for thing in detailed:
        if thing.rating:
            run.say(SEEN, say.ESTIMATE, thing.name, estimate(run, thing))
        if thing.topic:
            run.say(SEEN, kit.SETS, thing.name, thing.topic)
    if not (detailed or spotted):
        run.say(SEEN, say.NOTHING_NEW)


def estimate(run: Run, thing: Thing) -> tuple[int, int, int]:
    lowest = (thing.rating - 1) // _BAND * _BAND + 1
    return say.BETWEEN, lowest, lowest + _BAND - 1
