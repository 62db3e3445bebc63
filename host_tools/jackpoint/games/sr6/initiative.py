"""Puts the decker and their foes into a firefight's order. Three seconds on the deck are a turn."""

from jackpoint.games.initiative import Actor, InitiativeRules, Moment, named
from jackpoint_rules.sr6 import marks
from jackpoint_rules.sr6.core import muster
from jackpoint_rules.sr6.state import Run
from jackpoint_rules.sr6.words import sheet, stats


class Sr6Initiative(InitiativeRules):
    def decker(self, run: Run) -> Actor | None:
        """Until the deck has a fight of its own to roll for, the GM types the score."""
        if not run.full:
            return super().decker(run)
        score = run.decker.initiative or None
        return Actor(named(run.decker.name), score=score, score_is_known=True, dial=(stats.INITIATIVE, 0))

    def foes(self, run: Run) -> list[Actor]:
        """The scanner's rules have only Patrol IC, while it watches the decker."""
        if not run.full:
            patrol = (sheet.PATROL,)
            return [Actor(patrol, known_as=patrol, id=run.decker.system)] if run.decker.watched_until else []
        return [
            Actor(
                named(each.name),
                known_as=named(each.name) if each.marks & marks.KNOWN else None,
                id=each.id,
                score=each.initiative or None,
                dial=(stats.INITIATIVE, each.id),
            )
            for each in sorted(muster.fighters(run), key=lambda each: each.letter)
        ]

    def moment(self, run: Run) -> Moment:
        return Moment(run.seconds // marks.TURN + 1)


RULES = Sr6Initiative()
