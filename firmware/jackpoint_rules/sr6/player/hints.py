"""The next step towards a goal. It goes only by what the menus show, and by where the player has been.

A *move* is a verb, its thing, an option or -1, and the option's label. With no verb there is no advice.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules import words
from jackpoint_rules.kit import leads, rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.core import catalog, persona, pooling
from jackpoint_rules.sr6.operations import devices
from jackpoint_rules.sr6.player import obstacles, offers
from jackpoint_rules.sr6.words import sheet, verbs
from jackpoint_rules.story import marks as story
from jackpoint_rules.story.places import FACT, TARGET, VALUE, VERB

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr6.state import Run, Thing

    Move = tuple[int, Thing, int, Phrase | None]


_HOPELESS: Final = 2  # failures in a row
_ABOUT_A_FILE: Final = (story.GOT, story.READ, story.EDITED, story.ERASED)
_DEEDS: Final = {story.EDITED: verbs.ALTER, story.ERASED: verbs.ERASE}


def towards(run: Run, goal: Sequence[Any]) -> Phrase | None:
    """The phrase ends with three numbers that are not shown: the verb, its thing's place, and the option."""
    word, thing, option, label = _move(run, goal)
    if not word:
        return None
    said = label or (word,)
    if word == verbs.SEARCH:
        said = sheet.LOOK_UP, label
    elif word == verbs.SCAN and run.decker.scans:
        said = (sheet.LOOK_AGAIN,)
    elif thing.id:
        said = kit.SETS, thing.name, said
    return tuple(said) + (word, rows.targets(run).index(thing), option)


def _move(run: Run, goal: Sequence[Any]) -> Move:
    """The job comes before a fight, unless the fight is in its way."""
    decker, move = run.decker, _unhindered(run, goal)
    if not persona.has_major(decker):
        feeds = [each for each in rows.targets(run) if each.options & marks.FALSIFIED]
        return (verbs.LET_GO, feeds[0], -1, None) if feeds else (verbs.END_TURN, decker, -1, None)
    if decker.rebuffed_by and move[0] == verbs.BRUTE_FORCE and not persona.foes(run):
        return verbs.END_TURN, decker, -1, None
    return move if _is_open(run, move) and not persona.lockers(run) else _fight(run)


def _is_open(run: Run, move: Move) -> bool:
    return bool(move[0]) and not obstacles.to(run, catalog.row(run, move[0]), move[1])


def _fight(run: Run) -> Move:
    """A foe who holds a link-lock first."""
    for foe in persona.lockers(run) + persona.foes(run):
        if _is_open(run, (verbs.DATA_SPIKE, foe, -1, None)):
            return verbs.DATA_SPIKE, foe, -1, None
    return 0, run.decker, -1, None


def _unhindered(run: Run, goal: Sequence[Any]) -> Move:
    decker = run.decker
    for index, topic in enumerate(offers.things(run, verbs.SEARCH, decker)):
        if topic.story_entry == goal[TARGET]:
            return verbs.SEARCH, decker, index, (words.NAME, topic.name)
    thing = leads.target(run, goal)
    if thing and thing.marks & marks.DOWN:
        return 0, decker, -1, None
    if thing and (thing.kind == sheet.AREA or thing.marks & marks.KNOWN):
        move = _use(run, thing, goal) if _is_in_reach(run, thing) else _go_to(run, thing)
        if move:
            return move
    is_pressed = decker.scans and persona.foes(run)
    return _fight(run) if is_pressed else _looking(run, goal[FACT] in _ABOUT_A_FILE)


def _is_in_reach(run: Run, thing: Thing) -> bool:
    if thing.kind == sheet.DEVICE or thing.options & marks.WIRED:
        return sight.in_sight(run, thing)
    return thing.kind != sheet.AREA and sight.beside(run, thing)


def _hack(run: Run, network: Thing) -> Move | None:
    found = (
        offers.way_in(run, network) if network.marks & marks.KNOWN and offers.is_here(run, network) else ()
    )
    for word in found:
        is_spent = word == verbs.PROBE and network.probe and network.probe[marks.ROLLS] > 2 * _HOPELESS
        if not is_spent and run.decker.failed.count(pooling.attempt(word, network.id)) < _HOPELESS:
            return word, network, -1, None
    return None


def _enter(run: Run, host: Thing) -> Move | None:
    return _hack(run, host) if host.access < host.entry_level else (verbs.ENTER, host, -1, None)


def _walk(run: Run, area: Thing) -> Move:
    return (
        verbs.MOVE,
        run.decker,
        offers.things(run, verbs.MOVE, run.decker).index(area),
        (kit.GO_TO, area.name),
    )


def _go_to(run: Run, thing: Thing) -> Move | None:
    """The page of a thing that has been spotted names its host, but not its area."""
    decker = run.decker
    if thing.system == decker.system:
        area = thing if thing.kind == sheet.AREA else run.thing(thing.place)
        return (
            _walk(run, area)
            if (area is thing or area.tried_at) and area.id not in (0, decker.place)
            else None
        )
    host = run.thing(thing.system)
    while host.id and host.marks & marks.KNOWN and not _is_in_reach(run, host):
        host = run.thing(host.system)
    if host.id and host.id != decker.system:
        return _enter(run, host) if host.marks & marks.KNOWN else None
    return (verbs.EXIT_HOST, decker, -1, None) if decker.system and not host.id else None


def _use(run: Run, thing: Thing, goal: Sequence[Any]) -> Move | None:
    fact, network = goal[FACT], persona.network(run, thing)
    if thing.kind == sheet.HOST:
        return _enter(run, thing)
    if fact == story.CRASHED:
        return verbs.DATA_SPIKE, thing, -1, None
    if fact == story.SET:
        setting = devices.settings(run, thing)[goal[VALUE]]
        word = offers.means(run, thing, setting)
        if goal[VALUE] == thing.position:
            return None
        if word == verbs.FALSIFY and not network.access:
            return _hack(run, network)
        return word, thing, goal[VALUE] + 1, (kit.VERB, setting[VERB])
    if thing.kind != sheet.ICON and not thing.marks & marks.HAS_FEED:
        return verbs.STUDY, thing, -1, None
    word = (_DEEDS.get(fact, 0) or verbs.COPY) if thing.kind == sheet.ICON else verbs.WATCH
    if not (network.access or catalog.is_open(word, thing)):
        return _hack(run, network)
    return _past_its_locks(run, thing, word), thing, -1, None


def _past_its_locks(run: Run, thing: Thing, word: int) -> int:
    """A file that is worth encrypting is worth one look for a bomb."""
    if thing.kind != sheet.ICON:
        return word
    if offers.knows_of_bomb(thing):
        return verbs.DISARM_BOMB
    if not thing.encryption or word == verbs.ERASE:
        return word
    has_looked = thing.marks & marks.RATED or pooling.attempt(verbs.STUDY, thing.id) in run.decker.failed
    return verbs.CRACK_FILE if has_looked else verbs.STUDY


def _looking(run: Run, is_in_a_host: bool) -> Move:
    """Scan here, and then go wherever the decker has not been for longest."""
    decker, host = run.decker, run.thing(run.decker.system)
    areas = offers.things(run, verbs.MOVE, decker) if host.id or not is_in_a_host else []
    ways = [(area.tried_at, area.id, _walk(run, area)) for area in areas]
    for other in run.marked(sheet.HOST, marks.KNOWN):
        move = _is_in_reach(run, other) and _enter(run, other)
        if move:
            ways.append((other.tried_at, other.id, move))
    if host.id:
        outside = run.thing(host.system or decker.body_place)
        ways.append((outside.tried_at or run.seconds + 1, 0, (verbs.EXIT_HOST, decker, -1, None)))
        if (
            host.access
            and host.candidates != 1
            and pooling.attempt(verbs.HASH_CHECK, host.id) not in decker.failed[-1:]
        ):
            ways.append((1, host.id, (verbs.HASH_CHECK, host, -1, None)))
    if decker.scans < marks.SCANS_A_PLACE or not ways:
        return verbs.SCAN, decker, -1, None
    return min(ways, key=lambda way: way[:2])[2]
