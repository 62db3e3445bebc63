"""A hostile entity's turn, and what the decker can do about it: defend, harden and soak."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules import words
from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, PLAYER, SEEN
from jackpoint_rules.kit import pools
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sinless import ending, influence, limits, marks, menus, rolls
from jackpoint_rules.sinless.words import full
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.sinless.state import Run, Thing

_BEES_IGNORE: Final = 4


def _entity_roll(run: Run, word: int, entity: Thing, rating: int) -> int:
    label = say.DEFENCE if rating == marks.DEFENCE else say.ATTACK
    return pools.roll(run, (word, entity.name), [(label, entity.ratings[rating])], marks.SUCCESS)


def _is_fooled(run: Run, entity: Thing) -> bool:
    """It must beat a Disguise, but only match a Ghost Protocol."""
    decker = run.decker
    if decker.disguised_as:
        needed = decker.disguise_successes + (decker.disguised_as != marks.GHOST)
        if _entity_roll(run, say.LOOKS, entity, marks.DEFENCE) < needed:
            return True
        decker.disguised_as = 0
        run.say(SEEN, say.SEES_THROUGH, entity.name)
    return False


@saved_step
def face(run: Run, number: int) -> None:
    """The dial starts at the dice that should match the attack, but at no more than half of those left."""
    entity = run.thing(number)
    if not entity.marks & marks.RUNNING or not menus.beside(run, entity) or _is_fooled(run, entity):
        return
    hits = _entity_roll(run, say.ATTACKS, entity, marks.ATTACK)
    if entity.breed == full.RNID:
        influence.erode(run, entity, hits)
    elif hits:
        left = limits.dice_left(run)
        usual = min((left + 1) // 2, hits * 6 // (7 - limits.target(run)))
        run.ask(PLAYER, (full.DEFEND, entity.name, hits), left, usual, defend, number, hits)
    else:
        run.say(SEEN, full.MISSES, entity.name, run.decker.name)


@saved_step
def defend(run: Run, number: int, hits: int, dice: int) -> None:
    pool = limits.spend(run, dice, limits.reckon(run, say.DEFENCE)[2])
    rolls.roll(run, say.DEFENCE, pool, hits, struck, number, hits)


@saved_step
def struck(run: Run, number: int, hits: int, successes: int) -> None:
    """A deck cannot soak."""
    decker, entity, net = run.decker, run.thing(number), hits - successes
    if net < 1:
        run.say(SEEN, full.MISSES, entity.name, decker.name)
        return
    hardening = max(0, decker.hardening - (_BEES_IGNORE if entity.breed == full.BEES else 0))
    if entity.marks & marks.DE_REZZES:
        harm = run.dice.roll(max(0, net - hardening))
    else:
        harm = max(0, entity.ratings[marks.DAMAGE] + net - hardening)
    if harm and not _hurts_the_deck(run, entity):
        rolls.roll(run, full.SOAK, [(full.BODY, decker.body)], harm, hurt, number, harm)
    else:
        hurt(run, number, harm, 0)


def _hurts_the_deck(run: Run, entity: Thing) -> bool:
    return bool(entity.marks & marks.DE_REZZES) or run.decker.interface == say.TERMINAL


@saved_step
def hurt(run: Run, number: int, harm: int, soaked: int) -> None:
    decker, entity, harm = run.decker, run.thing(number), max(0, harm - soaked)
    run.say(SEEN | ALARM if harm else SEEN, full.BLOW, entity.name, decker.name, harm)
    on_deck = _hurts_the_deck(run, entity)
    filled, boxes = menus.track(decker, full.DECK_DAMAGE if on_deck else 0)
    filled = min(boxes, filled + harm)
    if on_deck:
        decker.damage = filled
    elif decker.interface == say.NERVE_RIG:
        decker.physical = filled
    else:
        decker.stun = filled
    if harm and on_deck:
        run.say(SEEN, kit.SETS, (full.DECK_DAMAGE,), (words.OUT_OF, filled, boxes))
    dump_if_down(run)


def dump_if_down(run: Run) -> None:
    for word in (full.PHYSICAL, full.STUN, full.DECK_DAMAGE):
        filled, boxes = menus.track(run.decker, word)
        if filled >= boxes and not run.over:
            ending.dump(run, full.DECK_CRASHES if word == full.DECK_DAMAGE else full.PASSES_OUT)
