"""What the buttons do on a result: a Benny, the next blow of a fight, or the next step of the job."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from jackpoint_rules import scenes
from jackpoint_rules.contract import DO, LABEL, PATH, PLAYER
from jackpoint_rules.kit import next_step, rows, shortcuts
from jackpoint_rules.kit import words as kit
from jackpoint_rules.kit.foes import IS_FIGHTING, THING
from jackpoint_rules.savage import chart, fight, marks, menus
from jackpoint_rules.savage.words import full, screens
from jackpoint_rules.savage.words import sheet as say
from jackpoint_rules.state import ASKED, QUESTION

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.savage.state import Run


def offered(run: Run, hinted: bool) -> Sequence[scenes.Shortcut]:
    if run.agenda:
        return _answers(run, run.agenda[0][QUESTION][0]) if run.agenda[0][ASKED] == PLAYER else ()
    if run.decker.marks & marks.SHAKEN:
        found = [scenes.shortcut(scenes.OK, (kit.END_TURN,), DO, (kit.END_TURN, 0, 0))]
        unshake = scenes.shortcut(scenes.UP, (screens.BENNY,), DO, (say.UNSHAKE, 0, 0))
        return found + [unshake] * bool(run.decker.bennies)
    step = next_step.hinted(run)
    if run.task and not hinted:  # even one that no goal needs
        step = kit.SETS, run.thing(run.task).name, (say.WORK,)
    is_a_way = step[0] == kit.GO_TO
    row = (
        next_step.on_the_map(chart.menu(run, PLAYER).rows, step[1]) if is_a_way else next_step.row(run, step)
    )
    if row and row[LABEL][0] == say.USE:
        row = rows.menu(run, row[PATH]).rows[step[-1]]
    is_walled = row and row[PATH][0] in say.ON_A_FILE and rows.targets(run)[row[PATH][1]].firewall
    attacks: list[Any] = [
        (foe[THING], (say.BREACH if foe[THING].firewall else say.CRACK, rows.targets(run).index(foe[THING])))
        for foe in (() if hinted else fight.foes(run))
        if foe[IS_FIGHTING] and not menus.obstacle(run, say.CRACK, foe[THING])
    ]
    last = run.again[0] if attacks and run.again else 0
    is_blunted = last == say.CRACK and run.thing(run.again[1]).firewall
    again = rows.again(run) if last in say.ATTACKS and not is_blunted else ()
    return shortcuts.in_a_fight(
        run, attacks, again, shortcuts.step(row, say.ROLLED + say.ON_A_FILE if is_walled else say.ROLLED)
    )


def _answers(run: Run, question: int) -> Sequence[scenes.Shortcut]:
    if question == say.SPEND_BENNY:
        return shortcuts.offer(kit.TO_REROLL, int(run.full), kit.TO_KEEP, int(not run.full))
    if question == full.DRAW_AGAIN:
        return shortcuts.offer(screens.TO_DRAW, 1, kit.TO_KEEP, 0)
    is_a_wound = question in (say.SOAK_IT, full.WOULD_WOUND)
    return shortcuts.offer(say.SOAK, 1, screens.TO_TAKE_IT, 0) if is_a_wound else ()
