"""Null Operation: waiting unseen. It also starts a command set."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jackpoint_rules.building import saved_step
from jackpoint_rules.contract import PLAYER, SEEN
from jackpoint_rules.sr3 import marks, plot
from jackpoint_rules.sr3.core import system_test
from jackpoint_rules.sr3.operations import command_sets, transfers
from jackpoint_rules.sr3.state import Thing
from jackpoint_rules.sr3.words import advanced, results, sheet, systems

if TYPE_CHECKING:
    from jackpoint_rules.contract import Phrase
    from jackpoint_rules.sr3.state import Run

# Each wait's word, its seconds, and what it adds to the Security Value.
_SPANS = (
    (results.TEN_SECONDS, 9, 0),
    (results.MINUTE, 59, 1),
    (results.QUARTER, 900, 2),
    (results.HOUR, 3599, 2),
    (results.HALF_DAY, 43_199, 4),
    (results.DAY, 86_399, 5),
)


def how_long(run: Run, thing: Thing, pool: int) -> None:
    spans: list[Phrase] = [(word,) for word, _, _ in _SPANS]
    run.ask(PLAYER, (results.HOW_LONG,), spans, 0, test, pool)


@saved_step
def test(run: Run, pool: int, answer: int) -> None:
    run.choice = answer
    _, _, harder = _SPANS[answer]
    if run.doing == advanced.ACTIVATE:
        command_sets.submit(run, pool, harder)
    else:
        system_test.make(run, Thing(), pool, [], harder)


def loiter(run: Run, thing: Thing, net: int) -> None:
    """Time passes only while nothing is counting turns. Then every transfer has the time to finish."""
    counting = (
        run.ic_with(marks.PROACTIVE | marks.TICKS)
        or run.system.tag(sheet.SHUTDOWN)
        or run.visit.tag(systems.CLOSES)
    )
    if counting:
        run.say(SEEN, results.NO_PEACE)
        return
    word, seconds, _ = _SPANS[run.choice]
    plot.pass_time(run, seconds)
    run.say(SEEN, results.TIME_PASSES, (word,))
    transfers.flow(run, seconds // 3)
