"""What the buttons do on a result: Kismet, a defence, the next blow, or the next step of the job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import scenes
from jackpoint_rules.contract import DO, PLAYER
from jackpoint_rules.kit import next_step, rows, shortcuts
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import IS_FIGHTING, THING
from jackpoint_rules.rows import menu_row
from jackpoint_rules.sinless import chart, fight, marks, menus
from jackpoint_rules.sinless.words import full, programs, screens
from jackpoint_rules.sinless.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.scenes import Shortcut
    from jackpoint_rules.sinless.state import Run


def offered(run: Run, hinted: bool) -> Sequence[Shortcut]:
    if run.agenda:
        return _answers(run)
    step = next_step.hinted(run)
    for foe in fight.foes(run) if step[0] == say.GET_A_KEY else ():
        if menus.seems(foe[THING]) == say.AVATAR and not foe[THING].marks & marks.STOLEN:
            step = kit.SETS, foe[THING].name, (say.STEAL_KEY,)
    is_a_way = step[0] == kit.GO_TO
    job = shortcuts.step(
        next_step.on_the_map(chart.menu(run, PLAYER).rows, step[1]) if is_a_way else next_step.row(run, step)
    )
    if step[0] == programs.FREE_A_SLOT:
        job = shortcuts.step(menu_row((screens.TO_FREE_A_SLOT,), (programs.STOP, 0)))
    attacks: list[Any] = [
        (foe[THING], (say.ATTACK, rows.targets(run).index(foe[THING])))
        for foe in (() if hinted else fight.foes(run))
        if foe[IS_FIGHTING] and not menus.obstacle(run, say.ATTACK, foe[THING])
    ]
    again = rows.again(run) if attacks and run.again and run.again[0] in marks.ATTACKS else ()
    return shortcuts.in_a_fight(run, attacks, again, job)


def _answers(run: Run) -> Sequence[Shortcut]:
    """UP adds the least Kismet that could do it, and BACK opens its dial."""
    _, question, _, usual, _ = run.agenda[0]
    if question[0] in (full.ADD_KISMET, full.TRY_KISMET):
        return shortcuts.offer(full.KISMET, question[2] if question[2:] else 1, kit.TO_KEEP, 0)
    if question[0] != full.DEFEND:
        return ()
    return [scenes.shortcut(scenes.OK, (screens.TO_DEFEND, usual), DO, (usual,))]
