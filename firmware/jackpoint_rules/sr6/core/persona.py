"""The numbers of whoever is in the Matrix, and how they stand towards the decker. Every press needs these."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import words
from jackpoint_rules.menu import View
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.words import labels, resonance, screens, sheet, software, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Decker, Run, Thing


def network(run: Run, thing: Thing) -> Thing:
    """What access is held to: its PAN, its host, or itself."""
    if thing.kind in (sheet.DEVICE, sheet.ICON, software.IC):
        return run.thing(thing.owner or thing.system or thing.id)
    return thing


def ward(run: Run, foe: Thing) -> Thing:
    """The host or PAN that it defends."""
    return run.thing(foe.owner or foe.system)


def shift(thing: Thing, what: int) -> int:
    total = 0
    for condition in thing.conditions:
        if condition[marks.WHAT] == what:
            total += condition[marks.AMOUNT]
    return total


def runs(thing: Thing, program: int) -> bool:
    running = (thing.programs | shift(thing, resonance.EMULATE)) & ~shift(thing, verbs.HOG)
    return bool(running >> software.PROGRAMS.index(program) & 1)


def stat(run: Run, thing: Thing, word: int) -> int:
    """As it stands now. One that it lacks is 0."""
    place = stats.STATS.index(word)
    if not thing.ratings:
        holder = network(run, thing)
        base = stat(run, holder, word) if holder.ratings else 0
    else:
        base = thing.ratings[place] if place < len(thing.ratings) else 0
    return max(
        0, base + shift(thing, word) + (word == stats.DATA_PROCESSING and runs(thing, software.TOOLBOX))
    )


def track(rating: int) -> int:
    """The boxes for a device's rating, or for Willpower or Body."""
    return 8 + (rating + 1) // 2


def boxes(thing: Thing) -> int:
    return track(thing.rating * (2 if thing.kind == software.IC else 1))


def foes(run: Run) -> list[Thing]:
    """Those who have the decker in sight, and so fight."""
    return [
        thing
        for thing in run.things
        if thing.marks & (marks.AWAKE | marks.OFF) == marks.AWAKE
        and sight.beside(run, thing)
        and ward(run, thing).remembers_until > run.seconds
    ]


def watchers(run: Run) -> list[Thing]:
    """The host or the PANs here that have spotted the decker."""
    return [
        thing
        for thing in run.things
        if thing.remembers_until > run.seconds
        and (thing.id == run.decker.system or (thing.kind == sheet.DEVICE and sight.beside(run, thing)))
    ]


def lockers(run: Run) -> list[Thing]:
    return [thing for thing in run.things if thing.marks & marks.LOCKING]


def has_major(decker: Decker) -> bool:
    return decker.majors > 0 or decker.minors >= marks.MINORS_A_MAJOR


def worst_track(run: Run) -> tuple[int, int, int]:
    """The one that is nearest to ending the run: its filled boxes, all of them, and its word."""
    decker = run.decker
    found = decker.stun, track(stat(run, decker, stats.WILLPOWER)), stats.STUN
    for other in (
        (decker.physical, track(stat(run, decker, stats.BODY)), stats.PHYSICAL),
        (decker.damage, boxes(decker), stats.MATRIX_DAMAGE),
    ):
        if other[0] * found[1] > found[0] * other[1]:
            found = other
    is_unhurt = not (found[0] or decker.options & marks.TECHNOMANCER)
    return (0, boxes(decker), stats.MATRIX_DAMAGE) if is_unhurt else found


def header(run: Run) -> View:
    """A diamond is a Major Action, or the four Minors that buy one."""
    decker, minutes = run.decker, run.seconds // 60
    danger = (labels.LINK_LOCKED,) if lockers(run) else (sheet.CAUGHT,) if watchers(run) else None
    score: Any = (
        (labels.AT_LEAST, decker.checked_overwatch) if decker.checked_overwatch else (labels.UNCHECKED,)
    )
    if run.open_numbers or runs(decker, software.BABY_MONITOR):
        score = decker.overwatch
    view = View(
        (words.NAME, run.thing(decker.place or decker.system).name),
        danger or (sheet.CLOCK, minutes // 60, minutes % 60, run.seconds % 60),
        (labels.STATUS, decker.majors, decker.minors, decker.edge, score),
        worst_track(run)[:2],
    )
    actions = "*" * (decker.majors + decker.minors // marks.MINORS_A_MAJOR)
    view.alert = danger
    view.gauges = (screens.OVERWATCH_SEEN, score), (screens.EDGE_LEFT, decker.edge), (words.NAME, actions)
    return view
