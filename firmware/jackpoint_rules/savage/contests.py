"""What winning an opposed roll does: a Backdoor Hack is a Test, and an Override a struggle for control."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import ALARM, CUE, PLAYER, SEEN
from jackpoint_rules.savage import marks, menus, wounds
from jackpoint_rules.savage.words import sheet as say

if TYPE_CHECKING:
    from jackpoint_rules.savage.state import Run


def win(run: Run, word: int, actor: int, number: int, margin: int) -> None:
    target, raised = run.thing(number), margin >= marks.RAISE
    ours = not actor or menus.held(run, run.thing(actor))
    if word == say.BACKDOOR:
        if raised:
            wounds.shake(run, target)
        if ours:
            run.ask(
                PLAYER,
                (say.LEAVE_IT, target.name),
                [(say.VULNERABLE,), (say.DISTRACTED,)],
                0,
                act,
                number,
            )
        else:
            # A foe makes its target Vulnerable, or Distracted if it is Vulnerable already.
            act(run, number, target.marks & marks.VULNERABLE)
    elif not raised or target.kind == say.HACKER:
        wounds.shake(run, target)
    elif ours:
        target.marks = target.marks & ~(marks.HOSTILE | marks.SHAKEN) | marks.CAPTURED
        run.say(SEEN | CUE, say.CAPTURED, target.name)
    else:
        target.marks &= ~marks.CAPTURED
        run.say(SEEN | ALARM | CUE, say.LOST, target.name)


@saved_step
def act(run: Run, number: int, distracted: int) -> None:
    target = run.thing(number)
    target.marks |= (marks.DISTRACTED if distracted else marks.VULNERABLE) | (
        marks.LINGERS if target.kind == say.SYSTEM else 0
    )
    run.say(SEEN, say.IS_NOW, target.name, (say.DISTRACTED if distracted else say.VULNERABLE,))
