"""What OK does on a result: the next step of the job."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.contract import PLAYER
from jackpoint_rules.kit import next_step, shortcuts
from jackpoint_rules.kit import words as kit
from jackpoint_rules.rows import command_row
from jackpoint_rules.sr6 import chart, marks
from jackpoint_rules.sr6.scanner import menus
from jackpoint_rules.sr6.words import sheet as say

if TYPE_CHECKING:
    from collections.abc import Sequence

    from jackpoint_rules.contract import Row
    from jackpoint_rules.scenes import Shortcut
    from jackpoint_rules.sr6.state import Run


def offered(run: Run) -> Sequence[Shortcut]:
    return () if run.agenda else shortcuts.step(_row(run), marks.AIMED_TESTS)


def _row(run: Run) -> Row | None:
    step = next_step.hinted(run)
    if step[0] == kit.GO_TO:
        return next_step.on_the_map(chart.menu(run, PLAYER).rows, step[1])
    if step[0] == say.LOOK_UP:
        topics = [topic.name for topic in menus.listed(run, say.SEARCH)]
        return command_row((say.SEARCH,), (say.SEARCH, 0, topics.index(step[1])))
    return next_step.row(run, (say.SCAN,) if step[0] == say.LOOK_AGAIN else step)
