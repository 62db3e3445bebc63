"""What the player may do. The verbs follow what a thing seems to be, since that is all the player knows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import api, words
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu, View
from jackpoint_rules.sinless import marks
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.sinless.state import Run, Thing

_ANY_NODE = (say.ANALYZE, say.KEY, say.FORCE_ACCESS, say.MODIFY_SECURITY, say.SHIFT, say.DISGUISE)
_FOR_ENTITIES = (say.ANALYZE, say.ATTACK, say.CONTACT, say.KEY, say.STEAL_KEY, say.SHIFT, say.DISGUISE)
_FOR_HOSTS = (say.SEARCH, say.MAP, say.LOCATE, say.ANALYZE, say.KEY, say.FORCE_ACCESS, say.MODIFY_SECURITY)
RESISTED = (
    say.ANALYZE,
    say.MODIFY_SECURITY,
    say.WRITE,
    say.CONTROL,
    say.SHIFT,
    say.STEAL_KEY,
    say.FORCE_ACCESS,
)
"""The macros that need as many successes as their target's security. The others need one."""
_NOTES = (
    (marks.SUPPRESSED, say.IS_SUPPRESSED),
    (marks.SHIFTED, say.IN_AR),
    (marks.LOCKED, say.IS_ENCRYPTED),
    (marks.STOLEN, say.KEY_HELD),
)


def penalty(run: Run) -> int:
    return (0, -2, -3, -3)[run.decker.interface - say.NERVE_RIG]


def seems(thing: Thing) -> int:
    return thing.kind if thing.marks & marks.ANALYZED else thing.type or thing.kind


def beside(run: Run, thing: Thing) -> bool:
    """In the same host, and on the same side of its AR field."""
    decker = run.decker
    apart = (thing.marks ^ decker.marks) & marks.SHIFTED
    return thing.system == decker.system and not apart and not thing.marks & marks.GONE


def admitted(thing: Thing) -> int:
    """By force or by a key that is still good, its restrictions no longer bind the decker."""
    return thing.marks & marks.ADMITTED or thing.progress


def keys(run: Run) -> list[Thing]:
    """The avatars whose keys the decker holds."""
    return [run.decker] + [thing for thing in run.things if thing.marks & marks.STOLEN]


def header(run: Run) -> View:
    decker = run.decker
    status = (say.STATUS, run.pool, decker.full_pool, "*" * run.simple)
    place = (say.AR_FIELD if decker.marks & marks.SHIFTED else words.NAME, run.thing(decker.system).name)
    return View(place, (kit.CLOCK, run.turn), status, (decker.damage, marks.BOXES))


def top(run: Run) -> list[Row]:
    decker = run.decker
    own = verbs(run, decker)
    found = rows.info([(words.NAME, (say.TRACE_STARTS,))] if decker.marks & marks.WARNED else [])
    found += rows.verbs(run, decker, own[:-2])
    offered = [thing for thing in run.things if thing.marks & marks.KNOWN and verbs(run, thing)]
    for lowest, highest in (
        (say.ICE, say.AI),
        (say.PHYSICAL, say.POINTER),
        (say.CONNECTION, say.CONNECTION),
        (say.TOPIC, say.TOPIC),
        (say.HOST, say.HOST),
    ):
        group = [thing for thing in offered if lowest <= seems(thing) <= highest]
        found += rows.rows_for(run, [thing for thing in group if beside(run, thing) or not thing.system])
    found += rows.rows_for(run, [thing for thing in offered if thing.system and not beside(run, thing)])
    return found + rows.verbs(run, decker, own[-2:])


def verbs(run: Run, thing: Thing | None) -> list[int]:
    decker = run.decker
    if not thing:
        return [say.LOGOFF, kit.JACK_OUT]
    kind, shifted = seems(thing), decker.marks & marks.SHIFTED
    if not thing.id:
        found = [say.SHIFT] if shifted else []
        if decker.interface >= say.NERVE_WREATH and not decker.marks & marks.READY:
            found.insert(0, say.SET_UP if decker.interface == say.NERVE_WREATH else say.OPERATE)
        return found + [kit.END_TURN, say.IN_THE_FLESH]
    if kind in (say.HOST, say.TOPIC):
        here = not shifted and (kind == say.TOPIC or thing.id == decker.system)
        return list(_FOR_HOSTS if kind == say.HOST else (say.SEARCH,)) if here else []
    if not beside(run, thing):
        return [say.CONTACT] if thing.marks & (marks.CONTACT | marks.GONE) == marks.CONTACT else []
    return list(_FOR_ENTITIES) if kind >= say.ICE else _for_node(thing, kind, shifted)


def _for_node(thing: Thing, kind: int, shifted: int) -> list[int]:
    if thing.marks & marks.LOCKED:
        return [say.DECRYPT, say.KEY, say.FORCE_ACCESS]
    if kind in (say.CONNECTION, say.POINTER):
        found = [] if shifted else [say.CONNECT]
    elif kind == say.PHYSICAL:
        found = [say.CONTROL, say.READ, say.WRITE]
    else:
        found = [say.READ, say.WRITE] + ([] if shifted else [say.CONNECT])
    return found + list(_ANY_NODE) + ([say.ENCRYPT] if thing.marks & marks.ENCRYPTED else [])


def rolled(word: int, thing: Thing) -> bool:
    """Handing over a key and stepping through a connection cannot go better or worse."""
    if word == say.CONNECT:
        return seems(thing) == say.POINTER
    if word == say.STEAL_KEY:
        return not thing.marks & marks.SUPPRESSED
    return say.LOGOFF <= word <= say.FORCE_ACCESS and word != say.KEY


def most(run: Run, word: int, pool: int) -> int:
    """The macro's rating limits the Focus dice."""
    return min(run.decker.ratings[word - say.LOGOFF], pool)


def waits(run: Run, word: int, thing: Thing) -> bool:
    """With too little Focus left for a single die, a macro waits for the next turn."""
    return rolled(word, thing) and most(run, word, run.pool) + penalty(run) < 1


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    decker = run.decker
    ready = decker.interface < say.NERVE_WREATH or decker.marks & marks.READY
    if say.LOGOFF <= word <= say.ENCRYPT and not ready:
        return (say.NOT_SET_UP if decker.interface == say.NERVE_WREATH else say.NOT_OPERATED,)
    if word != say.LOGOFF and rolled(word, thing) and most(run, word, decker.full_pool) + penalty(run) < 1:
        return (say.NO_DICE,)
    if word == say.DECRYPT and not (thing.marks & marks.MAY_DECRYPT or admitted(thing)):
        return (say.NO_CIPHER,)
    return None


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    if word == say.KEY:
        return rows.options(word, path, [(say.KEY_OF, avatar.name) for avatar in keys(run)])
    if word == say.IN_THE_FLESH:
        return rows.options(word, path, [(say.SIMPLE,), (say.COMPLEX,)])
    if not rolled(word, thing):
        return None
    later = waits(run, word, thing)
    highest = most(run, word, run.decker.full_pool if later else run.pool)
    known = thing.marks & marks.ANALYZED or run.open_numbers
    needs = 1 if word not in RESISTED or not thing.id else thing.rating if known else None
    facts: rows.Facts = [
        (words.NAME, thing.name),
        (say.NEEDS, needs),
        (say.MACRO_RATING, run.decker.ratings[word - say.LOGOFF]),
    ]
    if penalty(run):
        facts.append((run.decker.interface, penalty(run)))
    if later:
        facts.append((words.NAME, (say.NEXT_TURN,)))
    return Menu(
        (word,), rows.info(facts), api.dial((say.SPEND,), min(highest, 1 - penalty(run)), highest, highest)
    )


def note(run: Run, thing: Thing) -> Phrase | None:
    for mark, word in _NOTES:
        if thing.marks & mark:
            return (word,)
    kind = seems(thing)
    if thing.marks & marks.RUNNING and kind == thing.kind:
        return words.NAME, thing.effect or "!"
    return (say.TAG_HOST - say.HOST + kind,) if kind in (say.HOST, say.CONNECTION, say.TOPIC) else None
