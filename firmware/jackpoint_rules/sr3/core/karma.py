"""Offers a Karma reroll only when it could help, and by a house rule after the verdict.

Whether it is offered goes by what the player can see: their own dice if the target is open, and the verdict
if they have been given it. A verdict needs the other side's roll, which then stands for every reroll.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, FLAGS, OPEN_TARGET, PHRASE, PLAYER, ROLL, SECRET, SEEN
from jackpoint_rules.sr3.combat import decker_attacks
from jackpoint_rules.sr3.core import actions, own_dice, security, verdicts
from jackpoint_rules.sr3.player import fight
from jackpoint_rules.sr3.words import combat, fighting, gear, settings

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Event, Phrase
    from jackpoint_rules.sr3.core.rolls import Modifiers
    from jackpoint_rules.sr3.state import Run

KEEP_IT: Final = 0
REROLL_IT: Final = 1
KEEP_AND_ATTACK: Final = 2
_NO_NEWS: Final = (combat.ARMOR_WORN, fighting.SHIELD_WORN)


@saved_step
def offer(
    run: Run,
    label: Phrase,
    failed: int,
    modifiers: Modifiers,
    flags: int,
    step: Sequence[Any],
    kept: int,
    cost: int,
) -> None:
    helps = True
    verdict: list[Event] = []
    if flags & OPEN_TARGET or run.settings.tag(settings.REAL_DICE):
        helps = verdicts.could_gain(run, step, kept, kept + failed)
    if helps and run.settings.tag(settings.VERDICT_FIRST):
        step = verdicts.answered(run, step, kept)
        helps, verdict = verdicts.so_far(run, step, kept)
    if not helps:
        run.then(*(list(step) + [kept]))
        return
    run.events += verdict
    answers: list[Phrase] = [(settings.KEEP_ROLL,), (settings.ROLL_AGAIN,)]
    if fight.is_on(run):
        answers.append((settings.KEEP_AND_ATTACK,))
    question, given = (settings.OFFER, cost, run.decker.tag(gear.KARMA)), [_gist(each) for each in verdict]
    run.ask(
        PLAYER, question, answers, KEEP_IT, decide, label, failed, modifiers, flags, step, kept, cost, given
    )


def _gist(event: Event) -> list[int]:
    return [part for part in event[PHRASE] if isinstance(part, int)]


@saved_step
def decide(
    run: Run,
    label: Phrase,
    failed: int,
    modifiers: Modifiers,
    flags: int,
    step: Sequence[Any],
    kept: int,
    cost: int,
    given: list[list[int]],
    answer: int,
) -> None:
    """The verdict that was `given` with the offer is not told a second time."""
    if answer == REROLL_IT:
        if failed:
            run.say(SEEN, settings.KARMA_SPENT, cost)
            own_dice.reroll(run, label, failed, modifiers, flags, step, kept, cost, 1)
            return
        run.say(SEEN, settings.NONE_FAILED)
    if answer == KEEP_AND_ATTACK:
        run.say(SECRET, settings.KEEP_AND_ATTACK)
        last: Any = [attack_again]
        run.agenda.append(last)
    run.call(*(list(step) + [kept]))
    for event in run.events[:]:
        if event[FLAGS] & SEEN and _gist(event) in given:
            given.remove(_gist(event))
            place = run.events.index(event)
            cue = [(event[FLAGS] & ~(SEEN | ALARM), event[PHRASE])] if event[FLAGS] & CUE else []
            run.events[place : place + 1] = cue


@saved_step
def opposed(run: Run, number: int, noticed: int, successes: int) -> None:
    security.conclude(run, number, security.to_beat(run, noticed, successes), successes)


@saved_step
def resisted(run: Run, number: int, source: int, kind: int, resistance: int, successes: int) -> None:
    decker_attacks.land(run, number, source, kind, successes, resistance)


@saved_step
def attack_again(run: Run) -> None:
    """It is the player's move. If anything has come between, they are to see that first."""
    asked = False
    for event in run.events:
        asked = asked or event[PHRASE][0] == settings.KEEP_AND_ATTACK
        if event[FLAGS] & (SEEN | ROLL) == SEEN and event[PHRASE][0] not in _NO_NEWS:
            return
    path = asked and fight.again(run)
    if path:
        actions.perform(run, PLAYER, path)
