"""How the decker is jacked in, and the Reaction, Initiative dice and Hacking Pool that follow."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.combat import jacking_out
from jackpoint_rules.sr3.words import advanced, gear, settings, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run, Thing

_SWITCHES: Final = {
    advanced.SWITCH_ASIST: gear.HOT,
    advanced.SWITCH_DNI: gear.PURE_DNI,
    advanced.SWITCH_FILTER: gear.FILTER,
}
_OTAKU_DICE: Final = 4
_MOST_BONUS_DICE: Final = 5


@saved_step
def tune(run: Run) -> None:
    decker, weak = run.decker, run.system.tag(systems.WEAK_INTERFACE)
    tag, otaku = decker.tag, decker.tag(gear.OTAKU)
    hot = tag(gear.HOT) and (otaku or not weak)
    boosts = (tag(gear.RESPONSE) + tag(gear.PURE_DNI)) if hot else 0
    if tag(gear.FILTER) and not run.marks & marks.ULTRAVIOLET and not run.visit.tag(gear.SWAMPED):
        boosts += 1
    reaction = tag(gear.INTELLIGENCE if tag(gear.PURE_DNI) else gear.REACTION) + 2 * boosts
    dice = (1 if weak or not otaku else _OTAKU_DICE + tag(gear.INITIATIVE_DICE)) + boosts
    if tag(gear.TRODES):
        reaction, dice = reaction // 2, min(2, dice)
    decker.reaction = max(1, reaction - tag(gear.JAMMING) - tag(gear.SATELLITE_LAG))
    decker.initiative_dice = min(_MOST_BONUS_DICE + bool(run.corrected), dice)
    pool = (tag(gear.INTELLIGENCE) + decker.mpcp - tag(gear.FILTER)) // 3 + tag(gear.POOL_BONUS) if hot else 0
    decker.full_pool = pool + min(pool, run.visit.tag(systems.FAMILIAR))
    run.pool = min(run.pool, decker.full_pool)


def switch(run: Run, thing: Thing, amount: int) -> None:
    """Going cold on black IC is as hard as jacking out."""
    if run.doing == advanced.SWITCH_ASIST:
        jacking_out.struggle(run, pend)
    else:
        pend(run)


@saved_step
def pend(run: Run) -> None:
    word = _SWITCHES[run.doing]
    run.decker.set(run.doing, 1 - run.decker.tag(run.doing))
    run.say(
        SEEN,
        settings.SET,
        (word,),
        (settings.OFF if run.decker.tag(word) == run.decker.tag(run.doing) else settings.ON,),
    )
    if run.system.realm == marks.OFFLINE:
        take_effect(run)
    else:
        run.say(SEEN, gear.NEXT_TURN)
        run.every_turn(take_effect)


@saved_step
def take_effect(run: Run) -> None:
    decker = run.decker
    for verb in _SWITCHES:
        if decker.tag(verb):
            decker.set(verb, 0)
            decker.set(_SWITCHES[verb], 1 - decker.tag(_SWITCHES[verb]))
    run.ticks = [step for step in run.ticks if step != take_effect]
    tune(run)
