"""The player's roll when there is a choice in it: real dice, and Karma rerolls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import words
from jackpoint_rules.building import awaiting, saved_step
from jackpoint_rules.contract import FACES, OPEN_TARGET, PLAYER, SEEN
from jackpoint_rules.sr3 import revisions
from jackpoint_rules.sr3.combat import area
from jackpoint_rules.sr3.core import karma, rolls
from jackpoint_rules.sr3.words import gear, settings

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.state import Run


def roll(
    run: Run,
    label: Phrase,
    count: int,
    modifiers: Modifiers,
    flags: int,
    step: Sequence[Any],
    kept: int,
    spent: int,
) -> None:
    """`kept` successes stand from earlier rolls, and the last reroll cost `spent`.

    Real dice cannot be counted against a secret, so their question gives the target.
    """
    after = awaiting(offer, label, count, modifiers, flags, step, kept, spent)
    if run.settings.tag(settings.REAL_DICE):
        run.ask(PLAYER, (settings.HOW_MANY, label, count, rolls.target_number(modifiers)), count, 0, *after)
        return
    run.then(*(after + (rolls.roll(run, label, count, modifiers, flags),)))
    if step[0] == area.hit:
        target = rolls.target_number(modifiers)
        run.faces = [face for face in run.faces if face >= target] + run.events[-1][FACES]


@saved_step
def offer(
    run: Run,
    label: Phrase,
    count: int,
    modifiers: Modifiers,
    flags: int,
    step: Sequence[Any],
    kept: int,
    spent: int,
    successes: int,
) -> None:
    real = run.settings.tag(settings.REAL_DICE)
    if real:
        run.say(SEEN, settings.ROLLED, label, successes)
    # With a secret target, not asking would tell that every die had succeeded.
    failed = count > successes or not (real or flags & OPEN_TARGET)
    can = failed and count and run.decker.tag(gear.KARMA) > spent and not run.settings.tag(settings.REROLLS)
    rest = label, count - successes, modifiers, flags, step, kept + successes, spent + 1
    if can and revisions.is_brisk(run):
        run.then(karma.offer, *rest)
        return
    run.ask(
        PLAYER,
        (settings.REROLL, spent + 1),
        [(words.NO,), (words.YES,)] if can else 0,
        0,
        reroll,
        *rest,
    )


@saved_step
def reroll(
    run: Run,
    label: Phrase,
    count: int,
    modifiers: Modifiers,
    flags: int,
    step: Sequence[Any],
    kept: int,
    cost: int,
    yes: int,
) -> None:
    if yes and count:
        run.decker.add(gear.KARMA, -cost)
        run.decker.add(gear.KARMA_USED, cost)
        roll(run, label, count, modifiers, flags, step, kept, cost)
    else:
        run.then(*(list(step) + [kept]))
