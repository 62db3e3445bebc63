"""What the buttons do on a result: Karma, the next blow of a fight, or the next step of the job."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules import scenes
from jackpoint_rules.contract import DO, OPEN, PLAYER
from jackpoint_rules.scenes import DOWN, OK, UP
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.core import karma, turns
from jackpoint_rules.sr3.player import fight, menus, next_step
from jackpoint_rules.sr3.words import advanced, fighting, ops, screens, settings
from jackpoint_rules.sr3.words import menus as say
from jackpoint_rules.story import words as story

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.sr3.state import Run


def offered(run: Run, hinted: bool) -> Sequence[scenes.Shortcut]:
    """OK never spends Karma. Outside a fight, what it would roll it first shows on a form or the map."""
    if hinted:
        return _next_step(run)
    if run.agenda:
        asked, question, answers, _, _ = run.agenda[0]
        if asked == PLAYER and question[0] == fighting.MORE_TO_COME:
            return [scenes.shortcut(OK, (fighting.GO_ON,), DO, (0,))]
        if asked != PLAYER or question[0] != settings.OFFER:
            return ()
        attacking = len(answers) > karma.KEEP_AND_ATTACK
        label = (screens.TO_ATTACK_AGAIN if attacking else settings.KEEP_ROLL,)
        return [
            scenes.shortcut(UP, (settings.ROLL_AGAIN,), DO, (karma.REROLL_IT,)),
            scenes.shortcut(OK, label, DO, (karma.KEEP_AND_ATTACK if attacking else karma.KEEP_IT,)),
        ]
    if fight.is_on(run):
        return _in_a_fight(run)
    if turns.attackers(run):
        path = fight.again(run)
        return [scenes.shortcut(OK, (screens.TO_FIGHT,), OPEN, path[:-1])] if path else ()
    return _against_a_trace(run) or _next_step(run)


def _against_a_trace(run: Run) -> Sequence[scenes.Shortcut]:
    """One that the player has found again, on its way to the jackpoint."""
    for place, ic in enumerate(menus.targets(run, marks.IC)):
        for kind, label, _, path in (
            menus.verb_rows(run, marks.IC, place, ic) if ic.marks & marks.LOCATING else ()
        ):
            if label[0] == advanced.RELOCATE_TRACE and kind == OPEN:
                return [scenes.shortcut(OK, label, kind, path)]
    return ()


def _next_step(run: Run) -> Sequence[scenes.Shortcut]:
    row = next_step.row(run)
    if not row:
        return ()
    kind, label, _, path = row
    if path[0] == say.MAP:
        kind, label, path = OPEN, (screens.TO_THE_MAP,), (say.MAP,)
    elif path[0] in (ops.WAIT, story.STORY):
        label = (ops.WAIT if path[0] == ops.WAIT else story.READ,)
    return [scenes.shortcut(OK, label, kind, path)]


def _in_a_fight(run: Run) -> list[scenes.Shortcut]:
    """DOWN opens the attack on the foe with the next letter."""
    found = [scenes.shortcut(OK, (screens.TO_ATTACK_AGAIN,), DO, fight.again(run))]
    foes = fight.foes(run)
    aimed = [foe[fight.IS_TARGET] for foe in foes].index(True)
    letter = foes[(aimed + 1) % len(foes)][fight.LETTER]
    path = foes[1:] and letter and fight.again(run, letter)
    return found + [scenes.shortcut(DOWN, (screens.TO_CHANGE_FOE,), OPEN, path[:-1])] if path else found
