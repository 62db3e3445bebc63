"""Medic and Restore, and writing an attack on the fly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import OPEN_TARGET, SEEN
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import rolls, security
from jackpoint_rules.sr3.frames import payload
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import fighting, gear, ops, sheet, utilities

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run


def medic(run: Run, thing: Thing, pool: int) -> None:
    target = [(sheet.ICON, 3 + rolls.penalty(run.decker.icon))] + rolls.burdens(run)
    rolls.decker_roll(
        run, (run.doing,), run.utility(utilities.MEDIC) + pool, target, OPEN_TARGET, mend, run.using
    )


@saved_step
def mend(run: Run, number: int, successes: int) -> None:
    """`number` is the utility, or the frame that carries it."""
    decker, program = run.decker, run.thing(number)
    decker.icon = max(0, decker.icon - successes)
    if program.marks & marks.FRAME:
        left = payload.lower(run, program, utilities.MEDIC, program.tag(utilities.MEDIC) - 1)
    else:
        program.damage += 1
        left = program.rating - program.damage
    run.say(SEEN, fighting.MENDED, decker.icon, left)


def restore(run: Run, thing: Thing, pool: int) -> None:
    target = [(sheet.RATING, run.decker.tag(gear.CRIPPLED_BY))] + rolls.burdens(run)
    rolls.decker_roll(run, (run.doing,), run.utility(utilities.RESTORE) + pool, target, 0, rebuild)


@saved_step
def rebuild(run: Run, successes: int) -> None:
    """A point at a time, to the rating that has lost most."""
    decker = run.decker
    persona = list(decker.persona)
    for _ in range(successes // 2):
        lost, word = max((decker.tag(tag), word) for word, tag in gear.LOST_FROM.items())
        if lost:
            decker.add(gear.LOST_FROM[word], -1)
            index = sheet.PERSONA_RATINGS.index(word)
            persona[index] += 1
            run.say(SEEN, fighting.RESTORED, (word,), persona[index])
    decker.persona = persona
    if successes < 2:
        run.say(SEEN, fighting.NO_EFFECT)
    if not any(decker.tag(tag) for tag in gear.LOST_FROM.values()):
        decker.set(gear.CRIPPLED_BY, 0)


def improvise(run: Run, thing: Thing, pool: int) -> None:
    if not pool:
        run.say(SEEN, fighting.NEEDS_POOL)
        return
    modifiers = [(sheet.SECURITY, security.rating(run.system, sheet.SECURITY))] + rolls.computer_hindrances(
        run
    )
    rolls.decker_roll(run, (run.doing,), run.decker.computer, modifiers, 0, written, pool)


@saved_step
def written(run: Run, rating: int, successes: int) -> None:
    if not successes:
        run.say(SEEN, ops.FAILS)
        return
    if not run.programs or run.programs[-1].type != fighting.IMPROVISED:
        run.programs.append(Thing(id=-len(run.programs) - 1, kind=marks.PROGRAM, type=fighting.IMPROVISED))
    attack = run.programs[-1]
    attack.rating, attack.level, attack.damage = rating, sheet.DAMAGE_LEVELS[:successes][-1], 0
    attack.marks = marks.RUNNING | marks.RUINED
    attack.set(utilities.ONE_SHOT, 1)
    run.say(SEEN, fighting.WRITTEN, run.label(attack), (attack.level,))
