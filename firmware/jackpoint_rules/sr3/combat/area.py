"""The area option: one roll of the dice, compared with each target's own number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import FACES, FLAGS, ROLL
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import rolls
from jackpoint_rules.sr3.words import fighting, settings

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run


@saved_step
def hit(run: Run, number: int, more: int, successes: int) -> None:
    """Real dice give no faces, so their successes stand for every target."""
    program = run.thing(run.using)
    faces = run.faces or next((event[FACES] for event in run.events[::-1] if event[FLAGS] & ROLL), ())
    run.then(decker_attacks.hit, number, program.id, program.type, successes)
    for ic in decker_attacks.others(run, run.thing(number))[:more]:
        if not run.settings.tag(settings.REAL_DICE):
            modifiers = decker_attacks.to_hit(run, ic, program, True) + [(fighting.TARGETS, more + 1)]
            successes = sum(face >= rolls.target_number(modifiers) for face in faces)
        run.then(decker_attacks.hit, ic.id, program.id, program.type, successes)
