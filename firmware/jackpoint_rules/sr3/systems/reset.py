"""Host reset: a system calms down while the decker is away."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from jackpoint_rules.contract import SECRET
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.places import TRIGGER
from jackpoint_rules.sr3.words import sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.sr3.state import Run

_MINUTES_FOR_A_DIE: Final = {sheet.GREEN: 5, sheet.ORANGE: 10, sheet.RED: 15}


def calm(run: Run, minutes: int) -> None:
    system = run.system
    blue, tally = system.code == sheet.BLUE, run.tallies[system.tally_place]
    if not tally or system.realm & marks.OUTSIDE:
        return
    if blue or system.alert == sheet.NO_ALERT:
        tally *= minutes < run.dice.roll(2 if blue else 3)
    else:
        tally = max(0, tally - run.dice.roll(min(tally, minutes // _MINUTES_FOR_A_DIE[system.code])))
    if tally < run.tallies[system.tally_place]:
        run.say(SECRET, systems.WAS_RESET, system.name, tally)
        lower(run, tally)


def lower(run: Run, tally: int) -> None:
    """Steps above the tally are ready to fire again, with their IC and whatever that carries or hides."""
    system = run.system
    run.tallies[system.tally_place] = tally
    passed = [step for step in system.sheaf[: system.fired] if step[TRIGGER] <= tally]
    system.fired = len(passed)
    system.alert = max([sheet.NO_ALERT] + [alert for _, alert in passed if alert != sheet.SHUTDOWN])
    asleep = []
    for ic in run.things:
        owner = ic.carrier if ic.marks & marks.CARRIED else ic.sprung_by
        if ic.kind == marks.IC and (ic.step > tally or owner in asleep):
            asleep.append(ic.id)
            ic.marks &= marks.CARRIED
            ic.progress = ic.damage = 0
