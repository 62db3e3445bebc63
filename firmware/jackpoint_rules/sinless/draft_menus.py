"""The menus of formats 1 and 2, in which a penalty takes away dice that have been paid for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu
from jackpoint_rules.sinless import marks, menus
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sinless.state import Run, Thing

_ANY_NODE: Final = (say.ANALYZE, say.KEY, say.FORCE_ACCESS, say.MODIFY_SECURITY, say.SHIFT, say.DISGUISE)
_FOR_ENTITIES: Final = (say.ANALYZE, say.ATTACK, say.CONTACT, say.KEY, say.STEAL_KEY, say.SHIFT, say.DISGUISE)
_FOR_HOSTS: Final = (
    say.SEARCH,
    say.MAP,
    say.LOCATE,
    say.ANALYZE,
    say.KEY,
    say.FORCE_ACCESS,
    say.MODIFY_SECURITY,
)
_MENU_ORDER: Final = (say.ENTITIES, say.NODES, (say.CONNECTION,), (say.TOPIC,), (say.HOST,))
_LAST_VERBS: Final = (kit.END_TURN, say.IN_THE_FLESH)  # at the foot of the top menu


def spend_focus(run: Run, dice: int) -> Pool:
    """Takes these dice from Focus, or as many as are left, and gives the pool to roll."""
    dice = min(dice, run.focus)
    run.focus -= dice
    return [(say.FOCUS, dice), (run.decker.interface, menus.penalty(run))]


def top(run: Run) -> list[Row]:
    decker = run.decker
    found = rows.info([(words.NAME, (say.TRACE_STARTS,))] if decker.marks & marks.WARNED else [])
    found += rows.verbs(run, decker, verbs(run, decker)[: -len(_LAST_VERBS)])
    offered = [thing for thing in run.things if thing.marks & marks.KNOWN and verbs(run, thing)]
    for kinds in _MENU_ORDER:
        group = [thing for thing in offered if menus.seems(thing) in kinds]
        found += rows.rows_for(
            run, [thing for thing in group if menus.beside(run, thing) or not thing.system]
        )
    found += rows.rows_for(run, [thing for thing in offered if thing.system and not menus.beside(run, thing)])
    return found + rows.verbs(run, decker, _LAST_VERBS)


def verbs(run: Run, thing: Thing) -> list[int]:
    decker = run.decker
    kind, shifted = menus.seems(thing), decker.marks & marks.SHIFTED
    if not thing.id:
        found = [say.SHIFT] if shifted else []
        if menus.unready(decker):
            found.insert(0, say.SET_UP if decker.interface == say.NERVE_WREATH else say.OPERATE)
        return found + list(_LAST_VERBS)
    if kind in (say.HOST, say.TOPIC):
        here = not shifted and (kind == say.TOPIC or thing.id == decker.system)
        return list(_FOR_HOSTS if kind == say.HOST else (say.SEARCH,)) if here else []
    if not menus.beside(run, thing):
        return [say.CONTACT] if thing.marks & (marks.CONTACT | marks.GONE) == marks.CONTACT else []
    return list(_FOR_ENTITIES) if kind in say.ENTITIES else _for_node(thing, kind, shifted)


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


def is_rolled(word: int, thing: Thing) -> bool:
    """Whether it takes a roll. Handing over a key and stepping through a connection do not."""
    if word == say.CONNECT:
        return menus.seems(thing) == say.POINTER
    if word == say.STEAL_KEY:
        return not thing.marks & marks.SUPPRESSED
    return word in say.MACROS and word != say.KEY


def _most_dice(run: Run, word: int, pool: int) -> int:
    """The macro's rating limits the Focus dice."""
    return min(run.decker.ratings[say.MACROS.index(word)], pool)


def must_wait(run: Run, word: int, thing: Thing) -> bool:
    """With too little Focus left for a single die, a macro waits for the next turn."""
    return is_rolled(word, thing) and _most_dice(run, word, run.focus) + menus.penalty(run) < 1


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    decker = run.decker
    if menus.unready(decker) and (word in say.MACROS or word in (say.DECRYPT, say.ENCRYPT)):
        return (say.NOT_SET_UP if decker.interface == say.NERVE_WREATH else say.NOT_OPERATED,)
    if (
        word != say.LOGOFF
        and is_rolled(word, thing)
        and _most_dice(run, word, decker.full_focus) + menus.penalty(run) < 1
    ):
        return (say.NO_DICE,)
    if word == say.DECRYPT and not (thing.marks & marks.MAY_DECRYPT or menus.admitted(thing)):
        return (say.NO_CIPHER,)
    return None


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    if word == say.KEY:
        return rows.options(word, path, [(say.KEY_OF, avatar.name) for avatar in menus.keys(run)])
    if word == say.IN_THE_FLESH:
        return rows.options(word, path, [(say.SIMPLE,), (say.COMPLEX,)])
    if not is_rolled(word, thing):
        return None
    later = must_wait(run, word, thing)
    highest = _most_dice(run, word, run.decker.full_focus if later else run.focus)
    known = thing.marks & marks.ANALYZED or run.open_numbers
    needs = 1 if word not in say.RESISTED or not thing.id else thing.security if known else None
    facts: rows.Facts = [
        (words.NAME, thing.name),
        (say.NEEDS, needs),
        (say.MACRO_RATING, run.decker.ratings[say.MACROS.index(word)]),
    ]
    if menus.penalty(run):
        facts.append((run.decker.interface, menus.penalty(run)))
    if later:
        facts.append((words.NAME, (say.NEXT_TURN,)))
    return Menu(
        (word,),
        rows.info(facts),
        api.dial((say.SPEND,), min(highest, 1 - menus.penalty(run)), highest, highest),
    )
