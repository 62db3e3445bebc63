"""Plays one run of a forecast. Its process imports this, so it imports only the rules core."""

from collections.abc import Sequence
from typing import NamedTuple

from jackpoint.games.forecasting.playing import MOST_COMMANDS, SeededDice
from jackpoint.games.forecasting.playing import Sections as Sections
from jackpoint.games.forecasting.worker import main as main
from jackpoint.games.sr3.forecast import pursuit
from jackpoint.games.sr3.forecast.strategy import Goal, Strategy
from jackpoint_rules import sr3
from jackpoint_rules.contract import PHRASE
from jackpoint_rules.sr3 import marks
from jackpoint_rules.sr3.words import combat, fighting, jackpoints

_TRACED = (combat.TRACED_TO_STATION, jackpoints.FOUND_RECEIVER, jackpoints.FOUND_JACKPOINT)
_DUMPED = (combat.DUMP_SHOCK, combat.KNOCKED_OUT, combat.ICON_CRASHED, fighting.CUT_OFF)


class Outcome(NamedTuple):
    achieved: list[bool]
    trace: bool
    dump: bool
    death: bool
    tally: int
    turns: int
    linked: bool
    finished: bool
    stayed_on: bool = False
    """The decker went on for a bonus, with nothing left to do for the job."""
    too_risky: Sequence[int] = ()
    """The place among the goals of each bonus that was dropped for that reason."""

    @property
    def risks(self) -> dict[str, bool]:
        return {"trace": self.trace, "dump": self.dump, "death": self.death}


def play(scenario: Sections, goals: Sequence[Goal], seed: str, trusted: bool = False) -> Outcome:
    """Unless the strategy is `trusted`, each of its moves is checked against the menus."""
    dice = SeededDice(seed)
    run = sr3.start(scenario, dice)
    strategy, heard, tally = Strategy(run, goals), set(), 0
    for _ in range(MOST_COMMANDS):
        if run.over or not (command := strategy.command()):
            break
        run.offered = trusted
        words = {event[PHRASE][0] for event in sr3.apply(run, command, dice)}
        strategy.hear(words)
        heard |= words
        tally = max(tally, *run.tallies)
    return Outcome(
        achieved=[pursuit.is_done(run, goal) if goal.entry else goal in strategy.achieved for goal in goals],
        trace=not heard.isdisjoint(_TRACED),
        dump=not heard.isdisjoint(_DUMPED),
        death=run.decker.physical >= marks.BOXES,
        tally=tally,
        turns=run.turn,
        linked=strategy.linked,
        finished=run.over,
        stayed_on=strategy.stayed_on,
        too_risky=[goals.index(goal) for goal in strategy.too_risky],
    )


if __name__ == "__main__":
    main()
