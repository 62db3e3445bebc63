"""What Edge buys between rolls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import CUE, SEEN
from jackpoint_rules.sr6.core import catalog, conditions, persona
from jackpoint_rules.sr6.words import news, stats, verbs

if TYPE_CHECKING:
    from jackpoint_rules.sr6.state import Run, Thing


_QUICKER: Final = 3


def _pay(run: Run, flags: int) -> int:
    word: int = run.test.verb
    run.decker.edge -= catalog.row(run, word).price
    run.say(flags, news.SPENT_EDGE, (word,))
    return word


def prime(run: Run, decker: Thing, option: int, net: int) -> None:
    """It waits for the next test that it suits, and takes the place of any other kind."""
    word = run.decker.boost = _pay(run, SEEN)
    if word == verbs.EMERGENCY_BOOST:
        conditions.add(decker, word, stats.MATRIX_ATTRIBUTES[option], 1)
    else:
        conditions.remove(decker, verbs.EMERGENCY_BOOST)


def quicken(run: Run, decker: Thing, option: int, net: int) -> None:
    _pay(run, SEEN)
    decker.initiative += _QUICKER


def sap(run: Run, decker: Thing, number: int, net: int) -> None:
    _pay(run, SEEN)
    side = persona.network(run, run.thing(number))
    side.edge = max(0, side.edge - 1)
    run.say(SEEN, news.LOSES_EDGE, run.thing(number).name)


def heal(run: Run, _: Thing, option: int, net: int) -> None:
    """Fading goes first, since only rest heals it otherwise."""
    decker = run.decker
    if _pay(run, SEEN) == verbs.HEAL_STUN:
        decker.stun, decker.fading = decker.stun - 1, max(0, decker.fading - 1)
    else:
        decker.physical, decker.burn = decker.physical - 1, max(0, decker.burn - 1)


def for_the_table(run: Run, decker: Thing, option: int, net: int) -> None:
    _pay(run, SEEN | CUE)
