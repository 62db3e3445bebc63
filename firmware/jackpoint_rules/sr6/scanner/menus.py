"""What the player may do, and what lies within sight of where they are."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import words
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks, sight
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.menu import Menu
    from jackpoint_rules.sr6.state import Run, Thing

_USES = (
    (marks.WORKABLE, say.CONTROL_DEVICE),
    (marks.FAKEABLE, say.EDIT_FILE),
    (marks.HAS_FEED, kit.WATCH),
    (marks.READABLE, say.READ),
)


def pool(run: Run, word: int, thing: Thing) -> Pool:
    if word not in say.OPERATIONS and word != kit.WATCH:
        return sight.perception(run)
    decker, retries = run.decker, marks.RETRY * thing.failures
    return [(say.ELECTRONICS, decker.electronics), (say.LOGIC, decker.logic), (say.RETRIES, retries)]


def defence(thing: Thing) -> Pool:
    return [(say.WILLPOWER, thing.willpower), (say.SLEAZE, thing.sleaze)]


def defence_against(word: int, thing: Thing) -> int:
    return thing.edit_defence if word in (say.READ, say.EDIT_FILE) else thing.control_defence


def top(run: Run) -> list[Row]:
    own = verbs(run, run.decker)
    things = [thing for thing in run.things if thing.kind != say.AREA and sight.in_sight(run, thing)]
    found = rows.verbs(run, run.decker, own[:1])
    found += rows.rows_for(run, [thing for thing in things if sight.beside(run, thing)])
    found += rows.rows_for(run, [thing for thing in things if not sight.beside(run, thing)])
    return found + rows.verbs(run, run.decker, own[1:])


def listed(run: Run, word: int) -> list[Thing]:
    """The areas to move to, or the topics to search for."""
    decker = run.decker
    if word == say.SEARCH:
        return [topic for topic in run.marked(say.TOPIC) if not topic.marks & marks.OFF]
    return [area for area in run.marked(say.AREA) if area.system == decker.system and area.id != decker.place]


def verbs(run: Run, thing: Thing | None) -> list[int]:
    if not thing:
        return [kit.JACK_OUT]
    if thing.id:
        if thing.kind == say.AREA or not sight.in_sight(run, thing):
            return []
        has = thing.marks if thing.story_entry else 0
        found = [word for mark, word in _USES if has & mark]
        return found + ([say.ENTER, say.STUDY] if thing.kind == say.HOST else [say.STUDY])
    found = [say.SCAN] + [word for word in (say.MOVE, say.SEARCH) if listed(run, word)]
    if run.decker.watched_until:
        found += [say.HIDE, say.REBOOT]
    return found + ([say.EXIT_HOST, say.WAIT] if thing.system else [say.WAIT])


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    if not thing.id or word == say.STUDY or sight.beside(run, thing):
        return None
    return say.ENTER_FIRST if word == say.ENTER else say.FROM_INSIDE, run.thing(thing.system).name


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    if word in (say.MOVE, say.SEARCH):
        return rows.options(word, path, [(words.NAME, other.name) for other in listed(run, word)])
    if word == say.WAIT:
        return rows.options(word, path, [(span,) for span in marks.WAITS])
    return None


def note(run: Run, thing: Thing) -> Phrase | None:
    """The setting that a device has been put to, or the hours for which it stays visible."""
    return (words.NAME, thing.effect) if thing.position else visible_for(run, thing)


def visible_for(run: Run, thing: Thing) -> Phrase:
    if not thing.spotted_until:
        return (say.SHOWN,)
    return say.HOURS, (thing.spotted_until - run.seconds + marks.HOUR - 1) // marks.HOUR
