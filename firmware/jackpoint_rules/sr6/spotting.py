"""Matrix Perception, under either set of rules: one roll, compared with each thing's threshold."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import loader
from jackpoint_rules.contract import CUE, SECRET, SEEN
from jackpoint_rules.kit import pools, texts
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.core import persona
from jackpoint_rules.sr6.words import sheet as say
from jackpoint_rules.sr6.words import stats
from jackpoint_rules.story import marks as story

if TYPE_CHECKING:
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sr6.state import Run, Thing

_DETAIL_OVER: Final = 2
_CROWD: Final = 8
_RESEARCH: Final = -2
_HARDWARE: Final = 2
_DICE_A_BOUGHT_HIT: Final = 4
_MOST_NAMED: Final = 5  # when a scan spots more than this, it tells only how many
_MOST_DETAILS: Final = 3  # when more things than this give details, the player reads them on each one's page
_FOR_EACH: Final = 1000  # bytes of heap, for a thing's roll and what is told of it
_BAND: Final = 3  # an estimate is the band of this many ratings that holds the true one


def look_at(run: Run, things: list[Thing], hits: int) -> None:
    loader.reserve(_FOR_EACH * len(things))
    before = [thing.marks for thing in things]
    for thing in things:
        _spot(run, thing, hits)
    _tell(run, things, before)


def settle(run: Run) -> None:
    """Lose what has faded, and show what a host broadcasts, which needs no test."""
    for thing in run.things:
        if 0 < thing.spotted_until <= run.seconds:
            thing.spotted_until = 0
            if thing.id != run.decker.system:
                run.say(SEEN, say.FADED, thing.name)
        if thing.kind != say.TOPIC:
            shown = thing.marks & marks.BROADCAST and sight.in_sight(run, thing)
            if shown and not thing.marks & marks.KNOWN:
                run.say(SEEN, say.BROADCASTS, run.thing(thing.system).name, thing.name)
            thing.marks &= ~marks.KNOWN
            if shown or thing.spotted_until:
                thing.marks |= marks.KNOWN


def _defence(run: Run, thing: Thing) -> Pool:
    if not run.full:
        return [(say.WILLPOWER, thing.willpower), (say.SLEAZE, thing.sleaze)]
    willpower = persona.stat(run, thing, stats.WILLPOWER) or thing.rating
    return [(say.WILLPOWER, willpower), (say.SLEAZE, persona.stat(run, thing, stats.SLEAZE))]


def learn(run: Run, topic: Thing) -> None:
    number = topic.story_entry
    run.happen(story.FOUND, number)
    text = texts.read(run, number) if number else topic.finding
    run.say(SEEN | CUE, say.LEARNED, topic.name, text or (say.SOMETHING_FOUND,))
    topic.keep(say.LEARNED, text or texts.line(run, number))


def detail_entry(run: Run, thing: Thing) -> int:
    """A thing that has a text of another kind has its detail in the entry after its own."""
    return thing.story_entry + bool(thing.kind == say.HOST or thing.marks & (marks.READABLE | marks.HAS_FEED))


def detail(run: Run, thing: Thing) -> str:
    return texts.line(run, detail_entry(run, thing)) if thing.story_entry else thing.detail


def threshold_parts(run: Run, thing: Thing) -> tuple[int | None, int]:
    """A threshold's base, which is None until it is rolled, and the sum of its modifiers."""
    base, modifiers = _HARDWARE if thing.marks & marks.PHYSICAL else 0, thing.modifier + run.decker.modifier
    if thing.marks & marks.RESEARCHED:
        modifiers += _RESEARCH
    if thing.place and sight.beside(run, thing):
        area = run.thing(thing.place)
        modifiers += area.modifier + (_CROWD if area.marks & marks.CROWDED else 0)
    if not thing.marks & marks.SILENT:
        return base, modifiers
    if thing.defence_hits != marks.UNROLLED:
        return max(base, thing.defence_hits), modifiers
    if thing.marks & marks.BUYS_HITS:
        return max(base, pools.size(_defence(run, thing)) // _DICE_A_BOUGHT_HIT), modifiers
    return None, modifiers


def _spot(run: Run, thing: Thing, hits: int) -> None:
    if threshold_parts(run, thing)[0] is None:
        thing.defence_hits = pools.roll(run, (say.RUNS_SILENT, thing.name), _defence(run, thing), marks.HIT)
    base, modifiers = threshold_parts(run, thing)
    threshold = max(0, (base or 0) + modifiers)
    known, over = thing.marks & marks.KNOWN, hits - threshold
    if not thing.marks & marks.ANALYZED or not thing.spotted_until:
        shown = SEEN if run.open_numbers and (over >= 0 or known) else SECRET
        run.say(shown, say.AGAINST, thing.name, threshold, base, modifiers)
    if over >= 0:
        thing.spotted_until = max(thing.spotted_until, run.seconds + marks.seconds_visible(over))
        thing.marks |= marks.KNOWN | (marks.ANALYZED if over >= _DETAIL_OVER else 0)


def _tell(run: Run, things: list[Thing], before: list[int]) -> None:
    """What was learned. `before` is the marks that the things had."""
    spotted, detailed = [], []
    for index, thing in enumerate(things):
        new = thing.marks & ~before[index]
        if new & marks.KNOWN:
            spotted.append(thing)
        if new & marks.ANALYZED and (thing.rating or thing.detail):
            detailed.append(thing)
            if thing.detail and thing.story_entry:
                texts.quote(run, detail_entry(run, thing))
    if len(spotted) > _MOST_NAMED:
        run.say(SEEN | CUE, say.SPOTTED_MANY, len(spotted))
    else:
        for thing in spotted:
            hours = (thing.spotted_until - run.seconds) // marks.HOUR
            run.say(SEEN | (CUE if thing.marks & marks.SILENT else 0), say.SPOTTED, thing.name, hours)
    if len(detailed) > _MOST_DETAILS:
        run.say(SEEN, say.MORE_ON, len(detailed))
        return
    for thing in detailed:
        if thing.rating:
            run.say(SEEN, say.ESTIMATE, thing.name, estimate(run, thing))
        if thing.detail:
            run.say(SEEN, kit.SETS, thing.name, detail(run, thing))
    if not (detailed or spotted):
        run.say(SEEN, say.NOTHING_NEW)


def estimate(run: Run, thing: Thing) -> tuple[int, int, int]:
    lowest = (thing.rating - 1) // _BAND * _BAND + 1
    return say.BETWEEN, lowest, lowest + _BAND - 1
