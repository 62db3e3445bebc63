"""Carries out a command of formats 1 and 2. `deeds` does that for the full rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import (
    analyze,
    cybercombat,
    deeds,
    draft_menus,
    ending,
    keys,
    locate,
    logon,
    marks,
    menus,
    nodes,
    security,
    turns,
)
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_rules.sinless.state import Run, Thing

# What each macro does. It takes the target, and the successes or the form's number.
_EFFECTS: Final[dict[int, Callable[[Run, Thing, int], None]]] = {
    say.LOGOFF: ending.log_off,
    say.CONTACT: nodes.contact,
    say.ANALYZE: analyze.analyze,
    say.KEY: keys.give,
    say.SEARCH: locate.search,
    say.MAP: locate.map_hosts,
    say.LOCATE: locate.locate,
    say.CONNECT: logon.connect,
    say.MODIFY_SECURITY: security.modify,
    say.READ: nodes.read,
    say.WRITE: nodes.write,
    say.CONTROL: nodes.control,
    say.SHIFT: cybercombat.shift,
    say.ATTACK: cybercombat.attack,
    say.DISGUISE: cybercombat.disguise,
    say.STEAL_KEY: keys.steal,
    say.FORCE_ACCESS: security.force,
    say.DECRYPT: nodes.decrypt,
    say.ENCRYPT: nodes.encrypt,
}
_WORTH_REPEATING = (say.SEARCH, say.ATTACK)  # one success may not be the end of these


def perform(run: Run, word: int, thing: Thing, amount: int) -> None:
    if word == kit.JACK_OUT:
        ending.jack_out(run)
    elif run.full:
        run.then(deeds.begin, word, thing.id, amount)
    elif word == kit.END_TURN:
        turns.advance(run)
    else:
        if _cost(word, amount) > run.actions_left or draft_menus.must_wait(run, word, thing):
            run.then(turns.advance)
        run.then(act, word, thing.id, amount)
        run.then(turns.settle)


def _cost(word: int, amount: int) -> int:
    if word == say.SET_UP or (word == say.IN_THE_FLESH and amount):
        return marks.ACTIONS_A_TURN
    return 0 if word == say.ENCRYPT else 1


@saved_step
def act(run: Run, word: int, number: int, amount: int) -> None:
    decker, thing = run.decker, run.thing(number)
    if number and word not in menus.verbs(run, thing):
        run.say(SEEN, say.TOO_LATE, thing.name)
        return
    run.actions_left -= _cost(word, amount)
    if word in (say.SET_UP, say.OPERATE):
        decker.marks |= marks.READY
    elif word == say.IN_THE_FLESH:
        run.say(SEEN | CUE, say.ACTS, decker.name, (say.COMPLEX if amount else say.SIMPLE,))
        if amount and decker.interface == say.NERVE_WREATH and decker.marks & marks.READY:
            decker.marks ^= marks.READY
            run.say(SEEN, say.WREATH_SLIPS)
    else:
        if decker.interface == say.TERMINAL and word != say.ENCRYPT:
            decker.marks &= ~marks.READY
        _use_macro(run, word, thing, amount)


def _use_macro(run: Run, word: int, thing: Thing, amount: int) -> None:
    run.again = (word, thing.id, amount) if draft_menus.is_rolled(word, thing) and word != say.LOGOFF else ()
    # What a host forbids is forbidden on everything in it too, except for Analyze and Modify Security.
    host = (
        thing if word in (say.ANALYZE, say.MODIFY_SECURITY) or not thing.id else run.thing(run.decker.system)
    )
    for secured in (host, thing):
        if menus.denies(secured, word):
            run.say(SEEN, say.DENIED, secured.name, (word,))
            secured.marks |= marks.HAS_DENIED if run.storyline else 0
            return
    if menus.seems(thing) != thing.kind and word not in (say.ANALYZE, say.DISGUISE):
        analyze.unmask(run, thing)
    elif draft_menus.is_rolled(word, thing):
        pools.decker_roll(
            run, (word,), draft_menus.spend_focus(run, amount), marks.SUCCESS, count, word, thing.id
        )
    else:
        _EFFECTS[word](run, thing, amount)


@saved_step
def count(run: Run, word: int, number: int, successes: int) -> None:
    thing = run.thing(number)
    run.say(SEEN, say.SUCCESSES, successes)
    if word == say.ATTACK:
        run.decker.disguised_as = 0
    if word == say.LOGOFF or successes >= (thing.security if word in say.RESISTED else 1):
        if word not in _WORTH_REPEATING:
            run.again = ()
        _EFFECTS[word](run, thing, successes)
    else:
        run.say(SEEN, say.FAILS, (word,))
        if word in say.ILLEGAL_MACROS:
            security.raise_alert(run)
