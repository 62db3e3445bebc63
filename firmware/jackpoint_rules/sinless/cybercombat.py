"""Fighting entities, fooling them, and dragging them into AR for the rest of the team."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.sinless import draft_menus, ending, marks, menus, security
from jackpoint_rules.sinless.words import full
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing


def _entity_roll(run: Run, word: int, entity: Thing) -> int:
    return pools.roll(run, (word, entity.name), [(say.SECURITY, entity.security)], marks.SUCCESS)


def attack(run: Run, entity: Thing, successes: int) -> None:
    """Each net success is a point of damage, and as many as its rating suppress it."""
    harm = max(0, successes - _entity_roll(run, say.DEFENDS, entity))
    entity.damage = min(entity.security, entity.damage + harm)
    if entity.damage == entity.security:
        entity.marks = entity.marks & ~marks.RUNNING | marks.SUPPRESSED
        run.again = ()
        run.say(SEEN | CUE, say.SUPPRESSED, entity.name)
    else:
        run.say(SEEN, say.HARMED, entity.name, harm)
        entity.marks |= marks.GUARD
        security.raise_alert(run)


def disguise(run: Run, model: Thing, successes: int) -> None:
    run.decker.disguised_as, run.decker.disguise_successes = model.id, successes
    run.say(SEEN, say.DISGUISED, model.name)


def shift(run: Run, thing: Thing, successes: int) -> None:
    """The decker goes with it, and may come back alone."""
    decker, host = run.decker, run.thing(run.decker.system)
    if not menus.nans(run, host):
        run.say(SEEN, say.IS_VIRTUAL, host.name)
        return
    decker.marks ^= marks.SHIFTED
    thing.marks = thing.marks & ~marks.SHIFTED | decker.marks & marks.SHIFTED
    run.say(
        SEEN | CUE, say.SHIFTS_IN if decker.marks & marks.SHIFTED else say.SHIFTS_OUT, thing.name, host.name
    )
    if run.full and thing.kind in say.ENTITIES and thing.marks & marks.SHIFTED:
        defence, cohesion = thing.ratings[marks.DEFENCE], thing.ratings[marks.COHESION] - thing.damage
        run.say(CUE, full.FIGHT_IT_IN_AR, thing.name, 2 * defence, cohesion)


@saved_step
def act(run: Run, number: int) -> None:
    """A hostile entity's turn. In AR it fights at the table, where even a terminal is no protection."""
    decker, entity = run.decker, run.thing(number)
    if entity.marks & marks.SHIFTED:
        run.say(SEEN | CUE, say.FIGHTS_IN_AR, entity.name)
        return
    if not menus.beside(run, entity):
        return
    if decker.disguised_as:
        if _entity_roll(run, say.LOOKS, entity) <= decker.disguise_successes:
            return
        decker.disguised_as = 0
        run.say(SEEN, say.SEES_THROUGH, entity.name)
    entity.passes_for = 0
    entity.marks |= marks.KNOWN
    hits = _entity_roll(run, say.ATTACKS, entity)
    run.say(SEEN, say.ATTACKS_YOU, entity.name)
    pool = draft_menus.spend_focus(run, decker.hacking if hits else 0)
    pools.decker_roll(run, (say.DEFENCE,), pool, marks.SUCCESS, struck, hits)


@saved_step
def struck(run: Run, hits: int, successes: int) -> None:
    decker = run.decker
    if hits <= successes:
        run.say(SEEN, say.UNHURT)
        return
    decker.damage = min(marks.BOXES, decker.damage + hits - successes)
    run.say(SEEN | ALARM, say.HURT, hits - successes)
    if decker.damage == marks.BOXES:
        ending.dump(run)
