"""Carries out a command of the full rules: its cost in actions and alert, the target's security, the roll."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import (
    alert,
    analyze,
    attacks,
    cybercombat,
    devices,
    ending,
    influence,
    keys,
    limits,
    locate,
    logon,
    marks,
    menus,
    nodes,
    rolls,
    rounds,
    security,
    software,
    whereabouts,
)
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Callable

    from jackpoint_rules.sinless.state import Run, Thing

# Each takes the target, and the successes or the form's number. `software.take_effect` has the rest.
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
    say.DISGUISE: cybercombat.disguise,
    say.STEAL_KEY: keys.steal,
    say.FORCE_ACCESS: security.force,
    say.DECRYPT: nodes.decrypt,
    say.ENCRYPT: nodes.encrypt,
    full.FIND_USER: whereabouts.find_user,
    full.BY_FORCE: influence.by_force,
    full.BY_STEALTH: influence.by_stealth,
    programs.STOP: software.stop,
    programs.LOAD: software.load,
    programs.UNLOAD: software.unload,
}
_WORTH_REPEATING: Final = (say.SEARCH, full.BY_FORCE, full.BY_STEALTH, programs.SHADOW_PROTOCOLS)
_ALL_IT_MAY: Final = 99  # dice for Again, since the last test may have had only what was left of its turn


@saved_step
def begin(run: Run, word: int, number: int, amount: int) -> None:
    if word == kit.END_TURN or limits.must_wait(run, word, run.thing(number), amount):
        run.then(rounds.advance)
    if word != kit.END_TURN:
        run.then(act, word, number, amount)
        run.then(rounds.settle)


@saved_step
def act(run: Run, word: int, number: int, amount: int) -> None:
    """A turn may have gone by since it was chosen."""
    decker, thing = run.decker, run.thing(number)
    if word != say.LOGOFF and (word not in menus.verbs(run, thing) or menus.obstacle(run, word, thing)):
        run.say(SEEN, say.TOO_LATE, thing.name if number else (word,))
        return
    rolled, cost = limits.is_rolled(run, word, thing), limits.cost(word, amount)
    if rolled and word != say.LOGOFF and not limits.dice_left(run):
        run.say(SEEN, full.NO_TEST, (word,))
        return
    if run.cores_left and limits.is_software(word):
        run.cores_left -= 1
    else:
        run.actions_left -= cost
    if word in (say.SET_UP, say.OPERATE):
        decker.marks |= marks.READY
        return
    slips = cost > 1 and decker.interface == say.NERVE_WREATH and decker.marks & marks.READY
    if word == say.IN_THE_FLESH:
        run.say(SEEN | CUE, say.ACTS, decker.name, (say.COMPLEX if amount else say.SIMPLE,))
    else:
        if cost and decker.interface == say.TERMINAL:
            decker.marks &= ~marks.READY
        if cost:
            alert.sensed(run)
        run.again = (word, number, _ALL_IT_MAY) if rolled and word != say.LOGOFF else ()
        run.then(attempt, word, number, amount)
    if slips:
        run.then(slip)


@saved_step
def slip(run: Run) -> None:
    run.decker.marks &= ~marks.READY
    run.say(SEEN, say.WREATH_SLIPS)


def _is_denied(run: Run, word: int, thing: Thing) -> bool:
    """What a host forbids is forbidden on everything in it too, except for Analyze and Modify Security."""
    host = run.thing(run.decker.system)
    if word == full.FIND_USER:
        word, thing = say.LOCATE, run.decker if host.influence else host
    own = word in (say.ANALYZE, say.MODIFY_SECURITY) or not thing.id
    for secured in (thing if own else host, thing):
        if menus.denies(secured, word) and not menus.has_hold(run, programs.DEVICE_CONTROL, thing):
            run.say(SEEN, say.DENIED, secured.name, (word,))
            secured.marks |= marks.HAS_DENIED
            return True
    return False


@saved_step
def attempt(run: Run, word: int, number: int, amount: int) -> None:
    thing = run.thing(number)
    if _is_denied(run, word, thing):
        run.again = ()
    elif menus.seems(thing) != thing.kind and word not in (say.ANALYZE, say.DISGUISE):
        run.again = ()
        analyze.unmask(run, thing)
    elif limits.is_rolled(run, word, thing):
        alert.rise(run, alert.for_trying(run, word, thing))
        base, penalty, bonus = limits.reckon(run, word)
        pool = limits.spend(run, max(0, min(amount, base - penalty)), bonus)
        if word in marks.ATTACKS:
            attacks.begin(run, word, thing, pool)
        else:
            rolls.roll(run, word, pool, limits.needed(run, word, thing), count, word, number)
    else:
        _take_effect(run, word, thing, amount)


@saved_step
def count(run: Run, word: int, number: int, successes: int) -> None:
    thing = run.thing(number)
    run.say(SEEN, say.SUCCESSES, successes)
    if limits.is_gathered(word, thing):
        devices.gather(run, word, thing, successes)
    elif word == say.LOGOFF or successes >= abs(limits.needed(run, word, thing)):
        if word not in _WORTH_REPEATING:
            run.again = ()
        _take_effect(run, word, thing, successes)
    else:
        run.say(SEEN, say.FAILS, (word,))
    if not run.over:
        alert.rise(run, successes * alert.for_each_success(word))


def _take_effect(run: Run, word: int, thing: Thing, amount: int) -> None:
    if word in _EFFECTS:
        _EFFECTS[word](run, thing, amount)
    else:
        software.take_effect(run, word, thing, amount)
