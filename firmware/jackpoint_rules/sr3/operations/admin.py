"""Validate and Invalidate Account, and three interrogations: Dump Log, Trace MXP and Triangulate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import CUE, PLAYER, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import system_test
from jackpoint_rules.sr3.operations import fiction, locate
from jackpoint_rules.sr3.places import CONTROL
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.systems import new_things
from jackpoint_rules.sr3.words import advanced, fighting, haul, ops, results, systems

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run

_HARDER: Final = {systems.PERSONAL: 0, systems.SECURITY_ACCOUNT: 2, systems.SUPERUSER: 6}
_ENOUGH: Final = 5
_METRES: Final = 100


def which(run: Run, thing: Thing, pool: int) -> None:
    kinds: list[Phrase] = [(word,) for word in systems.ACCOUNTS]
    run.ask(PLAYER, (results.WHICH_ACCOUNT,), kinds, 0, plant, pool)


@saved_step
def plant(run: Run, pool: int, answer: int) -> None:
    run.choice = systems.ACCOUNTS[answer]
    system_test.make(run, Thing(), pool, [(run.choice, _HARDER[run.choice])])


def validate(run: Run, thing: Thing, net: int) -> None:
    system = run.system
    phrase = haul.ACCOUNT_MADE, system.name, (run.choice,), run.dice.roll() * fiction.successes(run, net)
    if run.choice > system.tag(systems.ACCOUNT):
        system.set(systems.ACCOUNT, run.choice)
        run.haul.append(phrase)
    run.say(SEEN | CUE, *phrase)


def all_of_them(run: Run, thing: Thing, pool: int) -> None:
    system_test.make(run, thing, pool, [(run.doing, 4)])


def wipe(run: Run, thing: Thing, net: int) -> None:
    run.system.set(systems.ACCOUNT, 0)
    for rival in run.ic_with(marks.PERSONA):
        rival.set(fighting.INTRUDING, 1)
    fiction.cue(run, thing, net)


def inquire(run: Run, thing: Thing, net: int) -> None:
    word = run.doing
    total = run.visit.add(word, locate.gathered(run, net))
    if total < _ENOUGH:
        run.say(SEEN, ops.SEARCHING, total, _ENOUGH)
        return
    fiction.cue(run, thing, total)
    run.visit.set(word, 0)
    if word == advanced.TRIANGULATE:
        run.say(SEEN | CUE, results.WITHIN, _METRES // total)
    elif word == advanced.DUMP_LOG and run.visit.add(results.LOG, 1) == 1:
        # A day's log grows with the host's difficulty, which its Control rating shows.
        control = run.system.ratings[CONTROL]
        size = run.dice.roll(2) * (100 if control <= 10 else 200 if control <= 15 else 500)
        new_things.make(run, Thing(name=(results.LOG,), size=size, marks=marks.KNOWN))
