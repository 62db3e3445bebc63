"""What the buttons do on a result: Edge, the next blow of a fight, or the next step of the job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import scenes
from jackpoint_rules.contract import BARRED, DO, KIND, LABEL, PATH, PLAYER
from jackpoint_rules.kit import next_step, rows, shortcuts
from jackpoint_rules.kit import words as kit
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import catalog, persona
from jackpoint_rules.sr6.player import home, obstacles, paths
from jackpoint_rules.sr6.words import labels, resonance, stats, verbs
from jackpoint_rules.state import ASKED, QUESTION

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Row
    from jackpoint_rules.sr6.state import Run


def offered(run: Run, hinted: bool) -> Sequence[scenes.Shortcut]:
    """UP buys the first boost that is offered, and BACK lists them all."""
    if run.agenda:
        question = run.agenda[0][QUESTION][0] if run.agenda[0][ASKED] == PLAYER else 0
        if question == labels.SHORT_BY:
            return shortcuts.offer(stats.EDGE, 1, kit.TO_KEEP, 0)
        return [scenes.shortcut(scenes.OK, (labels.GO_ON,), DO, (0,))] * (question == labels.GOES_ON)
    foes = [] if hinted else sorted(persona.foes(run), key=lambda foe: foe.letter)
    if foes and not persona.has_major(run.decker):
        return shortcuts.step(paths.row(run, verbs.END_TURN, run.decker))
    spike, known = catalog.row(run, verbs.DATA_SPIKE), rows.targets(run)
    attacks: list[Any] = [
        (foe, (verbs.DATA_SPIKE, known.index(foe), 0))
        for foe in foes
        if foe.marks & marks.KNOWN and not obstacles.to(run, spike, foe)
    ]
    is_attacking = attacks and run.again and run.again[0] in (resonance.RESONANCE_SPIKE,) + verbs.ATTACKS
    return shortcuts.in_a_fight(
        run, attacks, home.again(run) if is_attacking else (), shortcuts.step(_step(run))
    )


def _step(run: Run) -> Row | None:
    step = next_step.hinted(run)
    found = home.hinted_row(run, step) or next_step.of_the_story(run, step)
    if not found or found[KIND] == BARRED:
        return None
    return (found[KIND], (kit.TO_GO,), None, found[PATH]) if found[LABEL][0] == kit.GO_TO else found
