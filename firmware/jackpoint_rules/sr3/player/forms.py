"""The menus below the top: a thing's verbs, and the form on which a verb's pool dice are chosen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.contract import EXIT, PLAYER
from jackpoint_rules.menu import Menu, Refused
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import turns, verbs
from jackpoint_rules.sr3.operations import device_settings
from jackpoint_rules.sr3.player import listing, menus, reckoning
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.sr3.words import story
from jackpoint_rules.story import library

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.core.verbs import Operation
    from jackpoint_rules.sr3.state import Run

_PAGES: Final = {
    EXIT: marks.WAY_OUT,
    say.ADMIN: marks.ADMIN,
    say.COMMS: marks.COMMS,
    say.SELF: marks.SELF,
    say.SEARCH: marks.TOPIC,
    say.SUBSYSTEMS: marks.SUBSYSTEM,
}
_COSTS: Final = {marks.FREE: say.FREE, marks.SIMPLE: say.SIMPLE, marks.COMPLEX: say.COMPLEX}
_THINGS: Final = (
    marks.IC,
    marks.SLAVE,
    marks.FILE,
    marks.LINK,
    marks.TOPIC,
    marks.PROGRAM,
    marks.USER,
    marks.SUBSYSTEM,
)


def menu(run: Run, who: int, path: Path) -> Menu:
    word = path[0]
    if who == PLAYER:
        if len(path) == 1 and word in _PAGES:
            aim = _PAGES[word]
            rows = listing.rows_for(run, aim) if aim in _THINGS else menus.verb_rows(run, aim, 0, Thing())
            return Menu((say.LEAVE if word == EXIT else word,), rows or _nothing())
        if word == say.THING and len(path) == 3 and path[1] in _THINGS:
            thing = _target(run, path[1], path[2])
            rows = menus.verb_rows(run, path[1], path[2], thing)
            if thing.kind == marks.SLAVE and thing.story_entry:
                rows = device_settings.verb_rows(run, thing, path[2], rows)
            elif thing.kind == marks.FILE and thing.story_entry:
                rows = library.rows_for(run, thing.story_entry) + rows
            elif (
                thing.story_entry and thing.marks & marks.TYPE_KNOWN and thing.kind == marks.IC and thing.name
            ):
                rows.append(api.info_row((story.IT_IS, (thing.type,))))
            return Menu((words.NAME, run.label(thing)), rows or _nothing())
        operation = verbs.look_up(word)
        if operation and len(path) == 2:
            return _form(run, operation, _target(run, operation.on, path[1]))
    raise Refused((words.NOT_NOW,))


def _nothing() -> list[Row]:
    return [api.info_row((say.NO_VERBS,))]


def _target(run: Run, aim: int, place: int) -> Thing:
    things = menus.targets(run, aim)
    if not 0 <= place < len(things):
        raise Refused((words.NOT_NOW,))
    return things[place]


def _form(run: Run, operation: Operation, thing: Thing) -> Menu:
    legal = verbs.allows(run, operation, thing)
    why_not = menus.obstacle(run, operation, thing) if legal else (words.NOT_NOW,)
    if why_not:
        raise Refused(why_not)
    facts: list[tuple[Phrase, Phrase | None]] = [((words.NAME, run.label(thing)), None)] if thing.id else []
    if not turns.affords(run, operation.cost):
        facts.append(((say.NEXT_PASS,), None))
    if operation.on == marks.WAY_OUT or (thing.to and not thing.marks & marks.LOCKED):
        running = run.marked(marks.SLAVE, marks.RUNNING) + run.marked(marks.FILE, marks.MOVING)
        facts += [((say.ENDS, held.name), None) for held in running]
    known = reckoning.parts(run, operation, thing)
    facts += _working(run, known)
    if operation.cost != marks.NO_ACTION:
        facts.append(((_COSTS[operation.cost],), None))
    rows: list[Row] = [api.info_row(label, value) for label, value in facts]
    dice = menus.dice(run, operation)
    most = min(dice, run.pool)
    usual = reckoning.usual_pool(run, dice, reckoning.target(run, known))
    return Menu(
        (operation.word,),
        rows,
        api.dial((say.DICE_AND_POOL, dice) if dice else (say.CONFIRM,), 0, most, usual),
    )


def _working(run: Run, known: Modifiers) -> list[tuple[Phrase, Phrase | None]]:
    if not known:
        return []
    facts: list[tuple[Phrase, Phrase | None]] = [
        ((say.TARGET,), (words.NAME, reckoning.target(run, known))),
        ((known[0][0],), (words.NAME, known[0][1] or None)),
    ]
    return facts + [((word,), (words.SIGNED, amount)) for word, amount in known[1:] if amount]
