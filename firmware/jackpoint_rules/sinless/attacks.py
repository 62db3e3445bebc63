"""The decker's attacks: the Attack macro, De-Rez and Acid Burn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, SECRET, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sinless import fight, limits, marks, menus, rolls, software
from jackpoint_rules.sinless.words import full, programs
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.kit.pools import Pool
    from jackpoint_rules.sinless.state import Run, Thing


def _shielding(run: Run, daemon: Thing) -> Thing | None:
    """Whom a defensive daemon is attached to. Both must be up, and in the same place."""
    if daemon.kind != say.ICE or not daemon.shields:
        return None
    other = run.thing(daemon.shields)
    up = not (daemon.marks | other.marks) & marks.SUPPRESSED
    return other if up and menus.beside(run, daemon) and menus.beside(run, other) else None


def shields(run: Run, target: Thing) -> list[Thing]:
    return [each for each in run.things if _shielding(run, each) is target]


def hardening(run: Run, thing: Thing) -> int:
    return thing.hardening + bool(_shielding(run, thing))


def begin(run: Run, word: int, target: Thing, pool: Pool) -> None:
    """The target rolls first, and in secret. Whatever is attacked fights back."""
    theirs = 0
    if target.ratings:
        lent = sum(each.ratings[marks.DEFENCE] for each in shields(run, target))
        dice = [(say.DEFENCE, target.ratings[marks.DEFENCE]), (full.DEFENSIVE_DAEMON, lent)]
        theirs = pools.roll(run, (say.DEFENDS, target.name), dice, marks.SUCCESS)
        target.marks |= marks.RUNNING | marks.GUARD
        run.decker.disguised_as = 0
        fight.give_letters(run)
    theirs += 0 if word == say.ATTACK else hardening(run, target)
    rolls.roll(run, word, pool, -theirs - 1, land, word, target.id, theirs)


@saved_step
def land(run: Run, word: int, number: int, theirs: int, successes: int) -> None:
    decker, target, net = run.decker, run.thing(number), successes - theirs
    run.say(SEEN, say.SUCCESSES, successes)
    if net < 1:
        run.say(SEEN, full.MISSES, decker.name, target.name)
    elif word == programs.ACID_BURN:
        rating = limits.rating(decker, word)
        burnt = net + rating // 2 if run.house_bits & marks.HALVED_RATING_BURNS else (net + rating) // 2
        burnt = min(target.hardening, burnt)
        target.hardening -= burnt
        run.say(SEEN, programs.BURNT, target.name, burnt)
    else:
        if word == programs.DE_REZ:
            software.occupy(run, word, number, 1)
            harm = run.dice.roll(net)
        else:
            harm = max(0, max(1, decker.hacking_program) + net - hardening(run, target))
        run.say(SEEN, full.BLOW, decker.name, target.name, harm)
        target.damage = min(target.ratings[marks.COHESION], target.damage + harm)
        crash_if_broken(run, target)


def crash_if_broken(run: Run, entity: Thing) -> None:
    if entity.damage >= entity.ratings[marks.COHESION] and not entity.marks & marks.SUPPRESSED:
        entity.marks = entity.marks & ~marks.RUNNING | marks.SUPPRESSED
        if entity.marks & marks.KNOWN and menus.beside(run, entity) and menus.seems(entity) == entity.kind:
            run.say(SEEN | CUE, full.CRASHES, entity.name)
            entity.keep(full.LEFT_CRASHED)
        else:
            run.say(SECRET, full.CRASHES, entity.name)
