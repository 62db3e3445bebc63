"""Matrix Perception and Matrix Search, and hiding from the other side's."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import texts
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, sight, spotting
from jackpoint_rules.sr6.core import persona, pooling
from jackpoint_rules.sr6.hosts import alarms
from jackpoint_rules.sr6.words import news, sheet, stats

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_TO_RECOGNISE: Final = 5  # net hits, for a technomancer
_THOROUGH: Final = 4  # hits, after which the hint moves on


def scan(run: Run, decker: Thing, option: int, hits: int) -> None:
    """Its record is the longest of all, so it is a step of its own, with no other family in the heap."""
    run.then(sweep, hits)


@saved_step
def sweep(run: Run, hits: int) -> None:
    """What is in sight is listed first, so a host that this roll spots does not yet show what is in it."""
    decker, hosts = run.decker, len(run.marked(sheet.HOST, marks.KNOWN))
    for number in (decker.place, decker.system):
        if number:
            run.thing(number).tried_at = run.seconds + 1
    things = [
        thing
        for thing in run.things
        if thing.kind != sheet.AREA
        and sight.in_sight(run, thing)
        and not (thing.options & marks.BURIED or thing.spotted_until == marks.FOR_GOOD)
        and pooling.noise(run, thing) < marks.NO_SIGNAL
    ]
    spotting.look_at(run, things, hits)
    is_thorough = hits >= _THOROUGH and hosts == len(run.marked(sheet.HOST, marks.KNOWN))
    decker.scans += marks.SCANS_A_PLACE if is_thorough else 1
    spotting.settle(run)


def study(run: Run, thing: Thing, option: int, net: int) -> None:
    thing.marks |= marks.RATED
    if thing.rating:
        run.say(SEEN, sheet.ESTIMATE, thing.name, thing.rating)
    if thing.kind == sheet.ICON:
        run.say(SEEN, news.BOMB_SEEN if thing.bomb_rating else news.NO_BOMB, thing.name)
    if net > 1:
        thing.marks |= marks.STUDIED | marks.ANALYZED
        run.say(
            SEEN,
            news.EXAMINED,
            thing.name,
            *[persona.stat(run, thing, each) for each in stats.MATRIX_ATTRIBUTES],
        )
        if thing.detail:
            texts.quote(run, spotting.detail_entry(run, thing))
            run.say(SEEN, kit.SETS, thing.name, spotting.detail(run, thing))
    recognise(run, thing, net)


def recognise(run: Run, thing: Thing, net: int) -> None:
    if net >= _TO_RECOGNISE and thing.options & marks.TECHNOMANCER:
        thing.options |= marks.RECOGNISED
        run.say(CUE | SEEN * bool(thing.id), news.RECOGNISED, thing.name)


def search(run: Run, decker: Thing, number: int, hits: int) -> None:
    """An extended test. Once it has run out of dice, it starts afresh."""
    topic = run.thing(number)
    topic.hits_so_far += hits
    topic.attempts += 1
    if topic.hits_so_far >= topic.hits_needed:
        topic.marks |= marks.HELD
        spotting.learn(run, topic)
        return
    run.say(SEEN, news.SEARCH_GOES_ON, topic.hits_so_far)
    if run.test.size <= 1:
        topic.hits_so_far = topic.attempts = 0


def hide(run: Run, watcher: Thing, option: int, net: int) -> None:
    """Hide, or Static Bomb."""
    if watcher.id:
        alarms.lose_sight(run, watcher)


def erase_signature(run: Run, thing: Thing, option: int, net: int) -> None:
    thing.marks &= ~marks.SIGNED
    run.say(SEEN, news.SIGNATURE_GONE, thing.name)
