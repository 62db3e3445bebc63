"""What the player may do. The verbs follow what a thing seems to be, since that is all the player knows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import api, words
from jackpoint_rules.kit import rows
from jackpoint_rules.kit import words as kit
from jackpoint_rules.menu import Menu, View
from jackpoint_rules.sinless import marks
from jackpoint_rules.sinless.words import screens
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.contract import Path, Phrase, Row
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sinless.state import Decker, Run, Thing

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
_NOTES: Final = {
    marks.SUPPRESSED: say.IS_SUPPRESSED,
    marks.SHIFTED: say.IN_AR,
    marks.LOCKED: say.IS_ENCRYPTED,
    marks.STOLEN: say.KEY_HELD,
}
_TAGS: Final = {say.HOST: say.TAG_HOST, say.CONNECTION: say.TAG_CONNECTION, say.TOPIC: say.TAG_TOPIC}
_MENU_ORDER: Final = (say.ENTITIES, say.NODES, (say.CONNECTION,), (say.TOPIC,), (say.HOST,))
_LAST_VERBS: Final = (kit.END_TURN, say.IN_THE_FLESH)  # at the foot of the top menu
_PENALTIES: Final = {say.NERVE_RIG: 0, say.DATAJACK: -2, say.NERVE_WREATH: -3, say.TERMINAL: -3}


def penalty(run: Run) -> int:
    return _PENALTIES[run.decker.interface]


def spend_focus(run: Run, dice: int) -> Pool:
    """Takes these dice from Focus, or as many as are left, and gives the pool to roll."""
    dice = min(dice, run.focus)
    run.focus -= dice
    return [(say.FOCUS, dice), (run.decker.interface, penalty(run))]


def _unready(decker: Decker) -> bool:
    """A wreath must be set up, and a terminal operated, before anything can be done in the grid."""
    return decker.interface in (say.NERVE_WREATH, say.TERMINAL) and not decker.marks & marks.READY


def seems(thing: Thing) -> int:
    return thing.kind if thing.marks & marks.ANALYZED else thing.passes_for or thing.kind


def beside(run: Run, thing: Thing) -> bool:
    """In the same host, and on the same side of its AR field."""
    decker = run.decker
    apart = (thing.marks ^ decker.marks) & marks.SHIFTED
    return thing.system == decker.system and not apart and not thing.marks & marks.GONE


def admitted(thing: Thing) -> int:
    """Whether the decker has got past its restrictions, by force or by a key that is still good."""
    return thing.marks & marks.ADMITTED or thing.accepted_key


def forbidden(thing: Thing) -> list[int]:
    return [macro for macro in say.MACROS if thing.forbidden_bits & marks.macro_bit(macro)]


def denies(thing: Thing, word: int) -> bool:
    return word in forbidden(thing) and not admitted(thing)


def needs_key(thing: Thing) -> object:
    """Whether it is a connection that takes only certain NANs' keys, and has not been given one."""
    return thing.kind == say.CONNECTION and thing.accounts and not thing.accepted_key


def nans(run: Run, host: Thing) -> list[Thing]:
    return [nan for nan in run.marked(say.NAN) if nan.system == host.id]


def keys(run: Run) -> list[Thing]:
    """The avatars whose keys the decker holds."""
    return [run.decker] + [thing for thing in run.things if thing.marks & marks.STOLEN]


def header(run: Run) -> View:
    decker = run.decker
    status = (say.STATUS, run.focus, decker.full_focus, "*" * run.actions_left)
    place = (say.AR_FIELD if decker.marks & marks.SHIFTED else words.NAME, run.thing(decker.system).name)
    view = View(place, (kit.CLOCK, run.turn), status, (decker.damage, marks.BOXES))
    view.gauges = (screens.FOCUS_LEFT, run.focus), (words.NAME, status[-1])
    view.alert = (screens.BEING_TRACED,) if decker.marks & marks.WARNED else None
    return view


def top(run: Run) -> list[Row]:
    decker = run.decker
    found = rows.info([(words.NAME, (say.TRACE_STARTS,))] if decker.marks & marks.WARNED else [])
    found += rows.verbs(run, decker, verbs(run, decker)[: -len(_LAST_VERBS)])
    offered = [thing for thing in run.things if thing.marks & marks.KNOWN and verbs(run, thing)]
    for kinds in _MENU_ORDER:
        group = [thing for thing in offered if seems(thing) in kinds]
        found += rows.rows_for(run, [thing for thing in group if beside(run, thing) or not thing.system])
    found += rows.rows_for(run, [thing for thing in offered if thing.system and not beside(run, thing)])
    return found + rows.verbs(run, decker, _LAST_VERBS)


def verbs(run: Run, thing: Thing | None) -> list[int]:
    decker = run.decker
    if not thing:
        return [say.LOGOFF, kit.JACK_OUT]
    kind, shifted = seems(thing), decker.marks & marks.SHIFTED
    if not thing.id:
        found = [say.SHIFT] if shifted else []
        if _unready(decker):
            found.insert(0, say.SET_UP if decker.interface == say.NERVE_WREATH else say.OPERATE)
        return found + list(_LAST_VERBS)
    if kind in (say.HOST, say.TOPIC):
        here = not shifted and (kind == say.TOPIC or thing.id == decker.system)
        return list(_FOR_HOSTS if kind == say.HOST else (say.SEARCH,)) if here else []
    if not beside(run, thing):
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
        return seems(thing) == say.POINTER
    if word == say.STEAL_KEY:
        return not thing.marks & marks.SUPPRESSED
    return word in say.MACROS and word != say.KEY


def _most_dice(run: Run, word: int, pool: int) -> int:
    """The macro's rating limits the Focus dice."""
    return min(run.decker.ratings[say.MACROS.index(word)], pool)


def must_wait(run: Run, word: int, thing: Thing) -> bool:
    """With too little Focus left for a single die, a macro waits for the next turn."""
    return is_rolled(word, thing) and _most_dice(run, word, run.focus) + penalty(run) < 1


def obstacle(run: Run, word: int, thing: Thing) -> Phrase | None:
    decker = run.decker
    if _unready(decker) and (word in say.MACROS or word in (say.DECRYPT, say.ENCRYPT)):
        return (say.NOT_SET_UP if decker.interface == say.NERVE_WREATH else say.NOT_OPERATED,)
    if (
        word != say.LOGOFF
        and is_rolled(word, thing)
        and _most_dice(run, word, decker.full_focus) + penalty(run) < 1
    ):
        return (say.NO_DICE,)
    if word == say.DECRYPT and not (thing.marks & marks.MAY_DECRYPT or admitted(thing)):
        return (say.NO_CIPHER,)
    return None


def form(run: Run, word: int, thing: Thing, path: Path) -> Menu | None:
    if word == say.KEY:
        return rows.options(word, path, [(say.KEY_OF, avatar.name) for avatar in keys(run)])
    if word == say.IN_THE_FLESH:
        return rows.options(word, path, [(say.SIMPLE,), (say.COMPLEX,)])
    if not is_rolled(word, thing):
        return None
    later = must_wait(run, word, thing)
    highest = _most_dice(run, word, run.decker.full_focus if later else run.focus)
    known = thing.marks & marks.ANALYZED or run.open_numbers
    needs = 1 if word not in RESISTED or not thing.id else thing.security if known else None
    facts: rows.Facts = [
        (words.NAME, thing.name),
        (say.NEEDS, needs),
        (say.MACRO_RATING, run.decker.ratings[say.MACROS.index(word)]),
    ]
    if penalty(run):
        facts.append((run.decker.interface, penalty(run)))
    if later:
        facts.append((words.NAME, (say.NEXT_TURN,)))
    return Menu(
        (word,), rows.info(facts), api.dial((say.SPEND,), min(highest, 1 - penalty(run)), highest, highest)
    )


def note(run: Run, thing: Thing) -> Phrase | None:
    for mark, word in _NOTES.items():
        if thing.marks & mark:
            return (word,)
    kind = seems(thing)
    if thing.marks & marks.RUNNING and kind == thing.kind:
        return words.NAME, thing.effect or "!"
    return (_TAGS[kind],) if kind in _TAGS else None
